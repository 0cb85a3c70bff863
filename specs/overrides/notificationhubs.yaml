- type: Microsoft.NotificationHubs/namespaces
  reason: Azure took it in the recorded round trips, and did not return it.
  writeOnly: [sku.capacity]

- type: Microsoft.NotificationHubs/namespaces/notificationHubs
  reason: Azure took it in the recorded round trips, and did not return it.
  writeOnly: [sku]

- types:
    - Microsoft.NotificationHubs/namespaces/authorizationRules
    - Microsoft.NotificationHubs/namespaces/notificationHubs/authorizationRules
  reason: A rule is where its namespace is, and the operator's recorded reads do not say so.
  writeOnly: [location]

- type: Microsoft.NotificationHubs/namespaces
  reason: From the rule that Azure creates with every namespace, which Azure Service Operator exports too.
  connection:
    - key: connectionString
      from: {action: {action: authorizationRules/RootManageSharedAccessKey/listKeys, path: primaryConnectionString}}

- type: Microsoft.NotificationHubs/namespaces/notificationHubs
  reason: From the rule that Azure creates with every hub, which Azure Service Operator exports too.
  connection:
    - key: connectionString
      from: {action: {action: authorizationRules/DefaultFullSharedAccessSignature/listKeys, path: primaryConnectionString}}
