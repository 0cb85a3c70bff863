- reason: The names that people know, each unique among the core groups and unlike any of Kubernetes' own.
  names:
    Microsoft.ContainerService/aiManagers: AIManager
    Microsoft.ContainerService/aiManagers/namespaces/modelDeployments: AIManagerModelDeployment
    Microsoft.ContainerService/maintenanceWindows: MaintenanceWindow
    Microsoft.ContainerService/managedClusters/agentPools: AgentPool
    Microsoft.ContainerService/snapshots: AgentPoolSnapshot

- type: Microsoft.KubernetesConfiguration/extensions
  reason: People look for a cluster's extensions beside the cluster, and name it by one ID.
  group: containerservice
  kind: KubernetesClusterExtension
  scope: {field: clusterId, kinds: [containerservice/ManagedCluster, kubernetes/ConnectedCluster]}

- type: Microsoft.KubernetesConfiguration/extensions
  reason: The cluster's agent reports these.
  readOnly: [statuses]

- type: Microsoft.ContainerService/managedClusters
  reason: AKS refuses a cluster write that adds or renames a pool, and ignores one that drops a pool.
  children:
    agentPoolProfiles: {kind: containerservice/AgentPool, mode: delegated, keepOne: {path: mode, equals: System}}

- type: Microsoft.ContainerService/managedClusters/agentPools
  reason: AKS refuses to change these on a pool that exists.
  createOnly: &fixed-in-a-pool
    - availabilityZones
    - capacityReservationGroupID
    - enableEncryptionAtHost
    - enableNodePublicIP
    - enableUltraSSD
    - gpuInstanceProfile
    - hostGroupID
    - kubeletDiskType
    - maxPods
    - nodePublicIPPrefixID
    - osDiskSizeGB
    - osDiskType
    - osType
    - podSubnetID
    - proximityPlacementGroupID
    - scaleSetEvictionPolicy
    - scaleSetPriority
    - spotMaxPrice
    - vmSize
    - vnetSubnetID

- type: Microsoft.ContainerService/managedClusters
  reason: The same holds for the pools that a cluster declares.
  under: agentPoolProfiles[*]
  createOnly: *fixed-in-a-pool

- type: Microsoft.ContainerService/managedClusters/agentPools
  reason: >-
    The autoscaler owns the count. The cluster's upgrade channel, which a pool does not show, raises the
    version, and AKS never lowers it. Zones and taints come back in any order.
  rules:
    - {path: count, compare: Ignore, when: {path: enableAutoScaling, equals: true}}
    - {path: orchestratorVersion, compare: AtLeast}
    - {path: availabilityZones, compare: Unordered}
    - {path: nodeTaints, compare: Unordered}

- type: Microsoft.ContainerService/managedClusters
  reason: The same holds for the pools that a cluster declares.
  under: agentPoolProfiles[*]
  rules:
    - {path: count, compare: Ignore, when: {path: enableAutoScaling, equals: true}}
    - {path: orchestratorVersion, compare: AtLeast}
    - {path: availabilityZones, compare: Unordered}
    - {path: nodeTaints, compare: Unordered}

- type: Microsoft.ContainerService/managedClusters
  reason: AKS may answer a minor version in full, and an upgrade channel raises it.
  rules:
    - {path: kubernetesVersion, compare: VersionPrefix}
    - {path: kubernetesVersion, compare: AtLeast, when: {path: autoUpgradeProfile.upgradeChannel, equals: patch}}
    - {path: kubernetesVersion, compare: AtLeast, when: {path: autoUpgradeProfile.upgradeChannel, equals: stable}}
    - {path: kubernetesVersion, compare: AtLeast, when: {path: autoUpgradeProfile.upgradeChannel, equals: rapid}}

- type: Microsoft.ContainerService/managedClusters
  reason: AKS refuses to change these on a cluster that exists.
  createOnly:
    - diskEncryptionSetID
    - dnsPrefix
    - enableRBAC
    - fqdnSubdomain
    - linuxProfile.adminUsername
    - networkProfile.dnsServiceIP
    - networkProfile.serviceCidr
    - nodeResourceGroup
    - windowsProfile.adminUsername

- type: Microsoft.ContainerService/managedClusters
  reason: The kubelet's identity takes these values of the UserAssignedIdentity whose ID it has.
  under: identityProfile[*]
  references:
    clientId: {kinds: [managedidentity/UserAssignedIdentity], fieldPath: clientId}
    objectId: {kinds: [managedidentity/UserAssignedIdentity], fieldPath: principalId}

- type: Microsoft.ContainerService/managedClusters
  reason: It takes the ID of a zone, beside the words `system` and `none`.
  references:
    apiServerAccessProfile.privateDNSZone: {kinds: [network/PrivateDnsZone]}

- type: Microsoft.ContainerService/managedClusters
  reason: Every cluster has a user's kubeconfig; an administrator's needs local accounts.
  connection:
    - key: kubeconfig
      from: {action: {action: listClusterUserCredential, path: "kubeconfigs[0].value", base64: true}}
    - key: adminKubeconfig
      from: {action: {action: listClusterAdminCredential, path: "kubeconfigs[0].value", base64: true}}
      when: {path: disableLocalAccounts, equals: false}
    - {key: endpoint, from: {observed: fqdn}}
    - {key: port, from: {literal: "443"}}

- type: Microsoft.KubernetesConfiguration/extensions
  reason: An extension cannot change its type, or where in the cluster it is installed.
  createOnly: [extensionType, scope]

- type: Microsoft.KubernetesConfiguration/extensions
  reason: Azure chooses the version while automatic upgrades are on.
  rules:
    - {path: version, compare: AtLeast, when: {path: autoUpgradeMinorVersion, equals: true}}

- type: Microsoft.ContainerService/managedClusters/agentPools
  reason: An empty version and a disk size of 0 leave the choice to AKS, which also answers a minor version in full.
  rules: &chosen-by-aks
    - {path: orchestratorVersion, compare: VersionPrefix}
    - {path: osDiskSizeGB, compare: Ignore, when: {path: osDiskSizeGB, equals: 0}}

- type: Microsoft.ContainerService/managedClusters
  reason: The same holds for the pools that a cluster declares.
  under: agentPoolProfiles[*]
  rules: *chosen-by-aks

- type: Microsoft.KubernetesConfiguration/extensions
  reason: On an AKS cluster the answer has `aksAssignedIdentity` in its place.
  writeOnly: [identity]

- type: Microsoft.ContainerService/deploymentSafeguards
  reason: Safeguards stand on a cluster, and are turned off by deleting them.
  scope: {kinds: [containerservice/ManagedCluster]}
  deletion: delete

- type: Microsoft.ContainerService/managedClusters/namespaces
  reason: An early preview's name for the type that ManagedClusterManagedNamespace has.
  withhold: true

- type: Microsoft.ContainerService/managedClusters/managedNamespaces
  reason: Its kubeconfig comes in a list.
  connection:
    - key: kubeconfig
      from: {action: {action: listCredential, path: "kubeconfigs[0].value", base64: true}}

- type: Microsoft.ContainerService/fleets
  reason: The kubeconfig of its hub comes in a list.
  connection:
    - key: kubeconfig
      from: {action: {action: listCredentials, path: "kubeconfigs[0].value", base64: true}}

- type: Microsoft.ContainerService/managedClusters/agentPools
  reason: &node-status AKS reports how many nodes of each size it has.
  readOnly: [virtualMachineNodesStatus]

- type: Microsoft.ContainerService/managedClusters
  reason: *node-status
  readOnly: ["agentPoolProfiles[*].virtualMachineNodesStatus"]

- type: Microsoft.ContainerService/managedClusters
  reason: Each profile is of one outbound type, and the Azure CLI drops the old one when the type changes.
  behaviour:
    giveWay:
      - {paths: [networkProfile.loadBalancerProfile, networkProfile.natGatewayProfile], to: [networkProfile.outboundType]}

- type: Microsoft.ContainerService/managedClusters
  reason: By the refusal that Terraform's provider quotes, a load balancer has just one source of outbound addresses.
  behaviour:
    giveWay:
      - paths: [&managed networkProfile.loadBalancerProfile.managedOutboundIPs]
        to:
          - &addresses networkProfile.loadBalancerProfile.outboundIPs
          - &prefixes networkProfile.loadBalancerProfile.outboundIPPrefixes
      - {paths: [*addresses], to: [*managed, *prefixes]}
      - {paths: [*prefixes], to: [*managed, *addresses]}

- type: Microsoft.ContainerService/managedClusters/agentPools
  reason: &bounds Terraform's provider found that a pool may have bounds only while it scales by itself.
  behaviour:
    giveWay: [{paths: [minCount, maxCount], to: [enableAutoScaling]}]

- type: Microsoft.ContainerService/managedClusters
  reason: *bounds
  behaviour:
    giveWay:
      - paths: ["agentPoolProfiles[*].minCount", "agentPoolProfiles[*].maxCount"]
        to: ["agentPoolProfiles[*].enableAutoScaling"]

- type: Microsoft.ContainerService/managedClusters/agentPools
  reason: &image >-
    AKS raises the image by itself, and by the published types takes one that is written as an order to roll back. An
    imported manifest would undo each upgrade.
  readOnly: [nodeImageVersion]

- type: Microsoft.ContainerService/managedClusters
  reason: *image
  readOnly: ["agentPoolProfiles[*].nodeImageVersion"]

- type: Microsoft.ContainerService/managedClusters/agentPools
  reason: AKS taints a gateway pool itself (the Azure CLI's test_aks_and_agentpool_with_static_egress_gateway).
  rules:
    - {path: 'nodeTaints[value="kubernetes.azure.com/mode=gateway:NoSchedule"]', compare: Appended}

- type: Microsoft.ContainerService/managedClusters
  reason: AKS adds the cluster's own addresses (the Azure CLI's test_aks_create_and_update_with_http_proxy_config).
  rules:
    - {path: httpProxyConfig.noProxy, compare: Subset}

- type: Microsoft.ContainerService/managedClusters
  reason: A cluster that had no SSH key gets its user later (the Azure CLI's test_aks_create_with_no_ssh_key_and_update_ssh_public_key).
  behaviour:
    fixedOnceSet: [linuxProfile.adminUsername]

- type: Microsoft.ContainerService/managedClusters/maintenanceConfigurations
  reason: Azure fills in the day of creation, and refuses it once it is past (hashicorp/terraform-provider-azurerm#22762).
  behaviour:
    giveWay: [{paths: [maintenanceWindow.startDate]}]
