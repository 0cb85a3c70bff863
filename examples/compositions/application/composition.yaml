# A container app with its own identity and PostgreSQL database. Nobody chooses or sees the password: the provider
# makes it, puts the database's URL in a vault, and the app reads it there as its identity.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: application
spec:
  compositeTypeRef: {apiVersion: platform.example.org/v1alpha1, kind: Application}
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
          - name: name
            patches:
              - type: FromCompositeFieldPath
                fromFieldPath: spec.azureName
                toFieldPath: metadata.annotations[crossplane.io/external-name]
        resources:
          - name: group
            base:
              apiVersion: resources.azurenative.m.crossplane.io/v1beta1
              kind: ResourceGroup
            patches:
              - {type: PatchSet, patchSetName: location}

          - name: identity
            base:
              apiVersion: managedidentity.azurenative.m.crossplane.io/v1beta1
              kind: UserAssignedIdentity
              spec:
                forProvider:
                  resourceGroupNameSelector: {matchControllerRef: true}
            patches:
              - {type: PatchSet, patchSetName: location}

          - name: server
            base:
              apiVersion: dbforpostgresql.azurenative.m.crossplane.io/v1beta1
              kind: PostgreSQLFlexibleServer
              spec:
                forProvider:
                  resourceGroupNameSelector: {matchControllerRef: true}
                  version: "16"
                  sku: {name: Standard_B1ms, tier: Burstable}
                  storage: {storageSizeGB: 32}
                  administratorLogin: dbowner
                  administratorLoginPasswordSecretRef: {key: password, generate: true}
                outputs:
                  - key: url
                    template: "postgres://{{ .keys.username }}:{{ .keys.password | urlquery }}@{{ .keys.endpoint }}/app?sslmode=require"
            patches:
              - {type: PatchSet, patchSetName: location}
              - {type: PatchSet, patchSetName: name}
              - type: FromCompositeFieldPath
                fromFieldPath: metadata.name
                toFieldPath: spec.forProvider.administratorLoginPasswordSecretRef.name
                transforms:
                  - {type: string, string: {type: Format, fmt: "%s-password"}}
              - type: FromCompositeFieldPath
                fromFieldPath: metadata.name
                toFieldPath: spec.writeConnectionSecretToRef.name
                transforms:
                  - {type: string, string: {type: Format, fmt: "%s-database"}}

          - name: database
            base:
              apiVersion: dbforpostgresql.azurenative.m.crossplane.io/v1beta1
              kind: PostgreSQLFlexibleServerDatabase
              metadata:
                annotations: {crossplane.io/external-name: app}
              spec:
                forProvider:
                  postgreSQLFlexibleServerIdSelector: {matchControllerRef: true}

          # This range admits every address in Azure, other customers' too. The postgresql example has no public address.
          - name: firewall
            base:
              apiVersion: dbforpostgresql.azurenative.m.crossplane.io/v1beta1
              kind: PostgreSQLFlexibleServerFirewallRule
              spec:
                forProvider:
                  postgreSQLFlexibleServerIdSelector: {matchControllerRef: true}
                  startIpAddress: 0.0.0.0
                  endIpAddress: 0.0.0.0

          - name: vault
            base:
              apiVersion: keyvault.azurenative.m.crossplane.io/v1beta1
              kind: KeyVault
              spec:
                forProvider:
                  resourceGroupNameSelector: {matchControllerRef: true}
                  sku: {family: A, name: standard}
                  enableRbacAuthorization: true
            patches:
              - {type: PatchSet, patchSetName: location}
              - {type: PatchSet, patchSetName: name}

          - name: database-url
            base:
              apiVersion: keyvault.azurenative.m.crossplane.io/v1beta1
              kind: KeyVaultSecret
              metadata:
                annotations: {crossplane.io/external-name: database-url}
              spec:
                forProvider:
                  keyVaultIdSelector: {matchControllerRef: true}
                  valueSecretRef: {key: url}
            patches:
              - type: FromCompositeFieldPath
                fromFieldPath: metadata.name
                toFieldPath: spec.forProvider.valueSecretRef.name
                transforms:
                  - {type: string, string: {type: Format, fmt: "%s-database"}}

          - name: app-reads-secrets
            base:
              apiVersion: authorization.azurenative.m.crossplane.io/v1beta1
              kind: RoleAssignment
              spec:
                forProvider:
                  scopeIdSelector: {kind: KeyVault, matchControllerRef: true}
                  principalIdSelector: {matchControllerRef: true}
                  principalType: ServicePrincipal
                  roleDefinitionName: Key Vault Secrets User

          - name: environment
            base:
              apiVersion: app.azurenative.m.crossplane.io/v1beta1
              kind: ManagedEnvironment
              spec:
                forProvider:
                  resourceGroupNameSelector: {matchControllerRef: true}
                  workloadProfiles:
                    - {name: Consumption, workloadProfileType: Consumption}
            patches:
              - {type: PatchSet, patchSetName: location}
              - {type: PatchSet, patchSetName: name}

          - name: app
            base:
              apiVersion: app.azurenative.m.crossplane.io/v1beta1
              kind: ContainerApp
              spec:
                forProvider:
                  resourceGroupNameSelector: {matchControllerRef: true}
                  environmentIdSelector: {matchControllerRef: true}
                  identity:
                    type: UserAssigned
                    userAssignedIdentitiesSelector: {matchControllerRef: true}
                  configuration:
                    ingress: {external: true, targetPort: 8080}
                    secrets:
                      - name: database-url
                        identitySelector: {matchControllerRef: true}
                        keyVaultUrlSelector: {matchControllerRef: true}
                  template:
                    containers:
                      - name: app
                        resources: {cpu: 0.5, memory: 1Gi}
                        env:
                          - {name: DATABASE_URL, secretRef: database-url}
                valuesFrom:
                  - path: template.containers[name=app].env[name=AZURE_CLIENT_ID].value
                    resourceSelector: {kind: UserAssignedIdentity, fieldPath: clientId, matchControllerRef: true}
                outputs:
                  - {key: url, template: "https://{{ .atProvider.configuration.ingress.fqdn }}"}
            patches:
              - {type: PatchSet, patchSetName: location}
              - {type: PatchSet, patchSetName: name}
              - type: FromCompositeFieldPath
                fromFieldPath: spec.image
                toFieldPath: spec.forProvider.template.containers[0].image
              - type: FromCompositeFieldPath
                fromFieldPath: metadata.name
                toFieldPath: spec.writeConfigMapToRef.name
                transforms:
                  - {type: string, string: {type: Format, fmt: "%s-app"}}
