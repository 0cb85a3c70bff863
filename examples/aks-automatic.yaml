# An AKS Automatic cluster that provisions its own nodes, with its API server in a subnet of yours, a managed
# namespace and deployment safeguards.
apiVersion: resources.azurenative.m.crossplane.io/v1beta1
kind: ResourceGroup
metadata:
  name: automatic
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    location: westeurope
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: VirtualNetwork
metadata:
  name: automatic
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: automatic}
    location: westeurope
    addressSpace:
      addressPrefixes: [10.40.0.0/16]
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: api-server
  annotations:
    uptest.upbound.io/update-parameter: '{"privateEndpointNetworkPolicies": "Enabled"}'
spec:
  forProvider:
    virtualNetworkIdRef: {name: automatic}
    addressPrefix: 10.40.0.0/28
    delegations:
      - name: aks
        serviceName: Microsoft.ContainerService/managedClusters
---
apiVersion: containerservice.azurenative.m.crossplane.io/v1beta1
kind: ManagedCluster
metadata:
  name: automatic
  annotations:
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"aiToolchainOperatorProfile": {"enabled": false}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: automatic}
    location: westeurope
    sku:
      name: Automatic
      tier: Standard
    identity:
      type: SystemAssigned
    kubernetesVersion: "1.35"
    nodeProvisioningProfile:
      mode: Auto
      defaultNodePools: Auto
    bootstrapProfile:
      artifactSource: Cache
    aiToolchainOperatorProfile:
      enabled: true
    apiServerAccessProfile:
      enableVnetIntegration: true
      subnetIdRef: {name: api-server}
    ingressProfile:
      webAppRouting:
        enabled: true
        nginx:
          defaultIngressControllerType: Internal
    securityProfile:
      workloadIdentity:
        enabled: true
      # Your own authorities' PEM files, in base64.
      customCATrustCertificates: [cmVwbGFjZSBtZQ==]
    networkProfile:
      networkPlugin: azure
      networkPluginMode: overlay
      networkDataplane: cilium
      outboundType: none
      staticEgressGatewayProfile:
        enabled: true
      advancedNetworking:
        enabled: true
        security:
          enabled: true
          advancedNetworkPolicies: L7
    agentPoolProfiles:
      - name: system
        mode: System
        type: VirtualMachines
        osSKU: AzureLinux3
        virtualMachinesProfile:
          scale:
            manual:
              - {size: Standard_D4ds_v5, count: 3}
        localDNSProfile:
          mode: Required
        gpuProfile:
          driver: None
        podIPAllocationMode: StaticBlock
        upgradeSettings:
          maxSurge: 33%
          maxUnavailable: "0"
          undrainableNodeBehavior: Cordon
---
apiVersion: containerservice.azurenative.m.crossplane.io/v1beta1
kind: ManagedClusterManagedNamespace
metadata:
  name: checkout
  annotations:
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"defaultNetworkPolicy": {"ingress": "DenyAll"}}'
spec:
  forProvider:
    managedClusterIdRef: {name: automatic}
    location: westeurope
    defaultNetworkPolicy:
      ingress: AllowSameNamespace
      egress: AllowAll
---
apiVersion: containerservice.azurenative.m.crossplane.io/v1beta1
kind: DeploymentSafeguard
metadata:
  name: automatic
  annotations:
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"level": "Enforce"}'
spec:
  forProvider:
    scopeIdRef: {name: automatic}
    level: Warn
