- types:
    - Microsoft.ConnectedCache/enterpriseMccCustomers/enterpriseMccCacheNodes
    - Microsoft.ConnectedCache/ispCustomers/ispCacheNodes
  reason: Azure notes by itself how a node was made. A recorded creation that sent 1 got 0.
  rules:
    - {path: additionalCacheNodeProperties.creationMethod, compare: Ignore}
