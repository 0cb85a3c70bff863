apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: publicipaddresses.network.azurenative.m.crossplane.io
spec:
  group: network.azurenative.m.crossplane.io
  names:
    categories:
    - crossplane
    - managed
    - azurenative
    kind: PublicIPAddress
    listKind: PublicIPAddressList
    plural: publicipaddresses
    singular: publicipaddress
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
          Manages Microsoft.Network/publicIPAddresses, at API version 2025-09-01 or
          2024-05-01.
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
                  ddosSettings:
                    properties:
                      ddosCustomPolicy:
                        properties:
                          id:
                            type: string
                          idRef:
                            description: Fills id from an object, by default of kind DdosCustomPolicy, chosen by name.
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
                            description: Fills id from an object, by default of kind DdosCustomPolicy, chosen by labels.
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
                      ddosProtectionPlan:
                        properties:
                          id:
                            type: string
                          idRef:
                            description: Fills id from an object, by default of kind DdosProtectionPlan, chosen by name.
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
                              Fills id from an object, by default of kind DdosProtectionPlan, chosen by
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
                      protectionMode:
                        description: "Known values: VirtualNetworkInherited, Enabled, Disabled."
                        type: string
                    type: object
                  deleteOption:
                    description: "Known values: Delete, Detach."
                    type: string
                  dnsSettings:
                    properties:
                      domainNameLabel:
                        type: string
                      domainNameLabelScope:
                        enum:
                        - TenantReuse
                        - SubscriptionReuse
                        - ResourceGroupReuse
                        - NoReuse
                        type: string
                      fqdn:
                        type: string
                      reverseFqdn:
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
                  idleTimeoutInMinutes:
                    format: int64
                    type: integer
                  ipAddress:
                    type: string
                  ipTags:
                    items:
                      properties:
                        firstPartyServiceTagId:
                          type: string
                        firstPartyServiceTagIdRef:
                          description: >-
                            Fills firstPartyServiceTagId from an object, by default of kind
                            FirstPartyServiceTag, chosen by name.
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
                        firstPartyServiceTagIdSelector:
                          description: >-
                            Fills firstPartyServiceTagId from an object, by default of kind
                            FirstPartyServiceTag, chosen by labels.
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
                        ipTagType:
                          type: string
                        tag:
                          type: string
                      type: object
                    type: array
                  linkedPublicIPAddress:
                    properties:
                      id:
                        type: string
                      idRef:
                        description: Fills id from an object, by default of kind PublicIPAddress, chosen by name.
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
                        description: Fills id from an object, by default of kind PublicIPAddress, chosen by labels.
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
                  location:
                    description: Cannot be changed after creation.
                    type: string
                  migrationPhase:
                    description: "Known values: None, Prepare, Commit, Abort, Committed."
                    type: string
                  natGateway:
                    properties:
                      id:
                        type: string
                      idRef:
                        description: Fills id from an object, by default of kind NatGateway, chosen by name.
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
                        description: Fills id from an object, by default of kind NatGateway, chosen by labels.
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
                  publicIPAddressVersion:
                    description: |-
                      Known values: IPv4, IPv6.
                      Cannot be changed after creation.
                    type: string
                  publicIPAllocationMethod:
                    description: "Known values: Static, Dynamic."
                    type: string
                  publicIPPrefix:
                    description: Cannot be changed after creation.
                    properties:
                      id:
                        type: string
                      idRef:
                        description: Fills id from an object, by default of kind PublicIPPrefix, chosen by name.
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
                        description: Fills id from an object, by default of kind PublicIPPrefix, chosen by labels.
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
                  servicePublicIPAddress:
                    properties:
                      id:
                        type: string
                      idRef:
                        description: Fills id from an object, by default of kind PublicIPAddress, chosen by name.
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
                        description: Fills id from an object, by default of kind PublicIPAddress, chosen by labels.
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
                  sku:
                    properties:
                      name:
                        description: "Known values: Basic, Standard, StandardV2."
                        type: string
                      tier:
                        description: "Known values: Regional, Global."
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
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                  zones:
                    description: Cannot be changed after creation.
                    items:
                      type: string
                    type: array
                type: object
              initProvider:
                description: Fields to send at creation, and leave to Azure afterwards.
                properties:
                  ddosSettings:
                    properties:
                      ddosCustomPolicy:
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
                      ddosProtectionPlan:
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
                      protectionMode:
                        type: string
                    type: object
                  deleteOption:
                    type: string
                  dnsSettings:
                    properties:
                      domainNameLabel:
                        type: string
                      domainNameLabelScope:
                        enum:
                        - TenantReuse
                        - SubscriptionReuse
                        - ResourceGroupReuse
                        - NoReuse
                        type: string
                      fqdn:
                        type: string
                      reverseFqdn:
                        type: string
                    type: object
                  extendedLocation:
                    properties:
                      name:
                        type: string
                      type:
                        type: string
                    type: object
                  idleTimeoutInMinutes:
                    format: int64
                    type: integer
                  ipAddress:
                    type: string
                  ipTags:
                    items:
                      properties:
                        firstPartyServiceTagId:
                          type: string
                        firstPartyServiceTagIdRef:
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
                        firstPartyServiceTagIdSelector:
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
                        ipTagType:
                          type: string
                        tag:
                          type: string
                      type: object
                    type: array
                  linkedPublicIPAddress:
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
                  location:
                    type: string
                  migrationPhase:
                    type: string
                  natGateway:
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
                  publicIPAddressVersion:
                    type: string
                  publicIPAllocationMethod:
                    type: string
                  publicIPPrefix:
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
                  servicePublicIPAddress:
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
                  sku:
                    properties:
                      name:
                        type: string
                      tier:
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
                  ddosSettings:
                    properties:
                      ddosCustomPolicy:
                        properties:
                          id:
                            type: string
                        type: object
                      ddosProtectionPlan:
                        properties:
                          id:
                            type: string
                        type: object
                      protectionMode:
                        type: string
                    type: object
                  deleteOption:
                    type: string
                  dnsSettings:
                    properties:
                      domainNameLabel:
                        type: string
                      domainNameLabelScope:
                        type: string
                      fqdn:
                        type: string
                      reverseFqdn:
                        type: string
                    type: object
                  extendedLocation:
                    properties:
                      name:
                        type: string
                      type:
                        type: string
                    type: object
                  id:
                    type: string
                  idleTimeoutInMinutes:
                    format: int64
                    type: integer
                  ipAddress:
                    type: string
                  ipConfiguration:
                    properties:
                      id:
                        type: string
                      name:
                        type: string
                      privateIPAddress:
                        type: string
                      privateIPAllocationMethod:
                        type: string
                      provisioningState:
                        type: string
                      publicIPAddress:
                        properties:
                          id:
                            type: string
                        type: object
                      subnet:
                        properties:
                          id:
                            type: string
                        type: object
                    type: object
                  ipTags:
                    items:
                      properties:
                        firstPartyServiceTagId:
                          type: string
                        ipTagType:
                          type: string
                        tag:
                          type: string
                      type: object
                    type: array
                  linkedPublicIPAddress:
                    properties:
                      id:
                        type: string
                    type: object
                  location:
                    type: string
                  migrationPhase:
                    type: string
                  name:
                    type: string
                  natGateway:
                    properties:
                      id:
                        type: string
                    type: object
                  provisioningState:
                    type: string
                  publicIPAddressVersion:
                    type: string
                  publicIPAllocationMethod:
                    type: string
                  publicIPPrefix:
                    properties:
                      id:
                        type: string
                    type: object
                  resourceGuid:
                    type: string
                  servicePublicIPAddress:
                    properties:
                      id:
                        type: string
                    type: object
                  sku:
                    properties:
                      name:
                        type: string
                      tier:
                        type: string
                    type: object
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                  upgradedToV2:
                    type: boolean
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
