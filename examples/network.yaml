# A hub and a spoke: peerings, a security group, routes and outbound NAT.
apiVersion: resources.azurenative.m.crossplane.io/v1beta1
kind: ResourceGroup
metadata:
  name: hub
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    location: westeurope
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: VirtualNetwork
metadata:
  name: hub
  annotations:
    uptest.upbound.io/update-parameter: '{"addressSpace": {"addressPrefixes": ["10.20.0.0/16", "10.22.0.0/16"]}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: hub}
    location: westeurope
    addressSpace:
      addressPrefixes: [10.20.0.0/16]
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: VirtualNetwork
metadata:
  name: spoke
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: hub}
    location: westeurope
    addressSpace:
      addressPrefixes: [10.21.0.0/16]
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: VirtualNetworkPeering
metadata:
  name: hub-to-spoke
  annotations:
    uptest.upbound.io/update-parameter: '{"allowForwardedTraffic": true}'
spec:
  forProvider:
    virtualNetworkIdRef: {name: hub}
    remoteVirtualNetwork:
      idRef: {name: spoke}
    allowVirtualNetworkAccess: true
    allowForwardedTraffic: false
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: VirtualNetworkPeering
metadata:
  name: spoke-to-hub
  annotations:
    uptest.upbound.io/update-parameter: '{"allowForwardedTraffic": true}'
spec:
  forProvider:
    virtualNetworkIdRef: {name: spoke}
    remoteVirtualNetwork:
      idRef: {name: hub}
    allowVirtualNetworkAccess: true
    allowForwardedTraffic: false
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: ApplicationSecurityGroup
metadata:
  name: web
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: hub}
    location: westeurope
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: NetworkSecurityGroup
metadata:
  name: web
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: hub}
    location: westeurope
    # A rule can stand here, or be an object of its own, as the next one is.
    securityRules:
      - name: allow-https
        priority: 100
        direction: Inbound
        access: Allow
        protocol: Tcp
        sourceAddressPrefix: Internet
        sourcePortRange: "*"
        destinationApplicationSecurityGroups:
          - idRef: {name: web}
        destinationPortRange: "443"
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: NetworkSecurityRule
metadata:
  name: allow-ssh-from-hub
  annotations:
    uptest.upbound.io/update-parameter: '{"priority": 210}'
spec:
  forProvider:
    networkSecurityGroupIdRef: {name: web}
    priority: 200
    direction: Inbound
    access: Allow
    protocol: Tcp
    sourceAddressPrefix: 10.20.0.0/16
    sourcePortRange: "*"
    destinationAddressPrefix: VirtualNetwork
    destinationPortRange: "22"
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: RouteTable
metadata:
  name: spoke
  annotations:
    uptest.upbound.io/update-parameter: '{"disableBgpRoutePropagation": true}'
spec:
  forProvider:
    resourceGroupNameRef: {name: hub}
    location: westeurope
    disableBgpRoutePropagation: false
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: RouteTableRoute
metadata:
  name: to-on-premises
  annotations:
    uptest.upbound.io/update-parameter: '{"nextHopIpAddress": "10.20.0.5"}'
spec:
  forProvider:
    routeTableIdRef: {name: spoke}
    addressPrefix: 192.168.0.0/16
    nextHopType: VirtualAppliance
    nextHopIpAddress: 10.20.0.4
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: PublicIPPrefix
metadata:
  name: outbound
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: hub}
    location: westeurope
    sku: {name: Standard}
    prefixLength: 31
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: NatGateway
metadata:
  name: outbound
  annotations:
    uptest.upbound.io/update-parameter: '{"idleTimeoutInMinutes": 10}'
spec:
  forProvider:
    resourceGroupNameRef: {name: hub}
    location: westeurope
    sku: {name: Standard}
    idleTimeoutInMinutes: 4
    publicIpPrefixes:
      - idRef: {name: outbound}
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: web
  annotations:
    uptest.upbound.io/update-parameter: '{"privateEndpointNetworkPolicies": "Enabled"}'
spec:
  forProvider:
    virtualNetworkIdRef: {name: spoke}
    addressPrefix: 10.21.1.0/24
    privateEndpointNetworkPolicies: Disabled
    networkSecurityGroup:
      idRef: {name: web}
    routeTable:
      idRef: {name: spoke}
    natGateway:
      idRef: {name: outbound}
