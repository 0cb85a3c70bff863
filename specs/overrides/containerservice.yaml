- reason: The names that people know.
  names:
    Microsoft.ContainerService/managedClusters/agentPools: AgentPool

- type: Microsoft.KubernetesConfiguration/extensions
  reason: People look for a cluster's extensions beside the cluster, and name it by one ID.
  group: containerservice
  kind: KubernetesClusterExtension
  scope: {field: clusterId, kinds: [containerservice/ManagedCluster, kubernetes/ConnectedCluster]}
  template: "{{ .parameters.clusterId }}/providers/Microsoft.KubernetesConfiguration/extensions/{{ .external_name }}"

- type: Microsoft.KubernetesConfiguration/extensions
  reason: The cluster's agent reports these.
  readOnly: [statuses]

- type: Microsoft.ContainerService/managedClusters
  reason: AKS refuses a cluster write that adds or renames a pool, and ignores one that drops a pool.
  children:
    agentPoolProfiles: {kind: containerservice/AgentPool, mode: delegated, keepOne: {path: mode, equals: System}}
