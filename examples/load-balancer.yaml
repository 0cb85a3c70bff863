# A public load balancer, and a DNS zone with a record for it.
apiVersion: resources.azurenative.m.crossplane.io/v1beta1
kind: ResourceGroup
metadata:
  name: edge
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    location: westeurope
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: PublicIPAddress
metadata:
  name: edge
  annotations:
    uptest.upbound.io/update-parameter: '{"idleTimeoutInMinutes": 10}'
spec:
  forProvider:
    resourceGroupNameRef: {name: edge}
    location: westeurope
    sku: {name: Standard}
    publicIPAllocationMethod: Static
    idleTimeoutInMinutes: 4
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: LoadBalancer
metadata:
  name: edge
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: edge}
    location: westeurope
    sku: {name: Standard}
    frontendIPConfigurations:
      - name: public
        publicIPAddress:
          idRef: {name: edge}
    backendAddressPools:
      - name: web
    probes:
      - name: https
        protocol: Tcp
        port: 443
    loadBalancingRules:
      - name: https
        protocol: Tcp
        frontendPort: 443
        backendPort: 443
        # An ID that starts with ./ is relative to this load balancer.
        frontendIPConfiguration: {id: ./frontendIPConfigurations/public}
        backendAddressPool: {id: ./backendAddressPools/web}
        probe: {id: ./probes/https}
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: DnsZone
metadata:
  name: shop.contoso-outdoors.com
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: edge}
    location: global
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: DnsARecord
metadata:
  name: www
  annotations:
    uptest.upbound.io/update-parameter: '{"TTL": 600}'
spec:
  forProvider:
    dnsZoneIdRef: {name: shop.contoso-outdoors.com}
    TTL: 300
    targetResource:
      idRef: {name: edge, kind: PublicIPAddress, apiVersion: network.azurenative.m.crossplane.io/v1beta1}
