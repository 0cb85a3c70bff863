apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: databaseaccounts.documentdb.azurenative.m.crossplane.io
spec:
  group: documentdb.azurenative.m.crossplane.io
  names:
    categories:
    - crossplane
    - managed
    - azurenative
    kind: DatabaseAccount
    listKind: DatabaseAccountList
    plural: databaseaccounts
    singular: databaseaccount
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=='Synced')].status
      name: SYNCED
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: READY
      type: string
    - jsonPath: .metadata.annotations.crossplane\.io/external-name
      name: EXTERNAL-NAME
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    - jsonPath: .status.conditions[?(@.type=='UpToDate')].status
      name: UP-TO-DATE
      type: string
    - jsonPath: .status.conditions[?(@.type=='UpToDate')].reason
      name: REASON
      type: string
    - jsonPath: .status.conditions[?(@.type=='Synced')].message
      name: MESSAGE
      type: string
    - jsonPath: .status.conditions[?(@.type=='UpToDate')].message
      name: DIFFERENCES
      priority: 1
      type: string
    name: v1beta1
    schema:
      openAPIV3Schema:
        description: >-
          Manages Microsoft.DocumentDB/databaseAccounts, at API version 2026-03-15 or
          2024-11-15.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            allOf:
            - anyOf:
              - properties:
                  forProvider:
                    properties:
                      cors:
                        items:
                          required:
                          - allowedOrigins
              - not:
                  not:
                    anyOf:
                    - properties:
                        managementPolicies:
                          items:
                            not:
                              enum:
                              - "*"
                              - Create
                              - Update
                    - properties:
                        initProvider:
                          required:
                          - cors
                      required:
                      - initProvider
                    - properties:
                        forProvider:
                          required:
                          - armBody
                    - properties:
                        forProvider:
                          required:
                          - armApiVersion
                    - required:
                      - valuesFrom
            description: What the resource should be, and how the provider manages it.
            properties:
              diff:
                description: How fields are compared with Azure.
                properties:
                  rules:
                    default: []
                    description: These win over the kind's and the provider config's rules.
                    items:
                      description: Changes how one path is compared with Azure.
                      properties:
                        compare:
                          description: How the declared value and Azure's are compared.
                          enum:
                          - Ignore
                          - Exact
                          - IgnoreCase
                          - Unordered
                          - Subset
                          - VersionPrefix
                          - AtLeast
                          - Xml
                          - Json
                          - Appended
                          type: string
                        keys:
                          description: The fields by which the list's items pair up.
                          items:
                            type: string
                          type: array
                        path:
                          description: "Relative to `forProvider`: `tags.cost-*`, `agentPoolProfiles[*].count`, `tags[\"a.b/c\"]`."
                          type: string
                        when:
                          description: >-
                            Holds while the value at `path` is `equals`. A `[*]` that it shares with the
                            rule's path means the same item.
                          properties:
                            equals:
                              x-kubernetes-preserve-unknown-fields: true
                            path:
                              type: string
                          required:
                          - path
                          - equals
                          type: object
                      required:
                      - path
                      - compare
                      type: object
                    type: array
                type: object
              forProvider:
                description: The fields to keep as declared.
                properties:
                  analyticalStorageConfiguration:
                    properties:
                      schemaType:
                        description: "Known values: WellDefined, FullFidelity."
                        type: string
                    type: object
                  apiProperties:
                    properties:
                      serverVersion:
                        description: "Known values: 3.2, 3.6, 4.0, 4.2, 5.0, 6.0, 7.0."
                        type: string
                    type: object
                  armApiVersion:
                    description: >-
                      ARM's API version. By default, the newest that this release knows and the
                      manifest fits.
                    pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}([-.][A-Za-z0-9.-]{1,40})?$
                    type: string
                  armBody:
                    description: Values in ARM's own shape, laid over the typed fields.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  backupPolicy:
                    properties:
                      continuousModeProperties:
                        properties:
                          tier:
                            description: "Known values: Continuous7Days, Continuous30Days."
                            type: string
                        type: object
                      migrationState:
                        properties:
                          startTime:
                            type: string
                          status:
                            description: "Known values: Invalid, InProgress, Completed, Failed."
                            type: string
                          targetType:
                            description: "Known values: Periodic, Continuous."
                            type: string
                        type: object
                      periodicModeProperties:
                        properties:
                          backupIntervalInMinutes:
                            format: int64
                            type: integer
                          backupRetentionIntervalInHours:
                            format: int64
                            type: integer
                          backupStorageRedundancy:
                            description: "Known values: Geo, Local, Zone."
                            type: string
                        type: object
                      type:
                        description: |-
                          Known values: Periodic, Continuous.
                          Required.
                        type: string
                    type: object
                  capabilities:
                    items:
                      properties:
                        name:
                          type: string
                      type: object
                    type: array
                  capacity:
                    properties:
                      totalThroughputLimit:
                        format: int64
                        type: integer
                    type: object
                  connectorOffer:
                    description: "Known values: Small."
                    type: string
                  consistencyPolicy:
                    properties:
                      defaultConsistencyLevel:
                        description: Required.
                        enum:
                        - Eventual
                        - Session
                        - BoundedStaleness
                        - Strong
                        - ConsistentPrefix
                        type: string
                      maxIntervalInSeconds:
                        format: int64
                        type: integer
                      maxStalenessPrefix:
                        format: int64
                        type: integer
                    type: object
                  cors:
                    items:
                      properties:
                        allowedHeaders:
                          type: string
                        allowedMethods:
                          type: string
                        allowedOrigins:
                          description: Required.
                          type: string
                        exposedHeaders:
                          type: string
                        maxAgeInSeconds:
                          format: int64
                          type: integer
                      type: object
                    type: array
                  createMode:
                    description: "Known values: Default, Restore."
                    type: string
                  customerManagedKeyStatus:
                    type: string
                  databaseAccountOfferType:
                    description: Required.
                    enum:
                    - Standard
                    type: string
                  defaultIdentity:
                    type: string
                  defaultPriorityLevel:
                    description: "Known values: High, Low."
                    type: string
                  disableKeyBasedMetadataWriteAccess:
                    type: boolean
                  disableLocalAuth:
                    type: boolean
                  enableAnalyticalStorage:
                    type: boolean
                  enableAutomaticFailover:
                    type: boolean
                  enableBurstCapacity:
                    type: boolean
                  enableCassandraConnector:
                    type: boolean
                  enableFreeTier:
                    type: boolean
                  enableMultipleWriteLocations:
                    type: boolean
                  enablePartitionMerge:
                    type: boolean
                  enablePerRegionPerPartitionAutoscale:
                    type: boolean
                  enablePriorityBasedExecution:
                    type: boolean
                  enforceHierarchicalPartitionKeyIdLastLevel:
                    type: boolean
                  identity:
                    properties:
                      type:
                        enum:
                        - SystemAssigned
                        - UserAssigned
                        - SystemAssigned,UserAssigned
                        - None
                        type: string
                      userAssignedIdentities:
                        additionalProperties:
                          type: object
                        type: object
                      userAssignedIdentitiesRefs:
                        description: >-
                          Fills userAssignedIdentities from an object, by default of kind
                          UserAssignedIdentity, chosen by name.
                        items:
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          required:
                          - name
                          type: object
                        type: array
                      userAssignedIdentitiesSelector:
                        description: >-
                          Fills userAssignedIdentities from an object, by default of kind
                          UserAssignedIdentity, chosen by labels.
                        properties:
                          apiVersion:
                            type: string
                          fieldPath:
                            type: string
                          kind:
                            type: string
                          matchControllerRef:
                            type: boolean
                          matchLabels:
                            additionalProperties:
                              type: string
                            type: object
                          namespace:
                            type: string
                          policy:
                            properties:
                              resolution:
                                enum:
                                - Required
                                - Optional
                                type: string
                              resolve:
                                enum:
                                - IfNotPresent
                                - Always
                                type: string
                            type: object
                        type: object
                    type: object
                  ipRules:
                    items:
                      properties:
                        ipAddressOrRange:
                          type: string
                      type: object
                    type: array
                  isVirtualNetworkFilterEnabled:
                    type: boolean
                  keyVaultKeyUri:
                    type: string
                  keyVaultKeyUriRef:
                    description: >-
                      Fills keyVaultKeyUri from an object, by default of kind KeyVaultKey, chosen by
                      name.
                    properties:
                      apiVersion:
                        type: string
                      fieldPath:
                        type: string
                      kind:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                      policy:
                        properties:
                          resolution:
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            enum:
                            - IfNotPresent
                            - Always
                            type: string
                        type: object
                    required:
                    - name
                    type: object
                  keyVaultKeyUriSelector:
                    description: >-
                      Fills keyVaultKeyUri from an object, by default of kind KeyVaultKey, chosen by
                      labels.
                    properties:
                      apiVersion:
                        type: string
                      fieldPath:
                        type: string
                      kind:
                        type: string
                      matchControllerRef:
                        type: boolean
                      matchLabels:
                        additionalProperties:
                          type: string
                        type: object
                      namespace:
                        type: string
                      policy:
                        properties:
                          resolution:
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            enum:
                            - IfNotPresent
                            - Always
                            type: string
                        type: object
                    type: object
                  kind:
                    description: |-
                      Known values: GlobalDocumentDB, MongoDB, Parse.
                      Cannot be changed after creation.
                    type: string
                  location:
                    description: Cannot be changed after creation.
                    type: string
                  locations:
                    description: Required.
                    items:
                      properties:
                        failoverPriority:
                          format: int64
                          type: integer
                        isZoneRedundant:
                          type: boolean
                        locationName:
                          type: string
                      type: object
                    type: array
                  minimalTlsVersion:
                    description: "Known values: Tls, Tls11, Tls12."
                    type: string
                  networkAclBypass:
                    enum:
                    - None
                    - AzureServices
                    type: string
                  networkAclBypassResourceIds:
                    items:
                      type: string
                    type: array
                  networkAclBypassResourceIdsRefs:
                    description: >-
                      Fills networkAclBypassResourceIds from an object of the given apiVersion and
                      kind, chosen by name.
                    items:
                      properties:
                        apiVersion:
                          type: string
                        fieldPath:
                          type: string
                        kind:
                          type: string
                        name:
                          type: string
                        namespace:
                          type: string
                        policy:
                          properties:
                            resolution:
                              enum:
                              - Required
                              - Optional
                              type: string
                            resolve:
                              enum:
                              - IfNotPresent
                              - Always
                              type: string
                          type: object
                      required:
                      - name
                      type: object
                    type: array
                  networkAclBypassResourceIdsSelector:
                    description: >-
                      Fills networkAclBypassResourceIds from an object of the given apiVersion and
                      kind, chosen by labels.
                    properties:
                      apiVersion:
                        type: string
                      fieldPath:
                        type: string
                      kind:
                        type: string
                      matchControllerRef:
                        type: boolean
                      matchLabels:
                        additionalProperties:
                          type: string
                        type: object
                      namespace:
                        type: string
                      policy:
                        properties:
                          resolution:
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            enum:
                            - IfNotPresent
                            - Always
                            type: string
                        type: object
                    type: object
                  publicNetworkAccess:
                    description: "Known values: Enabled, Disabled, SecuredByPerimeter."
                    type: string
                  resourceGroupName:
                    description: Required.
                    type: string
                  resourceGroupNameRef:
                    description: >-
                      Fills resourceGroupName from an object, by default of kind ResourceGroup,
                      chosen by name.
                    properties:
                      apiVersion:
                        type: string
                      fieldPath:
                        type: string
                      kind:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                      policy:
                        properties:
                          resolution:
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            enum:
                            - IfNotPresent
                            - Always
                            type: string
                        type: object
                    required:
                    - name
                    type: object
                  resourceGroupNameSelector:
                    description: >-
                      Fills resourceGroupName from an object, by default of kind ResourceGroup,
                      chosen by labels.
                    properties:
                      apiVersion:
                        type: string
                      fieldPath:
                        type: string
                      kind:
                        type: string
                      matchControllerRef:
                        type: boolean
                      matchLabels:
                        additionalProperties:
                          type: string
                        type: object
                      namespace:
                        type: string
                      policy:
                        properties:
                          resolution:
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            enum:
                            - IfNotPresent
                            - Always
                            type: string
                        type: object
                    type: object
                  restoreParameters:
                    description: Cannot be changed after creation.
                    properties:
                      databasesToRestore:
                        items:
                          properties:
                            collectionNames:
                              items:
                                type: string
                              type: array
                            databaseName:
                              type: string
                          type: object
                        type: array
                      gremlinDatabasesToRestore:
                        items:
                          properties:
                            databaseName:
                              type: string
                            graphNames:
                              items:
                                type: string
                              type: array
                          type: object
                        type: array
                      restoreMode:
                        description: "Known values: PointInTime."
                        type: string
                      restoreSource:
                        type: string
                      restoreTimestampInUtc:
                        type: string
                      restoreWithTtlDisabled:
                        type: boolean
                      sourceBackupLocation:
                        type: string
                      tablesToRestore:
                        items:
                          type: string
                        type: array
                    type: object
                  subscriptionId:
                    type: string
                  subscriptionIdRef:
                    description: Fills subscriptionId from an object, by default of kind Alias, chosen by name.
                    properties:
                      apiVersion:
                        type: string
                      fieldPath:
                        type: string
                      kind:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                      policy:
                        properties:
                          resolution:
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            enum:
                            - IfNotPresent
                            - Always
                            type: string
                        type: object
                    required:
                    - name
                    type: object
                  subscriptionIdSelector:
                    description: Fills subscriptionId from an object, by default of kind Alias, chosen by labels.
                    properties:
                      apiVersion:
                        type: string
                      fieldPath:
                        type: string
                      kind:
                        type: string
                      matchControllerRef:
                        type: boolean
                      matchLabels:
                        additionalProperties:
                          type: string
                        type: object
                      namespace:
                        type: string
                      policy:
                        properties:
                          resolution:
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            enum:
                            - IfNotPresent
                            - Always
                            type: string
                        type: object
                    type: object
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                  virtualNetworkRules:
                    items:
                      properties:
                        id:
                          type: string
                        idRef:
                          description: Fills id from an object, by default of kind Subnet, chosen by name.
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          required:
                          - name
                          type: object
                        idSelector:
                          description: Fills id from an object, by default of kind Subnet, chosen by labels.
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            matchControllerRef:
                              type: boolean
                            matchLabels:
                              additionalProperties:
                                type: string
                              type: object
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          type: object
                        ignoreMissingVNetServiceEndpoint:
                          type: boolean
                      type: object
                    type: array
                type: object
              initProvider:
                description: Fields to send at creation, and leave to Azure afterwards.
                properties:
                  analyticalStorageConfiguration:
                    properties:
                      schemaType:
                        type: string
                    type: object
                  apiProperties:
                    properties:
                      serverVersion:
                        type: string
                    type: object
                  backupPolicy:
                    properties:
                      continuousModeProperties:
                        properties:
                          tier:
                            type: string
                        type: object
                      migrationState:
                        properties:
                          startTime:
                            type: string
                          status:
                            type: string
                          targetType:
                            type: string
                        type: object
                      periodicModeProperties:
                        properties:
                          backupIntervalInMinutes:
                            format: int64
                            type: integer
                          backupRetentionIntervalInHours:
                            format: int64
                            type: integer
                          backupStorageRedundancy:
                            type: string
                        type: object
                      type:
                        type: string
                    type: object
                  capabilities:
                    items:
                      properties:
                        name:
                          type: string
                      type: object
                    type: array
                  capacity:
                    properties:
                      totalThroughputLimit:
                        format: int64
                        type: integer
                    type: object
                  connectorOffer:
                    type: string
                  consistencyPolicy:
                    properties:
                      defaultConsistencyLevel:
                        enum:
                        - Eventual
                        - Session
                        - BoundedStaleness
                        - Strong
                        - ConsistentPrefix
                        type: string
                      maxIntervalInSeconds:
                        format: int64
                        type: integer
                      maxStalenessPrefix:
                        format: int64
                        type: integer
                    type: object
                  cors:
                    items:
                      properties:
                        allowedHeaders:
                          type: string
                        allowedMethods:
                          type: string
                        allowedOrigins:
                          type: string
                        exposedHeaders:
                          type: string
                        maxAgeInSeconds:
                          format: int64
                          type: integer
                      type: object
                    type: array
                  createMode:
                    type: string
                  customerManagedKeyStatus:
                    type: string
                  databaseAccountOfferType:
                    enum:
                    - Standard
                    type: string
                  defaultIdentity:
                    type: string
                  defaultPriorityLevel:
                    type: string
                  disableKeyBasedMetadataWriteAccess:
                    type: boolean
                  disableLocalAuth:
                    type: boolean
                  enableAnalyticalStorage:
                    type: boolean
                  enableAutomaticFailover:
                    type: boolean
                  enableBurstCapacity:
                    type: boolean
                  enableCassandraConnector:
                    type: boolean
                  enableFreeTier:
                    type: boolean
                  enableMultipleWriteLocations:
                    type: boolean
                  enablePartitionMerge:
                    type: boolean
                  enablePerRegionPerPartitionAutoscale:
                    type: boolean
                  enablePriorityBasedExecution:
                    type: boolean
                  enforceHierarchicalPartitionKeyIdLastLevel:
                    type: boolean
                  identity:
                    properties:
                      type:
                        enum:
                        - SystemAssigned
                        - UserAssigned
                        - SystemAssigned,UserAssigned
                        - None
                        type: string
                      userAssignedIdentities:
                        additionalProperties:
                          type: object
                        type: object
                      userAssignedIdentitiesRefs:
                        items:
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          required:
                          - name
                          type: object
                        type: array
                      userAssignedIdentitiesSelector:
                        properties:
                          apiVersion:
                            type: string
                          fieldPath:
                            type: string
                          kind:
                            type: string
                          matchControllerRef:
                            type: boolean
                          matchLabels:
                            additionalProperties:
                              type: string
                            type: object
                          namespace:
                            type: string
                          policy:
                            properties:
                              resolution:
                                enum:
                                - Required
                                - Optional
                                type: string
                              resolve:
                                enum:
                                - IfNotPresent
                                - Always
                                type: string
                            type: object
                        type: object
                    type: object
                  ipRules:
                    items:
                      properties:
                        ipAddressOrRange:
                          type: string
                      type: object
                    type: array
                  isVirtualNetworkFilterEnabled:
                    type: boolean
                  keyVaultKeyUri:
                    type: string
                  keyVaultKeyUriRef:
                    properties:
                      apiVersion:
                        type: string
                      fieldPath:
                        type: string
                      kind:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                      policy:
                        properties:
                          resolution:
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            enum:
                            - IfNotPresent
                            - Always
                            type: string
                        type: object
                    required:
                    - name
                    type: object
                  keyVaultKeyUriSelector:
                    properties:
                      apiVersion:
                        type: string
                      fieldPath:
                        type: string
                      kind:
                        type: string
                      matchControllerRef:
                        type: boolean
                      matchLabels:
                        additionalProperties:
                          type: string
                        type: object
                      namespace:
                        type: string
                      policy:
                        properties:
                          resolution:
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            enum:
                            - IfNotPresent
                            - Always
                            type: string
                        type: object
                    type: object
                  kind:
                    type: string
                  location:
                    type: string
                  locations:
                    items:
                      properties:
                        failoverPriority:
                          format: int64
                          type: integer
                        isZoneRedundant:
                          type: boolean
                        locationName:
                          type: string
                      type: object
                    type: array
                  minimalTlsVersion:
                    type: string
                  networkAclBypass:
                    enum:
                    - None
                    - AzureServices
                    type: string
                  networkAclBypassResourceIds:
                    items:
                      type: string
                    type: array
                  networkAclBypassResourceIdsRefs:
                    items:
                      properties:
                        apiVersion:
                          type: string
                        fieldPath:
                          type: string
                        kind:
                          type: string
                        name:
                          type: string
                        namespace:
                          type: string
                        policy:
                          properties:
                            resolution:
                              enum:
                              - Required
                              - Optional
                              type: string
                            resolve:
                              enum:
                              - IfNotPresent
                              - Always
                              type: string
                          type: object
                      required:
                      - name
                      type: object
                    type: array
                  networkAclBypassResourceIdsSelector:
                    properties:
                      apiVersion:
                        type: string
                      fieldPath:
                        type: string
                      kind:
                        type: string
                      matchControllerRef:
                        type: boolean
                      matchLabels:
                        additionalProperties:
                          type: string
                        type: object
                      namespace:
                        type: string
                      policy:
                        properties:
                          resolution:
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            enum:
                            - IfNotPresent
                            - Always
                            type: string
                        type: object
                    type: object
                  publicNetworkAccess:
                    type: string
                  restoreParameters:
                    properties:
                      databasesToRestore:
                        items:
                          properties:
                            collectionNames:
                              items:
                                type: string
                              type: array
                            databaseName:
                              type: string
                          type: object
                        type: array
                      gremlinDatabasesToRestore:
                        items:
                          properties:
                            databaseName:
                              type: string
                            graphNames:
                              items:
                                type: string
                              type: array
                          type: object
                        type: array
                      restoreMode:
                        type: string
                      restoreSource:
                        type: string
                      restoreTimestampInUtc:
                        type: string
                      restoreWithTtlDisabled:
                        type: boolean
                      sourceBackupLocation:
                        type: string
                      tablesToRestore:
                        items:
                          type: string
                        type: array
                    type: object
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                  virtualNetworkRules:
                    items:
                      properties:
                        id:
                          type: string
                        idRef:
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          required:
                          - name
                          type: object
                        idSelector:
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            matchControllerRef:
                              type: boolean
                            matchLabels:
                              additionalProperties:
                                type: string
                              type: object
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          type: object
                        ignoreMissingVNetServiceEndpoint:
                          type: boolean
                      type: object
                    type: array
                type: object
              managementPolicies:
                default:
                - "*"
                description: What the provider may do. An empty list pauses the resource.
                items:
                  enum:
                  - Observe
                  - Create
                  - Update
                  - Delete
                  - LateInitialize
                  - "*"
                  type: string
                maxItems: 16
                type: array
              outputs:
                description: More keys, beside the kind's own.
                items:
                  description: >-
                    One more key for the connection secret and, if no secret goes into it, for the
                    ConfigMap.
                  properties:
                    action:
                      description: A POST that only reads, such as `listKeys`.
                      type: string
                    fieldPath:
                      description: A path into `atProvider`, or into the action's answer.
                      type: string
                    key:
                      type: string
                    template:
                      description: >-
                        A Go template, which sees `.atProvider`, the `.keys` before it, and as `.value`
                        what the others give.
                      type: string
                  required:
                  - key
                  type: object
                type: array
              providerConfigRef:
                default:
                  kind: ClusterProviderConfig
                  name: default
                description: The config that says how to sign in.
                properties:
                  kind:
                    enum:
                    - ClusterProviderConfig
                    - ProviderConfig
                    type: string
                  name:
                    type: string
                required:
                - kind
                - name
                type: object
              valuesFrom:
                description: Fields of `forProvider` that come from other objects, Secrets and ConfigMaps.
                items:
                  description: Sets one field of `forProvider` from exactly one source.
                  properties:
                    configMapKeyRef:
                      description: One key of a ConfigMap in this namespace.
                      properties:
                        key:
                          type: string
                        name:
                          type: string
                      required:
                      - name
                      - key
                      type: object
                    path:
                      description: "Relative to `forProvider`: `tags.owner`, `env[name=URL].value`, or `dnsServers[+]` to add to a list."
                      type: string
                    resourceRef:
                      description: Takes the value from the managed resource of this name.
                      properties:
                        apiVersion:
                          type: string
                        fieldPath:
                          description: A path into the target's `atProvider`.
                          type: string
                        kind:
                          type: string
                        name:
                          type: string
                        namespace:
                          type: string
                        policy:
                          properties:
                            resolution:
                              enum:
                              - Required
                              - Optional
                              type: string
                            resolve:
                              enum:
                              - IfNotPresent
                              - Always
                              type: string
                          type: object
                      required:
                      - name
                      type: object
                    resourceSelector:
                      description: Takes the value from the managed resources that match.
                      properties:
                        apiVersion:
                          type: string
                        fieldPath:
                          description: A path into the target's `atProvider`.
                          type: string
                        kind:
                          type: string
                        matchControllerRef:
                          description: Only those with the same controller, such as the same composite.
                          type: boolean
                        matchLabels:
                          additionalProperties:
                            type: string
                          type: object
                        namespace:
                          type: string
                        policy:
                          properties:
                            resolution:
                              enum:
                              - Required
                              - Optional
                              type: string
                            resolve:
                              enum:
                              - IfNotPresent
                              - Always
                              type: string
                          type: object
                      type: object
                    secretKeyRef:
                      description: One key of a Secret in this namespace.
                      properties:
                        key:
                          type: string
                        name:
                          type: string
                      required:
                      - name
                      - key
                      type: object
                    template:
                      description: A Go template, in which `.value` is the source's value.
                      type: string
                  required:
                  - path
                  type: object
                type: array
              writeConfigMapToRef:
                description: The ConfigMap, in this namespace, that gets the keys that are no secrets.
                properties:
                  name:
                    type: string
                required:
                - name
                type: object
              writeConnectionSecretToRef:
                description: The Secret, in this namespace, that gets the endpoints and keys.
                properties:
                  name:
                    type: string
                required:
                - name
                type: object
            required:
            - forProvider
            type: object
            x-kubernetes-validations:
            - message: "spec.forProvider.resourceGroupName is a required parameter (or give resourceGroupNameRef or resourceGroupNameSelector): it says where the resource is"
              rule: >-
                self.?forProvider.?resourceGroupName.hasValue() ||
                self.?forProvider.?resourceGroupNameRef.hasValue() || self.?forProvider.?resourceGroupNameSelector.hasValue()
            - message: spec.forProvider.backupPolicy.type is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?backupPolicy.hasValue() || self.?initProvider.?backupPolicy.hasValue()) || self.?forProvider.?backupPolicy.?type.hasValue() || self.?initProvider.?backupPolicy.?type.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: >-
                spec.forProvider.consistencyPolicy.defaultConsistencyLevel is a required
                parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?consistencyPolicy.hasValue() || self.?initProvider.?consistencyPolicy.hasValue()) || self.?forProvider.?consistencyPolicy.?defaultConsistencyLevel.hasValue() || self.?initProvider.?consistencyPolicy.?defaultConsistencyLevel.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.databaseAccountOfferType is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || self.?forProvider.?databaseAccountOfferType.hasValue() || self.?initProvider.?databaseAccountOfferType.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.locations is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || self.?forProvider.?locations.hasValue() || self.?initProvider.?locations.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
          status:
            description: What the provider last saw and did.
            properties:
              armApiVersion:
                description: The API version at which Azure was last read.
                type: string
              atProvider:
                description: What Azure last returned, less secrets.
                properties:
                  analyticalStorageConfiguration:
                    properties:
                      schemaType:
                        type: string
                    type: object
                  apiProperties:
                    properties:
                      serverVersion:
                        type: string
                    type: object
                  armBody:
                    description: What Azure returned and no typed field shows, in ARM's own shape, less secrets.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  backupPolicy:
                    properties:
                      continuousModeProperties:
                        properties:
                          tier:
                            type: string
                        type: object
                      migrationState:
                        properties:
                          startTime:
                            type: string
                          status:
                            type: string
                          targetType:
                            type: string
                        type: object
                      periodicModeProperties:
                        properties:
                          backupIntervalInMinutes:
                            format: int64
                            type: integer
                          backupRetentionIntervalInHours:
                            format: int64
                            type: integer
                          backupStorageRedundancy:
                            type: string
                        type: object
                      type:
                        type: string
                    type: object
                  capabilities:
                    items:
                      properties:
                        name:
                          type: string
                      type: object
                    type: array
                  capacity:
                    properties:
                      totalThroughputLimit:
                        format: int64
                        type: integer
                    type: object
                  connectorOffer:
                    type: string
                  consistencyPolicy:
                    properties:
                      defaultConsistencyLevel:
                        type: string
                      maxIntervalInSeconds:
                        format: int64
                        type: integer
                      maxStalenessPrefix:
                        format: int64
                        type: integer
                    type: object
                  cors:
                    items:
                      properties:
                        allowedHeaders:
                          type: string
                        allowedMethods:
                          type: string
                        allowedOrigins:
                          type: string
                        exposedHeaders:
                          type: string
                        maxAgeInSeconds:
                          format: int64
                          type: integer
                      type: object
                    type: array
                  createMode:
                    type: string
                  customerManagedKeyStatus:
                    type: string
                  databaseAccountOfferType:
                    type: string
                  defaultIdentity:
                    type: string
                  defaultPriorityLevel:
                    type: string
                  disableKeyBasedMetadataWriteAccess:
                    type: boolean
                  disableLocalAuth:
                    type: boolean
                  documentEndpoint:
                    type: string
                  enableAnalyticalStorage:
                    type: boolean
                  enableAutomaticFailover:
                    type: boolean
                  enableBurstCapacity:
                    type: boolean
                  enableCassandraConnector:
                    type: boolean
                  enableFreeTier:
                    type: boolean
                  enableMultipleWriteLocations:
                    type: boolean
                  enablePartitionMerge:
                    type: boolean
                  enablePerRegionPerPartitionAutoscale:
                    type: boolean
                  enablePriorityBasedExecution:
                    type: boolean
                  enforceHierarchicalPartitionKeyIdLastLevel:
                    type: boolean
                  failoverPolicies:
                    items:
                      properties:
                        failoverPriority:
                          format: int64
                          type: integer
                        id:
                          type: string
                        locationName:
                          type: string
                      type: object
                    type: array
                  id:
                    type: string
                  identity:
                    properties:
                      principalId:
                        type: string
                      tenantId:
                        type: string
                      type:
                        type: string
                      userAssignedIdentities:
                        additionalProperties:
                          properties:
                            clientId:
                              type: string
                            principalId:
                              type: string
                          type: object
                        type: object
                    type: object
                  instanceId:
                    type: string
                  ipRules:
                    items:
                      properties:
                        ipAddressOrRange:
                          type: string
                      type: object
                    type: array
                  isVirtualNetworkFilterEnabled:
                    type: boolean
                  keyVaultKeyUri:
                    type: string
                  keyVaultKeyUriVersion:
                    type: string
                  keysMetadata:
                    properties:
                      primaryMasterKey:
                        properties:
                          generationTime:
                            type: string
                        type: object
                      primaryReadonlyMasterKey:
                        properties:
                          generationTime:
                            type: string
                        type: object
                      secondaryMasterKey:
                        properties:
                          generationTime:
                            type: string
                        type: object
                      secondaryReadonlyMasterKey:
                        properties:
                          generationTime:
                            type: string
                        type: object
                    type: object
                  kind:
                    type: string
                  location:
                    type: string
                  locations:
                    items:
                      properties:
                        documentEndpoint:
                          type: string
                        failoverPriority:
                          format: int64
                          type: integer
                        id:
                          type: string
                        isZoneRedundant:
                          type: boolean
                        locationName:
                          type: string
                        provisioningState:
                          type: string
                      type: object
                    type: array
                  minimalTlsVersion:
                    type: string
                  name:
                    type: string
                  networkAclBypass:
                    type: string
                  networkAclBypassResourceIds:
                    items:
                      type: string
                    type: array
                  privateEndpointConnections:
                    items:
                      properties:
                        groupId:
                          type: string
                        id:
                          type: string
                        name:
                          type: string
                        privateEndpoint:
                          properties:
                            id:
                              type: string
                          type: object
                        privateLinkServiceConnectionState:
                          properties:
                            actionsRequired:
                              type: string
                            description:
                              type: string
                            status:
                              type: string
                          type: object
                        provisioningState:
                          type: string
                        systemData:
                          properties:
                            createdAt:
                              type: string
                            createdBy:
                              type: string
                            createdByType:
                              type: string
                            lastModifiedAt:
                              type: string
                            lastModifiedBy:
                              type: string
                            lastModifiedByType:
                              type: string
                          type: object
                      type: object
                    type: array
                  provisioningState:
                    type: string
                  publicNetworkAccess:
                    type: string
                  readLocations:
                    items:
                      properties:
                        documentEndpoint:
                          type: string
                        failoverPriority:
                          format: int64
                          type: integer
                        id:
                          type: string
                        isZoneRedundant:
                          type: boolean
                        locationName:
                          type: string
                        provisioningState:
                          type: string
                      type: object
                    type: array
                  restoreParameters:
                    properties:
                      databasesToRestore:
                        items:
                          properties:
                            collectionNames:
                              items:
                                type: string
                              type: array
                            databaseName:
                              type: string
                          type: object
                        type: array
                      gremlinDatabasesToRestore:
                        items:
                          properties:
                            databaseName:
                              type: string
                            graphNames:
                              items:
                                type: string
                              type: array
                          type: object
                        type: array
                      restoreMode:
                        type: string
                      restoreSource:
                        type: string
                      restoreTimestampInUtc:
                        type: string
                      restoreWithTtlDisabled:
                        type: boolean
                      sourceBackupLocation:
                        type: string
                      tablesToRestore:
                        items:
                          type: string
                        type: array
                    type: object
                  systemData:
                    properties:
                      createdAt:
                        type: string
                      createdBy:
                        type: string
                      createdByType:
                        type: string
                      lastModifiedAt:
                        type: string
                      lastModifiedBy:
                        type: string
                      lastModifiedByType:
                        type: string
                    type: object
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                  virtualNetworkRules:
                    items:
                      properties:
                        id:
                          type: string
                        ignoreMissingVNetServiceEndpoint:
                          type: boolean
                      type: object
                    type: array
                  writeLocations:
                    items:
                      properties:
                        documentEndpoint:
                          type: string
                        failoverPriority:
                          format: int64
                          type: integer
                        id:
                          type: string
                        isZoneRedundant:
                          type: boolean
                        locationName:
                          type: string
                        provisioningState:
                          type: string
                      type: object
                    type: array
                type: object
                x-kubernetes-map-type: atomic
              conditions:
                items:
                  properties:
                    lastTransitionTime:
                      format: date-time
                      type: string
                    message:
                      type: string
                    observedGeneration:
                      format: int64
                      type: integer
                    reason:
                      type: string
                    status:
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      type: string
                  required:
                  - type
                  - status
                  - lastTransitionTime
                  - reason
                  type: object
                  x-kubernetes-map-type: atomic
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              contendedId:
                description: The resource that this object names, while another object owns it.
                type: string
              lastHandledReconcileAt:
                description: The last value of `crossplane.io/reconcile-requested-at` that was acted on.
                type: string
              lifecycle:
                description: >-
                  The provider's own notes, such as of a restore or a lost answer, while they
                  matter.
                type: object
                x-kubernetes-map-type: atomic
                x-kubernetes-preserve-unknown-fields: true
              memory:
                description: The provider's own record of what it last applied, and of what Azure made of it.
                type: object
                x-kubernetes-map-type: atomic
                x-kubernetes-preserve-unknown-fields: true
              observedGeneration:
                format: int64
                type: integer
              operation:
                description: >-
                  The provider's own record of a write that is running, or whose outcome is
                  unknown.
                type: object
                x-kubernetes-map-type: atomic
                x-kubernetes-preserve-unknown-fields: true
              pinnedId:
                description: The resource that this object owns. While it is set, the place cannot be edited.
                type: string
              resolvedRefs:
                description: What the references and selectors stand for.
                items:
                  description: What one reference or selector stands for.
                  properties:
                    digest:
                      description: A digest of the reference as written; when that changes, it is resolved anew.
                      type: string
                    from:
                      description: The objects, each as `Kind/namespace/name`.
                      items:
                        type: string
                      type: array
                    path:
                      description: The field that it fills.
                      type: string
                    values:
                      items:
                        type: string
                      type: array
                  required:
                  - path
                  - digest
                  - from
                  - values
                  type: object
                type: array
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - fieldPath: .spec.forProvider
          message: "subscriptionId or subscriptionIdRef or subscriptionIdSelector cannot be changed: this object stands for the resource in status.pinnedId, and a resource cannot move. To have it in another place, delete the object and create it anew, which deletes the resource with its data unless managementPolicies lacks Delete"
          reason: FieldValueForbidden
          rule: "!oldSelf.?status.?pinnedId.hasValue() || (has(self.spec.forProvider.subscriptionId) ? has(oldSelf.spec.forProvider.subscriptionId) && self.spec.forProvider.subscriptionId == oldSelf.spec.forProvider.subscriptionId : !has(oldSelf.spec.forProvider.subscriptionId)) && (has(self.spec.forProvider.subscriptionIdRef) ? has(oldSelf.spec.forProvider.subscriptionIdRef) && self.spec.forProvider.subscriptionIdRef == oldSelf.spec.forProvider.subscriptionIdRef : !has(oldSelf.spec.forProvider.subscriptionIdRef)) && (has(self.spec.forProvider.subscriptionIdSelector) ? has(oldSelf.spec.forProvider.subscriptionIdSelector) && self.spec.forProvider.subscriptionIdSelector == oldSelf.spec.forProvider.subscriptionIdSelector : !has(oldSelf.spec.forProvider.subscriptionIdSelector))"
        - fieldPath: .spec.forProvider
          message: "resourceGroupName or resourceGroupNameRef or resourceGroupNameSelector cannot be changed: this object stands for the resource in status.pinnedId, and a resource cannot move. To have it in another place, delete the object and create it anew, which deletes the resource with its data unless managementPolicies lacks Delete"
          reason: FieldValueForbidden
          rule: "!oldSelf.?status.?pinnedId.hasValue() || (has(self.spec.forProvider.resourceGroupName) ? has(oldSelf.spec.forProvider.resourceGroupName) && self.spec.forProvider.resourceGroupName == oldSelf.spec.forProvider.resourceGroupName : !has(oldSelf.spec.forProvider.resourceGroupName)) && (has(self.spec.forProvider.resourceGroupNameRef) ? has(oldSelf.spec.forProvider.resourceGroupNameRef) && self.spec.forProvider.resourceGroupNameRef == oldSelf.spec.forProvider.resourceGroupNameRef : !has(oldSelf.spec.forProvider.resourceGroupNameRef)) && (has(self.spec.forProvider.resourceGroupNameSelector) ? has(oldSelf.spec.forProvider.resourceGroupNameSelector) && self.spec.forProvider.resourceGroupNameSelector == oldSelf.spec.forProvider.resourceGroupNameSelector : !has(oldSelf.spec.forProvider.resourceGroupNameSelector))"
    served: true
    storage: true
    subresources:
      status: {}
