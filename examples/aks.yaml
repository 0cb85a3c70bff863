# An AKS cluster in its own network, with a second node pool and Flux, as a member of a fleet.
# `cargo demo` applies this file.
apiVersion: resources.azurenative.m.crossplane.io/v1beta1
kind: ResourceGroup
metadata:
  name: shop
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    location: westeurope
    tags:
      environment: dev
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: VirtualNetwork
metadata:
  name: shop
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    location: West Europe
    addressSpace:
      addressPrefixes: [10.10.0.0/16]
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: nodes
  labels:
    tier: nodes
  annotations:
    uptest.upbound.io/update-parameter: '{"privateEndpointNetworkPolicies": "Enabled"}'
spec:
  forProvider:
    virtualNetworkIdRef: {name: shop}
    addressPrefix: 10.10.0.0/22
    privateEndpointNetworkPolicies: Disabled
---
apiVersion: containerservice.azurenative.m.crossplane.io/v1beta1
kind: ManagedCluster
metadata:
  name: shop
  annotations:
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"autoUpgradeProfile": {"nodeOSUpgradeChannel": "SecurityPatch"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    location: westeurope
    dnsPrefix: shop
    identity:
      type: SystemAssigned
    agentPoolProfiles:
      - name: system
        mode: System
        count: 2
        vmSize: Standard_D4ds_v5
        vnetSubnetIDRef: {name: nodes}
    networkProfile:
      networkPlugin: azure
      networkPluginMode: overlay
    autoUpgradeProfile:
      nodeOSUpgradeChannel: NodeImage
    tags:
      team: platform
  writeConnectionSecretToRef:
    name: shop-kubeconfig
---
apiVersion: containerservice.azurenative.m.crossplane.io/v1beta1
kind: AgentPool
metadata:
  name: work
  annotations:
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"count": 2}'
spec:
  forProvider:
    managedClusterIdRef: {name: shop}
    mode: User
    count: 1
    vmSize: Standard_D4s_v5
    vnetSubnetIDSelector:
      matchLabels: {tier: nodes}
    nodeLabels:
      workload: shop
---
apiVersion: containerservice.azurenative.m.crossplane.io/v1beta1
kind: KubernetesClusterExtension
metadata:
  name: flux
  annotations:
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"configurationSettings": {"image-reflector-controller.enabled": "true"}}'
spec:
  forProvider:
    clusterIdRef: {name: shop}
    extensionType: microsoft.flux
    autoUpgradeMinorVersion: true
    configurationSettings:
      image-reflector-controller.enabled: "false"
---
apiVersion: containerservice.azurenative.m.crossplane.io/v1beta1
kind: Fleet
metadata:
  name: europe
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    location: westeurope
---
apiVersion: containerservice.azurenative.m.crossplane.io/v1beta1
kind: FleetMember
metadata:
  name: shop
  annotations:
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"group": "second-wave"}'
spec:
  forProvider:
    fleetIdRef: {name: europe}
    clusterResourceIdRef: {name: shop}
    group: first-wave
