- type: Microsoft.DocumentDB/databaseAccounts
  reason: Crossplane's usual keys, the second access key, for rotation, and what the drivers take.
  connection:
    - {key: endpoint, from: {observed: documentEndpoint}}
    - {key: username, from: {observed: name}}
    - {key: password, from: {action: {action: listKeys, path: primaryMasterKey}}}
    - {key: secondaryKey, from: {action: {action: listKeys, path: secondaryMasterKey}}}
    - key: connectionString
      from: {action: {action: listConnectionStrings, path: "connectionStrings[0].connectionString"}}

- types:
    - Microsoft.DocumentDB/databaseAccounts/sqlRoleAssignments
    - Microsoft.DocumentDB/databaseAccounts/sqlRoleDefinitions
  reason: Azure takes only a GUID as the name.
  naming: guid

- type: Microsoft.DocumentDB/databaseAccounts/sqlRoleAssignments
  reason: The principal is most often an identity that is created beside the assignment.
  references:
    principalId: {kinds: [managedidentity/UserAssignedIdentity], fieldPath: principalId}
    roleDefinitionId: {kinds: [documentdb/DatabaseAccountSqlRoleDefinition]}
    scope: {kinds: [documentdb/DatabaseAccount]}

- types:
    - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces
    - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/tables
  reason: The options belong to the request, and the location to the account. A read shows neither.
  writeOnly: [options, location]

- types:
    - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers/storedProcedures
    - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers/triggers
    - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers/userDefinedFunctions
  reason: The location belongs to the account, and a read does not show it.
  writeOnly: [location]

- types:
    - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases
    - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/graphs
    - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases
    - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases/collections
    - Microsoft.DocumentDB/databaseAccounts/sqlDatabases
    - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers
    - Microsoft.DocumentDB/databaseAccounts/tables
  reason: A read of these shows neither their options and location, nor how they were restored.
  writeOnly: [options, location, resource.createMode, resource.restoreParameters]

- types:
    - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/graphs
    - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers
  reason: Azure always excludes its own `_etag` from the index.
  under: resource.indexingPolicy
  rules:
    - path: excludedPaths[*]
      compare: Appended
      when: {path: "excludedPaths[*].path", equals: '/"_etag"/?'}

- type: Microsoft.DocumentDB/mongoClusters
  reason: Its connection strings come as a list.
  connection:
    - key: connectionString
      from: {action: {action: listConnectionStrings, path: "connectionStrings[0].connectionString"}}

- type: Microsoft.DocumentDB/fleets/fleetspaces
  reason: By rule it would be FleetFleetspace.
  kind: Fleetspace
