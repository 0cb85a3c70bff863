- type: Microsoft.EventHub/namespaces
  reason: Crossplane's usual keys, from the rule that Azure creates with every namespace.
  connection:
    - {key: endpoint, from: {observed: serviceBusEndpoint}}
    - key: username
      from: {action: {action: authorizationRules/RootManageSharedAccessKey/listKeys, path: keyName}}
    - key: password
      from: {action: {action: authorizationRules/RootManageSharedAccessKey/listKeys, path: primaryKey}}
    - key: connectionString
      from: {action: {action: authorizationRules/RootManageSharedAccessKey/listKeys, path: primaryConnectionString}}

- types: [Microsoft.EventHub/namespaces, Microsoft.ServiceBus/namespaces]
  reason: A region has one replica, and a recording of Event Hubs has the replicas in another order than was sent.
  keys: {geoDataReplication.locations: [locationName]}

- types:
    - Microsoft.EventHub/namespaces/authorizationRules
    - Microsoft.EventHub/namespaces/eventhubs/authorizationRules
  reason: Crossplane's usual keys, and the second access key, for rotation. Azure does not keep the rights' order.
  connection:
    - {key: username, from: {action: {action: listKeys, path: keyName}}}
    - {key: password, from: {action: {action: listKeys, path: primaryKey}}}
    - {key: secondaryKey, from: {action: {action: listKeys, path: secondaryKey}}}
    - {key: connectionString, from: {action: {action: listKeys, path: primaryConnectionString}}}
  rules:
    - {path: rights, compare: Unordered}

- type: Microsoft.EventHub/namespaces
  reason: A new namespace passes through this state, with no operation to poll (the operator's recordings).
  behaviour:
    busyWhen: [{path: provisioningState, is: [Created]}]

- type: Microsoft.EventHub/namespaces
  reason: Auto-inflate raises the capacity, and never lowers it.
  rules:
    - {path: sku.capacity, compare: AtLeast, when: {path: isAutoInflateEnabled, equals: true}}

- type: Microsoft.EventHub/namespaces/eventhubs
  reason: Recorded reads give the retention twice, in days and in hours.
  behaviour:
    giveWay:
      - {paths: [retentionDescription], to: [messageRetentionInDays]}
      - {paths: [messageRetentionInDays], to: [retentionDescription]}

- type: Microsoft.EventHub/namespaces
  reason: The Azure CLI drops the maximum when it turns auto-inflate off (its test_eh_namespace).
  behaviour:
    giveWay: [{paths: [maximumThroughputUnits], to: [isAutoInflateEnabled]}]
