apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: agentpools.containerservice.azurenative.m.crossplane.io
spec:
  group: containerservice.azurenative.m.crossplane.io
  names:
    categories:
    - crossplane
    - managed
    - azurenative
    kind: AgentPool
    listKind: AgentPoolList
    plural: agentpools
    singular: agentpool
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
          Manages Microsoft.ContainerService/managedClusters/agentPools, at API version
          2026-05-01 or 2024-09-01.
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
                  managedClusterId:
                    description: Required.
                    type: string
                  managedClusterIdRef:
                    description: >-
                      Fills managedClusterId from an object, by default of kind ManagedCluster,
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
                  managedClusterIdSelector:
                    description: >-
                      Fills managedClusterId from an object, by default of kind ManagedCluster,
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
              initProvider:
                description: Fields to send at creation, and leave to Azure afterwards.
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
            - message: "spec.forProvider.managedClusterId is a required parameter (or give managedClusterIdRef or managedClusterIdSelector): it says where the resource is"
              rule: >-
                self.?forProvider.?managedClusterId.hasValue() ||
                self.?forProvider.?managedClusterIdRef.hasValue() || self.?forProvider.?managedClusterIdSelector.hasValue()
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
                  id:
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
          message: "managedClusterId or managedClusterIdRef or managedClusterIdSelector cannot be changed: this object stands for the resource in status.pinnedId, and a resource cannot move. To have it in another place, delete the object and create it anew, which deletes the resource with its data unless managementPolicies lacks Delete"
          reason: FieldValueForbidden
          rule: "!oldSelf.?status.?pinnedId.hasValue() || (has(self.spec.forProvider.managedClusterId) ? has(oldSelf.spec.forProvider.managedClusterId) && self.spec.forProvider.managedClusterId == oldSelf.spec.forProvider.managedClusterId : !has(oldSelf.spec.forProvider.managedClusterId)) && (has(self.spec.forProvider.managedClusterIdRef) ? has(oldSelf.spec.forProvider.managedClusterIdRef) && self.spec.forProvider.managedClusterIdRef == oldSelf.spec.forProvider.managedClusterIdRef : !has(oldSelf.spec.forProvider.managedClusterIdRef)) && (has(self.spec.forProvider.managedClusterIdSelector) ? has(oldSelf.spec.forProvider.managedClusterIdSelector) && self.spec.forProvider.managedClusterIdSelector == oldSelf.spec.forProvider.managedClusterIdSelector : !has(oldSelf.spec.forProvider.managedClusterIdSelector))"
    served: true
    storage: true
    subresources:
      status: {}
