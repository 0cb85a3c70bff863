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
