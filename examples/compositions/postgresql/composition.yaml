# A PostgreSQL flexible server with no public address, in a network of its own with a private DNS zone.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: private-postgresql
spec:
  compositeTypeRef: {apiVersion: platform.example.org/v1alpha1, kind: PrivateDatabase}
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

          - name: subnet
            base:
              apiVersion: network.azurenative.m.crossplane.io/v1beta1
              kind: Subnet
              metadata:
                annotations: {crossplane.io/external-name: postgresql}
              spec:
                forProvider:
                  virtualNetworkIdSelector: {matchControllerRef: true}
                  delegations:
                    - {name: postgresql, serviceName: Microsoft.DBforPostgreSQL/flexibleServers}
                  # The server archives its log to Azure Storage.
                  serviceEndpoints:
                    - service: Microsoft.Storage
            patches:
              - type: FromCompositeFieldPath
                fromFieldPath: spec.addressPrefix
                toFieldPath: spec.forProvider.addressPrefix

          - name: zone
            base:
              apiVersion: network.azurenative.m.crossplane.io/v1beta1
              kind: PrivateDnsZone
              spec:
                forProvider:
                  resourceGroupNameSelector: {matchControllerRef: true}
                  location: global
            patches:
              - type: FromCompositeFieldPath
                fromFieldPath: spec.serverName
                toFieldPath: metadata.annotations[crossplane.io/external-name]
                transforms:
                  - {type: string, string: {type: Format, fmt: "%s.private.postgres.database.azure.com"}}

          - name: zone-link
            base:
              apiVersion: network.azurenative.m.crossplane.io/v1beta1
              kind: PrivateDnsZoneVirtualNetworkLink
              spec:
                forProvider:
                  privateDnsZoneIdSelector: {matchControllerRef: true}
                  location: global
                  registrationEnabled: false
                  virtualNetwork:
                    idSelector: {matchControllerRef: true}

          - name: server
            base:
              apiVersion: dbforpostgresql.azurenative.m.crossplane.io/v1beta1
              kind: PostgreSQLFlexibleServer
              spec:
                forProvider:
                  resourceGroupNameSelector: {matchControllerRef: true}
                  version: "16"
                  sku: {name: Standard_D2ds_v5, tier: GeneralPurpose}
                  administratorLogin: dbowner
                  storage: {autoGrow: Enabled}
                  backup: {backupRetentionDays: 14}
                  network:
                    publicNetworkAccess: Disabled
                    delegatedSubnetResourceIdSelector: {matchControllerRef: true}
                    privateDnsZoneArmResourceIdSelector: {matchControllerRef: true}
            patches:
              - {type: PatchSet, patchSetName: location}
              - type: FromCompositeFieldPath
                fromFieldPath: spec.serverName
                toFieldPath: metadata.annotations[crossplane.io/external-name]
              - type: FromCompositeFieldPath
                fromFieldPath: spec.passwordSecretRef
                toFieldPath: spec.forProvider.administratorLoginPasswordSecretRef
              - type: FromCompositeFieldPath
                fromFieldPath: spec.storageGB
                toFieldPath: spec.forProvider.storage.storageSizeGB
              - type: FromCompositeFieldPath
                fromFieldPath: metadata.name
                toFieldPath: spec.writeConnectionSecretToRef.name
                transforms:
                  - {type: string, string: {type: Format, fmt: "%s-postgresql"}}

          - name: database
            base:
              apiVersion: dbforpostgresql.azurenative.m.crossplane.io/v1beta1
              kind: PostgreSQLFlexibleServerDatabase
              spec:
                forProvider:
                  postgreSQLFlexibleServerIdSelector: {matchControllerRef: true}
                  charset: UTF8
                  collation: en_US.utf8
            patches:
              - type: FromCompositeFieldPath
                fromFieldPath: spec.databaseName
                toFieldPath: metadata.annotations[crossplane.io/external-name]
