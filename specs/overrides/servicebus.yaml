- type: Microsoft.ServiceBus/namespaces
  reason: Crossplane's usual keys, from the rule that Azure creates with every namespace.
  connection:
    - {key: endpoint, from: {observed: serviceBusEndpoint}}
    - key: username
      from: {action: {action: authorizationRules/RootManageSharedAccessKey/listKeys, path: keyName}}
    - key: password
      from: {action: {action: authorizationRules/RootManageSharedAccessKey/listKeys, path: primaryKey}}
    - key: connectionString
      from: {action: {action: authorizationRules/RootManageSharedAccessKey/listKeys, path: primaryConnectionString}}

- types:
    - Microsoft.ServiceBus/namespaces/authorizationRules
    - Microsoft.ServiceBus/namespaces/queues/authorizationRules
    - Microsoft.ServiceBus/namespaces/topics/authorizationRules
  reason: Crossplane's usual keys, and the second access key, for rotation. Azure does not keep the rights' order.
  connection:
    - {key: username, from: {action: {action: listKeys, path: keyName}}}
    - {key: password, from: {action: {action: listKeys, path: primaryKey}}}
    - {key: secondaryKey, from: {action: {action: listKeys, path: secondaryKey}}}
    - {key: connectionString, from: {action: {action: listKeys, path: primaryConnectionString}}}
  rules:
    - {path: rights, compare: Unordered}

- types: [Microsoft.ServiceBus/namespaces/topics/subscriptions, Microsoft.ServiceBus/namespaces/topics/subscriptions/rules]
  reason: The code is of the topic's subscription (recorded in the operator's Test_ServiceBus_Namespace_Standard_v1api20240101_CRUD).
  behaviour:
    absentOn: [{status: 404, code: SubscriptionNotFound}]

- type: Microsoft.ServiceBus/namespaces
  reason: A new namespace passes through this state, with no operation to poll (the operator's recordings).
  behaviour:
    busyWhen: [{path: provisioningState, is: [Created]}]

- types: [Microsoft.ServiceBus/namespaces/queues, Microsoft.ServiceBus/namespaces/topics]
  reason: Terraform's provider found that below Premium, a partitioned entity shows the size of its 16 partitions together.
  behaviour:
    shownAs:
      - path: maxSizeInMegabytes
        values: {"1024": 16384, "2048": 32768, "3072": 49152, "4096": 65536, "5120": 81920}
        when: {path: enablePartitioning, is: ["true"]}

- types: [Microsoft.ServiceBus/namespaces/queues, Microsoft.ServiceBus/namespaces/topics]
  reason: &fixed Azure takes these only at creation (Azure/azure-rest-api-specs#16679).
  createOnly: [enablePartitioning, requiresDuplicateDetection]

- types: [Microsoft.ServiceBus/namespaces/queues, Microsoft.ServiceBus/namespaces/topics/subscriptions]
  reason: *fixed
  createOnly: [requiresSession]

- type: Microsoft.ServiceBus/namespaces/topics/subscriptions/rules
  reason: A rule has one filter. In the operator's recordings, Azure drops the one that is not of the rule's type.
  behaviour:
    giveWay: [{paths: [correlationFilter, sqlFilter], to: [filterType]}]
