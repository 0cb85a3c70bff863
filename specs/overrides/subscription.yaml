- type: Microsoft.Subscription/aliases
  reason: An alias is how a subscription is made, and nothing is ever placed in the alias itself.
  subscription: subscriptionId

- type: Microsoft.Subscription/aliases
  reason: No recorded read of an alias has what its subscription was made with.
  writeOnly: [billingScope, displayName, workload]
