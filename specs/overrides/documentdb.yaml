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
