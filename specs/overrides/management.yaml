- type: Microsoft.Management/managementGroups/subscriptions
  reason: Its name is a subscription's GUID, which a new subscription gets only when it is made.
  namedAfter:
    field: subscriptionId
    reference: {kinds: [subscription/Alias], fieldPath: subscriptionId}

- type: Microsoft.Management/managementGroups
  reason: Even an owner is refused the read of a group that is not there (Azure/azure-rest-api-specs#9549).
  behaviour:
    absentOn: [{status: 403, code: AuthorizationFailed, ambiguous: true}]
