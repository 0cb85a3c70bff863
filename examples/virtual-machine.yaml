# A Linux machine with a data disk and the monitoring agent.
apiVersion: resources.azurenative.m.crossplane.io/v1beta1
kind: ResourceGroup
metadata:
  name: jump
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    location: westeurope
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: VirtualNetwork
metadata:
  name: jump
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: jump}
    location: westeurope
    addressSpace:
      addressPrefixes: [10.40.0.0/16]
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: machines
  annotations:
    uptest.upbound.io/update-parameter: '{"privateEndpointNetworkPolicies": "Enabled"}'
spec:
  forProvider:
    virtualNetworkIdRef: {name: jump}
    addressPrefix: 10.40.0.0/24
    privateEndpointNetworkPolicies: Disabled
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: NetworkInterface
metadata:
  name: jump
  annotations:
    uptest.upbound.io/update-parameter: '{"enableIPForwarding": true}'
spec:
  forProvider:
    resourceGroupNameRef: {name: jump}
    location: westeurope
    enableIPForwarding: false
    ipConfigurations:
      - name: primary
        privateIPAllocationMethod: Dynamic
        subnet:
          idRef: {name: machines}
---
apiVersion: compute.azurenative.m.crossplane.io/v1beta1
kind: AvailabilitySet
metadata:
  name: jump
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: jump}
    location: westeurope
    sku: {name: Aligned}
    platformFaultDomainCount: 2
    platformUpdateDomainCount: 5
---
apiVersion: compute.azurenative.m.crossplane.io/v1beta1
kind: ManagedDisk
metadata:
  name: jump-data
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: jump}
    location: westeurope
    sku: {name: StandardSSD_LRS}
    diskSizeGB: 32
    creationData: {createOption: Empty}
---
apiVersion: managedidentity.azurenative.m.crossplane.io/v1beta1
kind: UserAssignedIdentity
metadata:
  name: jump
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: jump}
    location: westeurope
---
apiVersion: compute.azurenative.m.crossplane.io/v1beta1
kind: VirtualMachine
metadata:
  name: jump
  annotations:
    uptest.upbound.io/update-parameter: '{"diagnosticsProfile": {"bootDiagnostics": {"enabled": true}}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: jump}
    location: westeurope
    hardwareProfile: {vmSize: Standard_D2s_v5}
    availabilitySet:
      idRef: {name: jump}
    identity:
      type: UserAssigned
      userAssignedIdentitiesRefs: [{name: jump}]
    osProfile:
      computerName: jump
      adminUsername: shopadmin
      adminPasswordSecretRef: {name: jump-admin, key: password, generate: true}
    storageProfile:
      imageReference: {publisher: Canonical, offer: ubuntu-24_04-lts, sku: server, version: latest}
      osDisk:
        createOption: FromImage
        deleteOption: Delete
      dataDisks:
        - lun: 0
          createOption: Attach
          managedDisk:
            idRef: {name: jump-data}
    networkProfile:
      networkInterfaces:
        - idRef: {name: jump}
    diagnosticsProfile:
      bootDiagnostics: {enabled: false}
---
apiVersion: compute.azurenative.m.crossplane.io/v1beta1
kind: VirtualMachineExtension
metadata:
  name: monitor-agent
  annotations:
    uptest.upbound.io/update-parameter: '{"enableAutomaticUpgrade": true}'
spec:
  forProvider:
    virtualMachineIdRef: {name: jump}
    location: westeurope
    publisher: Microsoft.Azure.Monitor
    type: AzureMonitorLinuxAgent
    typeHandlerVersion: "1.0"
    autoUpgradeMinorVersion: true
    enableAutomaticUpgrade: false
