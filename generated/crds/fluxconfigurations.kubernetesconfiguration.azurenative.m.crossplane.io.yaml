apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: fluxconfigurations.kubernetesconfiguration.azurenative.m.crossplane.io
spec:
  group: kubernetesconfiguration.azurenative.m.crossplane.io
  names:
    categories:
    - crossplane
    - managed
    - azurenative
    kind: FluxConfiguration
    listKind: FluxConfigurationList
    plural: fluxconfigurations
    singular: fluxconfiguration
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
          Manages Microsoft.KubernetesConfiguration/fluxConfigurations, at API version
          2025-04-01 or 2023-05-01.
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
                  azureBlob:
                    properties:
                      accountKeySecretRef:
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
                      containerName:
                        type: string
                      localAuthRef:
                        type: string
                      managedIdentity:
                        properties:
                          clientId:
                            type: string
                          clientIdRef:
                            description: >-
                              Fills clientId from an object, by default of kind UserAssignedIdentity, chosen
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
                          clientIdSelector:
                            description: >-
                              Fills clientId from an object, by default of kind UserAssignedIdentity, chosen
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
                      sasTokenSecretRef:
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
                      servicePrincipal:
                        properties:
                          clientCertificatePasswordSecretRef:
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
                          clientCertificateSecretRef:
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
                          clientCertificateSendChain:
                            type: boolean
                          clientId:
                            type: string
                          clientSecretSecretRef:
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
                          tenantId:
                            type: string
                        type: object
                      syncIntervalInSeconds:
                        format: int64
                        type: integer
                      timeoutInSeconds:
                        format: int64
                        type: integer
                      url:
                        type: string
                    type: object
                  bucket:
                    properties:
                      accessKeySecretRef:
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
                      bucketName:
                        type: string
                      insecure:
                        type: boolean
                      localAuthRef:
                        type: string
                      syncIntervalInSeconds:
                        format: int64
                        type: integer
                      timeoutInSeconds:
                        format: int64
                        type: integer
                      url:
                        type: string
                    type: object
                  clusterId:
                    description: Required.
                    type: string
                  clusterIdRef:
                    description: >-
                      Fills clusterId from an object, by default of kind ManagedCluster or
                      ConnectedCluster, chosen by name.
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
                  clusterIdSelector:
                    description: >-
                      Fills clusterId from an object, by default of kind ManagedCluster or
                      ConnectedCluster, chosen by labels.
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
                  configurationProtectedSettingsSecretRef:
                    description: Every key of a Secret in this namespace.
                    properties:
                      name:
                        type: string
                    required:
                    - name
                    type: object
                  gitRepository:
                    properties:
                      httpsCACert:
                        type: string
                      httpsUser:
                        type: string
                      localAuthRef:
                        type: string
                      provider:
                        description: "Known values: Azure, GitHub, Generic."
                        type: string
                      repositoryRef:
                        properties:
                          branch:
                            type: string
                          commit:
                            type: string
                          semver:
                            type: string
                          tag:
                            type: string
                        type: object
                      sshKnownHosts:
                        type: string
                      syncIntervalInSeconds:
                        format: int64
                        type: integer
                      timeoutInSeconds:
                        format: int64
                        type: integer
                      url:
                        type: string
                    type: object
                  kustomizations:
                    additionalProperties:
                      properties:
                        dependsOn:
                          items:
                            type: string
                          type: array
                        force:
                          type: boolean
                        path:
                          type: string
                        postBuild:
                          properties:
                            substitute:
                              additionalProperties:
                                type: string
                              type: object
                            substituteFrom:
                              items:
                                properties:
                                  kind:
                                    type: string
                                  name:
                                    type: string
                                  optional:
                                    type: boolean
                                type: object
                              type: array
                          type: object
                        prune:
                          type: boolean
                        retryIntervalInSeconds:
                          format: int64
                          type: integer
                        syncIntervalInSeconds:
                          format: int64
                          type: integer
                        timeoutInSeconds:
                          format: int64
                          type: integer
                        wait:
                          type: boolean
                      type: object
                    type: object
                  namespace:
                    description: Cannot be changed after creation.
                    type: string
                  ociRepository:
                    properties:
                      insecure:
                        type: boolean
                      layerSelector:
                        properties:
                          mediaType:
                            type: string
                          operation:
                            description: "Known values: extract, copy."
                            type: string
                        type: object
                      localAuthRef:
                        type: string
                      repositoryRef:
                        properties:
                          digest:
                            type: string
                          semver:
                            type: string
                          tag:
                            type: string
                        type: object
                      serviceAccountName:
                        type: string
                      syncIntervalInSeconds:
                        format: int64
                        type: integer
                      timeoutInSeconds:
                        format: int64
                        type: integer
                      tlsConfig:
                        properties:
                          caCertificateSecretRef:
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
                          clientCertificateSecretRef:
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
                          privateKeySecretRef:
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
                      url:
                        type: string
                      useWorkloadIdentity:
                        type: boolean
                      verify:
                        properties:
                          matchOidcIdentity:
                            items:
                              properties:
                                issuer:
                                  type: string
                                subject:
                                  type: string
                              type: object
                            type: array
                          provider:
                            type: string
                          verificationConfig:
                            additionalProperties:
                              type: string
                            type: object
                        type: object
                    type: object
                  reconciliationWaitDuration:
                    type: string
                  scope:
                    description: |-
                      Known values: cluster, namespace.
                      Cannot be changed after creation.
                    type: string
                  sourceKind:
                    description: "Known values: GitRepository, Bucket, AzureBlob, OCIRepository."
                    type: string
                  suspend:
                    type: boolean
                  waitForReconciliation:
                    type: boolean
                type: object
              initProvider:
                description: Fields to send at creation, and leave to Azure afterwards.
                properties:
                  azureBlob:
                    properties:
                      accountKeySecretRef:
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
                      containerName:
                        type: string
                      localAuthRef:
                        type: string
                      managedIdentity:
                        properties:
                          clientId:
                            type: string
                          clientIdRef:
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
                          clientIdSelector:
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
                      sasTokenSecretRef:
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
                      servicePrincipal:
                        properties:
                          clientCertificatePasswordSecretRef:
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
                          clientCertificateSecretRef:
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
                          clientCertificateSendChain:
                            type: boolean
                          clientId:
                            type: string
                          clientSecretSecretRef:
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
                          tenantId:
                            type: string
                        type: object
                      syncIntervalInSeconds:
                        format: int64
                        type: integer
                      timeoutInSeconds:
                        format: int64
                        type: integer
                      url:
                        type: string
                    type: object
                  bucket:
                    properties:
                      accessKeySecretRef:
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
                      bucketName:
                        type: string
                      insecure:
                        type: boolean
                      localAuthRef:
                        type: string
                      syncIntervalInSeconds:
                        format: int64
                        type: integer
                      timeoutInSeconds:
                        format: int64
                        type: integer
                      url:
                        type: string
                    type: object
                  configurationProtectedSettingsSecretRef:
                    properties:
                      name:
                        type: string
                    required:
                    - name
                    type: object
                  gitRepository:
                    properties:
                      httpsCACert:
                        type: string
                      httpsUser:
                        type: string
                      localAuthRef:
                        type: string
                      provider:
                        type: string
                      repositoryRef:
                        properties:
                          branch:
                            type: string
                          commit:
                            type: string
                          semver:
                            type: string
                          tag:
                            type: string
                        type: object
                      sshKnownHosts:
                        type: string
                      syncIntervalInSeconds:
                        format: int64
                        type: integer
                      timeoutInSeconds:
                        format: int64
                        type: integer
                      url:
                        type: string
                    type: object
                  kustomizations:
                    additionalProperties:
                      properties:
                        dependsOn:
                          items:
                            type: string
                          type: array
                        force:
                          type: boolean
                        path:
                          type: string
                        postBuild:
                          properties:
                            substitute:
                              additionalProperties:
                                type: string
                              type: object
                            substituteFrom:
                              items:
                                properties:
                                  kind:
                                    type: string
                                  name:
                                    type: string
                                  optional:
                                    type: boolean
                                type: object
                              type: array
                          type: object
                        prune:
                          type: boolean
                        retryIntervalInSeconds:
                          format: int64
                          type: integer
                        syncIntervalInSeconds:
                          format: int64
                          type: integer
                        timeoutInSeconds:
                          format: int64
                          type: integer
                        wait:
                          type: boolean
                      type: object
                    type: object
                  namespace:
                    type: string
                  ociRepository:
                    properties:
                      insecure:
                        type: boolean
                      layerSelector:
                        properties:
                          mediaType:
                            type: string
                          operation:
                            type: string
                        type: object
                      localAuthRef:
                        type: string
                      repositoryRef:
                        properties:
                          digest:
                            type: string
                          semver:
                            type: string
                          tag:
                            type: string
                        type: object
                      serviceAccountName:
                        type: string
                      syncIntervalInSeconds:
                        format: int64
                        type: integer
                      timeoutInSeconds:
                        format: int64
                        type: integer
                      tlsConfig:
                        properties:
                          caCertificateSecretRef:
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
                          clientCertificateSecretRef:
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
                          privateKeySecretRef:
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
                      url:
                        type: string
                      useWorkloadIdentity:
                        type: boolean
                      verify:
                        properties:
                          matchOidcIdentity:
                            items:
                              properties:
                                issuer:
                                  type: string
                                subject:
                                  type: string
                              type: object
                            type: array
                          provider:
                            type: string
                          verificationConfig:
                            additionalProperties:
                              type: string
                            type: object
                        type: object
                    type: object
                  reconciliationWaitDuration:
                    type: string
                  scope:
                    type: string
                  sourceKind:
                    type: string
                  suspend:
                    type: boolean
                  waitForReconciliation:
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
            - message: "spec.forProvider.clusterId is a required parameter (or give clusterIdRef or clusterIdSelector): it says where the resource is"
              rule: >-
                self.?forProvider.?clusterId.hasValue() ||
                self.?forProvider.?clusterIdRef.hasValue() || self.?forProvider.?clusterIdSelector.hasValue()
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
                  azureBlob:
                    properties:
                      containerName:
                        type: string
                      localAuthRef:
                        type: string
                      managedIdentity:
                        properties:
                          clientId:
                            type: string
                        type: object
                      servicePrincipal:
                        properties:
                          clientCertificateSendChain:
                            type: boolean
                          clientId:
                            type: string
                          tenantId:
                            type: string
                        type: object
                      syncIntervalInSeconds:
                        format: int64
                        type: integer
                      timeoutInSeconds:
                        format: int64
                        type: integer
                      url:
                        type: string
                    type: object
                  bucket:
                    properties:
                      bucketName:
                        type: string
                      insecure:
                        type: boolean
                      localAuthRef:
                        type: string
                      syncIntervalInSeconds:
                        format: int64
                        type: integer
                      timeoutInSeconds:
                        format: int64
                        type: integer
                      url:
                        type: string
                    type: object
                  complianceState:
                    type: string
                  errorMessage:
                    type: string
                  gitRepository:
                    properties:
                      httpsCACert:
                        type: string
                      httpsUser:
                        type: string
                      localAuthRef:
                        type: string
                      provider:
                        type: string
                      repositoryRef:
                        properties:
                          branch:
                            type: string
                          commit:
                            type: string
                          semver:
                            type: string
                          tag:
                            type: string
                        type: object
                      sshKnownHosts:
                        type: string
                      syncIntervalInSeconds:
                        format: int64
                        type: integer
                      timeoutInSeconds:
                        format: int64
                        type: integer
                      url:
                        type: string
                    type: object
                  id:
                    type: string
                  kustomizations:
                    additionalProperties:
                      properties:
                        dependsOn:
                          items:
                            type: string
                          type: array
                        force:
                          type: boolean
                        name:
                          type: string
                        path:
                          type: string
                        postBuild:
                          properties:
                            substitute:
                              additionalProperties:
                                type: string
                              type: object
                            substituteFrom:
                              items:
                                properties:
                                  kind:
                                    type: string
                                  name:
                                    type: string
                                  optional:
                                    type: boolean
                                type: object
                              type: array
                          type: object
                        prune:
                          type: boolean
                        retryIntervalInSeconds:
                          format: int64
                          type: integer
                        syncIntervalInSeconds:
                          format: int64
                          type: integer
                        timeoutInSeconds:
                          format: int64
                          type: integer
                        wait:
                          type: boolean
                      type: object
                    type: object
                  name:
                    type: string
                  namespace:
                    type: string
                  ociRepository:
                    properties:
                      insecure:
                        type: boolean
                      layerSelector:
                        properties:
                          mediaType:
                            type: string
                          operation:
                            type: string
                        type: object
                      localAuthRef:
                        type: string
                      repositoryRef:
                        properties:
                          digest:
                            type: string
                          semver:
                            type: string
                          tag:
                            type: string
                        type: object
                      serviceAccountName:
                        type: string
                      syncIntervalInSeconds:
                        format: int64
                        type: integer
                      timeoutInSeconds:
                        format: int64
                        type: integer
                      tlsConfig:
                        type: object
                      url:
                        type: string
                      useWorkloadIdentity:
                        type: boolean
                      verify:
                        properties:
                          matchOidcIdentity:
                            items:
                              properties:
                                issuer:
                                  type: string
                                subject:
                                  type: string
                              type: object
                            type: array
                          provider:
                            type: string
                          verificationConfig:
                            additionalProperties:
                              type: string
                            type: object
                        type: object
                    type: object
                  provisioningState:
                    type: string
                  reconciliationWaitDuration:
                    type: string
                  repositoryPublicKey:
                    type: string
                  scope:
                    type: string
                  sourceKind:
                    type: string
                  sourceSyncedCommitId:
                    type: string
                  sourceUpdatedAt:
                    type: string
                  statusUpdatedAt:
                    type: string
                  statuses:
                    items:
                      properties:
                        appliedBy:
                          properties:
                            name:
                              type: string
                            namespace:
                              type: string
                          type: object
                        complianceState:
                          type: string
                        helmReleaseProperties:
                          properties:
                            failureCount:
                              format: int64
                              type: integer
                            helmChartRef:
                              properties:
                                name:
                                  type: string
                                namespace:
                                  type: string
                              type: object
                            installFailureCount:
                              format: int64
                              type: integer
                            lastRevisionApplied:
                              format: int64
                              type: integer
                            upgradeFailureCount:
                              format: int64
                              type: integer
                          type: object
                        kind:
                          type: string
                        name:
                          type: string
                        namespace:
                          type: string
                        statusConditions:
                          items:
                            properties:
                              lastTransitionTime:
                                type: string
                              message:
                                type: string
                              reason:
                                type: string
                              status:
                                type: string
                              type:
                                type: string
                            type: object
                          type: array
                      type: object
                    type: array
                  suspend:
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
                  waitForReconciliation:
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
          message: "clusterId or clusterIdRef or clusterIdSelector cannot be changed: this object stands for the resource in status.pinnedId, and a resource cannot move. To have it in another place, delete the object and create it anew, which deletes the resource with its data unless managementPolicies lacks Delete"
          reason: FieldValueForbidden
          rule: "!oldSelf.?status.?pinnedId.hasValue() || (has(self.spec.forProvider.clusterId) ? has(oldSelf.spec.forProvider.clusterId) && self.spec.forProvider.clusterId == oldSelf.spec.forProvider.clusterId : !has(oldSelf.spec.forProvider.clusterId)) && (has(self.spec.forProvider.clusterIdRef) ? has(oldSelf.spec.forProvider.clusterIdRef) && self.spec.forProvider.clusterIdRef == oldSelf.spec.forProvider.clusterIdRef : !has(oldSelf.spec.forProvider.clusterIdRef)) && (has(self.spec.forProvider.clusterIdSelector) ? has(oldSelf.spec.forProvider.clusterIdSelector) && self.spec.forProvider.clusterIdSelector == oldSelf.spec.forProvider.clusterIdSelector : !has(oldSelf.spec.forProvider.clusterIdSelector))"
    served: true
    storage: true
    subresources:
      status: {}
