- type: Microsoft.RedHatOpenShift/openShiftClusters
  reason: The service's own source (Azure/ARO-RP) and Terraform's documents let none of these change.
  createOnly:
    - apiserverProfile.visibility
    - clusterProfile.domain
    - clusterProfile.resourceGroupId
    - clusterProfile.version
    - masterProfile
    - networkProfile.outboundType
    - networkProfile.podCidr
    - networkProfile.serviceCidr

- type: Microsoft.RedHatOpenShift/openShiftClusters
  reason: OpenShift is upgraded from within the cluster.
  rules:
    - {path: clusterProfile.version, compare: AtLeast}
