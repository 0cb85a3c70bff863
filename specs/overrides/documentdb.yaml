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

- type: Microsoft.DocumentDB/databaseAccounts
  reason: >-
    Azure refuses a change of regions (Microsoft's page on managing an account with the CLI) or of the backup mode
    (Azure/bicep-types-az#1940) along with any other. Each mode has properties of its own.
  behaviour:
    alone: [backupPolicy, locations]
    giveWay: [{paths: [backupPolicy], to: [backupPolicy.type]}]

- type: Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers
  reason: By Terraform's documents, these cannot change.
  createOnly: [resource.partitionKey.paths, resource.uniqueKeyPolicy]

- type: Microsoft.DocumentDB/databaseAccounts/sqlRoleAssignments
  reason: By Terraform's documents, these cannot change.
  createOnly: [principalId, scope]

- type: Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/tables
  reason: The recorded round trips have it back in another letter case.
  rules:
    - {path: "resource.schema.columns[*].type", compare: IgnoreCase}

- type: Microsoft.DocumentDB/databaseAccounts/mongodbRoleDefinitions
  reason: The recorded round trips have the type's number.
  behaviour:
    shownAs: [{path: type, values: {CustomRole: "1"}}]

- type: Microsoft.DocumentDB/databaseAccounts
  reason: Terraform's provider found that writes in several regions are turned on or off only alone. The specs fix the kind.
  createOnly: [kind]
  behaviour: {alone: [enableMultipleWriteLocations]}

- type: Microsoft.DocumentDB/databaseAccounts
  reason: >-
    Azure adds EnableMongo to an account of that kind (the Azure CLI's test_cosmosdb_mongo_role), and by Terraform's documents
    it cannot be removed. Each region has its priority, so their order says nothing.
  rules:
    - {path: capabilities, compare: Subset, when: {path: kind, equals: MongoDB}}
    - {path: locations, compare: Unordered}

- types:
    - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/throughputSettings
    - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/tables/throughputSettings
    - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/throughputSettings
    - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/graphs/throughputSettings
    - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases/throughputSettings
    - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases/collections/throughputSettings
    - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/throughputSettings
    - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers/throughputSettings
    - Microsoft.DocumentDB/databaseAccounts/tables/throughputSettings
  reason: >-
    Under autoscale a read also has the throughput of the moment (the Azure CLI's test_cosmosdb_sql_resource_throughput_autoscale).
    By the specs, a write has only one of the two.
  behaviour:
    giveWay: [{paths: [resource.throughput], to: [resource.autoscaleSettings]}]

- type: Microsoft.DocumentDB/databaseAccounts/mongodbDatabases/collections
  reason: By Terraform's provider, Azure adds these two indexes, and never says that the one on `_id` is unique, as it always is.
  under: resource
  rules:
    - {path: "indexes[*]", compare: Appended, when: &id {path: "indexes[*].key.keys[0]", equals: _id}}
    - {path: "indexes[*]", compare: Appended, when: {path: "indexes[*].key.keys[0]", equals: DocumentDBDefaultIndex}}
    - {path: "indexes[*].options.unique", compare: Ignore, when: *id}

- type: Microsoft.DocumentDB/databaseAccounts/mongodbUserDefinitions
  reason: Every user has a password, which the operator's recordings read as empty.
  behaviour:
    lostIfOmitted: [{path: password}]

- type: Microsoft.DocumentDB/mongoClusters
  reason: Terraform's provider found that Azure refuses the identity `None` that it shows, and any `dataApi` on a replica.
  behaviour:
    giveWay:
      - {paths: [identity], when: {path: identity.type, is: [None]}}
      - {paths: [dataApi], unless: {path: dataApi.mode, is: [Enabled]}}
