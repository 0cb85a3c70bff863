- reason: The names that people know, each unique among the core groups and unlike any of Kubernetes' own.
  names:
    Microsoft.Storage/storageAccounts/blobServices: BlobService
    Microsoft.Storage/storageAccounts/blobServices/containers: BlobContainer
    Microsoft.Storage/storageAccounts/fileServices: FileService
    Microsoft.Storage/storageAccounts/fileServices/shares: FileShare
    Microsoft.Storage/storageAccounts/inventoryPolicies: BlobInventoryPolicy
    Microsoft.Storage/storageAccounts/queueServices: QueueService
    Microsoft.Storage/storageAccounts/queueServices/queues: StorageQueue
    Microsoft.Storage/storageAccounts/storageTaskAssignments: StorageTaskAssignment
    Microsoft.Storage/storageAccounts/tableServices: TableService
    Microsoft.Storage/storageAccounts/tableServices/tables: StorageTable

- type: Microsoft.Storage/storageAccounts
  reason: Azure reads omitted or empty network rules as unchanged; only the explicit default clears them.
  clear:
    networkAcls: {defaultAction: Allow, bypass: AzureServices, ipRules: [], virtualNetworkRules: [], resourceAccessRules: []}

- type: Microsoft.Storage/storageAccounts
  reason: Azure refuses to change these on an account that exists.
  createOnly: [isHnsEnabled, isNfsV3Enabled, dnsEndpointType, encryption.requireInfrastructureEncryption]

- type: Microsoft.Storage/storageAccounts
  reason: Crossplane's usual keys, and the second access key, for rotation.
  connection:
    - {key: endpoint, from: {observed: primaryEndpoints.blob}}
    - {key: username, from: {observed: name}}
    - {key: password, from: {action: {action: listKeys, path: "keys[0].value"}}}
    - {key: secondaryKey, from: {action: {action: listKeys, path: "keys[1].value"}}}
    # With each endpoint spelt out, it is right in every cloud.
    - key: connectionString
      from:
        template: >-
          DefaultEndpointsProtocol=https;AccountName={{ .keys.username }};AccountKey={{ .keys.password }}
          {{- $at := get .atProvider "primaryEndpoints" }}
          {{- with get $at "blob" }};BlobEndpoint={{ . }}{{ end }}
          {{- with get $at "file" }};FileEndpoint={{ . }}{{ end }}
          {{- with get $at "queue" }};QueueEndpoint={{ . }}{{ end }}
          {{- with get $at "table" }};TableEndpoint={{ . }}{{ end }}

- types:
    - Microsoft.Storage/storageAccounts/queueServices
    - Microsoft.Storage/storageAccounts/tableServices
  reason: The service always exists, and its CORS rules are all that it has.
  deletion: {reset: {properties: {cors: {corsRules: []}}}}

- type: Microsoft.Storage/storageAccounts/blobServices/containers/immutabilityPolicies
  reason: The answer to a read after the deletion, in the Azure CLI's test_immutability_policy.
  behaviour:
    absentWhen: [{path: state, is: [Deleted]}]
