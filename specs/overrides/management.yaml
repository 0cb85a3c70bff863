- type: Microsoft.Management/managementGroups/subscriptions
  reason: Its name is a subscription's GUID, which a new subscription gets only when it is made.
  namedAfter:
    field: subscriptionId
    reference: {kinds: [subscription/Alias], fieldPath: subscriptionId}
