apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: containerapps.app.azurenative.m.crossplane.io
spec:
  group: app.azurenative.m.crossplane.io
  names:
    categories:
    - crossplane
    - managed
    - azurenative
    kind: ContainerApp
    listKind: ContainerAppList
    plural: containerapps
    singular: containerapp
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
        description: Manages Microsoft.App/containerApps, at API version 2026-01-01 or 2024-03-01.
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
                      configuration:
                        properties:
                          identitySettings:
                            items:
                              allOf:
                              - anyOf:
                                - required:
                                  - identity
                                - required:
                                  - identityRef
                                - required:
                                  - identitySelector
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
                            configuration:
                              required:
                              - identitySettings
                          required:
                          - configuration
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
                      configuration:
                        properties:
                          ingress:
                            properties:
                              additionalPortMappings:
                                items:
                                  required:
                                  - external
                                  - targetPort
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
                            configuration:
                              properties:
                                ingress:
                                  required:
                                  - additionalPortMappings
                              required:
                              - ingress
                          required:
                          - configuration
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
                      configuration:
                        properties:
                          ingress:
                            properties:
                              customDomains:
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
                          properties:
                            configuration:
                              properties:
                                ingress:
                                  required:
                                  - customDomains
                              required:
                              - ingress
                          required:
                          - configuration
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
                      configuration:
                        properties:
                          ingress:
                            properties:
                              ipSecurityRestrictions:
                                items:
                                  required:
                                  - action
                                  - ipAddressRange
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
                            configuration:
                              properties:
                                ingress:
                                  required:
                                  - ipSecurityRestrictions
                              required:
                              - ingress
                          required:
                          - configuration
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
                      template:
                        properties:
                          containers:
                            items:
                              properties:
                                probes:
                                  items:
                                    properties:
                                      httpGet:
                                        properties:
                                          httpHeaders:
                                            items:
                                              required:
                                              - name
                                              - value
                                        required:
                                        - port
                                      tcpSocket:
                                        required:
                                        - port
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
                            template:
                              required:
                              - containers
                          required:
                          - template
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
                  configuration:
                    properties:
                      activeRevisionsMode:
                        description: "Known values: Multiple, Single."
                        type: string
                      dapr:
                        properties:
                          appHealth:
                            properties:
                              enabled:
                                type: boolean
                              path:
                                type: string
                              probeIntervalSeconds:
                                format: int64
                                type: integer
                              probeTimeoutMilliseconds:
                                format: int64
                                type: integer
                              threshold:
                                type: number
                            type: object
                          appId:
                            type: string
                          appPort:
                            format: int64
                            type: integer
                          appProtocol:
                            description: "Known values: http, grpc."
                            type: string
                          enableApiLogging:
                            type: boolean
                          enabled:
                            type: boolean
                          httpMaxRequestSize:
                            format: int64
                            type: integer
                          httpReadBufferSize:
                            format: int64
                            type: integer
                          logLevel:
                            description: "Known values: info, debug, warn, error."
                            type: string
                          maxConcurrency:
                            format: int64
                            type: integer
                        type: object
                      identitySettings:
                        items:
                          properties:
                            identity:
                              description: Required.
                              type: string
                            identityRef:
                              description: >-
                                Fills identity from an object, by default of kind UserAssignedIdentity, chosen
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
                            identitySelector:
                              description: >-
                                Fills identity from an object, by default of kind UserAssignedIdentity, chosen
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
                            lifecycle:
                              description: "Known values: None, Main, Init, All."
                              type: string
                          type: object
                        type: array
                      ingress:
                        properties:
                          additionalPortMappings:
                            items:
                              properties:
                                exposedPort:
                                  format: int64
                                  type: integer
                                external:
                                  description: Required.
                                  type: boolean
                                targetPort:
                                  description: Required.
                                  format: int64
                                  type: integer
                              type: object
                            type: array
                          allowInsecure:
                            type: boolean
                          clientCertificateMode:
                            description: "Known values: ignore, accept, require."
                            type: string
                          corsPolicy:
                            properties:
                              allowCredentials:
                                type: boolean
                              allowedHeaders:
                                items:
                                  type: string
                                type: array
                              allowedMethods:
                                items:
                                  type: string
                                type: array
                              allowedOrigins:
                                description: Required.
                                items:
                                  type: string
                                type: array
                              exposeHeaders:
                                items:
                                  type: string
                                type: array
                              maxAge:
                                format: int64
                                type: integer
                            type: object
                          customDomains:
                            items:
                              properties:
                                bindingType:
                                  description: "Known values: Disabled, SniEnabled, Auto."
                                  type: string
                                certificateId:
                                  type: string
                                certificateIdRef:
                                  description: >-
                                    Fills certificateId from an object of the given apiVersion and kind, chosen by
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
                                certificateIdSelector:
                                  description: >-
                                    Fills certificateId from an object of the given apiVersion and kind, chosen by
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
                                name:
                                  description: Required.
                                  type: string
                              type: object
                            type: array
                          exposedPort:
                            format: int64
                            type: integer
                          external:
                            type: boolean
                          ipSecurityRestrictions:
                            items:
                              properties:
                                action:
                                  description: |-
                                    Known values: Allow, Deny.
                                    Required.
                                  type: string
                                description:
                                  type: string
                                ipAddressRange:
                                  description: Required.
                                  type: string
                                name:
                                  description: Required.
                                  type: string
                              type: object
                            type: array
                          stickySessions:
                            properties:
                              affinity:
                                description: "Known values: sticky, none."
                                type: string
                            type: object
                          targetPort:
                            format: int64
                            type: integer
                          traffic:
                            items:
                              properties:
                                label:
                                  type: string
                                latestRevision:
                                  type: boolean
                                revisionName:
                                  type: string
                                weight:
                                  format: int64
                                  type: integer
                              type: object
                            type: array
                          transport:
                            description: "Known values: auto, http, http2, tcp."
                            type: string
                        type: object
                      maxInactiveRevisions:
                        format: int64
                        type: integer
                      registries:
                        items:
                          properties:
                            identity:
                              type: string
                            identityRef:
                              description: >-
                                Fills identity from an object, by default of kind UserAssignedIdentity, chosen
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
                            identitySelector:
                              description: >-
                                Fills identity from an object, by default of kind UserAssignedIdentity, chosen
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
                            passwordSecretRef:
                              type: string
                            server:
                              type: string
                            username:
                              type: string
                          type: object
                        type: array
                      runtime:
                        properties:
                          java:
                            properties:
                              enableMetrics:
                                type: boolean
                            type: object
                        type: object
                      secrets:
                        items:
                          properties:
                            identity:
                              type: string
                            identityRef:
                              description: >-
                                Fills identity from an object, by default of kind UserAssignedIdentity, chosen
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
                            identitySelector:
                              description: >-
                                Fills identity from an object, by default of kind UserAssignedIdentity, chosen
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
                            keyVaultUrl:
                              type: string
                            keyVaultUrlRef:
                              description: >-
                                Fills keyVaultUrl from an object, by default of kind KeyVaultSecret, chosen by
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
                            keyVaultUrlSelector:
                              description: >-
                                Fills keyVaultUrl from an object, by default of kind KeyVaultSecret, chosen by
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
                            name:
                              type: string
                            valueSecretRef:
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
                          type: object
                        type: array
                      service:
                        properties:
                          type:
                            description: Required.
                            type: string
                        type: object
                    type: object
                  environmentId:
                    description: Cannot be changed after creation.
                    type: string
                  environmentIdRef:
                    description: >-
                      Fills environmentId from an object, by default of kind ManagedEnvironment or
                      ConnectedEnvironment, chosen by name.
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
                  environmentIdSelector:
                    description: >-
                      Fills environmentId from an object, by default of kind ManagedEnvironment or
                      ConnectedEnvironment, chosen by labels.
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
                  extendedLocation:
                    properties:
                      name:
                        type: string
                      type:
                        description: "Known values: CustomLocation."
                        type: string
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
                  kind:
                    description: "Known values: workflowapp, functionapp."
                    type: string
                  location:
                    description: |-
                      Required.
                      Cannot be changed after creation.
                    type: string
                  managedBy:
                    type: string
                  managedEnvironmentId:
                    description: Cannot be changed after creation.
                    type: string
                  managedEnvironmentIdRef:
                    description: >-
                      Fills managedEnvironmentId from an object, by default of kind
                      ManagedEnvironment, chosen by name.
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
                  managedEnvironmentIdSelector:
                    description: >-
                      Fills managedEnvironmentId from an object, by default of kind
                      ManagedEnvironment, chosen by labels.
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
                  template:
                    properties:
                      containers:
                        items:
                          properties:
                            args:
                              items:
                                type: string
                              type: array
                            command:
                              items:
                                type: string
                              type: array
                            env:
                              items:
                                properties:
                                  name:
                                    type: string
                                  secretRef:
                                    type: string
                                  value:
                                    type: string
                                type: object
                              type: array
                            image:
                              type: string
                            name:
                              type: string
                            probes:
                              items:
                                properties:
                                  failureThreshold:
                                    format: int64
                                    type: integer
                                  httpGet:
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        items:
                                          properties:
                                            name:
                                              description: Required.
                                              type: string
                                            value:
                                              description: Required.
                                              type: string
                                          type: object
                                        type: array
                                      path:
                                        type: string
                                      port:
                                        description: Required.
                                        format: int64
                                        type: integer
                                      scheme:
                                        description: "Known values: HTTP, HTTPS."
                                        type: string
                                    type: object
                                  initialDelaySeconds:
                                    format: int64
                                    type: integer
                                  periodSeconds:
                                    format: int64
                                    type: integer
                                  successThreshold:
                                    format: int64
                                    type: integer
                                  tcpSocket:
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        description: Required.
                                        format: int64
                                        type: integer
                                    type: object
                                  terminationGracePeriodSeconds:
                                    format: int64
                                    type: integer
                                  timeoutSeconds:
                                    format: int64
                                    type: integer
                                  type:
                                    description: "Known values: Liveness, Readiness, Startup."
                                    type: string
                                type: object
                              type: array
                            resources:
                              properties:
                                cpu:
                                  type: number
                                memory:
                                  type: string
                              type: object
                            volumeMounts:
                              items:
                                properties:
                                  mountPath:
                                    type: string
                                  subPath:
                                    type: string
                                  volumeName:
                                    type: string
                                type: object
                              type: array
                          type: object
                        type: array
                      initContainers:
                        items:
                          properties:
                            args:
                              items:
                                type: string
                              type: array
                            command:
                              items:
                                type: string
                              type: array
                            env:
                              items:
                                properties:
                                  name:
                                    type: string
                                  secretRef:
                                    type: string
                                  value:
                                    type: string
                                type: object
                              type: array
                            image:
                              type: string
                            name:
                              type: string
                            resources:
                              properties:
                                cpu:
                                  type: number
                                memory:
                                  type: string
                              type: object
                            volumeMounts:
                              items:
                                properties:
                                  mountPath:
                                    type: string
                                  subPath:
                                    type: string
                                  volumeName:
                                    type: string
                                type: object
                              type: array
                          type: object
                        type: array
                      revisionSuffix:
                        type: string
                      scale:
                        properties:
                          cooldownPeriod:
                            format: int64
                            type: integer
                          maxReplicas:
                            format: int64
                            type: integer
                          minReplicas:
                            format: int64
                            type: integer
                          pollingInterval:
                            format: int64
                            type: integer
                          rules:
                            items:
                              properties:
                                azureQueue:
                                  properties:
                                    accountName:
                                      type: string
                                    auth:
                                      items:
                                        properties:
                                          secretRef:
                                            type: string
                                          triggerParameter:
                                            type: string
                                        type: object
                                      type: array
                                    identity:
                                      type: string
                                    identityRef:
                                      description: >-
                                        Fills identity from an object, by default of kind UserAssignedIdentity, chosen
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
                                    identitySelector:
                                      description: >-
                                        Fills identity from an object, by default of kind UserAssignedIdentity, chosen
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
                                    queueLength:
                                      format: int64
                                      type: integer
                                    queueName:
                                      type: string
                                  type: object
                                custom:
                                  properties:
                                    auth:
                                      items:
                                        properties:
                                          secretRef:
                                            type: string
                                          triggerParameter:
                                            type: string
                                        type: object
                                      type: array
                                    identity:
                                      type: string
                                    identityRef:
                                      description: >-
                                        Fills identity from an object, by default of kind UserAssignedIdentity, chosen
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
                                    identitySelector:
                                      description: >-
                                        Fills identity from an object, by default of kind UserAssignedIdentity, chosen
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
                                    metadata:
                                      additionalProperties:
                                        type: string
                                      type: object
                                    type:
                                      type: string
                                  type: object
                                http:
                                  properties:
                                    auth:
                                      items:
                                        properties:
                                          secretRef:
                                            type: string
                                          triggerParameter:
                                            type: string
                                        type: object
                                      type: array
                                    identity:
                                      type: string
                                    identityRef:
                                      description: >-
                                        Fills identity from an object, by default of kind UserAssignedIdentity, chosen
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
                                    identitySelector:
                                      description: >-
                                        Fills identity from an object, by default of kind UserAssignedIdentity, chosen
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
                                    metadata:
                                      additionalProperties:
                                        type: string
                                      type: object
                                  type: object
                                name:
                                  type: string
                                tcp:
                                  properties:
                                    auth:
                                      items:
                                        properties:
                                          secretRef:
                                            type: string
                                          triggerParameter:
                                            type: string
                                        type: object
                                      type: array
                                    identity:
                                      type: string
                                    identityRef:
                                      description: >-
                                        Fills identity from an object, by default of kind UserAssignedIdentity, chosen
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
                                    identitySelector:
                                      description: >-
                                        Fills identity from an object, by default of kind UserAssignedIdentity, chosen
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
                                    metadata:
                                      additionalProperties:
                                        type: string
                                      type: object
                                  type: object
                              type: object
                            type: array
                        type: object
                      serviceBinds:
                        items:
                          properties:
                            name:
                              type: string
                            serviceId:
                              type: string
                            serviceIdRef:
                              description: Fills serviceId from an object of the given apiVersion and kind, chosen by name.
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
                            serviceIdSelector:
                              description: >-
                                Fills serviceId from an object of the given apiVersion and kind, chosen by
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
                      terminationGracePeriodSeconds:
                        format: int64
                        type: integer
                      volumes:
                        items:
                          properties:
                            mountOptions:
                              type: string
                            name:
                              type: string
                            secrets:
                              items:
                                properties:
                                  path:
                                    type: string
                                  secretRef:
                                    type: string
                                type: object
                              type: array
                            storageName:
                              type: string
                            storageType:
                              description: "Known values: AzureFile, EmptyDir, Secret, NfsAzureFile."
                              type: string
                          type: object
                        type: array
                    type: object
                  workloadProfileName:
                    type: string
                type: object
              initProvider:
                description: Fields to send at creation, and leave to Azure afterwards.
                properties:
                  configuration:
                    properties:
                      activeRevisionsMode:
                        type: string
                      dapr:
                        properties:
                          appHealth:
                            properties:
                              enabled:
                                type: boolean
                              path:
                                type: string
                              probeIntervalSeconds:
                                format: int64
                                type: integer
                              probeTimeoutMilliseconds:
                                format: int64
                                type: integer
                              threshold:
                                type: number
                            type: object
                          appId:
                            type: string
                          appPort:
                            format: int64
                            type: integer
                          appProtocol:
                            type: string
                          enableApiLogging:
                            type: boolean
                          enabled:
                            type: boolean
                          httpMaxRequestSize:
                            format: int64
                            type: integer
                          httpReadBufferSize:
                            format: int64
                            type: integer
                          logLevel:
                            type: string
                          maxConcurrency:
                            format: int64
                            type: integer
                        type: object
                      identitySettings:
                        items:
                          properties:
                            identity:
                              type: string
                            identityRef:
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
                            identitySelector:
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
                            lifecycle:
                              type: string
                          type: object
                        type: array
                      ingress:
                        properties:
                          additionalPortMappings:
                            items:
                              properties:
                                exposedPort:
                                  format: int64
                                  type: integer
                                external:
                                  type: boolean
                                targetPort:
                                  format: int64
                                  type: integer
                              type: object
                            type: array
                          allowInsecure:
                            type: boolean
                          clientCertificateMode:
                            type: string
                          corsPolicy:
                            properties:
                              allowCredentials:
                                type: boolean
                              allowedHeaders:
                                items:
                                  type: string
                                type: array
                              allowedMethods:
                                items:
                                  type: string
                                type: array
                              allowedOrigins:
                                items:
                                  type: string
                                type: array
                              exposeHeaders:
                                items:
                                  type: string
                                type: array
                              maxAge:
                                format: int64
                                type: integer
                            type: object
                          customDomains:
                            items:
                              properties:
                                bindingType:
                                  type: string
                                certificateId:
                                  type: string
                                certificateIdRef:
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
                                certificateIdSelector:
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
                                name:
                                  type: string
                              type: object
                            type: array
                          exposedPort:
                            format: int64
                            type: integer
                          external:
                            type: boolean
                          ipSecurityRestrictions:
                            items:
                              properties:
                                action:
                                  type: string
                                description:
                                  type: string
                                ipAddressRange:
                                  type: string
                                name:
                                  type: string
                              type: object
                            type: array
                          stickySessions:
                            properties:
                              affinity:
                                type: string
                            type: object
                          targetPort:
                            format: int64
                            type: integer
                          traffic:
                            items:
                              properties:
                                label:
                                  type: string
                                latestRevision:
                                  type: boolean
                                revisionName:
                                  type: string
                                weight:
                                  format: int64
                                  type: integer
                              type: object
                            type: array
                          transport:
                            type: string
                        type: object
                      maxInactiveRevisions:
                        format: int64
                        type: integer
                      registries:
                        items:
                          properties:
                            identity:
                              type: string
                            identityRef:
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
                            identitySelector:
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
                            passwordSecretRef:
                              type: string
                            server:
                              type: string
                            username:
                              type: string
                          type: object
                        type: array
                      runtime:
                        properties:
                          java:
                            properties:
                              enableMetrics:
                                type: boolean
                            type: object
                        type: object
                      secrets:
                        items:
                          properties:
                            identity:
                              type: string
                            identityRef:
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
                            identitySelector:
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
                            keyVaultUrl:
                              type: string
                            keyVaultUrlRef:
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
                            keyVaultUrlSelector:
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
                            name:
                              type: string
                            valueSecretRef:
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
                          type: object
                        type: array
                      service:
                        properties:
                          type:
                            type: string
                        type: object
                    type: object
                  environmentId:
                    type: string
                  environmentIdRef:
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
                  environmentIdSelector:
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
                  extendedLocation:
                    properties:
                      name:
                        type: string
                      type:
                        type: string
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
                  kind:
                    type: string
                  location:
                    type: string
                  managedBy:
                    type: string
                  managedEnvironmentId:
                    type: string
                  managedEnvironmentIdRef:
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
                  managedEnvironmentIdSelector:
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
                  template:
                    properties:
                      containers:
                        items:
                          properties:
                            args:
                              items:
                                type: string
                              type: array
                            command:
                              items:
                                type: string
                              type: array
                            env:
                              items:
                                properties:
                                  name:
                                    type: string
                                  secretRef:
                                    type: string
                                  value:
                                    type: string
                                type: object
                              type: array
                            image:
                              type: string
                            name:
                              type: string
                            probes:
                              items:
                                properties:
                                  failureThreshold:
                                    format: int64
                                    type: integer
                                  httpGet:
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        items:
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                          type: object
                                        type: array
                                      path:
                                        type: string
                                      port:
                                        format: int64
                                        type: integer
                                      scheme:
                                        type: string
                                    type: object
                                  initialDelaySeconds:
                                    format: int64
                                    type: integer
                                  periodSeconds:
                                    format: int64
                                    type: integer
                                  successThreshold:
                                    format: int64
                                    type: integer
                                  tcpSocket:
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        format: int64
                                        type: integer
                                    type: object
                                  terminationGracePeriodSeconds:
                                    format: int64
                                    type: integer
                                  timeoutSeconds:
                                    format: int64
                                    type: integer
                                  type:
                                    type: string
                                type: object
                              type: array
                            resources:
                              properties:
                                cpu:
                                  type: number
                                memory:
                                  type: string
                              type: object
                            volumeMounts:
                              items:
                                properties:
                                  mountPath:
                                    type: string
                                  subPath:
                                    type: string
                                  volumeName:
                                    type: string
                                type: object
                              type: array
                          type: object
                        type: array
                      initContainers:
                        items:
                          properties:
                            args:
                              items:
                                type: string
                              type: array
                            command:
                              items:
                                type: string
                              type: array
                            env:
                              items:
                                properties:
                                  name:
                                    type: string
                                  secretRef:
                                    type: string
                                  value:
                                    type: string
                                type: object
                              type: array
                            image:
                              type: string
                            name:
                              type: string
                            resources:
                              properties:
                                cpu:
                                  type: number
                                memory:
                                  type: string
                              type: object
                            volumeMounts:
                              items:
                                properties:
                                  mountPath:
                                    type: string
                                  subPath:
                                    type: string
                                  volumeName:
                                    type: string
                                type: object
                              type: array
                          type: object
                        type: array
                      revisionSuffix:
                        type: string
                      scale:
                        properties:
                          cooldownPeriod:
                            format: int64
                            type: integer
                          maxReplicas:
                            format: int64
                            type: integer
                          minReplicas:
                            format: int64
                            type: integer
                          pollingInterval:
                            format: int64
                            type: integer
                          rules:
                            items:
                              properties:
                                azureQueue:
                                  properties:
                                    accountName:
                                      type: string
                                    auth:
                                      items:
                                        properties:
                                          secretRef:
                                            type: string
                                          triggerParameter:
                                            type: string
                                        type: object
                                      type: array
                                    identity:
                                      type: string
                                    identityRef:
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
                                    identitySelector:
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
                                    queueLength:
                                      format: int64
                                      type: integer
                                    queueName:
                                      type: string
                                  type: object
                                custom:
                                  properties:
                                    auth:
                                      items:
                                        properties:
                                          secretRef:
                                            type: string
                                          triggerParameter:
                                            type: string
                                        type: object
                                      type: array
                                    identity:
                                      type: string
                                    identityRef:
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
                                    identitySelector:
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
                                    metadata:
                                      additionalProperties:
                                        type: string
                                      type: object
                                    type:
                                      type: string
                                  type: object
                                http:
                                  properties:
                                    auth:
                                      items:
                                        properties:
                                          secretRef:
                                            type: string
                                          triggerParameter:
                                            type: string
                                        type: object
                                      type: array
                                    identity:
                                      type: string
                                    identityRef:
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
                                    identitySelector:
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
                                    metadata:
                                      additionalProperties:
                                        type: string
                                      type: object
                                  type: object
                                name:
                                  type: string
                                tcp:
                                  properties:
                                    auth:
                                      items:
                                        properties:
                                          secretRef:
                                            type: string
                                          triggerParameter:
                                            type: string
                                        type: object
                                      type: array
                                    identity:
                                      type: string
                                    identityRef:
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
                                    identitySelector:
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
                                    metadata:
                                      additionalProperties:
                                        type: string
                                      type: object
                                  type: object
                              type: object
                            type: array
                        type: object
                      serviceBinds:
                        items:
                          properties:
                            name:
                              type: string
                            serviceId:
                              type: string
                            serviceIdRef:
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
                            serviceIdSelector:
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
                      terminationGracePeriodSeconds:
                        format: int64
                        type: integer
                      volumes:
                        items:
                          properties:
                            mountOptions:
                              type: string
                            name:
                              type: string
                            secrets:
                              items:
                                properties:
                                  path:
                                    type: string
                                  secretRef:
                                    type: string
                                type: object
                              type: array
                            storageName:
                              type: string
                            storageType:
                              type: string
                          type: object
                        type: array
                    type: object
                  workloadProfileName:
                    type: string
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
                spec.forProvider.configuration.ingress.corsPolicy.allowedOrigins is a required
                parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?configuration.?ingress.?corsPolicy.hasValue() || self.?initProvider.?configuration.?ingress.?corsPolicy.hasValue()) || self.?forProvider.?configuration.?ingress.?corsPolicy.?allowedOrigins.hasValue() || self.?initProvider.?configuration.?ingress.?corsPolicy.?allowedOrigins.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.configuration.service.type is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?configuration.?service.hasValue() || self.?initProvider.?configuration.?service.hasValue()) || self.?forProvider.?configuration.?service.?type.hasValue() || self.?initProvider.?configuration.?service.?type.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.identity.type is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?identity.hasValue() || self.?initProvider.?identity.hasValue()) || self.?forProvider.?identity.?type.hasValue() || self.?initProvider.?identity.?type.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.location is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || self.?forProvider.?location.hasValue() || self.?initProvider.?location.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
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
                  configuration:
                    properties:
                      activeRevisionsMode:
                        type: string
                      dapr:
                        properties:
                          appHealth:
                            properties:
                              enabled:
                                type: boolean
                              path:
                                type: string
                              probeIntervalSeconds:
                                format: int64
                                type: integer
                              probeTimeoutMilliseconds:
                                format: int64
                                type: integer
                              threshold:
                                type: number
                            type: object
                          appId:
                            type: string
                          appPort:
                            format: int64
                            type: integer
                          appProtocol:
                            type: string
                          enableApiLogging:
                            type: boolean
                          enabled:
                            type: boolean
                          httpMaxRequestSize:
                            format: int64
                            type: integer
                          httpReadBufferSize:
                            format: int64
                            type: integer
                          logLevel:
                            type: string
                          maxConcurrency:
                            format: int64
                            type: integer
                        type: object
                      identitySettings:
                        items:
                          properties:
                            identity:
                              type: string
                            lifecycle:
                              type: string
                          type: object
                        type: array
                      ingress:
                        properties:
                          additionalPortMappings:
                            items:
                              properties:
                                exposedPort:
                                  format: int64
                                  type: integer
                                external:
                                  type: boolean
                                targetPort:
                                  format: int64
                                  type: integer
                              type: object
                            type: array
                          allowInsecure:
                            type: boolean
                          clientCertificateMode:
                            type: string
                          corsPolicy:
                            properties:
                              allowCredentials:
                                type: boolean
                              allowedHeaders:
                                items:
                                  type: string
                                type: array
                              allowedMethods:
                                items:
                                  type: string
                                type: array
                              allowedOrigins:
                                items:
                                  type: string
                                type: array
                              exposeHeaders:
                                items:
                                  type: string
                                type: array
                              maxAge:
                                format: int64
                                type: integer
                            type: object
                          customDomains:
                            items:
                              properties:
                                bindingType:
                                  type: string
                                certificateId:
                                  type: string
                                name:
                                  type: string
                              type: object
                            type: array
                          exposedPort:
                            format: int64
                            type: integer
                          external:
                            type: boolean
                          fqdn:
                            type: string
                          ipSecurityRestrictions:
                            items:
                              properties:
                                action:
                                  type: string
                                description:
                                  type: string
                                ipAddressRange:
                                  type: string
                                name:
                                  type: string
                              type: object
                            type: array
                          stickySessions:
                            properties:
                              affinity:
                                type: string
                            type: object
                          targetPort:
                            format: int64
                            type: integer
                          traffic:
                            items:
                              properties:
                                label:
                                  type: string
                                latestRevision:
                                  type: boolean
                                revisionName:
                                  type: string
                                weight:
                                  format: int64
                                  type: integer
                              type: object
                            type: array
                          transport:
                            type: string
                        type: object
                      maxInactiveRevisions:
                        format: int64
                        type: integer
                      registries:
                        items:
                          properties:
                            identity:
                              type: string
                            passwordSecretRef:
                              type: string
                            server:
                              type: string
                            username:
                              type: string
                          type: object
                        type: array
                      runtime:
                        properties:
                          java:
                            properties:
                              enableMetrics:
                                type: boolean
                            type: object
                        type: object
                      secrets:
                        items:
                          properties:
                            identity:
                              type: string
                            keyVaultUrl:
                              type: string
                            name:
                              type: string
                          type: object
                        type: array
                      service:
                        properties:
                          type:
                            type: string
                        type: object
                    type: object
                  customDomainVerificationId:
                    type: string
                  environmentId:
                    type: string
                  eventStreamEndpoint:
                    type: string
                  extendedLocation:
                    properties:
                      name:
                        type: string
                      type:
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
                  kind:
                    type: string
                  latestReadyRevisionName:
                    type: string
                  latestRevisionFqdn:
                    type: string
                  latestRevisionName:
                    type: string
                  location:
                    type: string
                  managedBy:
                    type: string
                  managedEnvironmentId:
                    type: string
                  name:
                    type: string
                  outboundIpAddresses:
                    items:
                      type: string
                    type: array
                  provisioningState:
                    type: string
                  runningStatus:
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
                  template:
                    properties:
                      containers:
                        items:
                          properties:
                            args:
                              items:
                                type: string
                              type: array
                            command:
                              items:
                                type: string
                              type: array
                            env:
                              items:
                                properties:
                                  name:
                                    type: string
                                  secretRef:
                                    type: string
                                  value:
                                    type: string
                                type: object
                              type: array
                            image:
                              type: string
                            name:
                              type: string
                            probes:
                              items:
                                properties:
                                  failureThreshold:
                                    format: int64
                                    type: integer
                                  httpGet:
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        items:
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                          type: object
                                        type: array
                                      path:
                                        type: string
                                      port:
                                        format: int64
                                        type: integer
                                      scheme:
                                        type: string
                                    type: object
                                  initialDelaySeconds:
                                    format: int64
                                    type: integer
                                  periodSeconds:
                                    format: int64
                                    type: integer
                                  successThreshold:
                                    format: int64
                                    type: integer
                                  tcpSocket:
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        format: int64
                                        type: integer
                                    type: object
                                  terminationGracePeriodSeconds:
                                    format: int64
                                    type: integer
                                  timeoutSeconds:
                                    format: int64
                                    type: integer
                                  type:
                                    type: string
                                type: object
                              type: array
                            resources:
                              properties:
                                cpu:
                                  type: number
                                ephemeralStorage:
                                  type: string
                                memory:
                                  type: string
                              type: object
                            volumeMounts:
                              items:
                                properties:
                                  mountPath:
                                    type: string
                                  subPath:
                                    type: string
                                  volumeName:
                                    type: string
                                type: object
                              type: array
                          type: object
                        type: array
                      initContainers:
                        items:
                          properties:
                            args:
                              items:
                                type: string
                              type: array
                            command:
                              items:
                                type: string
                              type: array
                            env:
                              items:
                                properties:
                                  name:
                                    type: string
                                  secretRef:
                                    type: string
                                  value:
                                    type: string
                                type: object
                              type: array
                            image:
                              type: string
                            name:
                              type: string
                            resources:
                              properties:
                                cpu:
                                  type: number
                                ephemeralStorage:
                                  type: string
                                memory:
                                  type: string
                              type: object
                            volumeMounts:
                              items:
                                properties:
                                  mountPath:
                                    type: string
                                  subPath:
                                    type: string
                                  volumeName:
                                    type: string
                                type: object
                              type: array
                          type: object
                        type: array
                      revisionSuffix:
                        type: string
                      scale:
                        properties:
                          cooldownPeriod:
                            format: int64
                            type: integer
                          maxReplicas:
                            format: int64
                            type: integer
                          minReplicas:
                            format: int64
                            type: integer
                          pollingInterval:
                            format: int64
                            type: integer
                          rules:
                            items:
                              properties:
                                azureQueue:
                                  properties:
                                    accountName:
                                      type: string
                                    auth:
                                      items:
                                        properties:
                                          secretRef:
                                            type: string
                                          triggerParameter:
                                            type: string
                                        type: object
                                      type: array
                                    identity:
                                      type: string
                                    queueLength:
                                      format: int64
                                      type: integer
                                    queueName:
                                      type: string
                                  type: object
                                custom:
                                  properties:
                                    auth:
                                      items:
                                        properties:
                                          secretRef:
                                            type: string
                                          triggerParameter:
                                            type: string
                                        type: object
                                      type: array
                                    identity:
                                      type: string
                                    metadata:
                                      additionalProperties:
                                        type: string
                                      type: object
                                    type:
                                      type: string
                                  type: object
                                http:
                                  properties:
                                    auth:
                                      items:
                                        properties:
                                          secretRef:
                                            type: string
                                          triggerParameter:
                                            type: string
                                        type: object
                                      type: array
                                    identity:
                                      type: string
                                    metadata:
                                      additionalProperties:
                                        type: string
                                      type: object
                                  type: object
                                name:
                                  type: string
                                tcp:
                                  properties:
                                    auth:
                                      items:
                                        properties:
                                          secretRef:
                                            type: string
                                          triggerParameter:
                                            type: string
                                        type: object
                                      type: array
                                    identity:
                                      type: string
                                    metadata:
                                      additionalProperties:
                                        type: string
                                      type: object
                                  type: object
                              type: object
                            type: array
                        type: object
                      serviceBinds:
                        items:
                          properties:
                            name:
                              type: string
                            serviceId:
                              type: string
                          type: object
                        type: array
                      terminationGracePeriodSeconds:
                        format: int64
                        type: integer
                      volumes:
                        items:
                          properties:
                            mountOptions:
                              type: string
                            name:
                              type: string
                            secrets:
                              items:
                                properties:
                                  path:
                                    type: string
                                  secretRef:
                                    type: string
                                type: object
                              type: array
                            storageName:
                              type: string
                            storageType:
                              type: string
                          type: object
                        type: array
                    type: object
                  workloadProfileName:
                    type: string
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
