# An AKS Automatic cluster that provisions its own nodes, with its API server in a subnet of yours, a managed
# namespace and deployment safeguards. The service account `checkout` reads a vault through workload identity.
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
    oidcIssuerProfile:
      enabled: true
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
  writeConnectionSecretToRef: {name: automatic}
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
---
apiVersion: authorization.azurenative.m.crossplane.io/v1beta1
kind: RoleAssignment
metadata:
  name: automatic-joins-network
  annotations:
    uptest.upbound.io/update-parameter: '{"description": "For the API server and the nodes"}'
spec:
  forProvider:
    scopeIdRef: {kind: VirtualNetwork, name: automatic}
    principalIdRef: {kind: ManagedCluster, name: automatic}
    principalType: ServicePrincipal
    roleDefinitionName: Network Contributor
---
apiVersion: managedidentity.azurenative.m.crossplane.io/v1beta1
kind: UserAssignedIdentity
metadata:
  name: checkout
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: automatic}
    location: westeurope
  writeConfigMapToRef: {name: checkout-identity}
  outputs:
    - {key: AZURE_CLIENT_ID, fieldPath: clientId}
    - {key: AZURE_TENANT_ID, fieldPath: tenantId}
---
apiVersion: managedidentity.azurenative.m.crossplane.io/v1beta1
kind: FederatedIdentityCredential
metadata:
  name: checkout
spec:
  forProvider:
    userAssignedIdentityIdRef: {name: checkout}
    issuerRef: {name: automatic}
    audiences: [api://AzureADTokenExchange]
  valuesFrom:
    - path: subject
      resourceRef: {kind: ManagedClusterManagedNamespace, name: checkout, fieldPath: name}
      template: "system:serviceaccount:{{ .value }}:checkout"
---
apiVersion: keyvault.azurenative.m.crossplane.io/v1beta1
kind: KeyVault
metadata:
  name: checkout
  annotations:
    crossplane.io/external-name: checkout-4711 # unique in all of Azure
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: automatic}
    location: westeurope
    sku: {family: A, name: standard}
    enableRbacAuthorization: true
  writeConfigMapToRef: {name: checkout-vault}
---
apiVersion: authorization.azurenative.m.crossplane.io/v1beta1
kind: RoleAssignment
metadata:
  name: checkout-reads-secrets
spec:
  forProvider:
    scopeIdRef: {kind: KeyVault, name: checkout}
    principalIdRef: {name: checkout}
    principalType: ServicePrincipal
    roleDefinitionName: Key Vault Secrets User
