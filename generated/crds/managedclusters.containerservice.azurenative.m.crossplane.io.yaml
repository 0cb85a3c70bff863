apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: managedclusters.containerservice.azurenative.m.crossplane.io
spec:
  group: containerservice.azurenative.m.crossplane.io
  names:
    categories:
    - crossplane
    - managed
    - azurenative
    kind: ManagedCluster
    listKind: ManagedClusterList
    plural: managedclusters
    singular: managedcluster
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
          Manages Microsoft.ContainerService/managedClusters, at API version 2026-05-01
          or 2024-09-01.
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
                      agentPoolProfiles:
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
                          - agentPoolProfiles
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
                      linuxProfile:
                        properties:
                          ssh:
                            properties:
                              publicKeys:
                                items:
                                  required:
                                  - keyData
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
                            linuxProfile:
                              properties:
                                ssh:
                                  required:
                                  - publicKeys
                              required:
                              - ssh
                          required:
                          - linuxProfile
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
                      podIdentityProfile:
                        properties:
                          userAssignedIdentities:
                            items:
                              required:
                              - identity
                              - name
                              - namespace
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
                            podIdentityProfile:
                              required:
                              - userAssignedIdentities
                          required:
                          - podIdentityProfile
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
                      podIdentityProfile:
                        properties:
                          userAssignedIdentityExceptions:
                            items:
                              required:
                              - name
                              - namespace
                              - podLabels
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
                            podIdentityProfile:
                              required:
                              - userAssignedIdentityExceptions
                          required:
                          - podIdentityProfile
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
                      serviceMeshProfile:
                        properties:
                          istio:
                            properties:
                              components:
                                properties:
                                  egressGateways:
                                    items:
                                      required:
                                      - enabled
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
                            serviceMeshProfile:
                              properties:
                                istio:
                                  properties:
                                    components:
                                      required:
                                      - egressGateways
                                  required:
                                  - components
                              required:
                              - istio
                          required:
                          - serviceMeshProfile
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
                      serviceMeshProfile:
                        properties:
                          istio:
                            properties:
                              components:
                                properties:
                                  ingressGateways:
                                    items:
                                      required:
                                      - enabled
                                      - mode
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
                            serviceMeshProfile:
                              properties:
                                istio:
                                  properties:
                                    components:
                                      required:
                                      - ingressGateways
                                  required:
                                  - components
                              required:
                              - istio
                          required:
                          - serviceMeshProfile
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
                  aadProfile:
                    properties:
                      adminGroupObjectIDs:
                        items:
                          type: string
                        type: array
                      clientAppID:
                        type: string
                      enableAzureRBAC:
                        type: boolean
                      managed:
                        type: boolean
                      serverAppID:
                        type: string
                      serverAppSecretSecretRef:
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
                      tenantID:
                        type: string
                    type: object
                  addonProfiles:
                    additionalProperties:
                      properties:
                        config:
                          additionalProperties:
                            type: string
                          type: object
                        enabled:
                          description: Required.
                          type: boolean
                      type: object
                    type: object
                  agentPoolProfiles:
                    items:
                      properties:
                        artifactStreamingProfile:
                          properties:
                            enabled:
                              type: boolean
                          type: object
                        availabilityZones:
                          description: Cannot be changed after creation.
                          items:
                            type: string
                          type: array
                        capacityReservationGroupID:
                          description: Cannot be changed after creation.
                          type: string
                        capacityReservationGroupIDRef:
                          description: >-
                            Fills capacityReservationGroupID from an object, by default of kind
                            CapacityReservationGroup, chosen by name.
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
                        capacityReservationGroupIDSelector:
                          description: >-
                            Fills capacityReservationGroupID from an object, by default of kind
                            CapacityReservationGroup, chosen by labels.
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
                        count:
                          format: int64
                          type: integer
                        creationData:
                          properties:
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
                          type: object
                        enableAutoScaling:
                          type: boolean
                        enableEncryptionAtHost:
                          description: Cannot be changed after creation.
                          type: boolean
                        enableFIPS:
                          type: boolean
                        enableNodePublicIP:
                          description: Cannot be changed after creation.
                          type: boolean
                        enableUltraSSD:
                          description: Cannot be changed after creation.
                          type: boolean
                        gatewayProfile:
                          properties:
                            publicIPPrefixSize:
                              format: int64
                              type: integer
                          type: object
                        gpuInstanceProfile:
                          description: |-
                            Known values: MIG1g, MIG2g, MIG3g, MIG4g, MIG7g.
                            Cannot be changed after creation.
                          type: string
                        gpuProfile:
                          properties:
                            driver:
                              description: "Known values: Install, None."
                              type: string
                          type: object
                        hostGroupID:
                          description: Cannot be changed after creation.
                          type: string
                        hostGroupIDRef:
                          description: >-
                            Fills hostGroupID from an object, by default of kind DedicatedHostGroup, chosen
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
                        hostGroupIDSelector:
                          description: >-
                            Fills hostGroupID from an object, by default of kind DedicatedHostGroup, chosen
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
                        kubeletConfig:
                          properties:
                            allowedUnsafeSysctls:
                              items:
                                type: string
                              type: array
                            containerLogMaxFiles:
                              format: int64
                              type: integer
                            containerLogMaxSizeMB:
                              format: int64
                              type: integer
                            cpuCfsQuota:
                              type: boolean
                            cpuCfsQuotaPeriod:
                              type: string
                            cpuManagerPolicy:
                              type: string
                            failSwapOn:
                              type: boolean
                            imageGcHighThreshold:
                              format: int64
                              type: integer
                            imageGcLowThreshold:
                              format: int64
                              type: integer
                            podMaxPids:
                              format: int64
                              type: integer
                            topologyManagerPolicy:
                              type: string
                          type: object
                        kubeletDiskType:
                          description: |-
                            Known values: OS, Temporary.
                            Cannot be changed after creation.
                          type: string
                        linuxOSConfig:
                          properties:
                            swapFileSizeMB:
                              format: int64
                              type: integer
                            sysctls:
                              properties:
                                fsAioMaxNr:
                                  format: int64
                                  type: integer
                                fsFileMax:
                                  format: int64
                                  type: integer
                                fsInotifyMaxUserWatches:
                                  format: int64
                                  type: integer
                                fsNrOpen:
                                  format: int64
                                  type: integer
                                kernelThreadsMax:
                                  format: int64
                                  type: integer
                                netCoreNetdevMaxBacklog:
                                  format: int64
                                  type: integer
                                netCoreOptmemMax:
                                  format: int64
                                  type: integer
                                netCoreRmemDefault:
                                  format: int64
                                  type: integer
                                netCoreRmemMax:
                                  format: int64
                                  type: integer
                                netCoreSomaxconn:
                                  format: int64
                                  type: integer
                                netCoreWmemDefault:
                                  format: int64
                                  type: integer
                                netCoreWmemMax:
                                  format: int64
                                  type: integer
                                netIpv4IpLocalPortRange:
                                  type: string
                                netIpv4NeighDefaultGcThresh1:
                                  format: int64
                                  type: integer
                                netIpv4NeighDefaultGcThresh2:
                                  format: int64
                                  type: integer
                                netIpv4NeighDefaultGcThresh3:
                                  format: int64
                                  type: integer
                                netIpv4TcpFinTimeout:
                                  format: int64
                                  type: integer
                                netIpv4TcpKeepaliveProbes:
                                  format: int64
                                  type: integer
                                netIpv4TcpKeepaliveTime:
                                  format: int64
                                  type: integer
                                netIpv4TcpMaxSynBacklog:
                                  format: int64
                                  type: integer
                                netIpv4TcpMaxTwBuckets:
                                  format: int64
                                  type: integer
                                netIpv4TcpTwReuse:
                                  type: boolean
                                netIpv4TcpkeepaliveIntvl:
                                  format: int64
                                  type: integer
                                netNetfilterNfConntrackBuckets:
                                  format: int64
                                  type: integer
                                netNetfilterNfConntrackMax:
                                  format: int64
                                  type: integer
                                vmMaxMapCount:
                                  format: int64
                                  type: integer
                                vmSwappiness:
                                  format: int64
                                  type: integer
                                vmVfsCachePressure:
                                  format: int64
                                  type: integer
                              type: object
                            transparentHugePageDefrag:
                              type: string
                            transparentHugePageEnabled:
                              type: string
                          type: object
                        localDNSProfile:
                          properties:
                            kubeDNSOverrides:
                              additionalProperties:
                                properties:
                                  cacheDurationInSeconds:
                                    format: int64
                                    type: integer
                                  forwardDestination:
                                    description: "Known values: ClusterCoreDNS, VnetDNS."
                                    type: string
                                  forwardPolicy:
                                    description: "Known values: Sequential, RoundRobin, Random."
                                    type: string
                                  maxConcurrent:
                                    format: int64
                                    type: integer
                                  protocol:
                                    description: "Known values: PreferUDP, ForceTCP."
                                    type: string
                                  queryLogging:
                                    description: "Known values: Error, Log."
                                    type: string
                                  serveStale:
                                    description: "Known values: Verify, Immediate, Disable."
                                    type: string
                                  serveStaleDurationInSeconds:
                                    format: int64
                                    type: integer
                                type: object
                              type: object
                            mode:
                              description: "Known values: Preferred, Required, Disabled."
                              type: string
                            vnetDNSOverrides:
                              additionalProperties:
                                properties:
                                  cacheDurationInSeconds:
                                    format: int64
                                    type: integer
                                  forwardDestination:
                                    description: "Known values: ClusterCoreDNS, VnetDNS."
                                    type: string
                                  forwardPolicy:
                                    description: "Known values: Sequential, RoundRobin, Random."
                                    type: string
                                  maxConcurrent:
                                    format: int64
                                    type: integer
                                  protocol:
                                    description: "Known values: PreferUDP, ForceTCP."
                                    type: string
                                  queryLogging:
                                    description: "Known values: Error, Log."
                                    type: string
                                  serveStale:
                                    description: "Known values: Verify, Immediate, Disable."
                                    type: string
                                  serveStaleDurationInSeconds:
                                    format: int64
                                    type: integer
                                type: object
                              type: object
                          type: object
                        maxCount:
                          format: int64
                          type: integer
                        maxPods:
                          description: Cannot be changed after creation.
                          format: int64
                          type: integer
                        messageOfTheDay:
                          type: string
                        minCount:
                          format: int64
                          type: integer
                        mode:
                          description: "Known values: System, User, Gateway."
                          type: string
                        name:
                          description: Required.
                          type: string
                        networkProfile:
                          properties:
                            allowedHostPorts:
                              items:
                                properties:
                                  portEnd:
                                    format: int64
                                    type: integer
                                  portStart:
                                    format: int64
                                    type: integer
                                  protocol:
                                    description: "Known values: TCP, UDP."
                                    type: string
                                type: object
                              type: array
                            applicationSecurityGroups:
                              items:
                                type: string
                              type: array
                            applicationSecurityGroupsRefs:
                              description: >-
                                Fills applicationSecurityGroups from an object, by default of kind
                                ApplicationSecurityGroup, chosen by name.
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
                            applicationSecurityGroupsSelector:
                              description: >-
                                Fills applicationSecurityGroups from an object, by default of kind
                                ApplicationSecurityGroup, chosen by labels.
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
                            nodePublicIPTags:
                              items:
                                properties:
                                  ipTagType:
                                    type: string
                                  tag:
                                    type: string
                                type: object
                              type: array
                          type: object
                        nodeLabels:
                          additionalProperties:
                            type: string
                          type: object
                        nodePublicIPPrefixID:
                          description: Cannot be changed after creation.
                          type: string
                        nodePublicIPPrefixIDRef:
                          description: >-
                            Fills nodePublicIPPrefixID from an object, by default of kind PublicIPPrefix,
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
                        nodePublicIPPrefixIDSelector:
                          description: >-
                            Fills nodePublicIPPrefixID from an object, by default of kind PublicIPPrefix,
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
                        nodeTaints:
                          items:
                            type: string
                          type: array
                        orchestratorVersion:
                          type: string
                        osDiskSizeGB:
                          description: Cannot be changed after creation.
                          format: int64
                          type: integer
                        osDiskType:
                          description: |-
                            Known values: Managed, Ephemeral.
                            Cannot be changed after creation.
                          type: string
                        osSKU:
                          description: "Known values: Ubuntu, CBLMariner, AzureLinux, Windows2019, Windows2022, AzureLinux3, Ubuntu2204, Windows2025, Ubuntu2404, AzureContainerLinux."
                          type: string
                        osType:
                          description: |-
                            Known values: Linux, Windows.
                            Cannot be changed after creation.
                          type: string
                        podIPAllocationMode:
                          description: "Known values: DynamicIndividual, StaticBlock."
                          type: string
                        podSubnetID:
                          description: Cannot be changed after creation.
                          type: string
                        podSubnetIDRef:
                          description: Fills podSubnetID from an object, by default of kind Subnet, chosen by name.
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
                        podSubnetIDSelector:
                          description: Fills podSubnetID from an object, by default of kind Subnet, chosen by labels.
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
                        powerState:
                          properties:
                            code:
                              description: "Known values: Running, Stopped."
                              type: string
                          type: object
                        proximityPlacementGroupID:
                          description: Cannot be changed after creation.
                          type: string
                        proximityPlacementGroupIDRef:
                          description: >-
                            Fills proximityPlacementGroupID from an object, by default of kind
                            ProximityPlacementGroup, chosen by name.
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
                        proximityPlacementGroupIDSelector:
                          description: >-
                            Fills proximityPlacementGroupID from an object, by default of kind
                            ProximityPlacementGroup, chosen by labels.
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
                        scaleDownMode:
                          description: "Known values: Delete, Deallocate."
                          type: string
                        scaleSetEvictionPolicy:
                          description: |-
                            Known values: Delete, Deallocate.
                            Cannot be changed after creation.
                          type: string
                        scaleSetPriority:
                          description: |-
                            Known values: Spot, Regular.
                            Cannot be changed after creation.
                          type: string
                        securityProfile:
                          properties:
                            enableSecureBoot:
                              type: boolean
                            enableVTPM:
                              type: boolean
                            sshAccess:
                              description: "Known values: LocalUser, Disabled."
                              type: string
                          type: object
                        spotMaxPrice:
                          description: Cannot be changed after creation.
                          type: number
                        status:
                          type: object
                        tags:
                          additionalProperties:
                            type: string
                          type: object
                        type:
                          description: "Known values: VirtualMachineScaleSets, AvailabilitySet, VirtualMachines."
                          type: string
                        upgradeSettings:
                          properties:
                            drainTimeoutInMinutes:
                              format: int64
                              type: integer
                            maxSurge:
                              type: string
                            maxUnavailable:
                              type: string
                            nodeSoakDurationInMinutes:
                              format: int64
                              type: integer
                            undrainableNodeBehavior:
                              description: "Known values: Cordon, Schedule."
                              type: string
                          type: object
                        virtualMachinesProfile:
                          properties:
                            scale:
                              properties:
                                autoscale:
                                  items:
                                    properties:
                                      maxCount:
                                        format: int64
                                        type: integer
                                      minCount:
                                        format: int64
                                        type: integer
                                      size:
                                        type: string
                                    type: object
                                  type: array
                                manual:
                                  items:
                                    properties:
                                      count:
                                        format: int64
                                        type: integer
                                      size:
                                        type: string
                                    type: object
                                  type: array
                              type: object
                          type: object
                        vmSize:
                          description: Cannot be changed after creation.
                          type: string
                        vnetSubnetID:
                          description: Cannot be changed after creation.
                          type: string
                        vnetSubnetIDRef:
                          description: Fills vnetSubnetID from an object, by default of kind Subnet, chosen by name.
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
                        vnetSubnetIDSelector:
                          description: Fills vnetSubnetID from an object, by default of kind Subnet, chosen by labels.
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
                        windowsProfile:
                          properties:
                            disableOutboundNat:
                              type: boolean
                          type: object
                        workloadRuntime:
                          description: "Known values: OCIContainer, WasmWasi, KataVmIsolation."
                          type: string
                      type: object
                    type: array
                  aiToolchainOperatorProfile:
                    properties:
                      enabled:
                        type: boolean
                    type: object
                  apiServerAccessProfile:
                    properties:
                      authorizedIPRanges:
                        items:
                          type: string
                        type: array
                      disableRunCommand:
                        type: boolean
                      enablePrivateCluster:
                        type: boolean
                      enablePrivateClusterPublicFQDN:
                        type: boolean
                      enableVnetIntegration:
                        type: boolean
                      privateDNSZone:
                        type: string
                      privateDNSZoneRef:
                        description: >-
                          Fills privateDNSZone from an object, by default of kind PrivateDnsZone, chosen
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
                      privateDNSZoneSelector:
                        description: >-
                          Fills privateDNSZone from an object, by default of kind PrivateDnsZone, chosen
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
                      subnetId:
                        type: string
                      subnetIdRef:
                        description: Fills subnetId from an object, by default of kind Subnet, chosen by name.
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
                      subnetIdSelector:
                        description: Fills subnetId from an object, by default of kind Subnet, chosen by labels.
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
                  autoScalerProfile:
                    properties:
                      balance-similar-node-groups:
                        type: string
                      daemonset-eviction-for-empty-nodes:
                        type: boolean
                      daemonset-eviction-for-occupied-nodes:
                        type: boolean
                      expander:
                        description: "Known values: least-waste, most-pods, priority, random."
                        type: string
                      ignore-daemonsets-utilization:
                        type: boolean
                      max-empty-bulk-delete:
                        type: string
                      max-graceful-termination-sec:
                        type: string
                      max-node-provision-time:
                        type: string
                      max-total-unready-percentage:
                        type: string
                      new-pod-scale-up-delay:
                        type: string
                      ok-total-unready-count:
                        type: string
                      scale-down-delay-after-add:
                        type: string
                      scale-down-delay-after-delete:
                        type: string
                      scale-down-delay-after-failure:
                        type: string
                      scale-down-unneeded-time:
                        type: string
                      scale-down-unready-time:
                        type: string
                      scale-down-utilization-threshold:
                        type: string
                      scan-interval:
                        type: string
                      skip-nodes-with-local-storage:
                        type: string
                      skip-nodes-with-system-pods:
                        type: string
                    type: object
                  autoUpgradeProfile:
                    properties:
                      nodeOSUpgradeChannel:
                        description: "Known values: Unmanaged, None, NodeImage, SecurityPatch."
                        type: string
                      upgradeChannel:
                        description: "Known values: rapid, stable, patch, node-image, none."
                        type: string
                    type: object
                  azureMonitorProfile:
                    properties:
                      appMonitoring:
                        properties:
                          autoInstrumentation:
                            properties:
                              enabled:
                                type: boolean
                            type: object
                        type: object
                      metrics:
                        properties:
                          controlPlane:
                            properties:
                              enabled:
                                type: boolean
                            type: object
                          enabled:
                            description: Required.
                            type: boolean
                          kubeStateMetrics:
                            properties:
                              metricAnnotationsAllowList:
                                type: string
                              metricLabelsAllowlist:
                                type: string
                            type: object
                        type: object
                    type: object
                  bootstrapProfile:
                    properties:
                      artifactSource:
                        description: "Known values: Cache, Direct."
                        type: string
                      containerRegistryId:
                        type: string
                      containerRegistryIdRef:
                        description: >-
                          Fills containerRegistryId from an object, by default of kind ContainerRegistry,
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
                      containerRegistryIdSelector:
                        description: >-
                          Fills containerRegistryId from an object, by default of kind ContainerRegistry,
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
                  disableLocalAccounts:
                    type: boolean
                  diskEncryptionSetID:
                    description: Cannot be changed after creation.
                    type: string
                  diskEncryptionSetIDRef:
                    description: >-
                      Fills diskEncryptionSetID from an object, by default of kind DiskEncryptionSet,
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
                  diskEncryptionSetIDSelector:
                    description: >-
                      Fills diskEncryptionSetID from an object, by default of kind DiskEncryptionSet,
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
                  dnsPrefix:
                    description: Cannot be changed after creation.
                    type: string
                  enablePodSecurityPolicy:
                    description: "Deprecated: the current API version lacks it, so a manifest that has it uses an older one."
                    type: boolean
                  enableRBAC:
                    description: Cannot be changed after creation.
                    type: boolean
                  extendedLocation:
                    properties:
                      name:
                        type: string
                      type:
                        description: "Known values: EdgeZone."
                        type: string
                    type: object
                  fqdnSubdomain:
                    description: Cannot be changed after creation.
                    type: string
                  hostedSystemProfile:
                    properties:
                      enabled:
                        type: boolean
                      nodeSubnetID:
                        type: string
                      nodeSubnetIDRef:
                        description: Fills nodeSubnetID from an object, by default of kind Subnet, chosen by name.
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
                      nodeSubnetIDSelector:
                        description: Fills nodeSubnetID from an object, by default of kind Subnet, chosen by labels.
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
                      systemNodeSubnetID:
                        type: string
                      systemNodeSubnetIDRef:
                        description: >-
                          Fills systemNodeSubnetID from an object, by default of kind Subnet, chosen by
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
                      systemNodeSubnetIDSelector:
                        description: >-
                          Fills systemNodeSubnetID from an object, by default of kind Subnet, chosen by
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
                  httpProxyConfig:
                    properties:
                      enabled:
                        type: boolean
                      httpProxy:
                        type: string
                      httpsProxy:
                        type: string
                      noProxy:
                        items:
                          type: string
                        type: array
                      trustedCa:
                        type: string
                    type: object
                  identity:
                    properties:
                      delegatedResources:
                        additionalProperties:
                          properties:
                            location:
                              type: string
                            referralResource:
                              type: string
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
                        type: object
                      type:
                        description: "Known values: SystemAssigned, UserAssigned, None."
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
                  identityProfile:
                    additionalProperties:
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
                        objectId:
                          type: string
                        objectIdRef:
                          description: >-
                            Fills objectId from an object, by default of kind UserAssignedIdentity, chosen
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
                        objectIdSelector:
                          description: >-
                            Fills objectId from an object, by default of kind UserAssignedIdentity, chosen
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
                        resourceId:
                          type: string
                        resourceIdRef:
                          description: >-
                            Fills resourceId from an object, by default of kind UserAssignedIdentity,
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
                        resourceIdSelector:
                          description: >-
                            Fills resourceId from an object, by default of kind UserAssignedIdentity,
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
                    type: object
                  ingressProfile:
                    properties:
                      gatewayAPI:
                        properties:
                          installation:
                            description: "Known values: Disabled, Standard."
                            type: string
                        type: object
                      webAppRouting:
                        properties:
                          dnsZoneResourceIds:
                            items:
                              type: string
                            type: array
                          dnsZoneResourceIdsRefs:
                            description: >-
                              Fills dnsZoneResourceIds from an object, by default of kind DnsZone or
                              PrivateDnsZone, chosen by name.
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
                          dnsZoneResourceIdsSelector:
                            description: >-
                              Fills dnsZoneResourceIds from an object, by default of kind DnsZone or
                              PrivateDnsZone, chosen by labels.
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
                          enabled:
                            type: boolean
                          gatewayAPIImplementations:
                            properties:
                              appRoutingIstio:
                                properties:
                                  mode:
                                    description: "Known values: Enabled, Disabled."
                                    type: string
                                type: object
                            type: object
                          nginx:
                            properties:
                              defaultIngressControllerType:
                                description: "Known values: AnnotationControlled, External, Internal, None."
                                type: string
                            type: object
                        type: object
                    type: object
                  kind:
                    type: string
                  kubernetesVersion:
                    type: string
                  linuxProfile:
                    properties:
                      adminUsername:
                        description: |-
                          Required.
                          Cannot be changed after creation.
                        type: string
                      ssh:
                        description: Required.
                        properties:
                          publicKeys:
                            description: Required.
                            items:
                              properties:
                                keyData:
                                  description: Required.
                                  type: string
                              type: object
                            type: array
                        type: object
                    type: object
                  location:
                    description: |-
                      Required.
                      Cannot be changed after creation.
                    type: string
                  metricsProfile:
                    properties:
                      costAnalysis:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                    type: object
                  networkProfile:
                    properties:
                      advancedNetworking:
                        properties:
                          enabled:
                            type: boolean
                          observability:
                            properties:
                              enabled:
                                type: boolean
                            type: object
                          performance:
                            properties:
                              accelerationMode:
                                description: "Known values: BpfVeth, None."
                                type: string
                            type: object
                          security:
                            properties:
                              advancedNetworkPolicies:
                                description: "Known values: L7, FQDN, None."
                                type: string
                              enabled:
                                type: boolean
                              transitEncryption:
                                properties:
                                  type:
                                    description: "Known values: WireGuard, None."
                                    type: string
                                type: object
                            type: object
                        type: object
                      dnsServiceIP:
                        description: Cannot be changed after creation.
                        type: string
                      ipFamilies:
                        description: "Known values: IPv4, IPv6."
                        items:
                          type: string
                        type: array
                      loadBalancerProfile:
                        properties:
                          allocatedOutboundPorts:
                            format: int64
                            type: integer
                          backendPoolType:
                            description: "Known values: NodeIPConfiguration, NodeIP."
                            type: string
                          effectiveOutboundIPs:
                            description: "Deprecated: the current API version lacks it, so a manifest that has it uses an older one."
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
                          enableMultipleStandardLoadBalancers:
                            type: boolean
                          idleTimeoutInMinutes:
                            format: int64
                            type: integer
                          managedOutboundIPs:
                            properties:
                              count:
                                format: int64
                                type: integer
                              countIPv6:
                                format: int64
                                type: integer
                            type: object
                          outboundIPPrefixes:
                            properties:
                              publicIPPrefixes:
                                items:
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
                                type: array
                            type: object
                          outboundIPs:
                            properties:
                              publicIPs:
                                items:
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
                                type: array
                            type: object
                        type: object
                      loadBalancerSku:
                        description: "Known values: standard, basic."
                        type: string
                      natGatewayProfile:
                        properties:
                          effectiveOutboundIPs:
                            description: "Deprecated: the current API version lacks it, so a manifest that has it uses an older one."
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
                          idleTimeoutInMinutes:
                            format: int64
                            type: integer
                          managedOutboundIPProfile:
                            properties:
                              count:
                                format: int64
                                type: integer
                            type: object
                        type: object
                      networkDataplane:
                        description: "Known values: azure, cilium."
                        type: string
                      networkMode:
                        description: "Known values: transparent, bridge."
                        type: string
                      networkPlugin:
                        description: "Known values: azure, kubenet, none."
                        type: string
                      networkPluginMode:
                        description: "Known values: overlay."
                        type: string
                      networkPolicy:
                        description: "Known values: none, calico, azure, cilium."
                        type: string
                      outboundType:
                        description: "Known values: loadBalancer, userDefinedRouting, managedNATGateway, userAssignedNATGateway, none."
                        type: string
                      podCidr:
                        type: string
                      podCidrs:
                        items:
                          type: string
                        type: array
                      serviceCidr:
                        description: Cannot be changed after creation.
                        type: string
                      serviceCidrs:
                        items:
                          type: string
                        type: array
                      staticEgressGatewayProfile:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                    type: object
                  nodeProvisioningProfile:
                    properties:
                      defaultNodePools:
                        description: "Known values: None, Auto."
                        type: string
                      mode:
                        description: "Known values: Manual, Auto."
                        type: string
                    type: object
                  nodeResourceGroup:
                    description: Cannot be changed after creation.
                    type: string
                  nodeResourceGroupProfile:
                    properties:
                      restrictionLevel:
                        description: "Known values: Unrestricted, ReadOnly."
                        type: string
                    type: object
                  oidcIssuerProfile:
                    properties:
                      enabled:
                        type: boolean
                    type: object
                  podIdentityProfile:
                    properties:
                      allowNetworkPluginKubenet:
                        type: boolean
                      enabled:
                        type: boolean
                      userAssignedIdentities:
                        items:
                          properties:
                            bindingSelector:
                              type: string
                            identity:
                              description: Required.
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
                                objectId:
                                  type: string
                                objectIdRef:
                                  description: >-
                                    Fills objectId from an object, by default of kind UserAssignedIdentity, chosen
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
                                objectIdSelector:
                                  description: >-
                                    Fills objectId from an object, by default of kind UserAssignedIdentity, chosen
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
                                resourceId:
                                  type: string
                                resourceIdRef:
                                  description: >-
                                    Fills resourceId from an object, by default of kind UserAssignedIdentity,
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
                                resourceIdSelector:
                                  description: >-
                                    Fills resourceId from an object, by default of kind UserAssignedIdentity,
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
                            name:
                              description: Required.
                              type: string
                            namespace:
                              description: Required.
                              type: string
                          type: object
                        type: array
                      userAssignedIdentityExceptions:
                        items:
                          properties:
                            name:
                              description: Required.
                              type: string
                            namespace:
                              description: Required.
                              type: string
                            podLabels:
                              additionalProperties:
                                type: string
                              description: Required.
                              type: object
                          type: object
                        type: array
                    type: object
                  privateLinkResources:
                    items:
                      properties:
                        groupId:
                          type: string
                        id:
                          type: string
                        name:
                          type: string
                        requiredMembers:
                          items:
                            type: string
                          type: array
                        type:
                          type: string
                      type: object
                    type: array
                  publicNetworkAccess:
                    description: "Known values: Enabled, Disabled."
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
                  schedulerProfile:
                    properties:
                      upstream:
                        properties:
                          schedulerConfigMode:
                            description: "Known values: Default, ManagedByCRD."
                            type: string
                        type: object
                    type: object
                  securityProfile:
                    properties:
                      azureKeyVaultKms:
                        properties:
                          enabled:
                            type: boolean
                          keyId:
                            type: string
                          keyVaultNetworkAccess:
                            description: "Known values: Public, Private."
                            type: string
                          keyVaultResourceId:
                            type: string
                          keyVaultResourceIdRef:
                            description: >-
                              Fills keyVaultResourceId from an object, by default of kind KeyVault, chosen by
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
                          keyVaultResourceIdSelector:
                            description: >-
                              Fills keyVaultResourceId from an object, by default of kind KeyVault, chosen by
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
                      customCATrustCertificates:
                        items:
                          type: string
                        type: array
                      defender:
                        properties:
                          logAnalyticsWorkspaceResourceId:
                            type: string
                          logAnalyticsWorkspaceResourceIdRef:
                            description: >-
                              Fills logAnalyticsWorkspaceResourceId from an object, by default of kind
                              LogAnalyticsWorkspace, chosen by name.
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
                          logAnalyticsWorkspaceResourceIdSelector:
                            description: >-
                              Fills logAnalyticsWorkspaceResourceId from an object, by default of kind
                              LogAnalyticsWorkspace, chosen by labels.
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
                          securityGating:
                            properties:
                              allowSecretAccess:
                                type: boolean
                              enabled:
                                type: boolean
                              identities:
                                items:
                                  properties:
                                    azureContainerRegistry:
                                      type: string
                                    identity:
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
                                        objectId:
                                          type: string
                                        objectIdRef:
                                          description: >-
                                            Fills objectId from an object, by default of kind UserAssignedIdentity, chosen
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
                                        objectIdSelector:
                                          description: >-
                                            Fills objectId from an object, by default of kind UserAssignedIdentity, chosen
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
                                        resourceId:
                                          type: string
                                        resourceIdRef:
                                          description: >-
                                            Fills resourceId from an object, by default of kind UserAssignedIdentity,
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
                                        resourceIdSelector:
                                          description: >-
                                            Fills resourceId from an object, by default of kind UserAssignedIdentity,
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
                                  type: object
                                type: array
                            type: object
                          securityMonitoring:
                            properties:
                              enabled:
                                type: boolean
                            type: object
                        type: object
                      imageCleaner:
                        properties:
                          enabled:
                            type: boolean
                          intervalHours:
                            format: int64
                            type: integer
                        type: object
                      workloadIdentity:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                    type: object
                  serviceMeshProfile:
                    properties:
                      istio:
                        properties:
                          certificateAuthority:
                            properties:
                              plugin:
                                properties:
                                  certChainObjectName:
                                    type: string
                                  certObjectName:
                                    type: string
                                  keyObjectName:
                                    type: string
                                  keyVaultId:
                                    type: string
                                  keyVaultIdRef:
                                    description: Fills keyVaultId from an object, by default of kind KeyVault, chosen by name.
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
                                  keyVaultIdSelector:
                                    description: Fills keyVaultId from an object, by default of kind KeyVault, chosen by labels.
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
                                  rootCertObjectName:
                                    type: string
                                type: object
                            type: object
                          components:
                            properties:
                              egressGateways:
                                items:
                                  properties:
                                    enabled:
                                      description: Required.
                                      type: boolean
                                    gatewayConfigurationName:
                                      type: string
                                    name:
                                      type: string
                                    namespace:
                                      type: string
                                  type: object
                                type: array
                              ingressGateways:
                                items:
                                  properties:
                                    enabled:
                                      description: Required.
                                      type: boolean
                                    mode:
                                      description: |-
                                        Known values: External, Internal.
                                        Required.
                                      type: string
                                  type: object
                                type: array
                              proxyRedirectionMechanism:
                                description: "Known values: InitContainers, CNIChaining."
                                type: string
                            type: object
                          revisions:
                            items:
                              type: string
                            type: array
                        type: object
                      mode:
                        description: |-
                          Known values: Istio, Disabled.
                          Required.
                        type: string
                    type: object
                  servicePrincipalProfile:
                    properties:
                      clientId:
                        description: Required.
                        type: string
                      secretSecretRef:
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
                  sku:
                    properties:
                      name:
                        description: "Known values: Base, Automatic."
                        type: string
                      tier:
                        description: "Known values: Standard, Free, Premium."
                        type: string
                    type: object
                  status:
                    type: object
                  storageProfile:
                    properties:
                      blobCSIDriver:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      diskCSIDriver:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      fileCSIDriver:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      snapshotController:
                        properties:
                          enabled:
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
                  supportPlan:
                    description: "Known values: KubernetesOfficial, AKSLongTermSupport."
                    type: string
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                  upgradeSettings:
                    properties:
                      overrideSettings:
                        properties:
                          forceUpgrade:
                            type: boolean
                          until:
                            type: string
                        type: object
                    type: object
                  windowsProfile:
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
                        description: |-
                          Required.
                          Cannot be changed after creation.
                        type: string
                      enableCSIProxy:
                        type: boolean
                      gmsaProfile:
                        properties:
                          dnsServer:
                            type: string
                          enabled:
                            type: boolean
                          rootDomainName:
                            type: string
                        type: object
                      licenseType:
                        description: "Known values: None, Windows_Server."
                        type: string
                    type: object
                  workloadAutoScalerProfile:
                    properties:
                      keda:
                        properties:
                          enabled:
                            description: Required.
                            type: boolean
                        type: object
                      verticalPodAutoscaler:
                        properties:
                          enabled:
                            description: Required.
                            type: boolean
                        type: object
                    type: object
                type: object
              initProvider:
                description: Fields to send at creation, and leave to Azure afterwards.
                properties:
                  aadProfile:
                    properties:
                      adminGroupObjectIDs:
                        items:
                          type: string
                        type: array
                      clientAppID:
                        type: string
                      enableAzureRBAC:
                        type: boolean
                      managed:
                        type: boolean
                      serverAppID:
                        type: string
                      serverAppSecretSecretRef:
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
                      tenantID:
                        type: string
                    type: object
                  addonProfiles:
                    additionalProperties:
                      properties:
                        config:
                          additionalProperties:
                            type: string
                          type: object
                        enabled:
                          type: boolean
                      type: object
                    type: object
                  agentPoolProfiles:
                    items:
                      properties:
                        artifactStreamingProfile:
                          properties:
                            enabled:
                              type: boolean
                          type: object
                        availabilityZones:
                          items:
                            type: string
                          type: array
                        capacityReservationGroupID:
                          type: string
                        capacityReservationGroupIDRef:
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
                        capacityReservationGroupIDSelector:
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
                        count:
                          format: int64
                          type: integer
                        creationData:
                          properties:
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
                          type: object
                        enableAutoScaling:
                          type: boolean
                        enableEncryptionAtHost:
                          type: boolean
                        enableFIPS:
                          type: boolean
                        enableNodePublicIP:
                          type: boolean
                        enableUltraSSD:
                          type: boolean
                        gatewayProfile:
                          properties:
                            publicIPPrefixSize:
                              format: int64
                              type: integer
                          type: object
                        gpuInstanceProfile:
                          type: string
                        gpuProfile:
                          properties:
                            driver:
                              type: string
                          type: object
                        hostGroupID:
                          type: string
                        hostGroupIDRef:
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
                        hostGroupIDSelector:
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
                        kubeletConfig:
                          properties:
                            allowedUnsafeSysctls:
                              items:
                                type: string
                              type: array
                            containerLogMaxFiles:
                              format: int64
                              type: integer
                            containerLogMaxSizeMB:
                              format: int64
                              type: integer
                            cpuCfsQuota:
                              type: boolean
                            cpuCfsQuotaPeriod:
                              type: string
                            cpuManagerPolicy:
                              type: string
                            failSwapOn:
                              type: boolean
                            imageGcHighThreshold:
                              format: int64
                              type: integer
                            imageGcLowThreshold:
                              format: int64
                              type: integer
                            podMaxPids:
                              format: int64
                              type: integer
                            topologyManagerPolicy:
                              type: string
                          type: object
                        kubeletDiskType:
                          type: string
                        linuxOSConfig:
                          properties:
                            swapFileSizeMB:
                              format: int64
                              type: integer
                            sysctls:
                              properties:
                                fsAioMaxNr:
                                  format: int64
                                  type: integer
                                fsFileMax:
                                  format: int64
                                  type: integer
                                fsInotifyMaxUserWatches:
                                  format: int64
                                  type: integer
                                fsNrOpen:
                                  format: int64
                                  type: integer
                                kernelThreadsMax:
                                  format: int64
                                  type: integer
                                netCoreNetdevMaxBacklog:
                                  format: int64
                                  type: integer
                                netCoreOptmemMax:
                                  format: int64
                                  type: integer
                                netCoreRmemDefault:
                                  format: int64
                                  type: integer
                                netCoreRmemMax:
                                  format: int64
                                  type: integer
                                netCoreSomaxconn:
                                  format: int64
                                  type: integer
                                netCoreWmemDefault:
                                  format: int64
                                  type: integer
                                netCoreWmemMax:
                                  format: int64
                                  type: integer
                                netIpv4IpLocalPortRange:
                                  type: string
                                netIpv4NeighDefaultGcThresh1:
                                  format: int64
                                  type: integer
                                netIpv4NeighDefaultGcThresh2:
                                  format: int64
                                  type: integer
                                netIpv4NeighDefaultGcThresh3:
                                  format: int64
                                  type: integer
                                netIpv4TcpFinTimeout:
                                  format: int64
                                  type: integer
                                netIpv4TcpKeepaliveProbes:
                                  format: int64
                                  type: integer
                                netIpv4TcpKeepaliveTime:
                                  format: int64
                                  type: integer
                                netIpv4TcpMaxSynBacklog:
                                  format: int64
                                  type: integer
                                netIpv4TcpMaxTwBuckets:
                                  format: int64
                                  type: integer
                                netIpv4TcpTwReuse:
                                  type: boolean
                                netIpv4TcpkeepaliveIntvl:
                                  format: int64
                                  type: integer
                                netNetfilterNfConntrackBuckets:
                                  format: int64
                                  type: integer
                                netNetfilterNfConntrackMax:
                                  format: int64
                                  type: integer
                                vmMaxMapCount:
                                  format: int64
                                  type: integer
                                vmSwappiness:
                                  format: int64
                                  type: integer
                                vmVfsCachePressure:
                                  format: int64
                                  type: integer
                              type: object
                            transparentHugePageDefrag:
                              type: string
                            transparentHugePageEnabled:
                              type: string
                          type: object
                        localDNSProfile:
                          properties:
                            kubeDNSOverrides:
                              additionalProperties:
                                properties:
                                  cacheDurationInSeconds:
                                    format: int64
                                    type: integer
                                  forwardDestination:
                                    type: string
                                  forwardPolicy:
                                    type: string
                                  maxConcurrent:
                                    format: int64
                                    type: integer
                                  protocol:
                                    type: string
                                  queryLogging:
                                    type: string
                                  serveStale:
                                    type: string
                                  serveStaleDurationInSeconds:
                                    format: int64
                                    type: integer
                                type: object
                              type: object
                            mode:
                              type: string
                            vnetDNSOverrides:
                              additionalProperties:
                                properties:
                                  cacheDurationInSeconds:
                                    format: int64
                                    type: integer
                                  forwardDestination:
                                    type: string
                                  forwardPolicy:
                                    type: string
                                  maxConcurrent:
                                    format: int64
                                    type: integer
                                  protocol:
                                    type: string
                                  queryLogging:
                                    type: string
                                  serveStale:
                                    type: string
                                  serveStaleDurationInSeconds:
                                    format: int64
                                    type: integer
                                type: object
                              type: object
                          type: object
                        maxCount:
                          format: int64
                          type: integer
                        maxPods:
                          format: int64
                          type: integer
                        messageOfTheDay:
                          type: string
                        minCount:
                          format: int64
                          type: integer
                        mode:
                          type: string
                        name:
                          type: string
                        networkProfile:
                          properties:
                            allowedHostPorts:
                              items:
                                properties:
                                  portEnd:
                                    format: int64
                                    type: integer
                                  portStart:
                                    format: int64
                                    type: integer
                                  protocol:
                                    type: string
                                type: object
                              type: array
                            applicationSecurityGroups:
                              items:
                                type: string
                              type: array
                            applicationSecurityGroupsRefs:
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
                            applicationSecurityGroupsSelector:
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
                            nodePublicIPTags:
                              items:
                                properties:
                                  ipTagType:
                                    type: string
                                  tag:
                                    type: string
                                type: object
                              type: array
                          type: object
                        nodeLabels:
                          additionalProperties:
                            type: string
                          type: object
                        nodePublicIPPrefixID:
                          type: string
                        nodePublicIPPrefixIDRef:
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
                        nodePublicIPPrefixIDSelector:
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
                        nodeTaints:
                          items:
                            type: string
                          type: array
                        orchestratorVersion:
                          type: string
                        osDiskSizeGB:
                          format: int64
                          type: integer
                        osDiskType:
                          type: string
                        osSKU:
                          type: string
                        osType:
                          type: string
                        podIPAllocationMode:
                          type: string
                        podSubnetID:
                          type: string
                        podSubnetIDRef:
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
                        podSubnetIDSelector:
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
                        powerState:
                          properties:
                            code:
                              type: string
                          type: object
                        proximityPlacementGroupID:
                          type: string
                        proximityPlacementGroupIDRef:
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
                        proximityPlacementGroupIDSelector:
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
                        scaleDownMode:
                          type: string
                        scaleSetEvictionPolicy:
                          type: string
                        scaleSetPriority:
                          type: string
                        securityProfile:
                          properties:
                            enableSecureBoot:
                              type: boolean
                            enableVTPM:
                              type: boolean
                            sshAccess:
                              type: string
                          type: object
                        spotMaxPrice:
                          type: number
                        status:
                          type: object
                        tags:
                          additionalProperties:
                            type: string
                          type: object
                        type:
                          type: string
                        upgradeSettings:
                          properties:
                            drainTimeoutInMinutes:
                              format: int64
                              type: integer
                            maxSurge:
                              type: string
                            maxUnavailable:
                              type: string
                            nodeSoakDurationInMinutes:
                              format: int64
                              type: integer
                            undrainableNodeBehavior:
                              type: string
                          type: object
                        virtualMachinesProfile:
                          properties:
                            scale:
                              properties:
                                autoscale:
                                  items:
                                    properties:
                                      maxCount:
                                        format: int64
                                        type: integer
                                      minCount:
                                        format: int64
                                        type: integer
                                      size:
                                        type: string
                                    type: object
                                  type: array
                                manual:
                                  items:
                                    properties:
                                      count:
                                        format: int64
                                        type: integer
                                      size:
                                        type: string
                                    type: object
                                  type: array
                              type: object
                          type: object
                        vmSize:
                          type: string
                        vnetSubnetID:
                          type: string
                        vnetSubnetIDRef:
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
                        vnetSubnetIDSelector:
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
                        windowsProfile:
                          properties:
                            disableOutboundNat:
                              type: boolean
                          type: object
                        workloadRuntime:
                          type: string
                      type: object
                    type: array
                  aiToolchainOperatorProfile:
                    properties:
                      enabled:
                        type: boolean
                    type: object
                  apiServerAccessProfile:
                    properties:
                      authorizedIPRanges:
                        items:
                          type: string
                        type: array
                      disableRunCommand:
                        type: boolean
                      enablePrivateCluster:
                        type: boolean
                      enablePrivateClusterPublicFQDN:
                        type: boolean
                      enableVnetIntegration:
                        type: boolean
                      privateDNSZone:
                        type: string
                      privateDNSZoneRef:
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
                      privateDNSZoneSelector:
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
                      subnetId:
                        type: string
                      subnetIdRef:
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
                      subnetIdSelector:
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
                  autoScalerProfile:
                    properties:
                      balance-similar-node-groups:
                        type: string
                      daemonset-eviction-for-empty-nodes:
                        type: boolean
                      daemonset-eviction-for-occupied-nodes:
                        type: boolean
                      expander:
                        type: string
                      ignore-daemonsets-utilization:
                        type: boolean
                      max-empty-bulk-delete:
                        type: string
                      max-graceful-termination-sec:
                        type: string
                      max-node-provision-time:
                        type: string
                      max-total-unready-percentage:
                        type: string
                      new-pod-scale-up-delay:
                        type: string
                      ok-total-unready-count:
                        type: string
                      scale-down-delay-after-add:
                        type: string
                      scale-down-delay-after-delete:
                        type: string
                      scale-down-delay-after-failure:
                        type: string
                      scale-down-unneeded-time:
                        type: string
                      scale-down-unready-time:
                        type: string
                      scale-down-utilization-threshold:
                        type: string
                      scan-interval:
                        type: string
                      skip-nodes-with-local-storage:
                        type: string
                      skip-nodes-with-system-pods:
                        type: string
                    type: object
                  autoUpgradeProfile:
                    properties:
                      nodeOSUpgradeChannel:
                        type: string
                      upgradeChannel:
                        type: string
                    type: object
                  azureMonitorProfile:
                    properties:
                      appMonitoring:
                        properties:
                          autoInstrumentation:
                            properties:
                              enabled:
                                type: boolean
                            type: object
                        type: object
                      metrics:
                        properties:
                          controlPlane:
                            properties:
                              enabled:
                                type: boolean
                            type: object
                          enabled:
                            type: boolean
                          kubeStateMetrics:
                            properties:
                              metricAnnotationsAllowList:
                                type: string
                              metricLabelsAllowlist:
                                type: string
                            type: object
                        type: object
                    type: object
                  bootstrapProfile:
                    properties:
                      artifactSource:
                        type: string
                      containerRegistryId:
                        type: string
                      containerRegistryIdRef:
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
                      containerRegistryIdSelector:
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
                  disableLocalAccounts:
                    type: boolean
                  diskEncryptionSetID:
                    type: string
                  diskEncryptionSetIDRef:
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
                  diskEncryptionSetIDSelector:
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
                  dnsPrefix:
                    type: string
                  enablePodSecurityPolicy:
                    type: boolean
                  enableRBAC:
                    type: boolean
                  extendedLocation:
                    properties:
                      name:
                        type: string
                      type:
                        type: string
                    type: object
                  fqdnSubdomain:
                    type: string
                  hostedSystemProfile:
                    properties:
                      enabled:
                        type: boolean
                      nodeSubnetID:
                        type: string
                      nodeSubnetIDRef:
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
                      nodeSubnetIDSelector:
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
                      systemNodeSubnetID:
                        type: string
                      systemNodeSubnetIDRef:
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
                      systemNodeSubnetIDSelector:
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
                  httpProxyConfig:
                    properties:
                      enabled:
                        type: boolean
                      httpProxy:
                        type: string
                      httpsProxy:
                        type: string
                      noProxy:
                        items:
                          type: string
                        type: array
                      trustedCa:
                        type: string
                    type: object
                  identity:
                    properties:
                      delegatedResources:
                        additionalProperties:
                          properties:
                            location:
                              type: string
                            referralResource:
                              type: string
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
                        type: object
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
                  identityProfile:
                    additionalProperties:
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
                        objectId:
                          type: string
                        objectIdRef:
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
                        objectIdSelector:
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
                      type: object
                    type: object
                  ingressProfile:
                    properties:
                      gatewayAPI:
                        properties:
                          installation:
                            type: string
                        type: object
                      webAppRouting:
                        properties:
                          dnsZoneResourceIds:
                            items:
                              type: string
                            type: array
                          dnsZoneResourceIdsRefs:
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
                          dnsZoneResourceIdsSelector:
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
                          enabled:
                            type: boolean
                          gatewayAPIImplementations:
                            properties:
                              appRoutingIstio:
                                properties:
                                  mode:
                                    type: string
                                type: object
                            type: object
                          nginx:
                            properties:
                              defaultIngressControllerType:
                                type: string
                            type: object
                        type: object
                    type: object
                  kind:
                    type: string
                  kubernetesVersion:
                    type: string
                  linuxProfile:
                    properties:
                      adminUsername:
                        type: string
                      ssh:
                        properties:
                          publicKeys:
                            items:
                              properties:
                                keyData:
                                  type: string
                              type: object
                            type: array
                        type: object
                    type: object
                  location:
                    type: string
                  metricsProfile:
                    properties:
                      costAnalysis:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                    type: object
                  networkProfile:
                    properties:
                      advancedNetworking:
                        properties:
                          enabled:
                            type: boolean
                          observability:
                            properties:
                              enabled:
                                type: boolean
                            type: object
                          performance:
                            properties:
                              accelerationMode:
                                type: string
                            type: object
                          security:
                            properties:
                              advancedNetworkPolicies:
                                type: string
                              enabled:
                                type: boolean
                              transitEncryption:
                                properties:
                                  type:
                                    type: string
                                type: object
                            type: object
                        type: object
                      dnsServiceIP:
                        type: string
                      ipFamilies:
                        items:
                          type: string
                        type: array
                      loadBalancerProfile:
                        properties:
                          allocatedOutboundPorts:
                            format: int64
                            type: integer
                          backendPoolType:
                            type: string
                          effectiveOutboundIPs:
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
                          enableMultipleStandardLoadBalancers:
                            type: boolean
                          idleTimeoutInMinutes:
                            format: int64
                            type: integer
                          managedOutboundIPs:
                            properties:
                              count:
                                format: int64
                                type: integer
                              countIPv6:
                                format: int64
                                type: integer
                            type: object
                          outboundIPPrefixes:
                            properties:
                              publicIPPrefixes:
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
                          outboundIPs:
                            properties:
                              publicIPs:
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
                        type: object
                      loadBalancerSku:
                        type: string
                      natGatewayProfile:
                        properties:
                          effectiveOutboundIPs:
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
                          idleTimeoutInMinutes:
                            format: int64
                            type: integer
                          managedOutboundIPProfile:
                            properties:
                              count:
                                format: int64
                                type: integer
                            type: object
                        type: object
                      networkDataplane:
                        type: string
                      networkMode:
                        type: string
                      networkPlugin:
                        type: string
                      networkPluginMode:
                        type: string
                      networkPolicy:
                        type: string
                      outboundType:
                        type: string
                      podCidr:
                        type: string
                      podCidrs:
                        items:
                          type: string
                        type: array
                      serviceCidr:
                        type: string
                      serviceCidrs:
                        items:
                          type: string
                        type: array
                      staticEgressGatewayProfile:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                    type: object
                  nodeProvisioningProfile:
                    properties:
                      defaultNodePools:
                        type: string
                      mode:
                        type: string
                    type: object
                  nodeResourceGroup:
                    type: string
                  nodeResourceGroupProfile:
                    properties:
                      restrictionLevel:
                        type: string
                    type: object
                  oidcIssuerProfile:
                    properties:
                      enabled:
                        type: boolean
                    type: object
                  podIdentityProfile:
                    properties:
                      allowNetworkPluginKubenet:
                        type: boolean
                      enabled:
                        type: boolean
                      userAssignedIdentities:
                        items:
                          properties:
                            bindingSelector:
                              type: string
                            identity:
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
                                objectId:
                                  type: string
                                objectIdRef:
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
                                objectIdSelector:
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
                              type: object
                            name:
                              type: string
                            namespace:
                              type: string
                          type: object
                        type: array
                      userAssignedIdentityExceptions:
                        items:
                          properties:
                            name:
                              type: string
                            namespace:
                              type: string
                            podLabels:
                              additionalProperties:
                                type: string
                              type: object
                          type: object
                        type: array
                    type: object
                  privateLinkResources:
                    items:
                      properties:
                        groupId:
                          type: string
                        id:
                          type: string
                        name:
                          type: string
                        requiredMembers:
                          items:
                            type: string
                          type: array
                        type:
                          type: string
                      type: object
                    type: array
                  publicNetworkAccess:
                    type: string
                  schedulerProfile:
                    properties:
                      upstream:
                        properties:
                          schedulerConfigMode:
                            type: string
                        type: object
                    type: object
                  securityProfile:
                    properties:
                      azureKeyVaultKms:
                        properties:
                          enabled:
                            type: boolean
                          keyId:
                            type: string
                          keyVaultNetworkAccess:
                            type: string
                          keyVaultResourceId:
                            type: string
                          keyVaultResourceIdRef:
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
                          keyVaultResourceIdSelector:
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
                      customCATrustCertificates:
                        items:
                          type: string
                        type: array
                      defender:
                        properties:
                          logAnalyticsWorkspaceResourceId:
                            type: string
                          logAnalyticsWorkspaceResourceIdRef:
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
                          logAnalyticsWorkspaceResourceIdSelector:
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
                          securityGating:
                            properties:
                              allowSecretAccess:
                                type: boolean
                              enabled:
                                type: boolean
                              identities:
                                items:
                                  properties:
                                    azureContainerRegistry:
                                      type: string
                                    identity:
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
                                        objectId:
                                          type: string
                                        objectIdRef:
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
                                        objectIdSelector:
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
                                      type: object
                                  type: object
                                type: array
                            type: object
                          securityMonitoring:
                            properties:
                              enabled:
                                type: boolean
                            type: object
                        type: object
                      imageCleaner:
                        properties:
                          enabled:
                            type: boolean
                          intervalHours:
                            format: int64
                            type: integer
                        type: object
                      workloadIdentity:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                    type: object
                  serviceMeshProfile:
                    properties:
                      istio:
                        properties:
                          certificateAuthority:
                            properties:
                              plugin:
                                properties:
                                  certChainObjectName:
                                    type: string
                                  certObjectName:
                                    type: string
                                  keyObjectName:
                                    type: string
                                  keyVaultId:
                                    type: string
                                  keyVaultIdRef:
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
                                  keyVaultIdSelector:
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
                                  rootCertObjectName:
                                    type: string
                                type: object
                            type: object
                          components:
                            properties:
                              egressGateways:
                                items:
                                  properties:
                                    enabled:
                                      type: boolean
                                    gatewayConfigurationName:
                                      type: string
                                    name:
                                      type: string
                                    namespace:
                                      type: string
                                  type: object
                                type: array
                              ingressGateways:
                                items:
                                  properties:
                                    enabled:
                                      type: boolean
                                    mode:
                                      type: string
                                  type: object
                                type: array
                              proxyRedirectionMechanism:
                                type: string
                            type: object
                          revisions:
                            items:
                              type: string
                            type: array
                        type: object
                      mode:
                        type: string
                    type: object
                  servicePrincipalProfile:
                    properties:
                      clientId:
                        type: string
                      secretSecretRef:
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
                  sku:
                    properties:
                      name:
                        type: string
                      tier:
                        type: string
                    type: object
                  status:
                    type: object
                  storageProfile:
                    properties:
                      blobCSIDriver:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      diskCSIDriver:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      fileCSIDriver:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      snapshotController:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                    type: object
                  supportPlan:
                    type: string
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                  upgradeSettings:
                    properties:
                      overrideSettings:
                        properties:
                          forceUpgrade:
                            type: boolean
                          until:
                            type: string
                        type: object
                    type: object
                  windowsProfile:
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
                      enableCSIProxy:
                        type: boolean
                      gmsaProfile:
                        properties:
                          dnsServer:
                            type: string
                          enabled:
                            type: boolean
                          rootDomainName:
                            type: string
                        type: object
                      licenseType:
                        type: string
                    type: object
                  workloadAutoScalerProfile:
                    properties:
                      keda:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      verticalPodAutoscaler:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                    type: object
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
            - message: spec.forProvider.azureMonitorProfile.metrics.enabled is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?azureMonitorProfile.?metrics.hasValue() || self.?initProvider.?azureMonitorProfile.?metrics.hasValue()) || self.?forProvider.?azureMonitorProfile.?metrics.?enabled.hasValue() || self.?initProvider.?azureMonitorProfile.?metrics.?enabled.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.linuxProfile.adminUsername is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?linuxProfile.hasValue() || self.?initProvider.?linuxProfile.hasValue()) || self.?forProvider.?linuxProfile.?adminUsername.hasValue() || self.?initProvider.?linuxProfile.?adminUsername.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.linuxProfile.ssh is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?linuxProfile.hasValue() || self.?initProvider.?linuxProfile.hasValue()) || self.?forProvider.?linuxProfile.?ssh.hasValue() || self.?initProvider.?linuxProfile.?ssh.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.linuxProfile.ssh.publicKeys is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?linuxProfile.?ssh.hasValue() || self.?initProvider.?linuxProfile.?ssh.hasValue()) || self.?forProvider.?linuxProfile.?ssh.?publicKeys.hasValue() || self.?initProvider.?linuxProfile.?ssh.?publicKeys.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.location is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || self.?forProvider.?location.hasValue() || self.?initProvider.?location.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.serviceMeshProfile.mode is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?serviceMeshProfile.hasValue() || self.?initProvider.?serviceMeshProfile.hasValue()) || self.?forProvider.?serviceMeshProfile.?mode.hasValue() || self.?initProvider.?serviceMeshProfile.?mode.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.servicePrincipalProfile.clientId is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?servicePrincipalProfile.hasValue() || self.?initProvider.?servicePrincipalProfile.hasValue()) || self.?forProvider.?servicePrincipalProfile.?clientId.hasValue() || self.?initProvider.?servicePrincipalProfile.?clientId.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.windowsProfile.adminUsername is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?windowsProfile.hasValue() || self.?initProvider.?windowsProfile.hasValue()) || self.?forProvider.?windowsProfile.?adminUsername.hasValue() || self.?initProvider.?windowsProfile.?adminUsername.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.workloadAutoScalerProfile.keda.enabled is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?workloadAutoScalerProfile.?keda.hasValue() || self.?initProvider.?workloadAutoScalerProfile.?keda.hasValue()) || self.?forProvider.?workloadAutoScalerProfile.?keda.?enabled.hasValue() || self.?initProvider.?workloadAutoScalerProfile.?keda.?enabled.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: >-
                spec.forProvider.workloadAutoScalerProfile.verticalPodAutoscaler.enabled is a
                required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || !(self.?forProvider.?workloadAutoScalerProfile.?verticalPodAutoscaler.hasValue() || self.?initProvider.?workloadAutoScalerProfile.?verticalPodAutoscaler.hasValue()) || self.?forProvider.?workloadAutoScalerProfile.?verticalPodAutoscaler.?enabled.hasValue() || self.?initProvider.?workloadAutoScalerProfile.?verticalPodAutoscaler.?enabled.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
          status:
            description: What the provider last saw and did.
            properties:
              armApiVersion:
                description: The API version at which Azure was last read.
                type: string
              atProvider:
                description: What Azure last returned, less secrets.
                properties:
                  aadProfile:
                    properties:
                      adminGroupObjectIDs:
                        items:
                          type: string
                        type: array
                      clientAppID:
                        type: string
                      enableAzureRBAC:
                        type: boolean
                      managed:
                        type: boolean
                      serverAppID:
                        type: string
                      tenantID:
                        type: string
                    type: object
                  addonProfiles:
                    additionalProperties:
                      properties:
                        config:
                          additionalProperties:
                            type: string
                          type: object
                        enabled:
                          type: boolean
                        identity:
                          properties:
                            clientId:
                              type: string
                            objectId:
                              type: string
                            resourceId:
                              type: string
                          type: object
                      type: object
                    type: object
                  agentPoolProfiles:
                    items:
                      properties:
                        artifactStreamingProfile:
                          properties:
                            enabled:
                              type: boolean
                          type: object
                        availabilityZones:
                          items:
                            type: string
                          type: array
                        capacityReservationGroupID:
                          type: string
                        count:
                          format: int64
                          type: integer
                        creationData:
                          properties:
                            sourceResourceId:
                              type: string
                          type: object
                        currentOrchestratorVersion:
                          type: string
                        eTag:
                          type: string
                        enableAutoScaling:
                          type: boolean
                        enableEncryptionAtHost:
                          type: boolean
                        enableFIPS:
                          type: boolean
                        enableNodePublicIP:
                          type: boolean
                        enableUltraSSD:
                          type: boolean
                        gatewayProfile:
                          properties:
                            publicIPPrefixSize:
                              format: int64
                              type: integer
                          type: object
                        gpuInstanceProfile:
                          type: string
                        gpuProfile:
                          properties:
                            driver:
                              type: string
                          type: object
                        hostGroupID:
                          type: string
                        kubeletConfig:
                          properties:
                            allowedUnsafeSysctls:
                              items:
                                type: string
                              type: array
                            containerLogMaxFiles:
                              format: int64
                              type: integer
                            containerLogMaxSizeMB:
                              format: int64
                              type: integer
                            cpuCfsQuota:
                              type: boolean
                            cpuCfsQuotaPeriod:
                              type: string
                            cpuManagerPolicy:
                              type: string
                            failSwapOn:
                              type: boolean
                            imageGcHighThreshold:
                              format: int64
                              type: integer
                            imageGcLowThreshold:
                              format: int64
                              type: integer
                            podMaxPids:
                              format: int64
                              type: integer
                            topologyManagerPolicy:
                              type: string
                          type: object
                        kubeletDiskType:
                          type: string
                        linuxOSConfig:
                          properties:
                            swapFileSizeMB:
                              format: int64
                              type: integer
                            sysctls:
                              properties:
                                fsAioMaxNr:
                                  format: int64
                                  type: integer
                                fsFileMax:
                                  format: int64
                                  type: integer
                                fsInotifyMaxUserWatches:
                                  format: int64
                                  type: integer
                                fsNrOpen:
                                  format: int64
                                  type: integer
                                kernelThreadsMax:
                                  format: int64
                                  type: integer
                                netCoreNetdevMaxBacklog:
                                  format: int64
                                  type: integer
                                netCoreOptmemMax:
                                  format: int64
                                  type: integer
                                netCoreRmemDefault:
                                  format: int64
                                  type: integer
                                netCoreRmemMax:
                                  format: int64
                                  type: integer
                                netCoreSomaxconn:
                                  format: int64
                                  type: integer
                                netCoreWmemDefault:
                                  format: int64
                                  type: integer
                                netCoreWmemMax:
                                  format: int64
                                  type: integer
                                netIpv4IpLocalPortRange:
                                  type: string
                                netIpv4NeighDefaultGcThresh1:
                                  format: int64
                                  type: integer
                                netIpv4NeighDefaultGcThresh2:
                                  format: int64
                                  type: integer
                                netIpv4NeighDefaultGcThresh3:
                                  format: int64
                                  type: integer
                                netIpv4TcpFinTimeout:
                                  format: int64
                                  type: integer
                                netIpv4TcpKeepaliveProbes:
                                  format: int64
                                  type: integer
                                netIpv4TcpKeepaliveTime:
                                  format: int64
                                  type: integer
                                netIpv4TcpMaxSynBacklog:
                                  format: int64
                                  type: integer
                                netIpv4TcpMaxTwBuckets:
                                  format: int64
                                  type: integer
                                netIpv4TcpTwReuse:
                                  type: boolean
                                netIpv4TcpkeepaliveIntvl:
                                  format: int64
                                  type: integer
                                netNetfilterNfConntrackBuckets:
                                  format: int64
                                  type: integer
                                netNetfilterNfConntrackMax:
                                  format: int64
                                  type: integer
                                vmMaxMapCount:
                                  format: int64
                                  type: integer
                                vmSwappiness:
                                  format: int64
                                  type: integer
                                vmVfsCachePressure:
                                  format: int64
                                  type: integer
                              type: object
                            transparentHugePageDefrag:
                              type: string
                            transparentHugePageEnabled:
                              type: string
                          type: object
                        localDNSProfile:
                          properties:
                            kubeDNSOverrides:
                              additionalProperties:
                                properties:
                                  cacheDurationInSeconds:
                                    format: int64
                                    type: integer
                                  forwardDestination:
                                    type: string
                                  forwardPolicy:
                                    type: string
                                  maxConcurrent:
                                    format: int64
                                    type: integer
                                  protocol:
                                    type: string
                                  queryLogging:
                                    type: string
                                  serveStale:
                                    type: string
                                  serveStaleDurationInSeconds:
                                    format: int64
                                    type: integer
                                type: object
                              type: object
                            mode:
                              type: string
                            state:
                              type: string
                            vnetDNSOverrides:
                              additionalProperties:
                                properties:
                                  cacheDurationInSeconds:
                                    format: int64
                                    type: integer
                                  forwardDestination:
                                    type: string
                                  forwardPolicy:
                                    type: string
                                  maxConcurrent:
                                    format: int64
                                    type: integer
                                  protocol:
                                    type: string
                                  queryLogging:
                                    type: string
                                  serveStale:
                                    type: string
                                  serveStaleDurationInSeconds:
                                    format: int64
                                    type: integer
                                type: object
                              type: object
                          type: object
                        maxCount:
                          format: int64
                          type: integer
                        maxPods:
                          format: int64
                          type: integer
                        messageOfTheDay:
                          type: string
                        minCount:
                          format: int64
                          type: integer
                        mode:
                          type: string
                        name:
                          type: string
                        networkProfile:
                          properties:
                            allowedHostPorts:
                              items:
                                properties:
                                  portEnd:
                                    format: int64
                                    type: integer
                                  portStart:
                                    format: int64
                                    type: integer
                                  protocol:
                                    type: string
                                type: object
                              type: array
                            applicationSecurityGroups:
                              items:
                                type: string
                              type: array
                            nodePublicIPTags:
                              items:
                                properties:
                                  ipTagType:
                                    type: string
                                  tag:
                                    type: string
                                type: object
                              type: array
                          type: object
                        nodeImageVersion:
                          type: string
                        nodeLabels:
                          additionalProperties:
                            type: string
                          type: object
                        nodePublicIPPrefixID:
                          type: string
                        nodeTaints:
                          items:
                            type: string
                          type: array
                        orchestratorVersion:
                          type: string
                        osDiskSizeGB:
                          format: int64
                          type: integer
                        osDiskType:
                          type: string
                        osSKU:
                          type: string
                        osType:
                          type: string
                        podIPAllocationMode:
                          type: string
                        podSubnetID:
                          type: string
                        powerState:
                          properties:
                            code:
                              type: string
                          type: object
                        provisioningState:
                          type: string
                        proximityPlacementGroupID:
                          type: string
                        scaleDownMode:
                          type: string
                        scaleSetEvictionPolicy:
                          type: string
                        scaleSetPriority:
                          type: string
                        securityProfile:
                          properties:
                            enableSecureBoot:
                              type: boolean
                            enableVTPM:
                              type: boolean
                            sshAccess:
                              type: string
                          type: object
                        spotMaxPrice:
                          type: number
                        status:
                          properties:
                            provisioningError:
                              properties:
                                additionalInfo:
                                  items:
                                    properties:
                                      info:
                                        x-kubernetes-preserve-unknown-fields: true
                                      type:
                                        type: string
                                    type: object
                                  type: array
                                code:
                                  type: string
                                details:
                                  items:
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                message:
                                  type: string
                                target:
                                  type: string
                              type: object
                          type: object
                        tags:
                          additionalProperties:
                            type: string
                          type: object
                        type:
                          type: string
                        upgradeSettings:
                          properties:
                            drainTimeoutInMinutes:
                              format: int64
                              type: integer
                            maxSurge:
                              type: string
                            maxUnavailable:
                              type: string
                            nodeSoakDurationInMinutes:
                              format: int64
                              type: integer
                            undrainableNodeBehavior:
                              type: string
                          type: object
                        virtualMachineNodesStatus:
                          items:
                            properties:
                              count:
                                format: int64
                                type: integer
                              size:
                                type: string
                            type: object
                          type: array
                        virtualMachinesProfile:
                          properties:
                            scale:
                              properties:
                                autoscale:
                                  items:
                                    properties:
                                      maxCount:
                                        format: int64
                                        type: integer
                                      minCount:
                                        format: int64
                                        type: integer
                                      size:
                                        type: string
                                    type: object
                                  type: array
                                manual:
                                  items:
                                    properties:
                                      count:
                                        format: int64
                                        type: integer
                                      size:
                                        type: string
                                    type: object
                                  type: array
                              type: object
                          type: object
                        vmSize:
                          type: string
                        vnetSubnetID:
                          type: string
                        windowsProfile:
                          properties:
                            disableOutboundNat:
                              type: boolean
                          type: object
                        workloadRuntime:
                          type: string
                      type: object
                    type: array
                  aiToolchainOperatorProfile:
                    properties:
                      enabled:
                        type: boolean
                    type: object
                  apiServerAccessProfile:
                    properties:
                      authorizedIPRanges:
                        items:
                          type: string
                        type: array
                      disableRunCommand:
                        type: boolean
                      enablePrivateCluster:
                        type: boolean
                      enablePrivateClusterPublicFQDN:
                        type: boolean
                      enableVnetIntegration:
                        type: boolean
                      privateDNSZone:
                        type: string
                      subnetId:
                        type: string
                    type: object
                  armBody:
                    description: What Azure returned and no typed field shows, in ARM's own shape, less secrets.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  autoScalerProfile:
                    properties:
                      balance-similar-node-groups:
                        type: string
                      daemonset-eviction-for-empty-nodes:
                        type: boolean
                      daemonset-eviction-for-occupied-nodes:
                        type: boolean
                      expander:
                        type: string
                      ignore-daemonsets-utilization:
                        type: boolean
                      max-empty-bulk-delete:
                        type: string
                      max-graceful-termination-sec:
                        type: string
                      max-node-provision-time:
                        type: string
                      max-total-unready-percentage:
                        type: string
                      new-pod-scale-up-delay:
                        type: string
                      ok-total-unready-count:
                        type: string
                      scale-down-delay-after-add:
                        type: string
                      scale-down-delay-after-delete:
                        type: string
                      scale-down-delay-after-failure:
                        type: string
                      scale-down-unneeded-time:
                        type: string
                      scale-down-unready-time:
                        type: string
                      scale-down-utilization-threshold:
                        type: string
                      scan-interval:
                        type: string
                      skip-nodes-with-local-storage:
                        type: string
                      skip-nodes-with-system-pods:
                        type: string
                    type: object
                  autoUpgradeProfile:
                    properties:
                      nodeOSUpgradeChannel:
                        type: string
                      upgradeChannel:
                        type: string
                    type: object
                  azureMonitorProfile:
                    properties:
                      appMonitoring:
                        properties:
                          autoInstrumentation:
                            properties:
                              enabled:
                                type: boolean
                            type: object
                        type: object
                      metrics:
                        properties:
                          controlPlane:
                            properties:
                              enabled:
                                type: boolean
                            type: object
                          enabled:
                            type: boolean
                          kubeStateMetrics:
                            properties:
                              metricAnnotationsAllowList:
                                type: string
                              metricLabelsAllowlist:
                                type: string
                            type: object
                        type: object
                    type: object
                  azurePortalFQDN:
                    type: string
                  bootstrapProfile:
                    properties:
                      artifactSource:
                        type: string
                      containerRegistryId:
                        type: string
                    type: object
                  currentKubernetesVersion:
                    type: string
                  disableLocalAccounts:
                    type: boolean
                  diskEncryptionSetID:
                    type: string
                  dnsPrefix:
                    type: string
                  enablePodSecurityPolicy:
                    type: boolean
                  enableRBAC:
                    type: boolean
                  extendedLocation:
                    properties:
                      name:
                        type: string
                      type:
                        type: string
                    type: object
                  fqdn:
                    type: string
                  fqdnSubdomain:
                    type: string
                  hostedSystemProfile:
                    properties:
                      enabled:
                        type: boolean
                      nodeSubnetID:
                        type: string
                      systemNodeSubnetID:
                        type: string
                    type: object
                  httpProxyConfig:
                    properties:
                      enabled:
                        type: boolean
                      httpProxy:
                        type: string
                      httpsProxy:
                        type: string
                      noProxy:
                        items:
                          type: string
                        type: array
                      trustedCa:
                        type: string
                    type: object
                  id:
                    type: string
                  identity:
                    properties:
                      delegatedResources:
                        additionalProperties:
                          properties:
                            location:
                              type: string
                            referralResource:
                              type: string
                            resourceId:
                              type: string
                            tenantId:
                              type: string
                          type: object
                        type: object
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
                  identityProfile:
                    additionalProperties:
                      properties:
                        clientId:
                          type: string
                        objectId:
                          type: string
                        resourceId:
                          type: string
                      type: object
                    type: object
                  ingressProfile:
                    properties:
                      gatewayAPI:
                        properties:
                          installation:
                            type: string
                        type: object
                      webAppRouting:
                        properties:
                          dnsZoneResourceIds:
                            items:
                              type: string
                            type: array
                          enabled:
                            type: boolean
                          gatewayAPIImplementations:
                            properties:
                              appRoutingIstio:
                                properties:
                                  mode:
                                    type: string
                                type: object
                            type: object
                          identity:
                            properties:
                              clientId:
                                type: string
                              objectId:
                                type: string
                              resourceId:
                                type: string
                            type: object
                          nginx:
                            properties:
                              defaultIngressControllerType:
                                type: string
                            type: object
                        type: object
                    type: object
                  kind:
                    type: string
                  kubernetesVersion:
                    type: string
                  linuxProfile:
                    properties:
                      adminUsername:
                        type: string
                      ssh:
                        properties:
                          publicKeys:
                            items:
                              properties:
                                keyData:
                                  type: string
                              type: object
                            type: array
                        type: object
                    type: object
                  location:
                    type: string
                  maxAgentPools:
                    format: int64
                    type: integer
                  metricsProfile:
                    properties:
                      costAnalysis:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                    type: object
                  name:
                    type: string
                  networkProfile:
                    properties:
                      advancedNetworking:
                        properties:
                          enabled:
                            type: boolean
                          observability:
                            properties:
                              enabled:
                                type: boolean
                            type: object
                          performance:
                            properties:
                              accelerationMode:
                                type: string
                            type: object
                          security:
                            properties:
                              advancedNetworkPolicies:
                                type: string
                              enabled:
                                type: boolean
                              transitEncryption:
                                properties:
                                  type:
                                    type: string
                                type: object
                            type: object
                        type: object
                      dnsServiceIP:
                        type: string
                      ipFamilies:
                        items:
                          type: string
                        type: array
                      loadBalancerProfile:
                        properties:
                          allocatedOutboundPorts:
                            format: int64
                            type: integer
                          backendPoolType:
                            type: string
                          effectiveOutboundIPs:
                            items:
                              properties:
                                id:
                                  type: string
                              type: object
                            type: array
                          enableMultipleStandardLoadBalancers:
                            type: boolean
                          idleTimeoutInMinutes:
                            format: int64
                            type: integer
                          managedOutboundIPs:
                            properties:
                              count:
                                format: int64
                                type: integer
                              countIPv6:
                                format: int64
                                type: integer
                            type: object
                          outboundIPPrefixes:
                            properties:
                              publicIPPrefixes:
                                items:
                                  properties:
                                    id:
                                      type: string
                                  type: object
                                type: array
                            type: object
                          outboundIPs:
                            properties:
                              publicIPs:
                                items:
                                  properties:
                                    id:
                                      type: string
                                  type: object
                                type: array
                            type: object
                        type: object
                      loadBalancerSku:
                        type: string
                      natGatewayProfile:
                        properties:
                          effectiveOutboundIPs:
                            items:
                              properties:
                                id:
                                  type: string
                              type: object
                            type: array
                          idleTimeoutInMinutes:
                            format: int64
                            type: integer
                          managedOutboundIPProfile:
                            properties:
                              count:
                                format: int64
                                type: integer
                            type: object
                        type: object
                      networkDataplane:
                        type: string
                      networkMode:
                        type: string
                      networkPlugin:
                        type: string
                      networkPluginMode:
                        type: string
                      networkPolicy:
                        type: string
                      outboundType:
                        type: string
                      podCidr:
                        type: string
                      podCidrs:
                        items:
                          type: string
                        type: array
                      serviceCidr:
                        type: string
                      serviceCidrs:
                        items:
                          type: string
                        type: array
                      staticEgressGatewayProfile:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                    type: object
                  nodeProvisioningProfile:
                    properties:
                      defaultNodePools:
                        type: string
                      mode:
                        type: string
                    type: object
                  nodeResourceGroup:
                    type: string
                  nodeResourceGroupProfile:
                    properties:
                      restrictionLevel:
                        type: string
                    type: object
                  oidcIssuerProfile:
                    properties:
                      enabled:
                        type: boolean
                      issuerURL:
                        type: string
                    type: object
                  podIdentityProfile:
                    properties:
                      allowNetworkPluginKubenet:
                        type: boolean
                      enabled:
                        type: boolean
                      userAssignedIdentities:
                        items:
                          properties:
                            bindingSelector:
                              type: string
                            identity:
                              properties:
                                clientId:
                                  type: string
                                objectId:
                                  type: string
                                resourceId:
                                  type: string
                              type: object
                            name:
                              type: string
                            namespace:
                              type: string
                            provisioningInfo:
                              properties:
                                error:
                                  properties:
                                    error:
                                      properties:
                                        code:
                                          type: string
                                        details:
                                          items:
                                            x-kubernetes-preserve-unknown-fields: true
                                          type: array
                                        message:
                                          type: string
                                        target:
                                          type: string
                                      type: object
                                  type: object
                              type: object
                            provisioningState:
                              type: string
                          type: object
                        type: array
                      userAssignedIdentityExceptions:
                        items:
                          properties:
                            name:
                              type: string
                            namespace:
                              type: string
                            podLabels:
                              additionalProperties:
                                type: string
                              type: object
                          type: object
                        type: array
                    type: object
                  powerState:
                    properties:
                      code:
                        type: string
                    type: object
                  privateFQDN:
                    type: string
                  privateLinkResources:
                    items:
                      properties:
                        groupId:
                          type: string
                        id:
                          type: string
                        name:
                          type: string
                        privateLinkServiceID:
                          type: string
                        requiredMembers:
                          items:
                            type: string
                          type: array
                        type:
                          type: string
                      type: object
                    type: array
                  provisioningState:
                    type: string
                  publicNetworkAccess:
                    type: string
                  resourceUID:
                    type: string
                  schedulerProfile:
                    properties:
                      upstream:
                        properties:
                          schedulerConfigMode:
                            type: string
                        type: object
                    type: object
                  securityProfile:
                    properties:
                      azureKeyVaultKms:
                        properties:
                          enabled:
                            type: boolean
                          keyId:
                            type: string
                          keyVaultNetworkAccess:
                            type: string
                          keyVaultResourceId:
                            type: string
                        type: object
                      customCATrustCertificates:
                        items:
                          type: string
                        type: array
                      defender:
                        properties:
                          logAnalyticsWorkspaceResourceId:
                            type: string
                          securityGating:
                            properties:
                              allowSecretAccess:
                                type: boolean
                              enabled:
                                type: boolean
                              identities:
                                items:
                                  properties:
                                    azureContainerRegistry:
                                      type: string
                                    identity:
                                      properties:
                                        clientId:
                                          type: string
                                        objectId:
                                          type: string
                                        resourceId:
                                          type: string
                                      type: object
                                  type: object
                                type: array
                            type: object
                          securityMonitoring:
                            properties:
                              enabled:
                                type: boolean
                            type: object
                        type: object
                      imageCleaner:
                        properties:
                          enabled:
                            type: boolean
                          intervalHours:
                            format: int64
                            type: integer
                        type: object
                      workloadIdentity:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                    type: object
                  serviceMeshProfile:
                    properties:
                      istio:
                        properties:
                          certificateAuthority:
                            properties:
                              plugin:
                                properties:
                                  certChainObjectName:
                                    type: string
                                  certObjectName:
                                    type: string
                                  keyObjectName:
                                    type: string
                                  keyVaultId:
                                    type: string
                                  rootCertObjectName:
                                    type: string
                                type: object
                            type: object
                          components:
                            properties:
                              egressGateways:
                                items:
                                  properties:
                                    enabled:
                                      type: boolean
                                    gatewayConfigurationName:
                                      type: string
                                    name:
                                      type: string
                                    namespace:
                                      type: string
                                  type: object
                                type: array
                              ingressGateways:
                                items:
                                  properties:
                                    enabled:
                                      type: boolean
                                    mode:
                                      type: string
                                  type: object
                                type: array
                              proxyRedirectionMechanism:
                                type: string
                            type: object
                          revisions:
                            items:
                              type: string
                            type: array
                        type: object
                      mode:
                        type: string
                    type: object
                  servicePrincipalProfile:
                    properties:
                      clientId:
                        type: string
                    type: object
                  sku:
                    properties:
                      name:
                        type: string
                      tier:
                        type: string
                    type: object
                  status:
                    properties:
                      provisioningError:
                        properties:
                          additionalInfo:
                            items:
                              properties:
                                info:
                                  x-kubernetes-preserve-unknown-fields: true
                                type:
                                  type: string
                              type: object
                            type: array
                          code:
                            type: string
                          details:
                            items:
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          message:
                            type: string
                          target:
                            type: string
                        type: object
                    type: object
                  storageProfile:
                    properties:
                      blobCSIDriver:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      diskCSIDriver:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      fileCSIDriver:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      snapshotController:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                    type: object
                  supportPlan:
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
                  upgradeSettings:
                    properties:
                      overrideSettings:
                        properties:
                          forceUpgrade:
                            type: boolean
                          until:
                            type: string
                        type: object
                    type: object
                  windowsProfile:
                    properties:
                      adminUsername:
                        type: string
                      enableCSIProxy:
                        type: boolean
                      gmsaProfile:
                        properties:
                          dnsServer:
                            type: string
                          enabled:
                            type: boolean
                          rootDomainName:
                            type: string
                        type: object
                      licenseType:
                        type: string
                    type: object
                  workloadAutoScalerProfile:
                    properties:
                      keda:
                        properties:
                          enabled:
                            type: boolean
                        type: object
                      verticalPodAutoscaler:
                        properties:
                          enabled:
                            type: boolean
                        type: object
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
