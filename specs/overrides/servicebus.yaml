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
