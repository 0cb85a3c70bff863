apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: manageddisks.compute.azurenative.m.crossplane.io
spec:
  group: compute.azurenative.m.crossplane.io
  names:
    categories:
    - crossplane
    - managed
    - azurenative
    kind: ManagedDisk
    listKind: ManagedDiskList
    plural: manageddisks
    singular: manageddisk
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
        description: Manages Microsoft.Compute/disks, at API version 2026-03-02 or 2024-03-02.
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
                      encryptionSettingsCollection:
                        properties:
                          encryptionSettings:
                            items:
                              properties:
                                diskEncryptionKey:
                                  allOf:
                                  - anyOf:
                                    - required:
                                      - secretUrl
                                    - required:
                                      - secretUrlRef
                                    - required:
                                      - secretUrlSelector
                                  required:
                                  - sourceVault
                                keyEncryptionKey:
                                  required:
                                  - keyUrl
                                  - sourceVault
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
                            encryptionSettingsCollection:
                              required:
                              - encryptionSettings
                          required:
                          - encryptionSettingsCollection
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
                  availabilityPolicy:
                    properties:
                      actionOnDiskDelay:
                        description: "Known values: None, AutomaticReattach."
                        type: string
                    type: object
                  burstingEnabled:
                    type: boolean
                  completionPercent:
                    type: number
                  creationData:
                    description: |-
                      Required.
                      Cannot be changed after creation.
                    properties:
                      createOption:
                        description: |-
                          Known values: Empty, Attach, FromImage, Import, Copy, Restore, Upload, CopyStart, ImportSecure, UploadPreparedSecure, CopyFromSanSnapshot.
                          Required.
                        type: string
                      elasticSanResourceId:
                        type: string
                      elasticSanResourceIdRef:
                        description: >-
                          Fills elasticSanResourceId from an object, by default of kind ElasticSan,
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
                      elasticSanResourceIdSelector:
                        description: >-
                          Fills elasticSanResourceId from an object, by default of kind ElasticSan,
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
                      galleryImageReference:
                        properties:
                          communityGalleryImageId:
                            type: string
                          communityGalleryImageIdRef:
                            description: >-
                              Fills communityGalleryImageId from an object, by default of kind GalleryImage,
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
                          communityGalleryImageIdSelector:
                            description: >-
                              Fills communityGalleryImageId from an object, by default of kind GalleryImage,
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
                          id:
                            type: string
                          idRef:
                            description: >-
                              Fills id from an object, by default of kind GalleryImageVersion or
                              GalleryImage, chosen by name.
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
                            description: >-
                              Fills id from an object, by default of kind GalleryImageVersion or
                              GalleryImage, chosen by labels.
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
                          lun:
                            format: int64
                            type: integer
                          sharedGalleryImageId:
                            type: string
                          sharedGalleryImageIdRef:
                            description: >-
                              Fills sharedGalleryImageId from an object, by default of kind GalleryImage,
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
                          sharedGalleryImageIdSelector:
                            description: >-
                              Fills sharedGalleryImageId from an object, by default of kind GalleryImage,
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
                        type: object
                      imageReference:
                        properties:
                          communityGalleryImageId:
                            type: string
                          communityGalleryImageIdRef:
                            description: >-
                              Fills communityGalleryImageId from an object, by default of kind GalleryImage,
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
                          communityGalleryImageIdSelector:
                            description: >-
                              Fills communityGalleryImageId from an object, by default of kind GalleryImage,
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
                          id:
                            type: string
                          lun:
                            format: int64
                            type: integer
                          sharedGalleryImageId:
                            type: string
                          sharedGalleryImageIdRef:
                            description: >-
                              Fills sharedGalleryImageId from an object, by default of kind GalleryImage,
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
                          sharedGalleryImageIdSelector:
                            description: >-
                              Fills sharedGalleryImageId from an object, by default of kind GalleryImage,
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
                        type: object
                      instantAccessDurationMinutes:
                        format: int64
                        type: integer
                      logicalSectorSize:
                        format: int64
                        type: integer
                      performancePlus:
                        type: boolean
                      provisionedBandwidthCopySpeed:
                        description: "Known values: None, Enhanced."
                        type: string
                      securityDataUri:
                        type: string
                      securityMetadataUri:
                        type: string
                      sourceResourceId:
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
                      sourceUri:
                        type: string
                      storageAccountId:
                        type: string
                      storageAccountIdRef:
                        description: >-
                          Fills storageAccountId from an object, by default of kind StorageAccount,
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
                      storageAccountIdSelector:
                        description: >-
                          Fills storageAccountId from an object, by default of kind StorageAccount,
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
                      uploadSizeBytes:
                        format: int64
                        type: integer
                    type: object
                  dataAccessAuthMode:
                    description: "Known values: AzureActiveDirectory, None."
                    type: string
                  diskAccessId:
                    type: string
                  diskAccessIdRef:
                    description: >-
                      Fills diskAccessId from an object, by default of kind DiskAccess, chosen by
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
                  diskAccessIdSelector:
                    description: >-
                      Fills diskAccessId from an object, by default of kind DiskAccess, chosen by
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
                  diskIOPSReadOnly:
                    format: int64
                    type: integer
                  diskIOPSReadWrite:
                    format: int64
                    type: integer
                  diskMBpsReadOnly:
                    format: int64
                    type: integer
                  diskMBpsReadWrite:
                    format: int64
                    type: integer
                  diskSizeGB:
                    format: int64
                    type: integer
                  encryption:
                    properties:
                      diskEncryptionSetId:
                        type: string
                      diskEncryptionSetIdRef:
                        description: >-
                          Fills diskEncryptionSetId from an object, by default of kind DiskEncryptionSet,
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
                      diskEncryptionSetIdSelector:
                        description: >-
                          Fills diskEncryptionSetId from an object, by default of kind DiskEncryptionSet,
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
                      type:
                        description: "Known values: EncryptionAtRestWithPlatformKey, EncryptionAtRestWithCustomerKey, EncryptionAtRestWithPlatformAndCustomerKeys."
                        type: string
                    type: object
                  encryptionSettingsCollection:
                    properties:
                      enabled:
                        description: Required.
                        type: boolean
                      encryptionSettings:
                        items:
                          properties:
                            diskEncryptionKey:
                              properties:
                                secretUrl:
                                  description: Required.
                                  type: string
                                secretUrlRef:
                                  description: >-
                                    Fills secretUrl from an object, by default of kind KeyVaultSecret, chosen by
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
                                secretUrlSelector:
                                  description: >-
                                    Fills secretUrl from an object, by default of kind KeyVaultSecret, chosen by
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
                                sourceVault:
                                  description: Required.
                                  properties:
                                    id:
                                      type: string
                                    idRef:
                                      description: Fills id from an object, by default of kind KeyVault, chosen by name.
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
                                      description: Fills id from an object, by default of kind KeyVault, chosen by labels.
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
                              type: object
                            keyEncryptionKey:
                              properties:
                                keyUrl:
                                  description: Required.
                                  type: string
                                sourceVault:
                                  description: Required.
                                  properties:
                                    id:
                                      type: string
                                    idRef:
                                      description: Fills id from an object, by default of kind KeyVault, chosen by name.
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
                                      description: Fills id from an object, by default of kind KeyVault, chosen by labels.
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
                              type: object
                          type: object
                        type: array
                      encryptionSettingsVersion:
                        type: string
                    type: object
                  extendedLocation:
                    properties:
                      name:
                        type: string
                      type:
                        description: "Known values: EdgeZone."
                        type: string
                    type: object
                  hyperVGeneration:
                    description: "Known values: V1, V2."
                    type: string
                  location:
                    description: |-
                      Required.
                      Cannot be changed after creation.
                    type: string
                  maxShares:
                    format: int64
                    type: integer
                  networkAccessPolicy:
                    description: "Known values: AllowAll, AllowPrivate, DenyAll."
                    type: string
                  optimizedForFrequentAttach:
                    type: boolean
                  osType:
                    enum:
                    - Windows
                    - Linux
                    type: string
                  publicNetworkAccess:
                    description: "Known values: Enabled, Disabled."
                    type: string
                  purchasePlan:
                    properties:
                      name:
                        description: Required.
                        type: string
                      product:
                        description: Required.
                        type: string
                      promotionCode:
                        type: string
                      publisher:
                        description: Required.
                        type: string
                    type: object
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
                  securityProfile:
                    properties:
                      secureVMDiskEncryptionSetId:
                        type: string
                      secureVMDiskEncryptionSetIdRef:
                        description: >-
                          Fills secureVMDiskEncryptionSetId from an object, by default of kind
                          DiskEncryptionSet, chosen by name.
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
                      secureVMDiskEncryptionSetIdSelector:
                        description: >-
                          Fills secureVMDiskEncryptionSetId from an object, by default of kind
                          DiskEncryptionSet, chosen by labels.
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
                      securityType:
                        description: "Known values: TrustedLaunch, ConfidentialVM_VMGuestStateOnlyEncryptedWithPlatformKey, ConfidentialVM_DiskEncryptedWithPlatformKey, ConfidentialVM_DiskEncryptedWithCustomerKey, ConfidentialVM_NonPersistedTPM."
                        type: string
                    type: object
                  sku:
                    properties:
                      name:
                        description: "Known values: Standard_LRS, Premium_LRS, StandardSSD_LRS, UltraSSD_LRS, Premium_ZRS, StandardSSD_ZRS, PremiumV2_LRS."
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
                  supportedCapabilities:
                    properties:
                      acceleratedNetwork:
                        type: boolean
                      architecture:
                        description: "Known values: x64, Arm64."
                        type: string
                      diskControllerTypes:
                        type: string
                      supportedSecurityOption:
                        description: "Known values: TrustedLaunchSupported, TrustedLaunchAndConfidentialVMSupported."
                        type: string
                    type: object
                  supportsHibernation:
                    type: boolean
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                  tier:
                    type: string
                  zones:
                    description: Cannot be changed after creation.
                    items:
                      type: string
                    type: array
                type: object
              initProvider:
                description: Fields to send at creation, and leave to Azure afterwards.
                properties:
                  availabilityPolicy:
                    properties:
                      actionOnDiskDelay:
                        type: string
                    type: object
                  burstingEnabled:
                    type: boolean
                  completionPercent:
                    type: number
                  creationData:
                    properties:
                      createOption:
                        type: string
                      elasticSanResourceId:
                        type: string
                      elasticSanResourceIdRef:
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
                      elasticSanResourceIdSelector:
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
                      galleryImageReference:
                        properties:
                          communityGalleryImageId:
                            type: string
                          communityGalleryImageIdRef:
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
                          communityGalleryImageIdSelector:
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
                          lun:
                            format: int64
                            type: integer
                          sharedGalleryImageId:
                            type: string
                          sharedGalleryImageIdRef:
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
                          sharedGalleryImageIdSelector:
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
                      imageReference:
                        properties:
                          communityGalleryImageId:
                            type: string
                          communityGalleryImageIdRef:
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
                          communityGalleryImageIdSelector:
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
                          id:
                            type: string
                          lun:
                            format: int64
                            type: integer
                          sharedGalleryImageId:
                            type: string
                          sharedGalleryImageIdRef:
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
                          sharedGalleryImageIdSelector:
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
                      instantAccessDurationMinutes:
                        format: int64
                        type: integer
                      logicalSectorSize:
                        format: int64
                        type: integer
                      performancePlus:
                        type: boolean
                      provisionedBandwidthCopySpeed:
                        type: string
                      securityDataUri:
                        type: string
                      securityMetadataUri:
                        type: string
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
                      sourceUri:
                        type: string
                      storageAccountId:
                        type: string
                      storageAccountIdRef:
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
                      storageAccountIdSelector:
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
                      uploadSizeBytes:
                        format: int64
                        type: integer
                    type: object
                  dataAccessAuthMode:
                    type: string
                  diskAccessId:
                    type: string
                  diskAccessIdRef:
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
                  diskAccessIdSelector:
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
                  diskIOPSReadOnly:
                    format: int64
                    type: integer
                  diskIOPSReadWrite:
                    format: int64
                    type: integer
                  diskMBpsReadOnly:
                    format: int64
                    type: integer
                  diskMBpsReadWrite:
                    format: int64
                    type: integer
                  diskSizeGB:
                    format: int64
                    type: integer
                  encryption:
                    properties:
                      diskEncryptionSetId:
                        type: string
                      diskEncryptionSetIdRef:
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
                      diskEncryptionSetIdSelector:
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
                      type:
                        type: string
                    type: object
                  encryptionSettingsCollection:
                    properties:
                      enabled:
                        type: boolean
                      encryptionSettings:
                        items:
                          properties:
                            diskEncryptionKey:
                              properties:
                                secretUrl:
                                  type: string
                                secretUrlRef:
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
                                secretUrlSelector:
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
                                sourceVault:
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
                                  type: object
                              type: object
                            keyEncryptionKey:
                              properties:
                                keyUrl:
                                  type: string
                                sourceVault:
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
                                  type: object
                              type: object
                          type: object
                        type: array
                      encryptionSettingsVersion:
                        type: string
                    type: object
                  extendedLocation:
                    properties:
                      name:
                        type: string
                      type:
                        type: string
                    type: object
                  hyperVGeneration:
                    type: string
                  location:
                    type: string
                  maxShares:
                    format: int64
                    type: integer
                  networkAccessPolicy:
                    type: string
                  optimizedForFrequentAttach:
                    type: boolean
                  osType:
                    enum:
                    - Windows
                    - Linux
                    type: string
                  publicNetworkAccess:
                    type: string
                  purchasePlan:
                    properties:
                      name:
                        type: string
                      product:
                        type: string
                      promotionCode:
                        type: string
                      publisher:
                        type: string
                    type: object
                  securityProfile:
                    properties:
                      secureVMDiskEncryptionSetId:
                        type: string
                      secureVMDiskEncryptionSetIdRef:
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
                      secureVMDiskEncryptionSetIdSelector:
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
                      securityType:
                        type: string
                    type: object
                  sku:
                    properties:
                      name:
                        type: string
                    type: object
                  supportedCapabilities:
                    properties:
                      acceleratedNetwork:
                        type: boolean
                      architecture:
                        type: string
                      diskControllerTypes:
                        type: string
                      supportedSecurityOption:
                        type: string
                    type: object
                  supportsHibernation:
                    type: boolean
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                  tier:
                    type: string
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
            - message: spec.forProvider.creationData is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || self.?forProvider.?creationData.hasValue() || self.?initProvider.?creationData.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.creationData.createOption is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?creationData.hasValue() || self.?initProvider.?creationData.hasValue()) || self.?forProvider.?creationData.?createOption.hasValue() || self.?initProvider.?creationData.?createOption.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.encryptionSettingsCollection.enabled is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?encryptionSettingsCollection.hasValue() || self.?initProvider.?encryptionSettingsCollection.hasValue()) || self.?forProvider.?encryptionSettingsCollection.?enabled.hasValue() || self.?initProvider.?encryptionSettingsCollection.?enabled.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.location is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || self.?forProvider.?location.hasValue() || self.?initProvider.?location.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.purchasePlan.name is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?purchasePlan.hasValue() || self.?initProvider.?purchasePlan.hasValue()) || self.?forProvider.?purchasePlan.?name.hasValue() || self.?initProvider.?purchasePlan.?name.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.purchasePlan.product is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?purchasePlan.hasValue() || self.?initProvider.?purchasePlan.hasValue()) || self.?forProvider.?purchasePlan.?product.hasValue() || self.?initProvider.?purchasePlan.?product.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.purchasePlan.publisher is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?purchasePlan.hasValue() || self.?initProvider.?purchasePlan.hasValue()) || self.?forProvider.?purchasePlan.?publisher.hasValue() || self.?initProvider.?purchasePlan.?publisher.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
          status:
            description: What the provider last saw and did.
            properties:
              armApiVersion:
                description: The API version at which Azure was last read.
                type: string
              atProvider:
                description: What Azure last returned, less secrets.
                properties:
                  LastOwnershipUpdateTime:
                    type: string
                  armBody:
                    description: What Azure returned and no typed field shows, in ARM's own shape, less secrets.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  availabilityPolicy:
                    properties:
                      actionOnDiskDelay:
                        type: string
                    type: object
                  burstingEnabled:
                    type: boolean
                  burstingEnabledTime:
                    type: string
                  completionPercent:
                    type: number
                  creationData:
                    properties:
                      createOption:
                        type: string
                      elasticSanResourceId:
                        type: string
                      galleryImageReference:
                        properties:
                          communityGalleryImageId:
                            type: string
                          id:
                            type: string
                          lun:
                            format: int64
                            type: integer
                          sharedGalleryImageId:
                            type: string
                        type: object
                      imageReference:
                        properties:
                          communityGalleryImageId:
                            type: string
                          id:
                            type: string
                          lun:
                            format: int64
                            type: integer
                          sharedGalleryImageId:
                            type: string
                        type: object
                      instantAccessDurationMinutes:
                        format: int64
                        type: integer
                      logicalSectorSize:
                        format: int64
                        type: integer
                      performancePlus:
                        type: boolean
                      provisionedBandwidthCopySpeed:
                        type: string
                      securityDataUri:
                        type: string
                      securityMetadataUri:
                        type: string
                      sourceResourceId:
                        type: string
                      sourceUniqueId:
                        type: string
                      sourceUri:
                        type: string
                      storageAccountId:
                        type: string
                      uploadSizeBytes:
                        format: int64
                        type: integer
                    type: object
                  dataAccessAuthMode:
                    type: string
                  diskAccessId:
                    type: string
                  diskIOPSReadOnly:
                    format: int64
                    type: integer
                  diskIOPSReadWrite:
                    format: int64
                    type: integer
                  diskMBpsReadOnly:
                    format: int64
                    type: integer
                  diskMBpsReadWrite:
                    format: int64
                    type: integer
                  diskSizeBytes:
                    format: int64
                    type: integer
                  diskSizeGB:
                    format: int64
                    type: integer
                  diskState:
                    type: string
                  encryption:
                    properties:
                      diskEncryptionSetId:
                        type: string
                      type:
                        type: string
                    type: object
                  encryptionSettingsCollection:
                    properties:
                      enabled:
                        type: boolean
                      encryptionSettings:
                        items:
                          properties:
                            diskEncryptionKey:
                              properties:
                                secretUrl:
                                  type: string
                                sourceVault:
                                  properties:
                                    id:
                                      type: string
                                  type: object
                              type: object
                            keyEncryptionKey:
                              properties:
                                keyUrl:
                                  type: string
                                sourceVault:
                                  properties:
                                    id:
                                      type: string
                                  type: object
                              type: object
                          type: object
                        type: array
                      encryptionSettingsVersion:
                        type: string
                    type: object
                  extendedLocation:
                    properties:
                      name:
                        type: string
                      type:
                        type: string
                    type: object
                  hyperVGeneration:
                    type: string
                  id:
                    type: string
                  location:
                    type: string
                  managedBy:
                    type: string
                  managedByExtended:
                    items:
                      type: string
                    type: array
                  maxShares:
                    format: int64
                    type: integer
                  name:
                    type: string
                  networkAccessPolicy:
                    type: string
                  optimizedForFrequentAttach:
                    type: boolean
                  osType:
                    type: string
                  propertyUpdatesInProgress:
                    properties:
                      targetTier:
                        type: string
                    type: object
                  provisioningState:
                    type: string
                  publicNetworkAccess:
                    type: string
                  purchasePlan:
                    properties:
                      name:
                        type: string
                      product:
                        type: string
                      promotionCode:
                        type: string
                      publisher:
                        type: string
                    type: object
                  securityProfile:
                    properties:
                      confidentialVMVersion:
                        type: string
                      secureVMDiskEncryptionSetId:
                        type: string
                      securityType:
                        type: string
                    type: object
                  shareInfo:
                    items:
                      properties:
                        vmUri:
                          type: string
                      type: object
                    type: array
                  sku:
                    properties:
                      name:
                        type: string
                      tier:
                        type: string
                    type: object
                  supportedCapabilities:
                    properties:
                      acceleratedNetwork:
                        type: boolean
                      architecture:
                        type: string
                      diskControllerTypes:
                        type: string
                      supportedSecurityOption:
                        type: string
                    type: object
                  supportsHibernation:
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
                  tier:
                    type: string
                  timeCreated:
                    type: string
                  uniqueId:
                    type: string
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
