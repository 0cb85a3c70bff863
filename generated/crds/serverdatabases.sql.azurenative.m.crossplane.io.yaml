apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: serverdatabases.sql.azurenative.m.crossplane.io
spec:
  group: sql.azurenative.m.crossplane.io
  names:
    categories:
    - crossplane
    - managed
    - azurenative
    kind: ServerDatabase
    listKind: ServerDatabaseList
    plural: serverdatabases
    singular: serverdatabase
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
          Manages Microsoft.Sql/servers/databases, at API version 2025-01-01 or
          2021-11-01.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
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
                  autoPauseDelay:
                    format: int64
                    type: integer
                  availabilityZone:
                    description: "Known values: NoPreference, 1, 2, 3."
                    type: string
                  catalogCollation:
                    description: |-
                      Known values: DATABASE_DEFAULT, SQL_Latin1_General_CP1_CI_AS.
                      Cannot be changed after creation.
                    type: string
                  collation:
                    description: Cannot be changed after creation.
                    type: string
                  createMode:
                    description: |-
                      Known values: Default, Copy, Secondary, PointInTimeRestore, Restore, Recovery, RestoreExternalBackup, RestoreExternalBackupSecondary, RestoreLongTermRetentionBackup, OnlineSecondary.
                      Cannot be changed after creation.
                    type: string
                  elasticPoolId:
                    type: string
                  elasticPoolIdRef:
                    description: >-
                      Fills elasticPoolId from an object, by default of kind ServerElasticPool,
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
                  elasticPoolIdSelector:
                    description: >-
                      Fills elasticPoolId from an object, by default of kind ServerElasticPool,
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
                  encryptionProtector:
                    type: string
                  encryptionProtectorAutoRotation:
                    type: boolean
                  federatedClientId:
                    type: string
                  freeLimitExhaustionBehavior:
                    description: "Known values: AutoPause, BillOverUsage."
                    type: string
                  highAvailabilityReplicaCount:
                    format: int64
                    type: integer
                  identity:
                    properties:
                      type:
                        description: "Known values: None, UserAssigned."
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
                  isLedgerOn:
                    description: Cannot be changed after creation.
                    type: boolean
                  keys:
                    additionalProperties:
                      type: object
                    type: object
                  licenseType:
                    description: "Known values: LicenseIncluded, BasePrice."
                    type: string
                  location:
                    description: |-
                      Required.
                      Cannot be changed after creation.
                    type: string
                  longTermRetentionBackupResourceId:
                    description: Cannot be changed after creation.
                    type: string
                  longTermRetentionBackupResourceIdRef:
                    description: >-
                      Fills longTermRetentionBackupResourceId from an object of the given apiVersion
                      and kind, chosen by name.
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
                  longTermRetentionBackupResourceIdSelector:
                    description: >-
                      Fills longTermRetentionBackupResourceId from an object of the given apiVersion
                      and kind, chosen by labels.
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
                  maintenanceConfigurationId:
                    type: string
                  maintenanceConfigurationIdRef:
                    description: >-
                      Fills maintenanceConfigurationId from an object, by default of kind
                      MaintenanceConfiguration, chosen by name.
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
                  maintenanceConfigurationIdSelector:
                    description: >-
                      Fills maintenanceConfigurationId from an object, by default of kind
                      MaintenanceConfiguration, chosen by labels.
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
                  manualCutover:
                    type: boolean
                  maxSizeBytes:
                    format: int64
                    type: integer
                  minCapacity:
                    type: number
                  performCutover:
                    type: boolean
                  preferredEnclaveType:
                    description: "Known values: Default, VBS."
                    type: string
                  readScale:
                    description: "Known values: Enabled, Disabled."
                    type: string
                  recoverableDatabaseId:
                    description: Cannot be changed after creation.
                    type: string
                  recoverableDatabaseIdRef:
                    description: >-
                      Fills recoverableDatabaseId from an object, by default of kind ServerDatabase,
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
                  recoverableDatabaseIdSelector:
                    description: >-
                      Fills recoverableDatabaseId from an object, by default of kind ServerDatabase,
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
                  recoveryServicesRecoveryPointId:
                    description: Cannot be changed after creation.
                    type: string
                  recoveryServicesRecoveryPointIdRef:
                    description: >-
                      Fills recoveryServicesRecoveryPointId from an object of the given apiVersion
                      and kind, chosen by name.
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
                  recoveryServicesRecoveryPointIdSelector:
                    description: >-
                      Fills recoveryServicesRecoveryPointId from an object of the given apiVersion
                      and kind, chosen by labels.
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
                  requestedBackupStorageRedundancy:
                    description: "Known values: Geo, Local, Zone, GeoZone."
                    type: string
                  restorableDroppedDatabaseId:
                    description: Cannot be changed after creation.
                    type: string
                  restorableDroppedDatabaseIdRef:
                    description: >-
                      Fills restorableDroppedDatabaseId from an object, by default of kind
                      ServerDatabase, chosen by name.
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
                  restorableDroppedDatabaseIdSelector:
                    description: >-
                      Fills restorableDroppedDatabaseId from an object, by default of kind
                      ServerDatabase, chosen by labels.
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
                  restorePointInTime:
                    description: Cannot be changed after creation.
                    type: string
                  sampleName:
                    description: |-
                      Known values: AdventureWorksLT, WideWorldImportersStd, WideWorldImportersFull.
                      Cannot be changed after creation.
                    type: string
                  secondaryType:
                    description: "Known values: Geo, Named, Standby."
                    type: string
                  serverId:
                    description: Required.
                    type: string
                  serverIdRef:
                    description: Fills serverId from an object, by default of kind Server, chosen by name.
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
                  serverIdSelector:
                    description: Fills serverId from an object, by default of kind Server, chosen by labels.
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
                  sku:
                    properties:
                      capacity:
                        format: int64
                        type: integer
                      family:
                        type: string
                      name:
                        description: Required.
                        type: string
                      size:
                        type: string
                      tier:
                        type: string
                    type: object
                  sourceDatabaseDeletionDate:
                    description: Cannot be changed after creation.
                    type: string
                  sourceDatabaseId:
                    description: Cannot be changed after creation.
                    type: string
                  sourceDatabaseIdRef:
                    description: >-
                      Fills sourceDatabaseId from an object, by default of kind ServerDatabase,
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
                  sourceDatabaseIdSelector:
                    description: >-
                      Fills sourceDatabaseId from an object, by default of kind ServerDatabase,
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
                  sourceResourceId:
                    description: Cannot be changed after creation.
                    type: string
                  sourceResourceIdRef:
                    description: >-
                      Fills sourceResourceId from an object of the given apiVersion and kind, chosen
                      by name.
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
                  sourceResourceIdSelector:
                    description: >-
                      Fills sourceResourceId from an object of the given apiVersion and kind, chosen
                      by labels.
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
                  useFreeLimit:
                    type: boolean
                  zoneRedundant:
                    type: boolean
                type: object
              initProvider:
                description: Fields to send at creation, and leave to Azure afterwards.
                properties:
                  autoPauseDelay:
                    format: int64
                    type: integer
                  availabilityZone:
                    type: string
                  catalogCollation:
                    type: string
                  collation:
                    type: string
                  createMode:
                    type: string
                  elasticPoolId:
                    type: string
                  elasticPoolIdRef:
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
                  elasticPoolIdSelector:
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
                  encryptionProtector:
                    type: string
                  encryptionProtectorAutoRotation:
                    type: boolean
                  federatedClientId:
                    type: string
                  freeLimitExhaustionBehavior:
                    type: string
                  highAvailabilityReplicaCount:
                    format: int64
                    type: integer
                  identity:
                    properties:
                      type:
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
                  isLedgerOn:
                    type: boolean
                  keys:
                    additionalProperties:
                      type: object
                    type: object
                  licenseType:
                    type: string
                  location:
                    type: string
                  longTermRetentionBackupResourceId:
                    type: string
                  longTermRetentionBackupResourceIdRef:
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
                  longTermRetentionBackupResourceIdSelector:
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
                  maintenanceConfigurationId:
                    type: string
                  maintenanceConfigurationIdRef:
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
                  maintenanceConfigurationIdSelector:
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
                  manualCutover:
                    type: boolean
                  maxSizeBytes:
                    format: int64
                    type: integer
                  minCapacity:
                    type: number
                  performCutover:
                    type: boolean
                  preferredEnclaveType:
                    type: string
                  readScale:
                    type: string
                  recoverableDatabaseId:
                    type: string
                  recoverableDatabaseIdRef:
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
                  recoverableDatabaseIdSelector:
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
                  recoveryServicesRecoveryPointId:
                    type: string
                  recoveryServicesRecoveryPointIdRef:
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
                  recoveryServicesRecoveryPointIdSelector:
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
                  requestedBackupStorageRedundancy:
                    type: string
                  restorableDroppedDatabaseId:
                    type: string
                  restorableDroppedDatabaseIdRef:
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
                  restorableDroppedDatabaseIdSelector:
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
                  restorePointInTime:
                    type: string
                  sampleName:
                    type: string
                  secondaryType:
                    type: string
                  sku:
                    properties:
                      capacity:
                        format: int64
                        type: integer
                      family:
                        type: string
                      name:
                        type: string
                      size:
                        type: string
                      tier:
                        type: string
                    type: object
                  sourceDatabaseDeletionDate:
                    type: string
                  sourceDatabaseId:
                    type: string
                  sourceDatabaseIdRef:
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
                  sourceDatabaseIdSelector:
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
                  sourceResourceId:
                    type: string
                  sourceResourceIdRef:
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
                  sourceResourceIdSelector:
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
                  useFreeLimit:
                    type: boolean
                  zoneRedundant:
                    type: boolean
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
            - message: "spec.forProvider.serverId is a required parameter (or give serverIdRef or serverIdSelector): it says where the resource is"
              rule: >-
                self.?forProvider.?serverId.hasValue() ||
                self.?forProvider.?serverIdRef.hasValue() || self.?forProvider.?serverIdSelector.hasValue()
            - message: spec.forProvider.location is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || self.?forProvider.?location.hasValue() || self.?initProvider.?location.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.sku.name is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?sku.hasValue() || self.?initProvider.?sku.hasValue()) || self.?forProvider.?sku.?name.hasValue() || self.?initProvider.?sku.?name.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
          status:
            description: What the provider last saw and did.
            properties:
              armApiVersion:
                description: The API version at which Azure was last read.
                type: string
              atProvider:
                description: What Azure last returned, less secrets.
                properties:
                  armBody:
                    description: What Azure returned and no typed field shows, in ARM's own shape, less secrets.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  autoPauseDelay:
                    format: int64
                    type: integer
                  availabilityZone:
                    type: string
                  catalogCollation:
                    type: string
                  collation:
                    type: string
                  createMode:
                    type: string
                  creationDate:
                    type: string
                  currentBackupStorageRedundancy:
                    type: string
                  currentServiceObjectiveName:
                    type: string
                  currentSku:
                    properties:
                      capacity:
                        format: int64
                        type: integer
                      family:
                        type: string
                      name:
                        type: string
                      size:
                        type: string
                      tier:
                        type: string
                    type: object
                  databaseId:
                    type: string
                  defaultSecondaryLocation:
                    type: string
                  earliestRestoreDate:
                    type: string
                  elasticPoolId:
                    type: string
                  encryptionProtector:
                    type: string
                  encryptionProtectorAutoRotation:
                    type: boolean
                  failoverGroupId:
                    type: string
                  federatedClientId:
                    type: string
                  freeLimitExhaustionBehavior:
                    type: string
                  highAvailabilityReplicaCount:
                    format: int64
                    type: integer
                  id:
                    type: string
                  identity:
                    properties:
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
                  isInfraEncryptionEnabled:
                    type: boolean
                  isLedgerOn:
                    type: boolean
                  keys:
                    additionalProperties:
                      properties:
                        creationDate:
                          type: string
                        keyVersion:
                          type: string
                        subregion:
                          type: string
                        thumbprint:
                          type: string
                        type:
                          type: string
                      type: object
                    type: object
                  kind:
                    type: string
                  licenseType:
                    type: string
                  location:
                    type: string
                  longTermRetentionBackupResourceId:
                    type: string
                  maintenanceConfigurationId:
                    type: string
                  managedBy:
                    type: string
                  manualCutover:
                    type: boolean
                  maxLogSizeBytes:
                    format: int64
                    type: integer
                  maxSizeBytes:
                    format: int64
                    type: integer
                  minCapacity:
                    type: number
                  name:
                    type: string
                  pausedDate:
                    type: string
                  performCutover:
                    type: boolean
                  preferredEnclaveType:
                    type: string
                  readScale:
                    type: string
                  recoverableDatabaseId:
                    type: string
                  recoveryServicesRecoveryPointId:
                    type: string
                  requestedBackupStorageRedundancy:
                    type: string
                  requestedServiceObjectiveName:
                    type: string
                  restorableDroppedDatabaseId:
                    type: string
                  restorePointInTime:
                    type: string
                  resumedDate:
                    type: string
                  sampleName:
                    type: string
                  secondaryType:
                    type: string
                  sku:
                    properties:
                      capacity:
                        format: int64
                        type: integer
                      family:
                        type: string
                      name:
                        type: string
                      size:
                        type: string
                      tier:
                        type: string
                    type: object
                  sourceDatabaseDeletionDate:
                    type: string
                  sourceDatabaseId:
                    type: string
                  sourceResourceId:
                    type: string
                  status:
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
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                  useFreeLimit:
                    type: boolean
                  zoneRedundant:
                    type: boolean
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
          message: "serverId or serverIdRef or serverIdSelector cannot be changed: this object stands for the resource in status.pinnedId, and a resource cannot move. To have it in another place, delete the object and create it anew, which deletes the resource with its data unless managementPolicies lacks Delete"
          reason: FieldValueForbidden
          rule: "!oldSelf.?status.?pinnedId.hasValue() || (has(self.spec.forProvider.serverId) ? has(oldSelf.spec.forProvider.serverId) && self.spec.forProvider.serverId == oldSelf.spec.forProvider.serverId : !has(oldSelf.spec.forProvider.serverId)) && (has(self.spec.forProvider.serverIdRef) ? has(oldSelf.spec.forProvider.serverIdRef) && self.spec.forProvider.serverIdRef == oldSelf.spec.forProvider.serverIdRef : !has(oldSelf.spec.forProvider.serverIdRef)) && (has(self.spec.forProvider.serverIdSelector) ? has(oldSelf.spec.forProvider.serverIdSelector) && self.spec.forProvider.serverIdSelector == oldSelf.spec.forProvider.serverIdSelector : !has(oldSelf.spec.forProvider.serverIdSelector))"
    served: true
    storage: true
    subresources:
      status: {}
