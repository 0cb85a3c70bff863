# An API in Container Apps behind Front Door, and a function app, with SQL, Cosmos DB, Redis, Service Bus, OpenAI
# and a vault. SQL is reached through a private endpoint. Every ID, key and password is found or made by the provider.
apiVersion: resources.azurenative.m.crossplane.io/v1beta1
kind: ResourceGroup
metadata:
  name: app
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    location: westeurope
---
apiVersion: managedidentity.azurenative.m.crossplane.io/v1beta1
kind: UserAssignedIdentity
metadata:
  name: app
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: app}
    location: westeurope
  writeConfigMapToRef: {name: app-identity}
---
apiVersion: operationalinsights.azurenative.m.crossplane.io/v1beta1
kind: LogAnalyticsWorkspace
metadata:
  name: app-logs
  annotations:
    uptest.upbound.io/update-parameter: '{"retentionInDays": 60}'
spec:
  forProvider:
    resourceGroupNameRef: {name: app}
    location: westeurope
    sku: {name: PerGB2018}
  writeConnectionSecretToRef: {name: app-logs}
---
apiVersion: insights.azurenative.m.crossplane.io/v1beta1
kind: ApplicationInsights
metadata:
  name: app
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: app}
    location: westeurope
    kind: web
    Application_Type: web
    WorkspaceResourceIdRef: {name: app-logs}
  writeConnectionSecretToRef: {name: app-insights}
---
apiVersion: storage.azurenative.m.crossplane.io/v1beta1
kind: StorageAccount
metadata:
  name: functions
  annotations:
    crossplane.io/external-name: appfunctions4711 # unique in all of Azure
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: app}
    location: westeurope
    kind: StorageV2
    sku: {name: Standard_LRS}
  writeConnectionSecretToRef: {name: functions-storage}
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: VirtualNetwork
metadata:
  name: app
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: app}
    location: westeurope
    addressSpace:
      addressPrefixes: [10.1.0.0/16]
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: app-endpoints
spec:
  forProvider:
    virtualNetworkIdRef: {name: app}
    addressPrefix: 10.1.0.0/24
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: app-containers
spec:
  forProvider:
    virtualNetworkIdRef: {name: app}
    addressPrefix: 10.1.2.0/23
    delegations:
      - {name: environment, serviceName: Microsoft.App/environments}
---
apiVersion: app.azurenative.m.crossplane.io/v1beta1
kind: ManagedEnvironment
metadata:
  name: app
  annotations:
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: app}
    location: westeurope
    publicNetworkAccess: Disabled
    vnetConfiguration:
      infrastructureSubnetIdRef: {name: app-containers}
    appLogsConfiguration:
      destination: log-analytics
      logAnalyticsConfiguration:
        customerIdRef: {name: app-logs}
        sharedKeySecretRef: {name: app-logs, key: primarySharedKey}
    workloadProfiles:
      - {name: Consumption, workloadProfileType: Consumption}
---
apiVersion: app.azurenative.m.crossplane.io/v1beta1
kind: ContainerApp
metadata:
  name: api
  annotations:
    uptest.upbound.io/update-parameter: '{"template": {"scale": {"maxReplicas": 5}}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: app}
    location: westeurope
    environmentIdRef: {name: app}
    identity:
      type: UserAssigned
      userAssignedIdentitiesRefs: [{name: app}]
    configuration:
      ingress: {external: true, targetPort: 8080}
      secrets:
        - name: redis
          valueSecretRef: {name: app-redis, key: password}
        - name: openai
          valueSecretRef: {name: app-openai, key: key1}
        - name: sql
          identityRef: {name: app}
          keyVaultUrlRef: {name: sql-password}
    template:
      containers:
        - name: api
          image: nginx
          resources: {cpu: 0.5, memory: 1Gi}
          env:
            - {name: REDIS_PASSWORD, secretRef: redis}
            - {name: OPENAI_API_KEY, secretRef: openai}
            - {name: SQL_PASSWORD, secretRef: sql}
  valuesFrom:
    - path: template.containers[name=api].env[name=AZURE_CLIENT_ID].value
      resourceRef: {kind: UserAssignedIdentity, name: app, fieldPath: clientId}
    - path: template.containers[name=api].env[name=COSMOS_ENDPOINT].value
      resourceRef: {kind: DatabaseAccount, name: app, fieldPath: documentEndpoint}
    - path: template.containers[name=api].env[name=OPENAI_ENDPOINT].value
      configMapKeyRef: {name: app-openai, key: endpoint}
  writeConfigMapToRef: {name: api}
  outputs:
    - {key: url, template: "https://{{ .atProvider.configuration.ingress.fqdn }}"}
---
apiVersion: web.azurenative.m.crossplane.io/v1beta1
kind: AppServicePlan
metadata:
  name: functions
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: app}
    location: westeurope
    kind: linux
    reserved: true
    sku: {name: EP1, tier: ElasticPremium}
---
apiVersion: web.azurenative.m.crossplane.io/v1beta1
kind: Site
metadata:
  name: functions
  annotations:
    crossplane.io/external-name: app-functions-4711 # unique in all of Azure
    uptest.upbound.io/update-parameter: '{"httpsOnly": true}'
spec:
  forProvider:
    resourceGroupNameRef: {name: app}
    location: westeurope
    kind: functionapp,linux
    serverFarmIdRef: {name: functions}
    identity:
      type: UserAssigned
      userAssignedIdentitiesRefs: [{name: app}]
    keyVaultReferenceIdentityRef: {name: app}
    siteConfig:
      minTlsVersion: "1.2"
      appSettings:
        - {name: FUNCTIONS_EXTENSION_VERSION, value: "~4"}
  valuesFrom:
    - path: siteConfig.appSettings[name=AzureWebJobsStorage].value
      secretKeyRef: {name: functions-storage, key: connectionString}
    - path: siteConfig.appSettings[name=APPLICATIONINSIGHTS_CONNECTION_STRING].value
      secretKeyRef: {name: app-insights, key: connectionString}
    - path: siteConfig.appSettings[name=JobsConnection].value
      secretKeyRef: {name: app-bus, key: connectionString}
---
apiVersion: sql.azurenative.m.crossplane.io/v1beta1
kind: Server
metadata:
  name: app
  annotations:
    crossplane.io/external-name: app-sql-4711 # unique in all of Azure
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: app}
    location: westeurope
    administratorLogin: sqladmin
    administratorLoginPasswordSecretRef: {name: sql-admin, key: password, generate: true}
    administrators:
      administratorType: ActiveDirectory
      login: app
      sidRef: {name: app}
  writeConnectionSecretToRef: {name: app-sql}
  outputs:
    - key: url
      template: "sqlserver://{{ .keys.username }}:{{ .keys.password | urlquery }}@{{ .keys.endpoint }}?database=app"
---
apiVersion: sql.azurenative.m.crossplane.io/v1beta1
kind: ServerDatabase
metadata:
  name: app
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    serverIdRef: {name: app}
    location: westeurope
    sku: {name: GP_S_Gen5_2}
    useFreeLimit: true
---
apiVersion: documentdb.azurenative.m.crossplane.io/v1beta1
kind: DatabaseAccount
metadata:
  name: app
  annotations:
    crossplane.io/external-name: app-cosmos-4711 # unique in all of Azure
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: app}
    location: westeurope
    databaseAccountOfferType: Standard
    locations:
      - {locationName: westeurope, failoverPriority: 0}
  writeConnectionSecretToRef: {name: app-cosmos}
---
apiVersion: documentdb.azurenative.m.crossplane.io/v1beta1
kind: DatabaseAccountSqlDatabase
metadata:
  name: orders
spec:
  forProvider:
    databaseAccountIdRef: {name: app}
    resource: {id: orders}
---
apiVersion: documentdb.azurenative.m.crossplane.io/v1beta1
kind: DatabaseAccountSqlRoleAssignment
metadata:
  name: app
spec:
  forProvider:
    databaseAccountIdRef: {name: app}
    principalIdRef: {name: app}
    scopeRef: {name: app}
    # Every account has this role, Data Contributor, under this name.
    roleDefinitionId: ../sqlRoleDefinitions/00000000-0000-0000-0000-000000000002
---
apiVersion: cognitiveservices.azurenative.m.crossplane.io/v1beta1
kind: Account
metadata:
  name: openai
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: app}
    location: swedencentral
    kind: AIServices
    sku: {name: S0}
    identity: {type: SystemAssigned}
    customSubDomainName: app-openai-4711 # unique in all of Azure
    allowProjectManagement: true
  writeConnectionSecretToRef: {name: app-openai}
  writeConfigMapToRef: {name: app-openai}
---
apiVersion: cognitiveservices.azurenative.m.crossplane.io/v1beta1
kind: AccountDeployment
metadata:
  name: gpt
  annotations:
    uptest.upbound.io/update-parameter: '{"sku": {"capacity": 20}}'
spec:
  forProvider:
    accountIdRef: {name: openai}
    sku: {name: GlobalStandard, capacity: 10}
    model: {format: OpenAI, name: gpt-4o, version: "2024-11-20"}
---
apiVersion: cdn.azurenative.m.crossplane.io/v1beta1
kind: Profile
metadata:
  name: app
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: app}
    location: global
    sku: {name: Premium_AzureFrontDoor}
---
apiVersion: cdn.azurenative.m.crossplane.io/v1beta1
kind: ProfileAfdEndpoint
metadata:
  name: www
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    profileIdRef: {name: app}
    location: global
---
apiVersion: cdn.azurenative.m.crossplane.io/v1beta1
kind: ProfileOriginGroup
metadata:
  name: api
  annotations:
    uptest.upbound.io/update-parameter: '{"loadBalancingSettings": {"sampleSize": 6}}'
spec:
  forProvider:
    profileIdRef: {name: app}
    loadBalancingSettings: {sampleSize: 4, successfulSamplesRequired: 3}
---
# The environment's owner has to approve this private link in Azure.
apiVersion: cdn.azurenative.m.crossplane.io/v1beta1
kind: ProfileOriginGroupOrigin
metadata:
  name: api
  annotations:
    uptest.upbound.io/update-parameter: '{"weight": 500}'
spec:
  forProvider:
    profileOriginGroupIdRef: {name: api}
    hostNameRef: {kind: ContainerApp, name: api}
    originHostHeaderRef: {kind: ContainerApp, name: api}
    sharedPrivateLinkResource:
      privateLink:
        idRef: {kind: ManagedEnvironment, name: app}
      privateLinkLocation: westeurope
      groupId: managedEnvironments
      requestMessage: Front Door
---
apiVersion: cdn.azurenative.m.crossplane.io/v1beta1
kind: ProfileAfdEndpointRoute
metadata:
  name: all
  annotations:
    uptest.upbound.io/update-parameter: '{"httpsRedirect": "Enabled"}'
spec:
  forProvider:
    profileAfdEndpointIdRef: {name: www}
    originGroup:
      idRef: {name: api}
    linkToDefaultDomain: Enabled
---
apiVersion: keyvault.azurenative.m.crossplane.io/v1beta1
kind: KeyVault
metadata:
  name: app
  annotations:
    crossplane.io/external-name: app-vault-4711 # unique in all of Azure
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: app}
    location: westeurope
    sku: {family: A, name: standard}
    enableRbacAuthorization: true
---
apiVersion: keyvault.azurenative.m.crossplane.io/v1beta1
kind: KeyVaultSecret
metadata:
  name: sql-password
spec:
  forProvider:
    keyVaultIdRef: {name: app}
    valueSecretRef: {name: sql-admin, key: password}
---
apiVersion: authorization.azurenative.m.crossplane.io/v1beta1
kind: RoleAssignment
metadata:
  name: app-reads-secrets
spec:
  forProvider:
    scopeIdRef: {kind: KeyVault, name: app}
    principalIdRef: {name: app}
    principalType: ServicePrincipal
    roleDefinitionName: Key Vault Secrets User
---
apiVersion: cache.azurenative.m.crossplane.io/v1beta1
kind: Redis
metadata:
  name: app
  annotations:
    crossplane.io/external-name: app-redis-4711 # unique in all of Azure
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: app}
    location: westeurope
    sku: {name: Standard, family: C, capacity: 1}
  writeConnectionSecretToRef: {name: app-redis}
---
apiVersion: cache.azurenative.m.crossplane.io/v1beta1
kind: RedisEnterprise
metadata:
  name: sessions
  annotations:
    crossplane.io/external-name: app-sessions-4711 # unique in all of Azure
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: app}
    location: westeurope
    sku: {name: Balanced_B0}
    highAvailability: Enabled
    publicNetworkAccess: Disabled
---
apiVersion: cache.azurenative.m.crossplane.io/v1beta1
kind: RedisEnterpriseDatabase
metadata:
  name: sessions
  annotations:
    crossplane.io/external-name: default
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"evictionPolicy": "AllKeysLRU"}'
spec:
  forProvider:
    redisEnterpriseIdRef: {name: sessions}
    accessKeysAuthentication: Enabled
  writeConnectionSecretToRef: {name: app-sessions}
---
apiVersion: servicebus.azurenative.m.crossplane.io/v1beta1
kind: Namespace
metadata:
  name: app
  annotations:
    crossplane.io/external-name: app-bus-4711 # unique in all of Azure
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: app}
    location: westeurope
    sku: {name: Standard}
  writeConnectionSecretToRef: {name: app-bus}
---
apiVersion: servicebus.azurenative.m.crossplane.io/v1beta1
kind: NamespaceQueue
metadata:
  name: jobs
  annotations:
    uptest.upbound.io/update-parameter: '{"maxDeliveryCount": 5}'
spec:
  forProvider:
    namespaceIdRef: {name: app}
    lockDuration: PT1M
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: PrivateDnsZone
metadata:
  name: sql
  annotations:
    crossplane.io/external-name: privatelink.database.windows.net
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: app}
    location: global
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: PrivateDnsZoneVirtualNetworkLink
metadata:
  name: sql
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    privateDnsZoneIdRef: {name: sql}
    location: global
    registrationEnabled: false
    virtualNetwork:
      idRef: {name: app}
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: PrivateEndpoint
metadata:
  name: sql
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: app}
    location: westeurope
    subnet:
      idRef: {name: app-endpoints}
    privateLinkServiceConnections:
      - name: sql
        groupIds: [sqlServer]
        privateLinkServiceIdRef: {kind: Server, name: app}
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: PrivateDnsZoneGroup
metadata:
  name: sql
spec:
  forProvider:
    privateEndpointIdRef: {name: sql}
    privateDnsZoneConfigs:
      - name: sql
        privateDnsZoneIdRef: {name: sql}
