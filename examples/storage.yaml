# A storage account with a container, a share, a queue and a lifecycle policy, behind a private endpoint.
apiVersion: resources.azurenative.m.crossplane.io/v1beta1
kind: ResourceGroup
metadata:
  name: files
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    location: westeurope
---
apiVersion: storage.azurenative.m.crossplane.io/v1beta1
kind: StorageAccount
metadata:
  name: shopfiles4711 # must be unique in all of Azure
  annotations:
    uptest.upbound.io/update-parameter: '{"accessTier": "Cool"}'
spec:
  forProvider:
    resourceGroupNameRef: {name: files}
    location: westeurope
    kind: StorageV2
    sku: {name: Standard_ZRS}
    accessTier: Hot
    minimumTlsVersion: TLS1_2
    allowBlobPublicAccess: false
    publicNetworkAccess: Disabled
  writeConnectionSecretToRef:
    name: shop-files
---
apiVersion: storage.azurenative.m.crossplane.io/v1beta1
kind: BlobService
metadata:
  name: files
  annotations:
    uptest.upbound.io/update-parameter: '{"deleteRetentionPolicy": {"days": 14}}'
spec:
  forProvider:
    storageAccountIdRef: {name: shopfiles4711}
    deleteRetentionPolicy:
      enabled: true
      days: 7
---
apiVersion: storage.azurenative.m.crossplane.io/v1beta1
kind: BlobContainer
metadata:
  name: invoices
  annotations:
    uptest.upbound.io/update-parameter: '{"metadata": {"owner": "accounting"}}'
spec:
  forProvider:
    storageAccountIdRef: {name: shopfiles4711}
    publicAccess: None
    metadata:
      owner: sales
---
apiVersion: storage.azurenative.m.crossplane.io/v1beta1
kind: FileShare
metadata:
  name: reports
  annotations:
    uptest.upbound.io/update-parameter: '{"shareQuota": 200}'
spec:
  forProvider:
    storageAccountIdRef: {name: shopfiles4711}
    shareQuota: 100
---
apiVersion: storage.azurenative.m.crossplane.io/v1beta1
kind: StorageQueue
metadata:
  name: orders
  annotations:
    uptest.upbound.io/update-parameter: '{"metadata": {"owner": "warehouse"}}'
spec:
  forProvider:
    storageAccountIdRef: {name: shopfiles4711}
    metadata:
      owner: sales
---
apiVersion: storage.azurenative.m.crossplane.io/v1beta1
kind: StorageAccountManagementPolicy
metadata:
  name: files
  annotations:
    uptest.upbound.io/update-parameter: >-
      {"policy": {"rules": [{"name": "cool-invoices", "enabled": true, "type": "Lifecycle", "definition":
      {"filters": {"blobTypes": ["blockBlob"]}, "actions": {"baseBlob": {"tierToCool":
      {"daysAfterModificationGreaterThan": 60}}}}}]}}
spec:
  forProvider:
    storageAccountIdRef: {name: shopfiles4711}
    policy:
      rules:
        - name: cool-invoices
          enabled: true
          type: Lifecycle
          definition:
            filters:
              blobTypes: [blockBlob]
            actions:
              baseBlob:
                tierToCool: {daysAfterModificationGreaterThan: 30}
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: VirtualNetwork
metadata:
  name: files
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: files}
    location: westeurope
    addressSpace:
      addressPrefixes: [10.30.0.0/16]
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: endpoints
  annotations:
    uptest.upbound.io/update-parameter: '{"privateEndpointNetworkPolicies": "Enabled"}'
spec:
  forProvider:
    virtualNetworkIdRef: {name: files}
    addressPrefix: 10.30.0.0/24
    privateEndpointNetworkPolicies: Disabled
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: PrivateEndpoint
metadata:
  name: blobs
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: files}
    location: westeurope
    subnet:
      idRef: {name: endpoints}
    privateLinkServiceConnections:
      - name: blobs
        groupIds: [blob]
        privateLinkServiceIdRef:
          apiVersion: storage.azurenative.m.crossplane.io/v1beta1
          kind: StorageAccount
          name: shopfiles4711
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: PrivateDnsZone
metadata:
  name: privatelink.blob.core.windows.net
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: files}
    location: global
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: PrivateDnsZoneVirtualNetworkLink
metadata:
  name: files
  annotations:
    uptest.upbound.io/update-parameter: '{"resolutionPolicy": "NxDomainRedirect"}'
spec:
  forProvider:
    privateDnsZoneIdRef: {name: privatelink.blob.core.windows.net}
    location: global
    registrationEnabled: false
    resolutionPolicy: Default
    virtualNetwork:
      idRef: {name: files}
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: PrivateDnsZoneGroup
metadata:
  name: blobs
  annotations:
    uptest.upbound.io/update-parameter: >-
      {"privateDnsZoneConfigs": [{"name": "blob-storage", "privateDnsZoneIdRef": {"name":
      "privatelink.blob.core.windows.net"}}]}
spec:
  forProvider:
    privateEndpointIdRef: {name: blobs}
    privateDnsZoneConfigs:
      - name: blob
        privateDnsZoneIdRef: {name: privatelink.blob.core.windows.net}
