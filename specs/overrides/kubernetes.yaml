- type: Microsoft.Kubernetes/connectedClusters
  reason: The recorded round trips have it back in another letter case.
  rules:
    - {path: "distribution", compare: IgnoreCase}
