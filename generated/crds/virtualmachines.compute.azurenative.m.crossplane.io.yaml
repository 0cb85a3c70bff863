apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: virtualmachines.compute.azurenative.m.crossplane.io
spec:
  group: compute.azurenative.m.crossplane.io
  names:
    categories:
    - crossplane
    - managed
    - azurenative
    kind: VirtualMachine
    listKind: VirtualMachineList
    plural: virtualmachines
    singular: virtualmachine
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
          Manages Microsoft.Compute/virtualMachines, at API version 2026-04-01 or
          2024-07-01.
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
                      applicationProfile:
                        properties:
                          galleryApplications:
                            items:
                              allOf:
                              - anyOf:
                                - required:
                                  - packageReferenceId
                                - required:
                                  - packageReferenceIdRef
                                - required:
                                  - packageReferenceIdSelector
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
                            applicationProfile:
                              required:
                              - galleryApplications
                          required:
                          - applicationProfile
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
                      networkProfile:
                        properties:
                          networkInterfaceConfigurations:
                            items:
                              properties:
                                ipConfigurations:
                                  items:
                                    properties:
                                      publicIPAddressConfiguration:
                                        properties:
                                          dnsSettings:
                                            required:
                                            - domainNameLabel
                                        required:
                                        - name
                                    required:
                                    - name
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
                          properties:
                            networkProfile:
                              required:
                              - networkInterfaceConfigurations
                          required:
                          - networkProfile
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
                      storageProfile:
                        properties:
                          dataDisks:
                            items:
                              required:
                              - createOption
                              - lun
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
                            storageProfile:
                              required:
                              - dataDisks
                          required:
                          - storageProfile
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
                  additionalCapabilities:
                    properties:
                      enableFips1403Encryption:
                        type: boolean
                      hibernationEnabled:
                        type: boolean
                      ultraSSDEnabled:
                        type: boolean
                    type: object
                  applicationProfile:
                    properties:
                      galleryApplications:
                        items:
                          properties:
                            configurationReference:
                              type: string
                            enableAutomaticUpgrade:
                              type: boolean
                            order:
                              format: int64
                              type: integer
                            packageReferenceId:
                              description: Required.
                              type: string
                            packageReferenceIdRef:
                              description: >-
                                Fills packageReferenceId from an object, by default of kind
                                GalleryApplicationVersion, chosen by name.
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
                            packageReferenceIdSelector:
                              description: >-
                                Fills packageReferenceId from an object, by default of kind
                                GalleryApplicationVersion, chosen by labels.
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
                              type: string
                            treatFailureAsDeploymentFailure:
                              type: boolean
                          type: object
                        type: array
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
                  availabilitySet:
                    properties:
                      id:
                        type: string
                      idRef:
                        description: Fills id from an object, by default of kind AvailabilitySet, chosen by name.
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
                        description: Fills id from an object, by default of kind AvailabilitySet, chosen by labels.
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
                  billingProfile:
                    properties:
                      maxPrice:
                        type: number
                    type: object
                  capacityReservation:
                    properties:
                      capacityReservationGroup:
                        properties:
                          id:
                            type: string
                          idRef:
                            description: >-
                              Fills id from an object, by default of kind CapacityReservationGroup, chosen by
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
                              Fills id from an object, by default of kind CapacityReservationGroup, chosen by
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
                      disableCapacityReservationAssignment:
                        type: boolean
                    type: object
                  diagnosticsProfile:
                    properties:
                      bootDiagnostics:
                        properties:
                          enabled:
                            type: boolean
                          storageUri:
                            type: string
                        type: object
                    type: object
                  evictionPolicy:
                    description: "Known values: Deallocate, Delete."
                    type: string
                  extendedLocation:
                    properties:
                      name:
                        type: string
                      type:
                        description: "Known values: EdgeZone."
                        type: string
                    type: object
                  extensionsTimeBudget:
                    type: string
                  hardwareProfile:
                    properties:
                      processorMode:
                        description: "Known values: Deterministic, Opportunistic."
                        type: string
                      vmSize:
                        description: "Known values: Basic_A0, Basic_A1, Basic_A2, Basic_A3, Basic_A4, Standard_A0, Standard_A1, Standard_A2, Standard_A3, Standard_A4, Standard_A5, Standard_A6, Standard_A7, Standard_A8, Standard_A9, Standard_A10, Standard_A11, Standard_A1_v2, Standard_A2_v2, Standard_A4_v2, Standard_A8_v2, Standard_A2m_v2, Standard_A4m_v2, Standard_A8m_v2, Standard_B1s, Standard_B1ms, Standard_B2s, Standard_B2ms, Standard_B4ms, Standard_B8ms, Standard_D1, Standard_D2, Standard_D3, Standard_D4, Standard_D11, Standard_D12, Standard_D13, Standard_D14, Standard_D1_v2, Standard_D2_v2, Standard_D3_v2, Standard_D4_v2, Standard_D5_v2, Standard_D2_v3, Standard_D4_v3, Standard_D8_v3, Standard_D16_v3, Standard_D32_v3, Standard_D64_v3, Standard_D2s_v3, Standard_D4s_v3, Standard_D8s_v3, Standard_D16s_v3, Standard_D32s_v3, Standard_D64s_v3, Standard_D11_v2, Standard_D12_v2, Standard_D13_v2, Standard_D14_v2, Standard_D15_v2, Standard_DS1, Standard_DS2, Standard_DS3, Standard_DS4, Standard_DS11, Standard_DS12, Standard_DS13, Standard_DS14, Standard_DS1_v2, Standard_DS2_v2, Standard_DS3_v2, Standard_DS4_v2, Standard_DS5_v2, Standard_DS11_v2, Standard_DS12_v2, Standard_DS13_v2, Standard_DS14_v2, Standard_DS15_v2, Standard_DS13-4_v2, Standard_DS13-2_v2, Standard_DS14-8_v2, Standard_DS14-4_v2, Standard_E2_v3, Standard_E4_v3, Standard_E8_v3, Standard_E16_v3, Standard_E32_v3, Standard_E64_v3, Standard_E2s_v3, Standard_E4s_v3, Standard_E8s_v3, Standard_E16s_v3, Standard_E32s_v3, Standard_E64s_v3, Standard_E32-16_v3, Standard_E32-8s_v3, Standard_E64-32s_v3, Standard_E64-16s_v3, Standard_F1, Standard_F2, Standard_F4, Standard_F8, Standard_F16, Standard_F1s, Standard_F2s, Standard_F4s, Standard_F8s, Standard_F16s, Standard_F2s_v2, Standard_F4s_v2, Standard_F8s_v2, Standard_F16s_v2, Standard_F32s_v2, Standard_F64s_v2, Standard_F72s_v2, Standard_G1, Standard_G2, Standard_G3, Standard_G4, Standard_G5, Standard_GS1, Standard_GS2, Standard_GS3, Standard_GS4, Standard_GS5, Standard_GS4-8, Standard_GS4-4, Standard_GS5-16, Standard_GS5-8, Standard_H8, Standard_H16, Standard_H8m, Standard_H16m, Standard_H16r, Standard_H16mr, Standard_L4s, Standard_L8s, Standard_L16s, Standard_L32s, Standard_M64s, Standard_M64ms, Standard_M128s, Standard_M128ms, Standard_M64-32ms, Standard_M64-16ms, Standard_M128-64ms, Standard_M128-32ms, Standard_NC6, Standard_NC12, Standard_NC24, Standard_NC24r, Standard_NC6s_v2, Standard_NC12s_v2, Standard_NC24s_v2, Standard_NC24rs_v2, Standard_NC6s_v3, Standard_NC12s_v3, Standard_NC24s_v3, Standard_NC24rs_v3, Standard_ND6s, Standard_ND12s, Standard_ND24s, Standard_ND24rs, Standard_NV6, Standard_NV12, Standard_NV24."
                        type: string
                      vmSizeProperties:
                        properties:
                          vCPUsAvailable:
                            format: int64
                            type: integer
                          vCPUsPerCore:
                            format: int64
                            type: integer
                        type: object
                    type: object
                  host:
                    properties:
                      id:
                        type: string
                      idRef:
                        description: Fills id from an object of the given apiVersion and kind, chosen by name.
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
                        description: Fills id from an object of the given apiVersion and kind, chosen by labels.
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
                  hostGroup:
                    properties:
                      id:
                        type: string
                      idRef:
                        description: Fills id from an object, by default of kind DedicatedHostGroup, chosen by name.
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
                          Fills id from an object, by default of kind DedicatedHostGroup, chosen by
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
                  identity:
                    properties:
                      type:
                        enum:
                        - SystemAssigned
                        - UserAssigned
                        - SystemAssigned, UserAssigned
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
                  interconnectBlockProfile:
                    properties:
                      interconnectBlock:
                        properties:
                          id:
                            type: string
                          idRef:
                            description: Fills id from an object, by default of kind InterconnectBlock, chosen by name.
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
                            description: Fills id from an object, by default of kind InterconnectBlock, chosen by labels.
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
                  licenseType:
                    type: string
                  location:
                    description: |-
                      Required.
                      Cannot be changed after creation.
                    type: string
                  networkProfile:
                    properties:
                      interconnectGroupProfile:
                        properties:
                          interconnectGroup:
                            properties:
                              id:
                                type: string
                              idRef:
                                description: Fills id from an object, by default of kind InterconnectGroup, chosen by name.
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
                                description: Fills id from an object, by default of kind InterconnectGroup, chosen by labels.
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
                          subgroups:
                            items:
                              properties:
                                id:
                                  type: string
                                idRef:
                                  description: Fills id from an object of the given apiVersion and kind, chosen by name.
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
                                  description: Fills id from an object of the given apiVersion and kind, chosen by labels.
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
                      networkApiVersion:
                        description: "Known values: 2020-11-01, 2022-11-01."
                        type: string
                      networkInterfaceConfigurations:
                        items:
                          properties:
                            auxiliaryMode:
                              description: "Known values: None, AcceleratedConnections, Floating."
                              type: string
                            auxiliarySku:
                              description: "Known values: None, A1, A2, A4, A8."
                              type: string
                            deleteOption:
                              description: "Known values: Delete, Detach."
                              type: string
                            disableTcpStateTracking:
                              type: boolean
                            dnsSettings:
                              properties:
                                dnsServers:
                                  items:
                                    type: string
                                  type: array
                              type: object
                            dscpConfiguration:
                              properties:
                                id:
                                  type: string
                                idRef:
                                  description: Fills id from an object, by default of kind DscpConfiguration, chosen by name.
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
                                  description: Fills id from an object, by default of kind DscpConfiguration, chosen by labels.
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
                            enableAcceleratedNetworking:
                              type: boolean
                            enableFpga:
                              type: boolean
                            enableIPForwarding:
                              type: boolean
                            ipConfigurations:
                              items:
                                properties:
                                  applicationGatewayBackendAddressPools:
                                    items:
                                      properties:
                                        id:
                                          type: string
                                        idRef:
                                          description: Fills id from an object of the given apiVersion and kind, chosen by name.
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
                                          description: Fills id from an object of the given apiVersion and kind, chosen by labels.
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
                                  applicationSecurityGroups:
                                    items:
                                      properties:
                                        id:
                                          type: string
                                        idRef:
                                          description: >-
                                            Fills id from an object, by default of kind ApplicationSecurityGroup, chosen by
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
                                            Fills id from an object, by default of kind ApplicationSecurityGroup, chosen by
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
                                  loadBalancerBackendAddressPools:
                                    items:
                                      properties:
                                        id:
                                          type: string
                                        idRef:
                                          description: >-
                                            Fills id from an object, by default of kind LoadBalancerBackendAddressPool,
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
                                        idSelector:
                                          description: >-
                                            Fills id from an object, by default of kind LoadBalancerBackendAddressPool,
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
                                    type: array
                                  name:
                                    description: Required.
                                    type: string
                                  primary:
                                    type: boolean
                                  privateIPAddressVersion:
                                    description: "Known values: IPv4, IPv6."
                                    type: string
                                  publicIPAddressConfiguration:
                                    properties:
                                      deleteOption:
                                        description: "Known values: Delete, Detach."
                                        type: string
                                      dnsSettings:
                                        properties:
                                          domainNameLabel:
                                            description: Required.
                                            type: string
                                          domainNameLabelScope:
                                            description: "Known values: TenantReuse, SubscriptionReuse, ResourceGroupReuse, NoReuse."
                                            type: string
                                        type: object
                                      idleTimeoutInMinutes:
                                        format: int64
                                        type: integer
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
                                      name:
                                        description: Required.
                                        type: string
                                      publicIPAddressVersion:
                                        description: "Known values: IPv4, IPv6."
                                        type: string
                                      publicIPAllocationMethod:
                                        description: "Known values: Dynamic, Static."
                                        type: string
                                      publicIPPrefix:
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
                                      sku:
                                        properties:
                                          name:
                                            description: "Known values: Basic, Standard."
                                            type: string
                                          tier:
                                            description: "Known values: Regional, Global."
                                            type: string
                                        type: object
                                      tags:
                                        additionalProperties:
                                          type: string
                                        type: object
                                    type: object
                                  subnet:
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
                                    type: object
                                type: object
                              type: array
                            name:
                              description: Required.
                              type: string
                            networkSecurityGroup:
                              properties:
                                id:
                                  type: string
                                idRef:
                                  description: >-
                                    Fills id from an object, by default of kind NetworkSecurityGroup, chosen by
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
                                    Fills id from an object, by default of kind NetworkSecurityGroup, chosen by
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
                            primary:
                              type: boolean
                            tags:
                              additionalProperties:
                                type: string
                              type: object
                          type: object
                        type: array
                      networkInterfaces:
                        items:
                          properties:
                            deleteOption:
                              description: "Known values: Delete, Detach."
                              type: string
                            id:
                              type: string
                            idRef:
                              description: Fills id from an object, by default of kind NetworkInterface, chosen by name.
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
                              description: Fills id from an object, by default of kind NetworkInterface, chosen by labels.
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
                            primary:
                              type: boolean
                          type: object
                        type: array
                    type: object
                  osProfile:
                    properties:
                      adminPasswordSecretRef:
                        description: >-
                          One key of a Secret in this namespace. With `generate`, the provider makes a
                          password.
                        properties:
                          generate:
                            type: boolean
                          key:
                            type: string
                          name:
                            type: string
                        required:
                        - name
                        - key
                        type: object
                      adminUsername:
                        description: Cannot be changed after creation.
                        type: string
                      allowExtensionOperations:
                        type: boolean
                      computerName:
                        description: Cannot be changed after creation.
                        type: string
                      customData:
                        description: Cannot be changed after creation.
                        type: string
                      linuxConfiguration:
                        properties:
                          disablePasswordAuthentication:
                            type: boolean
                          enableVMAgentPlatformUpdates:
                            type: boolean
                          patchSettings:
                            properties:
                              assessmentMode:
                                description: "Known values: ImageDefault, AutomaticByPlatform."
                                type: string
                              automaticByPlatformSettings:
                                properties:
                                  bypassPlatformSafetyChecksOnUserSchedule:
                                    type: boolean
                                  rebootSetting:
                                    description: "Known values: Unknown, IfRequired, Never, Always."
                                    type: string
                                type: object
                              patchMode:
                                description: "Known values: ImageDefault, AutomaticByPlatform."
                                type: string
                            type: object
                          provisionVMAgent:
                            type: boolean
                          ssh:
                            properties:
                              publicKeys:
                                items:
                                  properties:
                                    keyData:
                                      type: string
                                    path:
                                      type: string
                                  type: object
                                type: array
                            type: object
                        type: object
                      requireGuestProvisionSignal:
                        type: boolean
                      secrets:
                        items:
                          properties:
                            sourceVault:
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
                            vaultCertificates:
                              items:
                                properties:
                                  certificateStore:
                                    type: string
                                  certificateUrl:
                                    type: string
                                  certificateUrlRef:
                                    description: >-
                                      Fills certificateUrl from an object, by default of kind KeyVaultSecret, chosen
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
                                  certificateUrlSelector:
                                    description: >-
                                      Fills certificateUrl from an object, by default of kind KeyVaultSecret, chosen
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
                                type: object
                              type: array
                          type: object
                        type: array
                      windowsConfiguration:
                        properties:
                          additionalUnattendContent:
                            items:
                              properties:
                                componentName:
                                  enum:
                                  - Microsoft-Windows-Shell-Setup
                                  type: string
                                content:
                                  type: string
                                passName:
                                  enum:
                                  - OobeSystem
                                  type: string
                                settingName:
                                  enum:
                                  - AutoLogon
                                  - FirstLogonCommands
                                  type: string
                              type: object
                            type: array
                          enableAutomaticUpdates:
                            type: boolean
                          patchSettings:
                            properties:
                              assessmentMode:
                                description: "Known values: ImageDefault, AutomaticByPlatform."
                                type: string
                              automaticByPlatformSettings:
                                properties:
                                  bypassPlatformSafetyChecksOnUserSchedule:
                                    type: boolean
                                  rebootSetting:
                                    description: "Known values: Unknown, IfRequired, Never, Always."
                                    type: string
                                type: object
                              enableHotpatching:
                                type: boolean
                              patchMode:
                                description: "Known values: Manual, AutomaticByOS, AutomaticByPlatform."
                                type: string
                            type: object
                          provisionVMAgent:
                            type: boolean
                          timeZone:
                            type: string
                          winRM:
                            properties:
                              listeners:
                                items:
                                  properties:
                                    certificateUrl:
                                      type: string
                                    certificateUrlRef:
                                      description: >-
                                        Fills certificateUrl from an object, by default of kind KeyVaultSecret, chosen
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
                                    certificateUrlSelector:
                                      description: >-
                                        Fills certificateUrl from an object, by default of kind KeyVaultSecret, chosen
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
                                    protocol:
                                      enum:
                                      - Http
                                      - Https
                                      type: string
                                  type: object
                                type: array
                            type: object
                        type: object
                    type: object
                  placement:
                    properties:
                      excludeZones:
                        items:
                          type: string
                        type: array
                      includeZones:
                        items:
                          type: string
                        type: array
                      zonePlacementPolicy:
                        description: "Known values: Any, Auto."
                        type: string
                    type: object
                  plan:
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
                  platformFaultDomain:
                    format: int64
                    type: integer
                  priority:
                    description: "Known values: Regular, Low, Spot, SpotPlus."
                    type: string
                  proximityPlacementGroup:
                    properties:
                      id:
                        type: string
                      idRef:
                        description: >-
                          Fills id from an object, by default of kind ProximityPlacementGroup, chosen by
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
                          Fills id from an object, by default of kind ProximityPlacementGroup, chosen by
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
                  resiliencyProfile:
                    properties:
                      zoneMovement:
                        properties:
                          isEnabled:
                            type: boolean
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
                  scheduledEventsPolicy:
                    properties:
                      allInstancesDown:
                        properties:
                          automaticallyApprove:
                            type: boolean
                        type: object
                      scheduledEventsAdditionalPublishingTargets:
                        properties:
                          eventGridAndResourceGraph:
                            properties:
                              enable:
                                type: boolean
                              scheduledEventsApiVersion:
                                type: string
                            type: object
                        type: object
                      userInitiatedReboot:
                        properties:
                          automaticallyApprove:
                            type: boolean
                        type: object
                      userInitiatedRedeploy:
                        properties:
                          automaticallyApprove:
                            type: boolean
                        type: object
                    type: object
                  scheduledEventsProfile:
                    properties:
                      osImageNotificationProfile:
                        properties:
                          enable:
                            type: boolean
                          notBeforeTimeout:
                            type: string
                        type: object
                      terminateNotificationProfile:
                        properties:
                          enable:
                            type: boolean
                          notBeforeTimeout:
                            type: string
                        type: object
                    type: object
                  securityProfile:
                    properties:
                      encryptionAtHost:
                        type: boolean
                      encryptionIdentity:
                        properties:
                          userAssignedIdentityResourceId:
                            type: string
                          userAssignedIdentityResourceIdRef:
                            description: >-
                              Fills userAssignedIdentityResourceId from an object, by default of kind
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
                          userAssignedIdentityResourceIdSelector:
                            description: >-
                              Fills userAssignedIdentityResourceId from an object, by default of kind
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
                      proxyAgentSettings:
                        properties:
                          addProxyAgentExtension:
                            type: boolean
                          enabled:
                            type: boolean
                          imds:
                            properties:
                              inVMAccessControlProfileReferenceId:
                                type: string
                              inVMAccessControlProfileReferenceIdRef:
                                description: >-
                                  Fills inVMAccessControlProfileReferenceId from an object, by default of kind
                                  GalleryInVMAccessControlProfileVersion, chosen by name.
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
                              inVMAccessControlProfileReferenceIdSelector:
                                description: >-
                                  Fills inVMAccessControlProfileReferenceId from an object, by default of kind
                                  GalleryInVMAccessControlProfileVersion, chosen by labels.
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
                              mode:
                                description: "Known values: Audit, Enforce, Disabled."
                                type: string
                              useLocalFileRules:
                                type: boolean
                            type: object
                          keyIncarnationId:
                            format: int64
                            type: integer
                          mode:
                            description: "Known values: Audit, Enforce."
                            type: string
                          wireServer:
                            properties:
                              inVMAccessControlProfileReferenceId:
                                type: string
                              inVMAccessControlProfileReferenceIdRef:
                                description: >-
                                  Fills inVMAccessControlProfileReferenceId from an object, by default of kind
                                  GalleryInVMAccessControlProfileVersion, chosen by name.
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
                              inVMAccessControlProfileReferenceIdSelector:
                                description: >-
                                  Fills inVMAccessControlProfileReferenceId from an object, by default of kind
                                  GalleryInVMAccessControlProfileVersion, chosen by labels.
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
                              mode:
                                description: "Known values: Audit, Enforce, Disabled."
                                type: string
                              useLocalFileRules:
                                type: boolean
                            type: object
                        type: object
                      securityType:
                        description: "Known values: TrustedLaunch, ConfidentialVM, Standard."
                        type: string
                      uefiSettings:
                        properties:
                          secureBootEnabled:
                            type: boolean
                          vTpmEnabled:
                            type: boolean
                        type: object
                    type: object
                  storageProfile:
                    properties:
                      alignRegionalDisksToVMZone:
                        type: boolean
                      dataDisks:
                        items:
                          properties:
                            caching:
                              enum:
                              - None
                              - ReadOnly
                              - ReadWrite
                              type: string
                            createOption:
                              description: |-
                                Known values: FromImage, Empty, Attach, Copy, Restore.
                                Required.
                              type: string
                            deleteOption:
                              description: "Known values: Delete, Detach."
                              type: string
                            detachOption:
                              description: "Known values: ForceDetach."
                              type: string
                            diskIOPSReadWrite:
                              format: int64
                              type: integer
                            diskMBpsReadWrite:
                              format: int64
                              type: integer
                            diskSizeGB:
                              format: int64
                              type: integer
                            image:
                              properties:
                                uri:
                                  type: string
                              type: object
                            lun:
                              description: Required.
                              format: int64
                              type: integer
                            managedDisk:
                              properties:
                                additionalDiskProperties:
                                  properties:
                                    managedDiskProperties:
                                      properties:
                                        availabilityPolicy:
                                          properties:
                                            actionOnDiskDelay:
                                              description: "Known values: None, AutomaticReattach."
                                              type: string
                                          type: object
                                        burstingEnabled:
                                          type: boolean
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
                                        diskMBpsReadOnly:
                                          format: int64
                                          type: integer
                                        logicalSectorSize:
                                          format: int64
                                          type: integer
                                        maxShares:
                                          format: int64
                                          type: integer
                                        networkAccessPolicy:
                                          description: "Known values: AllowAll, AllowPrivate, DenyAll."
                                          type: string
                                        optimizedForFrequentAttach:
                                          type: boolean
                                        performancePlus:
                                          type: boolean
                                        tier:
                                          type: string
                                      type: object
                                  type: object
                                diskEncryptionSet:
                                  properties:
                                    id:
                                      type: string
                                    idRef:
                                      description: Fills id from an object, by default of kind DiskEncryptionSet, chosen by name.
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
                                      description: Fills id from an object, by default of kind DiskEncryptionSet, chosen by labels.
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
                                id:
                                  type: string
                                idRef:
                                  description: Fills id from an object, by default of kind ManagedDisk, chosen by name.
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
                                  description: Fills id from an object, by default of kind ManagedDisk, chosen by labels.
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
                                    diskEncryptionSet:
                                      properties:
                                        id:
                                          type: string
                                        idRef:
                                          description: Fills id from an object, by default of kind DiskEncryptionSet, chosen by name.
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
                                          description: Fills id from an object, by default of kind DiskEncryptionSet, chosen by labels.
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
                                    securityEncryptionType:
                                      description: "Known values: VMGuestStateOnly, DiskWithVMGuestState, NonPersistedTPM."
                                      type: string
                                  type: object
                                storageAccountType:
                                  description: "Known values: Standard_LRS, Premium_LRS, StandardSSD_LRS, UltraSSD_LRS, Premium_ZRS, StandardSSD_ZRS, PremiumV2_LRS."
                                  type: string
                              type: object
                            name:
                              type: string
                            sourceResource:
                              properties:
                                id:
                                  type: string
                                idRef:
                                  description: Fills id from an object of the given apiVersion and kind, chosen by name.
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
                                  description: Fills id from an object of the given apiVersion and kind, chosen by labels.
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
                            storageFaultDomainAlignment:
                              description: "Known values: Aligned, BestEffortAligned."
                              type: string
                            toBeDetached:
                              type: boolean
                            vhd:
                              properties:
                                uri:
                                  type: string
                              type: object
                            writeAcceleratorEnabled:
                              type: boolean
                          type: object
                        type: array
                      diskApiVersion:
                        description: "Known values: 2025-01-02, 2026-03-02."
                        type: string
                      diskControllerType:
                        description: "Known values: SCSI, NVMe."
                        type: string
                      imageReference:
                        properties:
                          communityGalleryImageId:
                            type: string
                          id:
                            type: string
                          idRef:
                            description: Fills id from an object, by default of kind ManagedImage, chosen by name.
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
                            description: Fills id from an object, by default of kind ManagedImage, chosen by labels.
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
                          offer:
                            type: string
                          publisher:
                            type: string
                          sharedGalleryImageId:
                            type: string
                          sku:
                            type: string
                          version:
                            type: string
                        type: object
                      osDisk:
                        properties:
                          caching:
                            enum:
                            - None
                            - ReadOnly
                            - ReadWrite
                            type: string
                          createOption:
                            description: |-
                              Known values: FromImage, Empty, Attach, Copy, Restore.
                              Required.
                            type: string
                          deleteOption:
                            description: "Known values: Delete, Detach."
                            type: string
                          diffDiskSettings:
                            properties:
                              enableFullCaching:
                                type: boolean
                              option:
                                description: "Known values: Local."
                                type: string
                              placement:
                                description: "Known values: CacheDisk, ResourceDisk, NvmeDisk."
                                type: string
                            type: object
                          diskSizeGB:
                            format: int64
                            type: integer
                          encryptionSettings:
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
                              enabled:
                                type: boolean
                              keyEncryptionKey:
                                properties:
                                  keyUrl:
                                    description: Required.
                                    type: string
                                  keyUrlRef:
                                    description: Fills keyUrl from an object, by default of kind KeyVaultKey, chosen by name.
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
                                  keyUrlSelector:
                                    description: Fills keyUrl from an object, by default of kind KeyVaultKey, chosen by labels.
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
                            type: object
                          image:
                            properties:
                              uri:
                                type: string
                            type: object
                          managedDisk:
                            properties:
                              additionalDiskProperties:
                                properties:
                                  managedDiskProperties:
                                    properties:
                                      availabilityPolicy:
                                        properties:
                                          actionOnDiskDelay:
                                            description: "Known values: None, AutomaticReattach."
                                            type: string
                                        type: object
                                      burstingEnabled:
                                        type: boolean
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
                                      diskMBpsReadOnly:
                                        format: int64
                                        type: integer
                                      logicalSectorSize:
                                        format: int64
                                        type: integer
                                      maxShares:
                                        format: int64
                                        type: integer
                                      networkAccessPolicy:
                                        description: "Known values: AllowAll, AllowPrivate, DenyAll."
                                        type: string
                                      optimizedForFrequentAttach:
                                        type: boolean
                                      performancePlus:
                                        type: boolean
                                      tier:
                                        type: string
                                    type: object
                                type: object
                              diskEncryptionSet:
                                properties:
                                  id:
                                    type: string
                                  idRef:
                                    description: Fills id from an object, by default of kind DiskEncryptionSet, chosen by name.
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
                                    description: Fills id from an object, by default of kind DiskEncryptionSet, chosen by labels.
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
                              id:
                                type: string
                              idRef:
                                description: Fills id from an object, by default of kind ManagedDisk, chosen by name.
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
                                description: Fills id from an object, by default of kind ManagedDisk, chosen by labels.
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
                                  diskEncryptionSet:
                                    properties:
                                      id:
                                        type: string
                                      idRef:
                                        description: Fills id from an object, by default of kind DiskEncryptionSet, chosen by name.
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
                                        description: Fills id from an object, by default of kind DiskEncryptionSet, chosen by labels.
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
                                  securityEncryptionType:
                                    description: "Known values: VMGuestStateOnly, DiskWithVMGuestState, NonPersistedTPM."
                                    type: string
                                type: object
                              storageAccountType:
                                description: "Known values: Standard_LRS, Premium_LRS, StandardSSD_LRS, UltraSSD_LRS, Premium_ZRS, StandardSSD_ZRS, PremiumV2_LRS."
                                type: string
                            type: object
                          name:
                            type: string
                          osType:
                            enum:
                            - Windows
                            - Linux
                            type: string
                          storageFaultDomainAlignment:
                            description: "Known values: Aligned, BestEffortAligned."
                            type: string
                          vhd:
                            properties:
                              uri:
                                type: string
                            type: object
                          writeAcceleratorEnabled:
                            type: boolean
                        type: object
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
                  userData:
                    type: string
                  virtualMachineScaleSet:
                    properties:
                      id:
                        type: string
                      idRef:
                        description: >-
                          Fills id from an object, by default of kind VirtualMachineScaleSet, chosen by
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
                          Fills id from an object, by default of kind VirtualMachineScaleSet, chosen by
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
                  zones:
                    items:
                      type: string
                    type: array
                type: object
              initProvider:
                description: Fields to send at creation, and leave to Azure afterwards.
                properties:
                  additionalCapabilities:
                    properties:
                      enableFips1403Encryption:
                        type: boolean
                      hibernationEnabled:
                        type: boolean
                      ultraSSDEnabled:
                        type: boolean
                    type: object
                  applicationProfile:
                    properties:
                      galleryApplications:
                        items:
                          properties:
                            configurationReference:
                              type: string
                            enableAutomaticUpgrade:
                              type: boolean
                            order:
                              format: int64
                              type: integer
                            packageReferenceId:
                              type: string
                            packageReferenceIdRef:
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
                            packageReferenceIdSelector:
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
                              type: string
                            treatFailureAsDeploymentFailure:
                              type: boolean
                          type: object
                        type: array
                    type: object
                  availabilitySet:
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
                  billingProfile:
                    properties:
                      maxPrice:
                        type: number
                    type: object
                  capacityReservation:
                    properties:
                      capacityReservationGroup:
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
                      disableCapacityReservationAssignment:
                        type: boolean
                    type: object
                  diagnosticsProfile:
                    properties:
                      bootDiagnostics:
                        properties:
                          enabled:
                            type: boolean
                          storageUri:
                            type: string
                        type: object
                    type: object
                  evictionPolicy:
                    type: string
                  extendedLocation:
                    properties:
                      name:
                        type: string
                      type:
                        type: string
                    type: object
                  extensionsTimeBudget:
                    type: string
                  hardwareProfile:
                    properties:
                      processorMode:
                        type: string
                      vmSize:
                        type: string
                      vmSizeProperties:
                        properties:
                          vCPUsAvailable:
                            format: int64
                            type: integer
                          vCPUsPerCore:
                            format: int64
                            type: integer
                        type: object
                    type: object
                  host:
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
                  hostGroup:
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
                  identity:
                    properties:
                      type:
                        enum:
                        - SystemAssigned
                        - UserAssigned
                        - SystemAssigned, UserAssigned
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
                  interconnectBlockProfile:
                    properties:
                      interconnectBlock:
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
                  licenseType:
                    type: string
                  location:
                    type: string
                  networkProfile:
                    properties:
                      interconnectGroupProfile:
                        properties:
                          interconnectGroup:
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
                          subgroups:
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
                      networkApiVersion:
                        type: string
                      networkInterfaceConfigurations:
                        items:
                          properties:
                            auxiliaryMode:
                              type: string
                            auxiliarySku:
                              type: string
                            deleteOption:
                              type: string
                            disableTcpStateTracking:
                              type: boolean
                            dnsSettings:
                              properties:
                                dnsServers:
                                  items:
                                    type: string
                                  type: array
                              type: object
                            dscpConfiguration:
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
                            enableAcceleratedNetworking:
                              type: boolean
                            enableFpga:
                              type: boolean
                            enableIPForwarding:
                              type: boolean
                            ipConfigurations:
                              items:
                                properties:
                                  applicationGatewayBackendAddressPools:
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
                                  applicationSecurityGroups:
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
                                  loadBalancerBackendAddressPools:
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
                                  name:
                                    type: string
                                  primary:
                                    type: boolean
                                  privateIPAddressVersion:
                                    type: string
                                  publicIPAddressConfiguration:
                                    properties:
                                      deleteOption:
                                        type: string
                                      dnsSettings:
                                        properties:
                                          domainNameLabel:
                                            type: string
                                          domainNameLabelScope:
                                            type: string
                                        type: object
                                      idleTimeoutInMinutes:
                                        format: int64
                                        type: integer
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
                                      name:
                                        type: string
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
                                    type: object
                                  subnet:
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
                              type: array
                            name:
                              type: string
                            networkSecurityGroup:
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
                            primary:
                              type: boolean
                            tags:
                              additionalProperties:
                                type: string
                              type: object
                          type: object
                        type: array
                      networkInterfaces:
                        items:
                          properties:
                            deleteOption:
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
                            primary:
                              type: boolean
                          type: object
                        type: array
                    type: object
                  osProfile:
                    properties:
                      adminPasswordSecretRef:
                        properties:
                          generate:
                            type: boolean
                          key:
                            type: string
                          name:
                            type: string
                        required:
                        - name
                        - key
                        type: object
                      adminUsername:
                        type: string
                      allowExtensionOperations:
                        type: boolean
                      computerName:
                        type: string
                      customData:
                        type: string
                      linuxConfiguration:
                        properties:
                          disablePasswordAuthentication:
                            type: boolean
                          enableVMAgentPlatformUpdates:
                            type: boolean
                          patchSettings:
                            properties:
                              assessmentMode:
                                type: string
                              automaticByPlatformSettings:
                                properties:
                                  bypassPlatformSafetyChecksOnUserSchedule:
                                    type: boolean
                                  rebootSetting:
                                    type: string
                                type: object
                              patchMode:
                                type: string
                            type: object
                          provisionVMAgent:
                            type: boolean
                          ssh:
                            properties:
                              publicKeys:
                                items:
                                  properties:
                                    keyData:
                                      type: string
                                    path:
                                      type: string
                                  type: object
                                type: array
                            type: object
                        type: object
                      requireGuestProvisionSignal:
                        type: boolean
                      secrets:
                        items:
                          properties:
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
                            vaultCertificates:
                              items:
                                properties:
                                  certificateStore:
                                    type: string
                                  certificateUrl:
                                    type: string
                                  certificateUrlRef:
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
                                  certificateUrlSelector:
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
                        type: array
                      windowsConfiguration:
                        properties:
                          additionalUnattendContent:
                            items:
                              properties:
                                componentName:
                                  enum:
                                  - Microsoft-Windows-Shell-Setup
                                  type: string
                                content:
                                  type: string
                                passName:
                                  enum:
                                  - OobeSystem
                                  type: string
                                settingName:
                                  enum:
                                  - AutoLogon
                                  - FirstLogonCommands
                                  type: string
                              type: object
                            type: array
                          enableAutomaticUpdates:
                            type: boolean
                          patchSettings:
                            properties:
                              assessmentMode:
                                type: string
                              automaticByPlatformSettings:
                                properties:
                                  bypassPlatformSafetyChecksOnUserSchedule:
                                    type: boolean
                                  rebootSetting:
                                    type: string
                                type: object
                              enableHotpatching:
                                type: boolean
                              patchMode:
                                type: string
                            type: object
                          provisionVMAgent:
                            type: boolean
                          timeZone:
                            type: string
                          winRM:
                            properties:
                              listeners:
                                items:
                                  properties:
                                    certificateUrl:
                                      type: string
                                    certificateUrlRef:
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
                                    certificateUrlSelector:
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
                                    protocol:
                                      enum:
                                      - Http
                                      - Https
                                      type: string
                                  type: object
                                type: array
                            type: object
                        type: object
                    type: object
                  placement:
                    properties:
                      excludeZones:
                        items:
                          type: string
                        type: array
                      includeZones:
                        items:
                          type: string
                        type: array
                      zonePlacementPolicy:
                        type: string
                    type: object
                  plan:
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
                  platformFaultDomain:
                    format: int64
                    type: integer
                  priority:
                    type: string
                  proximityPlacementGroup:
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
                  resiliencyProfile:
                    properties:
                      zoneMovement:
                        properties:
                          isEnabled:
                            type: boolean
                        type: object
                    type: object
                  scheduledEventsPolicy:
                    properties:
                      allInstancesDown:
                        properties:
                          automaticallyApprove:
                            type: boolean
                        type: object
                      scheduledEventsAdditionalPublishingTargets:
                        properties:
                          eventGridAndResourceGraph:
                            properties:
                              enable:
                                type: boolean
                              scheduledEventsApiVersion:
                                type: string
                            type: object
                        type: object
                      userInitiatedReboot:
                        properties:
                          automaticallyApprove:
                            type: boolean
                        type: object
                      userInitiatedRedeploy:
                        properties:
                          automaticallyApprove:
                            type: boolean
                        type: object
                    type: object
                  scheduledEventsProfile:
                    properties:
                      osImageNotificationProfile:
                        properties:
                          enable:
                            type: boolean
                          notBeforeTimeout:
                            type: string
                        type: object
                      terminateNotificationProfile:
                        properties:
                          enable:
                            type: boolean
                          notBeforeTimeout:
                            type: string
                        type: object
                    type: object
                  securityProfile:
                    properties:
                      encryptionAtHost:
                        type: boolean
                      encryptionIdentity:
                        properties:
                          userAssignedIdentityResourceId:
                            type: string
                          userAssignedIdentityResourceIdRef:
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
                          userAssignedIdentityResourceIdSelector:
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
                      proxyAgentSettings:
                        properties:
                          addProxyAgentExtension:
                            type: boolean
                          enabled:
                            type: boolean
                          imds:
                            properties:
                              inVMAccessControlProfileReferenceId:
                                type: string
                              inVMAccessControlProfileReferenceIdRef:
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
                              inVMAccessControlProfileReferenceIdSelector:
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
                              mode:
                                type: string
                              useLocalFileRules:
                                type: boolean
                            type: object
                          keyIncarnationId:
                            format: int64
                            type: integer
                          mode:
                            type: string
                          wireServer:
                            properties:
                              inVMAccessControlProfileReferenceId:
                                type: string
                              inVMAccessControlProfileReferenceIdRef:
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
                              inVMAccessControlProfileReferenceIdSelector:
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
                              mode:
                                type: string
                              useLocalFileRules:
                                type: boolean
                            type: object
                        type: object
                      securityType:
                        type: string
                      uefiSettings:
                        properties:
                          secureBootEnabled:
                            type: boolean
                          vTpmEnabled:
                            type: boolean
                        type: object
                    type: object
                  storageProfile:
                    properties:
                      alignRegionalDisksToVMZone:
                        type: boolean
                      dataDisks:
                        items:
                          properties:
                            caching:
                              enum:
                              - None
                              - ReadOnly
                              - ReadWrite
                              type: string
                            createOption:
                              type: string
                            deleteOption:
                              type: string
                            detachOption:
                              type: string
                            diskIOPSReadWrite:
                              format: int64
                              type: integer
                            diskMBpsReadWrite:
                              format: int64
                              type: integer
                            diskSizeGB:
                              format: int64
                              type: integer
                            image:
                              properties:
                                uri:
                                  type: string
                              type: object
                            lun:
                              format: int64
                              type: integer
                            managedDisk:
                              properties:
                                additionalDiskProperties:
                                  properties:
                                    managedDiskProperties:
                                      properties:
                                        availabilityPolicy:
                                          properties:
                                            actionOnDiskDelay:
                                              type: string
                                          type: object
                                        burstingEnabled:
                                          type: boolean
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
                                        diskMBpsReadOnly:
                                          format: int64
                                          type: integer
                                        logicalSectorSize:
                                          format: int64
                                          type: integer
                                        maxShares:
                                          format: int64
                                          type: integer
                                        networkAccessPolicy:
                                          type: string
                                        optimizedForFrequentAttach:
                                          type: boolean
                                        performancePlus:
                                          type: boolean
                                        tier:
                                          type: string
                                      type: object
                                  type: object
                                diskEncryptionSet:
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
                                securityProfile:
                                  properties:
                                    diskEncryptionSet:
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
                                    securityEncryptionType:
                                      type: string
                                  type: object
                                storageAccountType:
                                  type: string
                              type: object
                            name:
                              type: string
                            sourceResource:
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
                            storageFaultDomainAlignment:
                              type: string
                            toBeDetached:
                              type: boolean
                            vhd:
                              properties:
                                uri:
                                  type: string
                              type: object
                            writeAcceleratorEnabled:
                              type: boolean
                          type: object
                        type: array
                      diskApiVersion:
                        type: string
                      diskControllerType:
                        type: string
                      imageReference:
                        properties:
                          communityGalleryImageId:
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
                          offer:
                            type: string
                          publisher:
                            type: string
                          sharedGalleryImageId:
                            type: string
                          sku:
                            type: string
                          version:
                            type: string
                        type: object
                      osDisk:
                        properties:
                          caching:
                            enum:
                            - None
                            - ReadOnly
                            - ReadWrite
                            type: string
                          createOption:
                            type: string
                          deleteOption:
                            type: string
                          diffDiskSettings:
                            properties:
                              enableFullCaching:
                                type: boolean
                              option:
                                type: string
                              placement:
                                type: string
                            type: object
                          diskSizeGB:
                            format: int64
                            type: integer
                          encryptionSettings:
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
                              enabled:
                                type: boolean
                              keyEncryptionKey:
                                properties:
                                  keyUrl:
                                    type: string
                                  keyUrlRef:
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
                                  keyUrlSelector:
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
                            type: object
                          image:
                            properties:
                              uri:
                                type: string
                            type: object
                          managedDisk:
                            properties:
                              additionalDiskProperties:
                                properties:
                                  managedDiskProperties:
                                    properties:
                                      availabilityPolicy:
                                        properties:
                                          actionOnDiskDelay:
                                            type: string
                                        type: object
                                      burstingEnabled:
                                        type: boolean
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
                                      diskMBpsReadOnly:
                                        format: int64
                                        type: integer
                                      logicalSectorSize:
                                        format: int64
                                        type: integer
                                      maxShares:
                                        format: int64
                                        type: integer
                                      networkAccessPolicy:
                                        type: string
                                      optimizedForFrequentAttach:
                                        type: boolean
                                      performancePlus:
                                        type: boolean
                                      tier:
                                        type: string
                                    type: object
                                type: object
                              diskEncryptionSet:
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
                              securityProfile:
                                properties:
                                  diskEncryptionSet:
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
                                  securityEncryptionType:
                                    type: string
                                type: object
                              storageAccountType:
                                type: string
                            type: object
                          name:
                            type: string
                          osType:
                            enum:
                            - Windows
                            - Linux
                            type: string
                          storageFaultDomainAlignment:
                            type: string
                          vhd:
                            properties:
                              uri:
                                type: string
                            type: object
                          writeAcceleratorEnabled:
                            type: boolean
                        type: object
                    type: object
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                  userData:
                    type: string
                  virtualMachineScaleSet:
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
            - message: spec.forProvider.location is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || self.?forProvider.?location.hasValue() || self.?initProvider.?location.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.storageProfile.osDisk.createOption is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?storageProfile.?osDisk.hasValue() || self.?initProvider.?storageProfile.?osDisk.hasValue()) || self.?forProvider.?storageProfile.?osDisk.?createOption.hasValue() || self.?initProvider.?storageProfile.?osDisk.?createOption.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: >-
                spec.forProvider.storageProfile.osDisk.encryptionSettings.diskEncryptionKey.secretUrl is a required parameter (or give secretUrlRef or secretUrlSelector)
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?storageProfile.?osDisk.?encryptionSettings.?diskEncryptionKey.hasValue() || self.?initProvider.?storageProfile.?osDisk.?encryptionSettings.?diskEncryptionKey.hasValue()) || self.?forProvider.?storageProfile.?osDisk.?encryptionSettings.?diskEncryptionKey.?secretUrl.hasValue() || self.?forProvider.?storageProfile.?osDisk.?encryptionSettings.?diskEncryptionKey.?secretUrlRef.hasValue() || self.?forProvider.?storageProfile.?osDisk.?encryptionSettings.?diskEncryptionKey.?secretUrlSelector.hasValue() || self.?initProvider.?storageProfile.?osDisk.?encryptionSettings.?diskEncryptionKey.?secretUrl.hasValue() || self.?initProvider.?storageProfile.?osDisk.?encryptionSettings.?diskEncryptionKey.?secretUrlRef.hasValue() || self.?initProvider.?storageProfile.?osDisk.?encryptionSettings.?diskEncryptionKey.?secretUrlSelector.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: >-
                spec.forProvider.storageProfile.osDisk.encryptionSettings.diskEncryptionKey.sourceVault is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?storageProfile.?osDisk.?encryptionSettings.?diskEncryptionKey.hasValue() || self.?initProvider.?storageProfile.?osDisk.?encryptionSettings.?diskEncryptionKey.hasValue()) || self.?forProvider.?storageProfile.?osDisk.?encryptionSettings.?diskEncryptionKey.?sourceVault.hasValue() || self.?initProvider.?storageProfile.?osDisk.?encryptionSettings.?diskEncryptionKey.?sourceVault.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: >-
                spec.forProvider.storageProfile.osDisk.encryptionSettings.keyEncryptionKey.keyUrl is a required parameter (or give keyUrlRef or keyUrlSelector)
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?storageProfile.?osDisk.?encryptionSettings.?keyEncryptionKey.hasValue() || self.?initProvider.?storageProfile.?osDisk.?encryptionSettings.?keyEncryptionKey.hasValue()) || self.?forProvider.?storageProfile.?osDisk.?encryptionSettings.?keyEncryptionKey.?keyUrl.hasValue() || self.?forProvider.?storageProfile.?osDisk.?encryptionSettings.?keyEncryptionKey.?keyUrlRef.hasValue() || self.?forProvider.?storageProfile.?osDisk.?encryptionSettings.?keyEncryptionKey.?keyUrlSelector.hasValue() || self.?initProvider.?storageProfile.?osDisk.?encryptionSettings.?keyEncryptionKey.?keyUrl.hasValue() || self.?initProvider.?storageProfile.?osDisk.?encryptionSettings.?keyEncryptionKey.?keyUrlRef.hasValue() || self.?initProvider.?storageProfile.?osDisk.?encryptionSettings.?keyEncryptionKey.?keyUrlSelector.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: >-
                spec.forProvider.storageProfile.osDisk.encryptionSettings.keyEncryptionKey.sourceVault is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?storageProfile.?osDisk.?encryptionSettings.?keyEncryptionKey.hasValue() || self.?initProvider.?storageProfile.?osDisk.?encryptionSettings.?keyEncryptionKey.hasValue()) || self.?forProvider.?storageProfile.?osDisk.?encryptionSettings.?keyEncryptionKey.?sourceVault.hasValue() || self.?initProvider.?storageProfile.?osDisk.?encryptionSettings.?keyEncryptionKey.?sourceVault.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
          status:
            description: What the provider last saw and did.
            properties:
              armApiVersion:
                description: The API version at which Azure was last read.
                type: string
              atProvider:
                description: What Azure last returned, less secrets.
                properties:
                  additionalCapabilities:
                    properties:
                      enableFips1403Encryption:
                        type: boolean
                      hibernationEnabled:
                        type: boolean
                      ultraSSDEnabled:
                        type: boolean
                    type: object
                  applicationProfile:
                    properties:
                      galleryApplications:
                        items:
                          properties:
                            configurationReference:
                              type: string
                            enableAutomaticUpgrade:
                              type: boolean
                            order:
                              format: int64
                              type: integer
                            packageReferenceId:
                              type: string
                            tags:
                              type: string
                            treatFailureAsDeploymentFailure:
                              type: boolean
                          type: object
                        type: array
                    type: object
                  armBody:
                    description: What Azure returned and no typed field shows, in ARM's own shape, less secrets.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  availabilitySet:
                    properties:
                      id:
                        type: string
                    type: object
                  billingProfile:
                    properties:
                      maxPrice:
                        type: number
                    type: object
                  capacityReservation:
                    properties:
                      capacityReservationGroup:
                        properties:
                          id:
                            type: string
                        type: object
                      disableCapacityReservationAssignment:
                        type: boolean
                    type: object
                  diagnosticsProfile:
                    properties:
                      bootDiagnostics:
                        properties:
                          enabled:
                            type: boolean
                          storageUri:
                            type: string
                        type: object
                    type: object
                  evictionPolicy:
                    type: string
                  extendedLocation:
                    properties:
                      name:
                        type: string
                      type:
                        type: string
                    type: object
                  extensionsTimeBudget:
                    type: string
                  hardwareProfile:
                    properties:
                      processorMode:
                        type: string
                      vmSize:
                        type: string
                      vmSizeProperties:
                        properties:
                          vCPUsAvailable:
                            format: int64
                            type: integer
                          vCPUsPerCore:
                            format: int64
                            type: integer
                        type: object
                    type: object
                  host:
                    properties:
                      id:
                        type: string
                    type: object
                  hostGroup:
                    properties:
                      id:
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
                  instanceView:
                    properties:
                      assignedHost:
                        type: string
                      bootDiagnostics:
                        properties:
                          consoleScreenshotBlobUri:
                            type: string
                          serialConsoleLogBlobUri:
                            type: string
                          status:
                            properties:
                              code:
                                type: string
                              displayStatus:
                                type: string
                              level:
                                type: string
                              message:
                                type: string
                              time:
                                type: string
                            type: object
                        type: object
                      capacityReservationType:
                        type: string
                      computerName:
                        type: string
                      disks:
                        items:
                          properties:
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
                                  enabled:
                                    type: boolean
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
                            name:
                              type: string
                            statuses:
                              items:
                                properties:
                                  code:
                                    type: string
                                  displayStatus:
                                    type: string
                                  level:
                                    type: string
                                  message:
                                    type: string
                                  time:
                                    type: string
                                type: object
                              type: array
                            storageAlignmentStatus:
                              type: string
                          type: object
                        type: array
                      extensions:
                        items:
                          properties:
                            name:
                              type: string
                            statuses:
                              items:
                                properties:
                                  code:
                                    type: string
                                  displayStatus:
                                    type: string
                                  level:
                                    type: string
                                  message:
                                    type: string
                                  time:
                                    type: string
                                type: object
                              type: array
                            substatuses:
                              items:
                                properties:
                                  code:
                                    type: string
                                  displayStatus:
                                    type: string
                                  level:
                                    type: string
                                  message:
                                    type: string
                                  time:
                                    type: string
                                type: object
                              type: array
                            type:
                              type: string
                            typeHandlerVersion:
                              type: string
                          type: object
                        type: array
                      hyperVGeneration:
                        type: string
                      interconnectInstanceView:
                        properties:
                          interconnectSubgroupId:
                            type: string
                        type: object
                      isVMInStandbyPool:
                        type: boolean
                      maintenanceRedeployStatus:
                        properties:
                          isCustomerInitiatedMaintenanceAllowed:
                            type: boolean
                          lastOperationMessage:
                            type: string
                          lastOperationResultCode:
                            type: string
                          maintenanceWindowEndTime:
                            type: string
                          maintenanceWindowStartTime:
                            type: string
                          preMaintenanceWindowEndTime:
                            type: string
                          preMaintenanceWindowStartTime:
                            type: string
                        type: object
                      osName:
                        type: string
                      osVersion:
                        type: string
                      patchStatus:
                        properties:
                          availablePatchSummary:
                            properties:
                              assessmentActivityId:
                                type: string
                              criticalAndSecurityPatchCount:
                                format: int64
                                type: integer
                              error:
                                properties:
                                  code:
                                    type: string
                                  details:
                                    items:
                                      properties:
                                        code:
                                          type: string
                                        message:
                                          type: string
                                        target:
                                          type: string
                                      type: object
                                    type: array
                                  innererror:
                                    properties:
                                      errordetail:
                                        type: string
                                      exceptiontype:
                                        type: string
                                    type: object
                                  message:
                                    type: string
                                  target:
                                    type: string
                                type: object
                              lastModifiedTime:
                                type: string
                              otherPatchCount:
                                format: int64
                                type: integer
                              rebootPending:
                                type: boolean
                              startTime:
                                type: string
                              status:
                                type: string
                            type: object
                          configurationStatuses:
                            items:
                              properties:
                                code:
                                  type: string
                                displayStatus:
                                  type: string
                                level:
                                  type: string
                                message:
                                  type: string
                                time:
                                  type: string
                              type: object
                            type: array
                          lastPatchInstallationSummary:
                            properties:
                              error:
                                properties:
                                  code:
                                    type: string
                                  details:
                                    items:
                                      properties:
                                        code:
                                          type: string
                                        message:
                                          type: string
                                        target:
                                          type: string
                                      type: object
                                    type: array
                                  innererror:
                                    properties:
                                      errordetail:
                                        type: string
                                      exceptiontype:
                                        type: string
                                    type: object
                                  message:
                                    type: string
                                  target:
                                    type: string
                                type: object
                              excludedPatchCount:
                                format: int64
                                type: integer
                              failedPatchCount:
                                format: int64
                                type: integer
                              installationActivityId:
                                type: string
                              installedPatchCount:
                                format: int64
                                type: integer
                              lastModifiedTime:
                                type: string
                              maintenanceWindowExceeded:
                                type: boolean
                              notSelectedPatchCount:
                                format: int64
                                type: integer
                              pendingPatchCount:
                                format: int64
                                type: integer
                              startTime:
                                type: string
                              status:
                                type: string
                            type: object
                        type: object
                      platformFaultDomain:
                        format: int64
                        type: integer
                      platformUpdateDomain:
                        format: int64
                        type: integer
                      rdpThumbPrint:
                        type: string
                      statuses:
                        items:
                          properties:
                            code:
                              type: string
                            displayStatus:
                              type: string
                            level:
                              type: string
                            message:
                              type: string
                            time:
                              type: string
                          type: object
                        type: array
                      vmAgent:
                        properties:
                          extensionHandlers:
                            items:
                              properties:
                                status:
                                  properties:
                                    code:
                                      type: string
                                    displayStatus:
                                      type: string
                                    level:
                                      type: string
                                    message:
                                      type: string
                                    time:
                                      type: string
                                  type: object
                                type:
                                  type: string
                                typeHandlerVersion:
                                  type: string
                              type: object
                            type: array
                          statuses:
                            items:
                              properties:
                                code:
                                  type: string
                                displayStatus:
                                  type: string
                                level:
                                  type: string
                                message:
                                  type: string
                                time:
                                  type: string
                              type: object
                            type: array
                          vmAgentVersion:
                            type: string
                        type: object
                      vmHealth:
                        properties:
                          status:
                            properties:
                              code:
                                type: string
                              displayStatus:
                                type: string
                              level:
                                type: string
                              message:
                                type: string
                              time:
                                type: string
                            type: object
                        type: object
                    type: object
                  interconnectBlockProfile:
                    properties:
                      interconnectBlock:
                        properties:
                          id:
                            type: string
                        type: object
                    type: object
                  licenseType:
                    type: string
                  location:
                    type: string
                  managedBy:
                    type: string
                  name:
                    type: string
                  networkProfile:
                    properties:
                      interconnectGroupProfile:
                        properties:
                          interconnectGroup:
                            properties:
                              id:
                                type: string
                            type: object
                          subgroups:
                            items:
                              properties:
                                id:
                                  type: string
                              type: object
                            type: array
                        type: object
                      networkApiVersion:
                        type: string
                      networkInterfaceConfigurations:
                        items:
                          properties:
                            auxiliaryMode:
                              type: string
                            auxiliarySku:
                              type: string
                            deleteOption:
                              type: string
                            disableTcpStateTracking:
                              type: boolean
                            dnsSettings:
                              properties:
                                dnsServers:
                                  items:
                                    type: string
                                  type: array
                              type: object
                            dscpConfiguration:
                              properties:
                                id:
                                  type: string
                              type: object
                            enableAcceleratedNetworking:
                              type: boolean
                            enableFpga:
                              type: boolean
                            enableIPForwarding:
                              type: boolean
                            ipConfigurations:
                              items:
                                properties:
                                  applicationGatewayBackendAddressPools:
                                    items:
                                      properties:
                                        id:
                                          type: string
                                      type: object
                                    type: array
                                  applicationSecurityGroups:
                                    items:
                                      properties:
                                        id:
                                          type: string
                                      type: object
                                    type: array
                                  loadBalancerBackendAddressPools:
                                    items:
                                      properties:
                                        id:
                                          type: string
                                      type: object
                                    type: array
                                  name:
                                    type: string
                                  primary:
                                    type: boolean
                                  privateIPAddressVersion:
                                    type: string
                                  publicIPAddressConfiguration:
                                    properties:
                                      deleteOption:
                                        type: string
                                      dnsSettings:
                                        properties:
                                          domainNameLabel:
                                            type: string
                                          domainNameLabelScope:
                                            type: string
                                        type: object
                                      idleTimeoutInMinutes:
                                        format: int64
                                        type: integer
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
                                      name:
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
                                    type: object
                                  subnet:
                                    properties:
                                      id:
                                        type: string
                                    type: object
                                type: object
                              type: array
                            name:
                              type: string
                            networkSecurityGroup:
                              properties:
                                id:
                                  type: string
                              type: object
                            primary:
                              type: boolean
                            tags:
                              additionalProperties:
                                type: string
                              type: object
                          type: object
                        type: array
                      networkInterfaces:
                        items:
                          properties:
                            deleteOption:
                              type: string
                            id:
                              type: string
                            primary:
                              type: boolean
                          type: object
                        type: array
                    type: object
                  osProfile:
                    properties:
                      adminUsername:
                        type: string
                      allowExtensionOperations:
                        type: boolean
                      computerName:
                        type: string
                      customData:
                        type: string
                      linuxConfiguration:
                        properties:
                          disablePasswordAuthentication:
                            type: boolean
                          enableVMAgentPlatformUpdates:
                            type: boolean
                          patchSettings:
                            properties:
                              assessmentMode:
                                type: string
                              automaticByPlatformSettings:
                                properties:
                                  bypassPlatformSafetyChecksOnUserSchedule:
                                    type: boolean
                                  rebootSetting:
                                    type: string
                                type: object
                              patchMode:
                                type: string
                            type: object
                          provisionVMAgent:
                            type: boolean
                          ssh:
                            properties:
                              publicKeys:
                                items:
                                  properties:
                                    keyData:
                                      type: string
                                    path:
                                      type: string
                                  type: object
                                type: array
                            type: object
                        type: object
                      requireGuestProvisionSignal:
                        type: boolean
                      secrets:
                        items:
                          properties:
                            sourceVault:
                              properties:
                                id:
                                  type: string
                              type: object
                            vaultCertificates:
                              items:
                                properties:
                                  certificateStore:
                                    type: string
                                  certificateUrl:
                                    type: string
                                type: object
                              type: array
                          type: object
                        type: array
                      windowsConfiguration:
                        properties:
                          additionalUnattendContent:
                            items:
                              properties:
                                componentName:
                                  type: string
                                content:
                                  type: string
                                passName:
                                  type: string
                                settingName:
                                  type: string
                              type: object
                            type: array
                          enableAutomaticUpdates:
                            type: boolean
                          enableVMAgentPlatformUpdates:
                            type: boolean
                          patchSettings:
                            properties:
                              assessmentMode:
                                type: string
                              automaticByPlatformSettings:
                                properties:
                                  bypassPlatformSafetyChecksOnUserSchedule:
                                    type: boolean
                                  rebootSetting:
                                    type: string
                                type: object
                              enableHotpatching:
                                type: boolean
                              patchMode:
                                type: string
                            type: object
                          provisionVMAgent:
                            type: boolean
                          timeZone:
                            type: string
                          winRM:
                            properties:
                              listeners:
                                items:
                                  properties:
                                    certificateUrl:
                                      type: string
                                    protocol:
                                      type: string
                                  type: object
                                type: array
                            type: object
                        type: object
                    type: object
                  placement:
                    properties:
                      excludeZones:
                        items:
                          type: string
                        type: array
                      includeZones:
                        items:
                          type: string
                        type: array
                      zonePlacementPolicy:
                        type: string
                    type: object
                  plan:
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
                  platformFaultDomain:
                    format: int64
                    type: integer
                  priority:
                    type: string
                  provisioningState:
                    type: string
                  proximityPlacementGroup:
                    properties:
                      id:
                        type: string
                    type: object
                  resiliencyProfile:
                    properties:
                      zoneMovement:
                        properties:
                          isEnabled:
                            type: boolean
                        type: object
                    type: object
                  resources:
                    items:
                      properties:
                        autoUpgradeMinorVersion:
                          type: boolean
                        enableAutomaticUpgrade:
                          type: boolean
                        forceUpdateTag:
                          type: string
                        id:
                          type: string
                        instanceView:
                          properties:
                            name:
                              type: string
                            statuses:
                              items:
                                properties:
                                  code:
                                    type: string
                                  displayStatus:
                                    type: string
                                  level:
                                    type: string
                                  message:
                                    type: string
                                  time:
                                    type: string
                                type: object
                              type: array
                            substatuses:
                              items:
                                properties:
                                  code:
                                    type: string
                                  displayStatus:
                                    type: string
                                  level:
                                    type: string
                                  message:
                                    type: string
                                  time:
                                    type: string
                                type: object
                              type: array
                            type:
                              type: string
                            typeHandlerVersion:
                              type: string
                          type: object
                        location:
                          type: string
                        name:
                          type: string
                        protectedSettingsFromKeyVault:
                          properties:
                            secretUrl:
                              type: string
                            sourceVault:
                              properties:
                                id:
                                  type: string
                              type: object
                          type: object
                        provisionAfterExtensions:
                          items:
                            type: string
                          type: array
                        provisioningState:
                          type: string
                        publisher:
                          type: string
                        settings:
                          x-kubernetes-preserve-unknown-fields: true
                        suppressFailures:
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
                        type:
                          type: string
                        typeHandlerVersion:
                          type: string
                      type: object
                    type: array
                  scheduledEventsPolicy:
                    properties:
                      allInstancesDown:
                        properties:
                          automaticallyApprove:
                            type: boolean
                        type: object
                      scheduledEventsAdditionalPublishingTargets:
                        properties:
                          eventGridAndResourceGraph:
                            properties:
                              enable:
                                type: boolean
                              scheduledEventsApiVersion:
                                type: string
                            type: object
                        type: object
                      userInitiatedReboot:
                        properties:
                          automaticallyApprove:
                            type: boolean
                        type: object
                      userInitiatedRedeploy:
                        properties:
                          automaticallyApprove:
                            type: boolean
                        type: object
                    type: object
                  scheduledEventsProfile:
                    properties:
                      osImageNotificationProfile:
                        properties:
                          enable:
                            type: boolean
                          notBeforeTimeout:
                            type: string
                        type: object
                      terminateNotificationProfile:
                        properties:
                          enable:
                            type: boolean
                          notBeforeTimeout:
                            type: string
                        type: object
                    type: object
                  securityProfile:
                    properties:
                      encryptionAtHost:
                        type: boolean
                      encryptionIdentity:
                        properties:
                          userAssignedIdentityResourceId:
                            type: string
                        type: object
                      proxyAgentSettings:
                        properties:
                          addProxyAgentExtension:
                            type: boolean
                          enabled:
                            type: boolean
                          imds:
                            properties:
                              inVMAccessControlProfileReferenceId:
                                type: string
                              mode:
                                type: string
                              useLocalFileRules:
                                type: boolean
                            type: object
                          keyIncarnationId:
                            format: int64
                            type: integer
                          mode:
                            type: string
                          wireServer:
                            properties:
                              inVMAccessControlProfileReferenceId:
                                type: string
                              mode:
                                type: string
                              useLocalFileRules:
                                type: boolean
                            type: object
                        type: object
                      securityType:
                        type: string
                      uefiSettings:
                        properties:
                          secureBootEnabled:
                            type: boolean
                          vTpmEnabled:
                            type: boolean
                        type: object
                    type: object
                  storageProfile:
                    properties:
                      alignRegionalDisksToVMZone:
                        type: boolean
                      dataDisks:
                        items:
                          properties:
                            caching:
                              type: string
                            createOption:
                              type: string
                            deleteOption:
                              type: string
                            detachOption:
                              type: string
                            diskIOPSReadWrite:
                              format: int64
                              type: integer
                            diskMBpsReadWrite:
                              format: int64
                              type: integer
                            diskSizeGB:
                              format: int64
                              type: integer
                            image:
                              properties:
                                uri:
                                  type: string
                              type: object
                            lun:
                              format: int64
                              type: integer
                            managedDisk:
                              properties:
                                additionalDiskProperties:
                                  properties:
                                    managedDiskProperties:
                                      properties:
                                        availabilityPolicy:
                                          properties:
                                            actionOnDiskDelay:
                                              type: string
                                          type: object
                                        burstingEnabled:
                                          type: boolean
                                        diskAccessId:
                                          type: string
                                        diskIOPSReadOnly:
                                          format: int64
                                          type: integer
                                        diskMBpsReadOnly:
                                          format: int64
                                          type: integer
                                        logicalSectorSize:
                                          format: int64
                                          type: integer
                                        maxShares:
                                          format: int64
                                          type: integer
                                        networkAccessPolicy:
                                          type: string
                                        optimizedForFrequentAttach:
                                          type: boolean
                                        performancePlus:
                                          type: boolean
                                        tier:
                                          type: string
                                      type: object
                                  type: object
                                diskEncryptionSet:
                                  properties:
                                    id:
                                      type: string
                                  type: object
                                id:
                                  type: string
                                securityProfile:
                                  properties:
                                    diskEncryptionSet:
                                      properties:
                                        id:
                                          type: string
                                      type: object
                                    securityEncryptionType:
                                      type: string
                                  type: object
                                storageAccountType:
                                  type: string
                              type: object
                            name:
                              type: string
                            sourceResource:
                              properties:
                                id:
                                  type: string
                              type: object
                            storageFaultDomainAlignment:
                              type: string
                            toBeDetached:
                              type: boolean
                            vhd:
                              properties:
                                uri:
                                  type: string
                              type: object
                            writeAcceleratorEnabled:
                              type: boolean
                          type: object
                        type: array
                      diskApiVersion:
                        type: string
                      diskControllerType:
                        type: string
                      imageReference:
                        properties:
                          communityGalleryImageId:
                            type: string
                          exactVersion:
                            type: string
                          id:
                            type: string
                          offer:
                            type: string
                          publisher:
                            type: string
                          sharedGalleryImageId:
                            type: string
                          sku:
                            type: string
                          version:
                            type: string
                        type: object
                      osDisk:
                        properties:
                          caching:
                            type: string
                          createOption:
                            type: string
                          deleteOption:
                            type: string
                          diffDiskSettings:
                            properties:
                              enableFullCaching:
                                type: boolean
                              option:
                                type: string
                              placement:
                                type: string
                            type: object
                          diskSizeGB:
                            format: int64
                            type: integer
                          encryptionSettings:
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
                              enabled:
                                type: boolean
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
                          image:
                            properties:
                              uri:
                                type: string
                            type: object
                          managedDisk:
                            properties:
                              additionalDiskProperties:
                                properties:
                                  managedDiskProperties:
                                    properties:
                                      availabilityPolicy:
                                        properties:
                                          actionOnDiskDelay:
                                            type: string
                                        type: object
                                      burstingEnabled:
                                        type: boolean
                                      diskAccessId:
                                        type: string
                                      diskIOPSReadOnly:
                                        format: int64
                                        type: integer
                                      diskMBpsReadOnly:
                                        format: int64
                                        type: integer
                                      logicalSectorSize:
                                        format: int64
                                        type: integer
                                      maxShares:
                                        format: int64
                                        type: integer
                                      networkAccessPolicy:
                                        type: string
                                      optimizedForFrequentAttach:
                                        type: boolean
                                      performancePlus:
                                        type: boolean
                                      tier:
                                        type: string
                                    type: object
                                type: object
                              diskEncryptionSet:
                                properties:
                                  id:
                                    type: string
                                type: object
                              id:
                                type: string
                              securityProfile:
                                properties:
                                  diskEncryptionSet:
                                    properties:
                                      id:
                                        type: string
                                    type: object
                                  securityEncryptionType:
                                    type: string
                                type: object
                              storageAccountType:
                                type: string
                            type: object
                          name:
                            type: string
                          osType:
                            type: string
                          storageFaultDomainAlignment:
                            type: string
                          vhd:
                            properties:
                              uri:
                                type: string
                            type: object
                          writeAcceleratorEnabled:
                            type: boolean
                        type: object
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
                  timeCreated:
                    type: string
                  userData:
                    type: string
                  virtualMachineScaleSet:
                    properties:
                      id:
                        type: string
                    type: object
                  vmId:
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
