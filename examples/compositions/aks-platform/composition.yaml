# An AKS cluster with its own network, identities and registry. The patches carry only the composite's own
# values; every ID passes from one resource to another by a selector.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: aks-platform
spec:
  compositeTypeRef: {apiVersion: platform.example.org/v1alpha1, kind: AKSPlatform}
  mode: Pipeline
  pipeline:
    - step: compose
      functionRef: {name: function-patch-and-transform}
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        patchSets:
          - name: location
            patches:
              - type: FromCompositeFieldPath
                fromFieldPath: spec.location
                toFieldPath: spec.forProvider.location
        resources:
          - name: group
            base:
              apiVersion: resources.azurenative.m.crossplane.io/v1beta1
              kind: ResourceGroup
            patches:
              - {type: PatchSet, patchSetName: location}

          - name: network
            base:
              apiVersion: network.azurenative.m.crossplane.io/v1beta1
              kind: VirtualNetwork
              spec:
                forProvider:
                  resourceGroupNameSelector: {matchControllerRef: true}
            patches:
              - {type: PatchSet, patchSetName: location}
              - type: FromCompositeFieldPath
                fromFieldPath: spec.addressPrefix
                toFieldPath: spec.forProvider.addressSpace.addressPrefixes[0]

          - name: security-group
            base:
              apiVersion: network.azurenative.m.crossplane.io/v1beta1
              kind: NetworkSecurityGroup
              spec:
                forProvider:
                  resourceGroupNameSelector: {matchControllerRef: true}
                  securityRules:
                    - name: allow-https
                      priority: 100
                      direction: Inbound
                      access: Allow
                      protocol: Tcp
                      sourceAddressPrefix: Internet
                      sourcePortRange: "*"
                      destinationAddressPrefix: "*"
                      destinationPortRange: "443"
            patches:
              - {type: PatchSet, patchSetName: location}

          - name: egress-address
            base:
              apiVersion: network.azurenative.m.crossplane.io/v1beta1
              kind: PublicIPAddress
              spec:
                forProvider:
                  resourceGroupNameSelector: {matchControllerRef: true}
                  sku: {name: Standard}
                  publicIPAllocationMethod: Static
            patches:
              - {type: PatchSet, patchSetName: location}

          - name: nat-gateway
            base:
              apiVersion: network.azurenative.m.crossplane.io/v1beta1
              kind: NatGateway
              spec:
                forProvider:
                  resourceGroupNameSelector: {matchControllerRef: true}
                  sku: {name: Standard}
                  publicIpAddresses:
                    - idSelector: {matchControllerRef: true}
            patches:
              - {type: PatchSet, patchSetName: location}

          - name: subnet
            base:
              apiVersion: network.azurenative.m.crossplane.io/v1beta1
              kind: Subnet
              metadata:
                annotations: {crossplane.io/external-name: nodes}
              spec:
                forProvider:
                  virtualNetworkIdSelector: {matchControllerRef: true}
                  networkSecurityGroup:
                    idSelector: {matchControllerRef: true}
                  natGateway:
                    idSelector: {matchControllerRef: true}
            patches:
              - type: FromCompositeFieldPath
                fromFieldPath: spec.addressPrefix
                toFieldPath: spec.forProvider.addressPrefix

          # There are two identities, so a label tells them apart.
          - name: cluster-identity
            base:
              apiVersion: managedidentity.azurenative.m.crossplane.io/v1beta1
              kind: UserAssignedIdentity
              metadata:
                labels: {platform.example.org/identity: cluster}
              spec:
                forProvider:
                  resourceGroupNameSelector: {matchControllerRef: true}
            patches:
              - {type: PatchSet, patchSetName: location}

          - name: cluster-joins-subnet
            base:
              apiVersion: authorization.azurenative.m.crossplane.io/v1beta1
              kind: RoleAssignment
              spec:
                forProvider:
                  scopeIdSelector:
                    apiVersion: network.azurenative.m.crossplane.io/v1beta1
                    kind: Subnet
                    matchControllerRef: true
                  # Network Contributor
                  roleDefinitionId: /providers/Microsoft.Authorization/roleDefinitions/4d97b98b-1d4f-4787-a291-c67834d212e7
                  principalType: ServicePrincipal
                  principalIdSelector:
                    matchControllerRef: true
                    matchLabels: {platform.example.org/identity: cluster}

          - name: cluster
            base:
              apiVersion: containerservice.azurenative.m.crossplane.io/v1beta1
              kind: ManagedCluster
              spec:
                forProvider:
                  resourceGroupNameSelector: {matchControllerRef: true}
                  identity:
                    type: UserAssigned
                    userAssignedIdentitiesSelector:
                      matchControllerRef: true
                      matchLabels: {platform.example.org/identity: cluster}
                  autoUpgradeProfile: {upgradeChannel: stable}
                  oidcIssuerProfile: {enabled: true}
                  securityProfile:
                    workloadIdentity: {enabled: true}
                  networkProfile:
                    networkPlugin: azure
                    networkPluginMode: overlay
                    outboundType: userAssignedNATGateway
                    loadBalancerSku: standard
                    podCidr: 192.168.0.0/16
                    serviceCidr: 172.16.0.0/16
                    dnsServiceIP: 172.16.0.10
                  agentPoolProfiles:
                    - name: system
                      mode: System
                      type: VirtualMachineScaleSets
                      vmSize: Standard_D4s_v5
                      count: 2
                      vnetSubnetIDSelector: {matchControllerRef: true}
            patches:
              - {type: PatchSet, patchSetName: location}
              - type: FromCompositeFieldPath
                fromFieldPath: spec.clusterName
                toFieldPath: metadata.annotations[crossplane.io/external-name]
              - type: FromCompositeFieldPath
                fromFieldPath: spec.clusterName
                toFieldPath: spec.forProvider.dnsPrefix
              - type: FromCompositeFieldPath
                fromFieldPath: metadata.name
                toFieldPath: spec.writeConnectionSecretToRef.name
                transforms:
                  - {type: string, string: {type: Format, fmt: "%s-cluster"}}

          - name: work-pool
            base:
              apiVersion: containerservice.azurenative.m.crossplane.io/v1beta1
              kind: AgentPool
              metadata:
                annotations: {crossplane.io/external-name: work}
              spec:
                forProvider:
                  managedClusterIdSelector: {matchControllerRef: true}
                  mode: User
                  enableAutoScaling: true
                  vnetSubnetIDSelector: {matchControllerRef: true}
            patches:
              - type: FromCompositeFieldPath
                fromFieldPath: spec.nodes.vmSize
                toFieldPath: spec.forProvider.vmSize
              - type: FromCompositeFieldPath
                fromFieldPath: spec.nodes.minCount
                toFieldPath: spec.forProvider.minCount
              - type: FromCompositeFieldPath
                fromFieldPath: spec.nodes.maxCount
                toFieldPath: spec.forProvider.maxCount
              - type: FromCompositeFieldPath
                fromFieldPath: spec.nodes.minCount
                toFieldPath: spec.initProvider.count

          - name: registry
            base:
              apiVersion: containerregistry.azurenative.m.crossplane.io/v1beta1
              kind: ContainerRegistry
              spec:
                forProvider:
                  resourceGroupNameSelector: {matchControllerRef: true}
                  sku: {name: Standard}
                  adminUserEnabled: false
            patches:
              - {type: PatchSet, patchSetName: location}
              - type: FromCompositeFieldPath
                fromFieldPath: spec.registryName
                toFieldPath: metadata.annotations[crossplane.io/external-name]

          # AKS makes the kubelet's identity itself, so the principal is read from the cluster.
          - name: kubelet-pulls-images
            base:
              apiVersion: authorization.azurenative.m.crossplane.io/v1beta1
              kind: RoleAssignment
              spec:
                forProvider:
                  scopeIdSelector:
                    apiVersion: containerregistry.azurenative.m.crossplane.io/v1beta1
                    kind: ContainerRegistry
                    matchControllerRef: true
                  # AcrPull
                  roleDefinitionId: /providers/Microsoft.Authorization/roleDefinitions/7f951dda-4ed3-4680-a7ca-43fe172d538d
                  principalType: ServicePrincipal
                  principalIdSelector:
                    apiVersion: containerservice.azurenative.m.crossplane.io/v1beta1
                    kind: ManagedCluster
                    fieldPath: identityProfile.kubeletidentity.objectId
                    matchControllerRef: true

          - name: workload-identity
            base:
              apiVersion: managedidentity.azurenative.m.crossplane.io/v1beta1
              kind: UserAssignedIdentity
              metadata:
                labels: {platform.example.org/identity: workload}
              spec:
                forProvider:
                  resourceGroupNameSelector: {matchControllerRef: true}
            patches:
              - {type: PatchSet, patchSetName: location}
              - type: FromCompositeFieldPath
                fromFieldPath: metadata.name
                toFieldPath: spec.writeConnectionSecretToRef.name
                transforms:
                  - {type: string, string: {type: Format, fmt: "%s-workload-identity"}}

          - name: workload-credential
            base:
              apiVersion: managedidentity.azurenative.m.crossplane.io/v1beta1
              kind: FederatedIdentityCredential
              spec:
                forProvider:
                  userAssignedIdentityIdSelector:
                    matchControllerRef: true
                    matchLabels: {platform.example.org/identity: workload}
                  issuerSelector: {matchControllerRef: true}
                  audiences: ["api://AzureADTokenExchange"]
            patches:
              - type: CombineFromComposite
                combine:
                  strategy: string
                  variables:
                    - fromFieldPath: spec.workload.namespace
                    - fromFieldPath: spec.workload.serviceAccount
                  string: {fmt: "system:serviceaccount:%s:%s"}
                toFieldPath: spec.forProvider.subject
