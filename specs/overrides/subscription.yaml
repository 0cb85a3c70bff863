- type: Microsoft.Subscription/aliases
  reason: An alias is how a subscription is made, and nothing is ever placed in the alias itself.
  subscription: subscriptionId
