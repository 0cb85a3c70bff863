apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: redisenterprisedatabases.cache.azurenative.m.crossplane.io
spec:
  group: cache.azurenative.m.crossplane.io
  names:
    categories:
    - crossplane
    - managed
    - azurenative
    kind: RedisEnterpriseDatabase
    listKind: RedisEnterpriseDatabaseList
    plural: redisenterprisedatabases
    singular: redisenterprisedatabase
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
          Manages Microsoft.Cache/redisEnterprise/databases, at API version 2025-07-01 or
          2024-10-01.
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
                      modules:
                        items:
                          required:
                          - name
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
                          - modules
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
                  accessKeysAuthentication:
                    description: "Known values: Disabled, Enabled."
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
                  clientProtocol:
                    description: "Known values: Encrypted, Plaintext."
                    type: string
                  clusteringPolicy:
                    description: "Known values: EnterpriseCluster, OSSCluster, NoCluster."
                    type: string
                  deferUpgrade:
                    description: "Known values: Deferred, NotDeferred."
                    type: string
                  evictionPolicy:
                    description: "Known values: AllKeysLFU, AllKeysLRU, AllKeysRandom, VolatileLRU, VolatileLFU, VolatileTTL, VolatileRandom, NoEviction."
                    type: string
                  geoReplication:
                    description: Cannot be changed after creation.
                    properties:
                      groupNickname:
                        description: Cannot be changed after creation.
                        type: string
                      linkedDatabases:
                        items:
                          properties:
                            id:
                              description: Cannot be changed after creation.
                              type: string
                            idRef:
                              description: >-
                                Fills id from an object, by default of kind RedisEnterpriseDatabase, chosen by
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
                            idSelector:
                              description: >-
                                Fills id from an object, by default of kind RedisEnterpriseDatabase, chosen by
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
                          type: object
                        type: array
                    type: object
                  modules:
                    description: Cannot be changed after creation.
                    items:
                      properties:
                        args:
                          description: Cannot be changed after creation.
                          type: string
                        name:
                          description: |-
                            Required.
                            Cannot be changed after creation.
                          type: string
                      type: object
                    type: array
                  persistence:
                    properties:
                      aofEnabled:
                        type: boolean
                      aofFrequency:
                        description: "Known values: 1s, always."
                        type: string
                      rdbEnabled:
                        type: boolean
                      rdbFrequency:
                        description: "Known values: 1h, 6h, 12h."
                        type: string
                    type: object
                  port:
                    description: Cannot be changed after creation.
                    format: int64
                    type: integer
                  redisEnterpriseId:
                    description: Required.
                    type: string
                  redisEnterpriseIdRef:
                    description: >-
                      Fills redisEnterpriseId from an object, by default of kind RedisEnterprise,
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
                  redisEnterpriseIdSelector:
                    description: >-
                      Fills redisEnterpriseId from an object, by default of kind RedisEnterprise,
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
              initProvider:
                description: Fields to send at creation, and leave to Azure afterwards.
                properties:
                  accessKeysAuthentication:
                    type: string
                  clientProtocol:
                    type: string
                  clusteringPolicy:
                    type: string
                  deferUpgrade:
                    type: string
                  evictionPolicy:
                    type: string
                  geoReplication:
                    properties:
                      groupNickname:
                        type: string
                      linkedDatabases:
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
                          type: object
                        type: array
                    type: object
                  modules:
                    items:
                      properties:
                        args:
                          type: string
                        name:
                          type: string
                      type: object
                    type: array
                  persistence:
                    properties:
                      aofEnabled:
                        type: boolean
                      aofFrequency:
                        type: string
                      rdbEnabled:
                        type: boolean
                      rdbFrequency:
                        type: string
                    type: object
                  port:
                    format: int64
                    type: integer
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
            - message: "spec.forProvider.redisEnterpriseId is a required parameter (or give redisEnterpriseIdRef or redisEnterpriseIdSelector): it says where the resource is"
              rule: >-
                self.?forProvider.?redisEnterpriseId.hasValue() ||
                self.?forProvider.?redisEnterpriseIdRef.hasValue() || self.?forProvider.?redisEnterpriseIdSelector.hasValue()
          status:
            description: What the provider last saw and did.
            properties:
              armApiVersion:
                description: The API version at which Azure was last read.
                type: string
              atProvider:
                description: What Azure last returned, less secrets.
                properties:
                  accessKeysAuthentication:
                    type: string
                  armBody:
                    description: What Azure returned and no typed field shows, in ARM's own shape, less secrets.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  clientProtocol:
                    type: string
                  clusteringPolicy:
                    type: string
                  deferUpgrade:
                    type: string
                  evictionPolicy:
                    type: string
                  geoReplication:
                    properties:
                      groupNickname:
                        type: string
                      linkedDatabases:
                        items:
                          properties:
                            id:
                              type: string
                            state:
                              type: string
                          type: object
                        type: array
                    type: object
                  id:
                    type: string
                  modules:
                    items:
                      properties:
                        args:
                          type: string
                        name:
                          type: string
                        version:
                          type: string
                      type: object
                    type: array
                  name:
                    type: string
                  persistence:
                    properties:
                      aofEnabled:
                        type: boolean
                      aofFrequency:
                        type: string
                      rdbEnabled:
                        type: boolean
                      rdbFrequency:
                        type: string
                    type: object
                  port:
                    format: int64
                    type: integer
                  provisioningState:
                    type: string
                  redisVersion:
                    type: string
                  resourceState:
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
          message: "redisEnterpriseId or redisEnterpriseIdRef or redisEnterpriseIdSelector cannot be changed: this object stands for the resource in status.pinnedId, and a resource cannot move. To have it in another place, delete the object and create it anew, which deletes the resource with its data unless managementPolicies lacks Delete"
          reason: FieldValueForbidden
          rule: "!oldSelf.?status.?pinnedId.hasValue() || (has(self.spec.forProvider.redisEnterpriseId) ? has(oldSelf.spec.forProvider.redisEnterpriseId) && self.spec.forProvider.redisEnterpriseId == oldSelf.spec.forProvider.redisEnterpriseId : !has(oldSelf.spec.forProvider.redisEnterpriseId)) && (has(self.spec.forProvider.redisEnterpriseIdRef) ? has(oldSelf.spec.forProvider.redisEnterpriseIdRef) && self.spec.forProvider.redisEnterpriseIdRef == oldSelf.spec.forProvider.redisEnterpriseIdRef : !has(oldSelf.spec.forProvider.redisEnterpriseIdRef)) && (has(self.spec.forProvider.redisEnterpriseIdSelector) ? has(oldSelf.spec.forProvider.redisEnterpriseIdSelector) && self.spec.forProvider.redisEnterpriseIdSelector == oldSelf.spec.forProvider.redisEnterpriseIdSelector : !has(oldSelf.spec.forProvider.redisEnterpriseIdSelector))"
    served: true
    storage: true
    subresources:
      status: {}
