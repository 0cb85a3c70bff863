- reason: The names that people know, each unique among the core groups and unlike any of Kubernetes' own.
  names:
    Microsoft.KubernetesConfiguration/privateLinkScopes: KubernetesPrivateLinkScope

- types:
    - Microsoft.KubernetesConfiguration/fluxConfigurations
    - Microsoft.KubernetesConfiguration/sourceControlConfigurations
  reason: The scope is always a cluster, as it is for an extension.
  scope: {field: clusterId, kinds: [containerservice/ManagedCluster, kubernetes/ConnectedCluster]}
