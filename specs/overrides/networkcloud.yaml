- type: Microsoft.NetworkCloud/kubernetesClusters
  reason: The Azure CLI's recordings have the version back with a `v`.
  behaviour:
    shownAs: [{path: kubernetesVersion, trims: v}]
