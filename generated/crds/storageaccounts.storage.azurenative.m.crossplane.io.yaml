apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: storageaccounts.storage.azurenative.m.crossplane.io
spec:
  group: storage.azurenative.m.crossplane.io
  names:
    categories:
    - crossplane
    - managed
    - azurenative
    kind: StorageAccount
    listKind: StorageAccountList
    plural: storageaccounts
    singular: storageaccount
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
          Manages Microsoft.Storage/storageAccounts, at API version 2026-04-01 or
          2023-05-01.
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
                      networkAcls:
                        properties:
                          ipRules:
                            items:
                              required:
                              - value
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
                          properties:
                            networkAcls:
                              required:
                              - ipRules
                          required:
                          - networkAcls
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
            - anyOf:
              - properties:
                  forProvider:
                    properties:
                      networkAcls:
                        properties:
                          ipv6Rules:
                            items:
                              required:
                              - value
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
                          properties:
                            networkAcls:
                              required:
                              - ipv6Rules
                          required:
                          - networkAcls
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
            - anyOf:
              - properties:
                  forProvider:
                    properties:
                      networkAcls:
                        properties:
                          virtualNetworkRules:
                            items:
                              allOf:
                              - anyOf:
                                - required:
                                  - id
                                - required:
                                  - idRef
                                - required:
                                  - idSelector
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
                          properties:
                            networkAcls:
                              required:
                              - virtualNetworkRules
                          required:
                          - networkAcls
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
                  accessTier:
                    enum:
                    - Hot
                    - Cool
                    - Premium
                    - Cold
                    - Smart
                    type: string
                  allowBlobPublicAccess:
                    type: boolean
                  allowCrossTenantReplication:
                    type: boolean
                  allowSharedKeyAccess:
                    type: boolean
                  allowSharedKeyAccessForServices:
                    properties:
                      blob:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      file:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      queue:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      table:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                    type: object
                  allowedCopyScope:
                    description: "Known values: PrivateLink, AAD, All."
                    type: string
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
                  azureFilesIdentityBasedAuthentication:
                    properties:
                      activeDirectoryProperties:
                        properties:
                          accountType:
                            description: "Known values: User, Computer."
                            type: string
                          azureStorageSid:
                            type: string
                          domainGuid:
                            type: string
                          domainName:
                            type: string
                          domainSid:
                            type: string
                          forestName:
                            type: string
                          netBiosDomainName:
                            type: string
                          samAccountName:
                            type: string
                        type: object
                      defaultSharePermission:
                        description: "Known values: None, StorageFileDataSmbShareReader, StorageFileDataSmbShareContributor, StorageFileDataSmbShareElevatedContributor."
                        type: string
                      directoryServiceOptions:
                        description: |-
                          Known values: None, AADDS, AD, AADKERB.
                          Required.
                        type: string
                      smbOAuthSettings:
                        properties:
                          isSmbOAuthEnabled:
                            type: boolean
                        type: object
                    type: object
                  customDomain:
                    properties:
                      name:
                        description: Required.
                        type: string
                      useSubDomainName:
                        type: boolean
                    type: object
                  dataCollaborationPolicyProperties:
                    properties:
                      allowCrossTenantDataSharing:
                        type: boolean
                      allowStorageConnectors:
                        type: boolean
                      allowStorageDataShares:
                        type: boolean
                    type: object
                  defaultToOAuthAuthentication:
                    type: boolean
                  dnsEndpointType:
                    description: |-
                      Known values: Standard, AzureDnsZone.
                      Cannot be changed after creation.
                    type: string
                  dualStackEndpointPreference:
                    properties:
                      publishIpv6Endpoint:
                        type: boolean
                    type: object
                  enableExtendedGroups:
                    type: boolean
                  encryption:
                    properties:
                      identity:
                        properties:
                          federatedIdentityClientId:
                            type: string
                          userAssignedIdentity:
                            type: string
                          userAssignedIdentityRef:
                            description: >-
                              Fills userAssignedIdentity from an object, by default of kind
                              UserAssignedIdentity, chosen by name.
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
                          userAssignedIdentitySelector:
                            description: >-
                              Fills userAssignedIdentity from an object, by default of kind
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
                      keySource:
                        description: "Known values: Microsoft.Storage, Microsoft.Keyvault."
                        type: string
                      keyvaultproperties:
                        properties:
                          keyname:
                            type: string
                          keyvaulturi:
                            type: string
                          keyversion:
                            type: string
                        type: object
                      requireInfrastructureEncryption:
                        description: Cannot be changed after creation.
                        type: boolean
                      services:
                        properties:
                          blob:
                            properties:
                              enabled:
                                type: boolean
                              keyType:
                                description: |-
                                  Known values: Service, Account.
                                  Cannot be changed after creation.
                                type: string
                            type: object
                          file:
                            properties:
                              enabled:
                                type: boolean
                              keyType:
                                description: |-
                                  Known values: Service, Account.
                                  Cannot be changed after creation.
                                type: string
                            type: object
                          queue:
                            properties:
                              enabled:
                                type: boolean
                              keyType:
                                description: |-
                                  Known values: Service, Account.
                                  Cannot be changed after creation.
                                type: string
                            type: object
                          table:
                            properties:
                              enabled:
                                type: boolean
                              keyType:
                                description: |-
                                  Known values: Service, Account.
                                  Cannot be changed after creation.
                                type: string
                            type: object
                        type: object
                    type: object
                  extendedLocation:
                    properties:
                      name:
                        type: string
                      type:
                        description: "Known values: EdgeZone."
                        type: string
                    type: object
                  geoPriorityReplicationStatus:
                    properties:
                      isBlobEnabled:
                        type: boolean
                    type: object
                  identity:
                    properties:
                      type:
                        description: |-
                          Known values: None, SystemAssigned, UserAssigned, SystemAssigned,UserAssigned.
                          Required.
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
                  immutableStorageWithVersioning:
                    properties:
                      enabled:
                        type: boolean
                      immutabilityPolicy:
                        properties:
                          allowProtectedAppendWrites:
                            type: boolean
                          immutabilityPeriodSinceCreationInDays:
                            format: int64
                            type: integer
                          state:
                            description: "Known values: Unlocked, Locked, Disabled."
                            type: string
                        type: object
                    type: object
                  isHnsEnabled:
                    description: Cannot be changed after creation.
                    type: boolean
                  isLocalUserEnabled:
                    type: boolean
                  isNfsV3Enabled:
                    description: Cannot be changed after creation.
                    type: boolean
                  isSftpEnabled:
                    type: boolean
                  keyPolicy:
                    properties:
                      keyExpirationPeriodInDays:
                        description: Required.
                        format: int64
                        type: integer
                    type: object
                  kind:
                    description: |-
                      Known values: Storage, StorageV2, BlobStorage, FileStorage, BlockBlobStorage.
                      Required.
                    type: string
                  largeFileSharesState:
                    description: "Known values: Disabled, Enabled."
                    type: string
                  location:
                    description: |-
                      Required.
                      Cannot be changed after creation.
                    type: string
                  minimumTlsVersion:
                    description: "Known values: TLS1_0, TLS1_1, TLS1_2, TLS1_3."
                    type: string
                  networkAcls:
                    properties:
                      bypass:
                        description: "Known values: None, Logging, Metrics, AzureServices."
                        type: string
                      defaultAction:
                        description: Required.
                        enum:
                        - Allow
                        - Deny
                        type: string
                      ipRules:
                        items:
                          properties:
                            action:
                              enum:
                              - Allow
                              type: string
                            value:
                              description: Required.
                              type: string
                          type: object
                        type: array
                      ipv6Rules:
                        items:
                          properties:
                            action:
                              enum:
                              - Allow
                              type: string
                            value:
                              description: Required.
                              type: string
                          type: object
                        type: array
                      resourceAccessRules:
                        items:
                          properties:
                            resourceId:
                              type: string
                            resourceIdRef:
                              description: >-
                                Fills resourceId from an object of the given apiVersion and kind, chosen by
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
                            resourceIdSelector:
                              description: >-
                                Fills resourceId from an object of the given apiVersion and kind, chosen by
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
                            tenantId:
                              type: string
                          type: object
                        type: array
                      virtualNetworkRules:
                        items:
                          properties:
                            action:
                              enum:
                              - Allow
                              type: string
                            id:
                              description: Required.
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
                            state:
                              description: |-
                                Deprecated: the current API version lacks it, so a manifest that has it uses an older one.
                                Known values: Provisioning, Deprovisioning, Succeeded, Failed, NetworkSourceDeleted.
                              type: string
                          type: object
                        type: array
                    type: object
                  placement:
                    properties:
                      zonePlacementPolicy:
                        description: "Known values: Any, None."
                        type: string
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
                  routingPreference:
                    properties:
                      publishInternetEndpoints:
                        type: boolean
                      publishMicrosoftEndpoints:
                        type: boolean
                      routingChoice:
                        description: "Known values: MicrosoftRouting, InternetRouting."
                        type: string
                    type: object
                  sasPolicy:
                    properties:
                      expirationAction:
                        description: |-
                          Known values: Log, Block.
                          Required.
                        type: string
                      sasExpirationPeriod:
                        description: Required.
                        type: string
                    type: object
                  sku:
                    description: Required.
                    properties:
                      name:
                        description: |-
                          Known values: Standard_LRS, Standard_GRS, Standard_RAGRS, Standard_ZRS, Premium_LRS, Premium_ZRS, Standard_GZRS, Standard_RAGZRS, StandardV2_LRS, StandardV2_GRS, StandardV2_ZRS, StandardV2_GZRS, PremiumV2_LRS, PremiumV2_ZRS.
                          Required.
                        type: string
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
                  supportsHttpsTrafficOnly:
                    type: boolean
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                  zones:
                    items:
                      type: string
                    type: array
                type: object
              initProvider:
                description: Fields to send at creation, and leave to Azure afterwards.
                properties:
                  accessTier:
                    enum:
                    - Hot
                    - Cool
                    - Premium
                    - Cold
                    - Smart
                    type: string
                  allowBlobPublicAccess:
                    type: boolean
                  allowCrossTenantReplication:
                    type: boolean
                  allowSharedKeyAccess:
                    type: boolean
                  allowSharedKeyAccessForServices:
                    properties:
                      blob:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      file:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      queue:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      table:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                    type: object
                  allowedCopyScope:
                    type: string
                  azureFilesIdentityBasedAuthentication:
                    properties:
                      activeDirectoryProperties:
                        properties:
                          accountType:
                            type: string
                          azureStorageSid:
                            type: string
                          domainGuid:
                            type: string
                          domainName:
                            type: string
                          domainSid:
                            type: string
                          forestName:
                            type: string
                          netBiosDomainName:
                            type: string
                          samAccountName:
                            type: string
                        type: object
                      defaultSharePermission:
                        type: string
                      directoryServiceOptions:
                        type: string
                      smbOAuthSettings:
                        properties:
                          isSmbOAuthEnabled:
                            type: boolean
                        type: object
                    type: object
                  customDomain:
                    properties:
                      name:
                        type: string
                      useSubDomainName:
                        type: boolean
                    type: object
                  dataCollaborationPolicyProperties:
                    properties:
                      allowCrossTenantDataSharing:
                        type: boolean
                      allowStorageConnectors:
                        type: boolean
                      allowStorageDataShares:
                        type: boolean
                    type: object
                  defaultToOAuthAuthentication:
                    type: boolean
                  dnsEndpointType:
                    type: string
                  dualStackEndpointPreference:
                    properties:
                      publishIpv6Endpoint:
                        type: boolean
                    type: object
                  enableExtendedGroups:
                    type: boolean
                  encryption:
                    properties:
                      identity:
                        properties:
                          federatedIdentityClientId:
                            type: string
                          userAssignedIdentity:
                            type: string
                          userAssignedIdentityRef:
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
                          userAssignedIdentitySelector:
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
                      keySource:
                        type: string
                      keyvaultproperties:
                        properties:
                          keyname:
                            type: string
                          keyvaulturi:
                            type: string
                          keyversion:
                            type: string
                        type: object
                      requireInfrastructureEncryption:
                        type: boolean
                      services:
                        properties:
                          blob:
                            properties:
                              enabled:
                                type: boolean
                              keyType:
                                type: string
                            type: object
                          file:
                            properties:
                              enabled:
                                type: boolean
                              keyType:
                                type: string
                            type: object
                          queue:
                            properties:
                              enabled:
                                type: boolean
                              keyType:
                                type: string
                            type: object
                          table:
                            properties:
                              enabled:
                                type: boolean
                              keyType:
                                type: string
                            type: object
                        type: object
                    type: object
                  extendedLocation:
                    properties:
                      name:
                        type: string
                      type:
                        type: string
                    type: object
                  geoPriorityReplicationStatus:
                    properties:
                      isBlobEnabled:
                        type: boolean
                    type: object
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
                  immutableStorageWithVersioning:
                    properties:
                      enabled:
                        type: boolean
                      immutabilityPolicy:
                        properties:
                          allowProtectedAppendWrites:
                            type: boolean
                          immutabilityPeriodSinceCreationInDays:
                            format: int64
                            type: integer
                          state:
                            type: string
                        type: object
                    type: object
                  isHnsEnabled:
                    type: boolean
                  isLocalUserEnabled:
                    type: boolean
                  isNfsV3Enabled:
                    type: boolean
                  isSftpEnabled:
                    type: boolean
                  keyPolicy:
                    properties:
                      keyExpirationPeriodInDays:
                        format: int64
                        type: integer
                    type: object
                  kind:
                    type: string
                  largeFileSharesState:
                    type: string
                  location:
                    type: string
                  minimumTlsVersion:
                    type: string
                  networkAcls:
                    properties:
                      bypass:
                        type: string
                      defaultAction:
                        enum:
                        - Allow
                        - Deny
                        type: string
                      ipRules:
                        items:
                          properties:
                            action:
                              enum:
                              - Allow
                              type: string
                            value:
                              type: string
                          type: object
                        type: array
                      ipv6Rules:
                        items:
                          properties:
                            action:
                              enum:
                              - Allow
                              type: string
                            value:
                              type: string
                          type: object
                        type: array
                      resourceAccessRules:
                        items:
                          properties:
                            resourceId:
                              type: string
                            resourceIdRef:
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
                            resourceIdSelector:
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
                            tenantId:
                              type: string
                          type: object
                        type: array
                      virtualNetworkRules:
                        items:
                          properties:
                            action:
                              enum:
                              - Allow
                              type: string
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
                            state:
                              type: string
                          type: object
                        type: array
                    type: object
                  placement:
                    properties:
                      zonePlacementPolicy:
                        type: string
                    type: object
                  publicNetworkAccess:
                    type: string
                  routingPreference:
                    properties:
                      publishInternetEndpoints:
                        type: boolean
                      publishMicrosoftEndpoints:
                        type: boolean
                      routingChoice:
                        type: string
                    type: object
                  sasPolicy:
                    properties:
                      expirationAction:
                        type: string
                      sasExpirationPeriod:
                        type: string
                    type: object
                  sku:
                    properties:
                      name:
                        type: string
                    type: object
                  supportsHttpsTrafficOnly:
                    type: boolean
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                  zones:
                    items:
                      type: string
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
            - message: >-
                spec.forProvider.azureFilesIdentityBasedAuthentication.directoryServiceOptions
                is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?azureFilesIdentityBasedAuthentication.hasValue() || self.?initProvider.?azureFilesIdentityBasedAuthentication.hasValue()) || self.?forProvider.?azureFilesIdentityBasedAuthentication.?directoryServiceOptions.hasValue() || self.?initProvider.?azureFilesIdentityBasedAuthentication.?directoryServiceOptions.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.customDomain.name is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?customDomain.hasValue() || self.?initProvider.?customDomain.hasValue()) || self.?forProvider.?customDomain.?name.hasValue() || self.?initProvider.?customDomain.?name.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.identity.type is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?identity.hasValue() || self.?initProvider.?identity.hasValue()) || self.?forProvider.?identity.?type.hasValue() || self.?initProvider.?identity.?type.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.keyPolicy.keyExpirationPeriodInDays is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?keyPolicy.hasValue() || self.?initProvider.?keyPolicy.hasValue()) || self.?forProvider.?keyPolicy.?keyExpirationPeriodInDays.hasValue() || self.?initProvider.?keyPolicy.?keyExpirationPeriodInDays.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.kind is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || self.?forProvider.?kind.hasValue() || self.?initProvider.?kind.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.location is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || self.?forProvider.?location.hasValue() || self.?initProvider.?location.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.networkAcls.defaultAction is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?networkAcls.hasValue() || self.?initProvider.?networkAcls.hasValue()) || self.?forProvider.?networkAcls.?defaultAction.hasValue() || self.?initProvider.?networkAcls.?defaultAction.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.sasPolicy.expirationAction is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?sasPolicy.hasValue() || self.?initProvider.?sasPolicy.hasValue()) || self.?forProvider.?sasPolicy.?expirationAction.hasValue() || self.?initProvider.?sasPolicy.?expirationAction.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.sasPolicy.sasExpirationPeriod is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?sasPolicy.hasValue() || self.?initProvider.?sasPolicy.hasValue()) || self.?forProvider.?sasPolicy.?sasExpirationPeriod.hasValue() || self.?initProvider.?sasPolicy.?sasExpirationPeriod.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.sku is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || self.?forProvider.?sku.hasValue() || self.?initProvider.?sku.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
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
                  accessTier:
                    type: string
                  accountMigrationInProgress:
                    type: boolean
                  allowBlobPublicAccess:
                    type: boolean
                  allowCrossTenantReplication:
                    type: boolean
                  allowSharedKeyAccess:
                    type: boolean
                  allowSharedKeyAccessForServices:
                    properties:
                      blob:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      file:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      queue:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      table:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                    type: object
                  allowedCopyScope:
                    type: string
                  armBody:
                    description: What Azure returned and no typed field shows, in ARM's own shape, less secrets.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  azureFilesIdentityBasedAuthentication:
                    properties:
                      activeDirectoryProperties:
                        properties:
                          accountType:
                            type: string
                          azureStorageSid:
                            type: string
                          domainGuid:
                            type: string
                          domainName:
                            type: string
                          domainSid:
                            type: string
                          forestName:
                            type: string
                          netBiosDomainName:
                            type: string
                          samAccountName:
                            type: string
                        type: object
                      defaultSharePermission:
                        type: string
                      directoryServiceOptions:
                        type: string
                      smbOAuthSettings:
                        properties:
                          isSmbOAuthEnabled:
                            type: boolean
                        type: object
                    type: object
                  blobRestoreStatus:
                    properties:
                      failureReason:
                        type: string
                      parameters:
                        properties:
                          blobRanges:
                            items:
                              properties:
                                endRange:
                                  type: string
                                startRange:
                                  type: string
                              type: object
                            type: array
                          timeToRestore:
                            type: string
                        type: object
                      restoreId:
                        type: string
                      status:
                        type: string
                    type: object
                  creationTime:
                    type: string
                  customDomain:
                    properties:
                      name:
                        type: string
                      useSubDomainName:
                        type: boolean
                    type: object
                  dataCollaborationPolicyProperties:
                    properties:
                      allowCrossTenantDataSharing:
                        type: boolean
                      allowStorageConnectors:
                        type: boolean
                      allowStorageDataShares:
                        type: boolean
                    type: object
                  defaultToOAuthAuthentication:
                    type: boolean
                  dnsEndpointType:
                    type: string
                  dualStackEndpointPreference:
                    properties:
                      publishIpv6Endpoint:
                        type: boolean
                    type: object
                  enableExtendedGroups:
                    type: boolean
                  encryption:
                    properties:
                      identity:
                        properties:
                          federatedIdentityClientId:
                            type: string
                          userAssignedIdentity:
                            type: string
                        type: object
                      keySource:
                        type: string
                      keyvaultproperties:
                        properties:
                          currentVersionedKeyExpirationTimestamp:
                            type: string
                          currentVersionedKeyIdentifier:
                            type: string
                          keyname:
                            type: string
                          keyvaulturi:
                            type: string
                          keyversion:
                            type: string
                          lastKeyRotationTimestamp:
                            type: string
                        type: object
                      requireInfrastructureEncryption:
                        type: boolean
                      services:
                        properties:
                          blob:
                            properties:
                              enabled:
                                type: boolean
                              keyType:
                                type: string
                              lastEnabledTime:
                                type: string
                            type: object
                          file:
                            properties:
                              enabled:
                                type: boolean
                              keyType:
                                type: string
                              lastEnabledTime:
                                type: string
                            type: object
                          queue:
                            properties:
                              enabled:
                                type: boolean
                              keyType:
                                type: string
                              lastEnabledTime:
                                type: string
                            type: object
                          table:
                            properties:
                              enabled:
                                type: boolean
                              keyType:
                                type: string
                              lastEnabledTime:
                                type: string
                            type: object
                        type: object
                    type: object
                  extendedLocation:
                    properties:
                      name:
                        type: string
                      type:
                        type: string
                    type: object
                  failoverInProgress:
                    type: boolean
                  geoPriorityReplicationStatus:
                    properties:
                      isBlobEnabled:
                        type: boolean
                    type: object
                  geoReplicationStats:
                    properties:
                      canFailover:
                        type: boolean
                      canPlannedFailover:
                        type: boolean
                      lastSyncTime:
                        type: string
                      postFailoverRedundancy:
                        type: string
                      postPlannedFailoverRedundancy:
                        type: string
                      status:
                        type: string
                    type: object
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
                  immutableStorageWithVersioning:
                    properties:
                      enabled:
                        type: boolean
                      immutabilityPolicy:
                        properties:
                          allowProtectedAppendWrites:
                            type: boolean
                          immutabilityPeriodSinceCreationInDays:
                            format: int64
                            type: integer
                          state:
                            type: string
                        type: object
                    type: object
                  isHnsEnabled:
                    type: boolean
                  isLocalUserEnabled:
                    type: boolean
                  isNfsV3Enabled:
                    type: boolean
                  isSftpEnabled:
                    type: boolean
                  isSkuConversionBlocked:
                    type: boolean
                  keyCreationTime:
                    properties:
                      key1:
                        type: string
                      key2:
                        type: string
                    type: object
                  keyPolicy:
                    properties:
                      keyExpirationPeriodInDays:
                        format: int64
                        type: integer
                    type: object
                  kind:
                    type: string
                  largeFileSharesState:
                    type: string
                  lastGeoFailoverTime:
                    type: string
                  location:
                    type: string
                  minimumTlsVersion:
                    type: string
                  name:
                    type: string
                  networkAcls:
                    properties:
                      bypass:
                        type: string
                      defaultAction:
                        type: string
                      ipRules:
                        items:
                          properties:
                            action:
                              type: string
                            value:
                              type: string
                          type: object
                        type: array
                      ipv6Rules:
                        items:
                          properties:
                            action:
                              type: string
                            value:
                              type: string
                          type: object
                        type: array
                      resourceAccessRules:
                        items:
                          properties:
                            resourceId:
                              type: string
                            tenantId:
                              type: string
                          type: object
                        type: array
                      virtualNetworkRules:
                        items:
                          properties:
                            action:
                              type: string
                            id:
                              type: string
                            state:
                              type: string
                          type: object
                        type: array
                    type: object
                  placement:
                    properties:
                      zonePlacementPolicy:
                        type: string
                    type: object
                  primaryEndpoints:
                    properties:
                      blob:
                        type: string
                      dfs:
                        type: string
                      file:
                        type: string
                      internetEndpoints:
                        properties:
                          blob:
                            type: string
                          dfs:
                            type: string
                          file:
                            type: string
                          web:
                            type: string
                        type: object
                      ipv6Endpoints:
                        properties:
                          blob:
                            type: string
                          dfs:
                            type: string
                          file:
                            type: string
                          internetEndpoints:
                            properties:
                              blob:
                                type: string
                              dfs:
                                type: string
                              file:
                                type: string
                              web:
                                type: string
                            type: object
                          microsoftEndpoints:
                            properties:
                              blob:
                                type: string
                              dfs:
                                type: string
                              file:
                                type: string
                              queue:
                                type: string
                              table:
                                type: string
                              web:
                                type: string
                            type: object
                          queue:
                            type: string
                          table:
                            type: string
                          web:
                            type: string
                        type: object
                      microsoftEndpoints:
                        properties:
                          blob:
                            type: string
                          dfs:
                            type: string
                          file:
                            type: string
                          queue:
                            type: string
                          table:
                            type: string
                          web:
                            type: string
                        type: object
                      queue:
                        type: string
                      table:
                        type: string
                      web:
                        type: string
                    type: object
                  primaryLocation:
                    type: string
                  privateEndpointConnections:
                    items:
                      properties:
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
                            actionRequired:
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
                  routingPreference:
                    properties:
                      publishInternetEndpoints:
                        type: boolean
                      publishMicrosoftEndpoints:
                        type: boolean
                      routingChoice:
                        type: string
                    type: object
                  sasPolicy:
                    properties:
                      expirationAction:
                        type: string
                      sasExpirationPeriod:
                        type: string
                    type: object
                  secondaryEndpoints:
                    properties:
                      blob:
                        type: string
                      dfs:
                        type: string
                      file:
                        type: string
                      internetEndpoints:
                        properties:
                          blob:
                            type: string
                          dfs:
                            type: string
                          file:
                            type: string
                          web:
                            type: string
                        type: object
                      ipv6Endpoints:
                        properties:
                          blob:
                            type: string
                          dfs:
                            type: string
                          file:
                            type: string
                          internetEndpoints:
                            properties:
                              blob:
                                type: string
                              dfs:
                                type: string
                              file:
                                type: string
                              web:
                                type: string
                            type: object
                          microsoftEndpoints:
                            properties:
                              blob:
                                type: string
                              dfs:
                                type: string
                              file:
                                type: string
                              queue:
                                type: string
                              table:
                                type: string
                              web:
                                type: string
                            type: object
                          queue:
                            type: string
                          table:
                            type: string
                          web:
                            type: string
                        type: object
                      microsoftEndpoints:
                        properties:
                          blob:
                            type: string
                          dfs:
                            type: string
                          file:
                            type: string
                          queue:
                            type: string
                          table:
                            type: string
                          web:
                            type: string
                        type: object
                      queue:
                        type: string
                      table:
                        type: string
                      web:
                        type: string
                    type: object
                  secondaryLocation:
                    type: string
                  sku:
                    properties:
                      name:
                        type: string
                      tier:
                        type: string
                    type: object
                  statusOfPrimary:
                    type: string
                  statusOfSecondary:
                    type: string
                  storageAccountSkuConversionStatus:
                    properties:
                      endTime:
                        type: string
                      skuConversionStatus:
                        type: string
                      startTime:
                        type: string
                      targetSkuName:
                        type: string
                    type: object
                  supportsHttpsTrafficOnly:
                    type: boolean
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
                  zones:
                    items:
                      type: string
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
