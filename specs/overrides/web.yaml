- types: [Microsoft.Web/sites/config@web, Microsoft.Web/sites/slots/config@web]
  reason: Azure ends each list of restrictions with a catch-all rule of its own.
  rules:
    - path: ipSecurityRestrictions[*]
      compare: Appended
      when: {path: "ipSecurityRestrictions[*].priority", equals: 2147483647}
    - path: scmIpSecurityRestrictions[*]
      compare: Appended
      when: {path: "scmIpSecurityRestrictions[*].priority", equals: 2147483647}

- types: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
  reason: The published types call the whole config write-only. Recorded reads have a part of it, which can drift.
  returned: [siteConfig]

- reason: The name that people know, and the capitals that the specs leave out.
  names:
    Microsoft.Web/serverfarms: AppServicePlan
    Microsoft.Web/sites/config@authsettingsV2: SiteConfigAuthSettingsV2
    Microsoft.Web/sites/config@appsettings: SiteConfigAppSettings
    Microsoft.Web/sites/config@azurestorageaccounts: SiteConfigAzureStorageAccounts
    Microsoft.Web/sites/config@connectionstrings: SiteConfigConnectionStrings
    Microsoft.Web/sites/hybridconnection: SiteHybridConnection
    Microsoft.Web/sites/slots/config@authsettingsV2: SiteSlotConfigAuthSettingsV2
    Microsoft.Web/sites/slots/config@appsettings: SiteSlotConfigAppSettings
    Microsoft.Web/sites/slots/config@azurestorageaccounts: SiteSlotConfigAzureStorageAccounts
    Microsoft.Web/sites/slots/config@connectionstrings: SiteSlotConfigConnectionStrings
    Microsoft.Web/sites/slots/hybridconnection: SiteSlotHybridConnection

- types: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
  reason: A site's read has these as null. They are read through the site's config.
  under: siteConfig
  writeOnly: [
    acrUserManagedIdentityID, apiDefinition, apiManagementConfig, appCommandLine, appSettings,
    autoHealEnabled, autoHealRules, autoSwapSlotName, azureStorageAccounts, connectionStrings, cors,
    defaultDocuments, detailedErrorLoggingEnabled, documentRoot, elasticWebAppScaleLimit, experiments,
    ftpsState, functionsRuntimeScaleMonitoringEnabled, handlerMappings, healthCheckPath, httpLoggingEnabled,
    ipSecurityRestrictions, ipSecurityRestrictionsDefaultAction, javaContainer, javaContainerVersion,
    javaVersion, keyVaultReferenceIdentity, limits, loadBalancing, localMySqlEnabled, logsDirectorySizeLimit,
    managedPipelineMode, managedServiceIdentityId, minTlsCipherSuite, minTlsVersion,
    netFrameworkVersion, nodeVersion, phpVersion, powerShellVersion, preWarmedInstanceCount,
    publicNetworkAccess, publishingUsername, push, pythonVersion, remoteDebuggingEnabled,
    remoteDebuggingVersion, requestTracingEnabled, requestTracingExpirationTime, scmIpSecurityRestrictions,
    scmIpSecurityRestrictionsDefaultAction, scmIpSecurityRestrictionsUseMain, scmMinTlsVersion, scmType,
    tracingOptions, use32BitWorkerProcess, virtualApplications, vnetName, vnetPrivatePortsCount,
    vnetRouteAllEnabled, webSocketsEnabled, websiteTimeZone, xManagedServiceIdentityId
    ]

- types: [Microsoft.Web/sites/backups, Microsoft.Web/sites/slots/backups]
  reason: Its PUT is an action named `discover`, and makes no resource.
  withhold: true

- types: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
  reason: It takes the identity's client ID, and not its ARM ID.
  references:
    siteConfig.acrUserManagedIdentityID: &client {kinds: [managedidentity/UserAssignedIdentity], fieldPath: clientId}

- types: [Microsoft.Web/sites/config@web, Microsoft.Web/sites/slots/config@web]
  reason: It takes the identity's client ID, and not its ARM ID.
  references:
    acrUserManagedIdentityID: *client

- type: Microsoft.Web/staticSites
  reason: Its deployment token comes in a map.
  connection:
    - {key: endpoint, from: {observed: defaultHostname}}
    - {key: apiKey, from: {action: {action: listSecrets, path: properties.apiKey}}}

- types: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
  reason: By the specs, a site's deletion otherwise takes along a plan that it leaves empty.
  behaviour:
    deleteQuery: [{name: deleteEmptyServerFarm, value: "false"}]

- types: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
  reason: By the specs, these calls show what a site's read has as null. Its config has the secrets as null too.
  behaviour:
    parts:
      - {path: siteConfig, at: config/web, by: {get: {except: [appSettings, azureStorageAccounts, connectionStrings, metadata]}}}
      - {path: siteConfig.appSettings, at: config/appsettings/list, by: {post: {value: value}}}
      - {path: siteConfig.connectionStrings, at: config/connectionstrings/list, by: {post: {value: connectionString}}}
    keptIfOmitted: [siteConfig.appSettings, siteConfig.connectionStrings]

- types: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
  reason: Deployments and Azure's own features add settings. Azure ends each list of restrictions with a catch-all rule.
  under: siteConfig
  rules:
    - {path: appSettings, compare: Subset, keys: [name]}
    - {path: connectionStrings, compare: Subset, keys: [name]}
    - path: ipSecurityRestrictions[*]
      compare: Appended
      when: {path: "ipSecurityRestrictions[*].priority", equals: 2147483647}
    - path: scmIpSecurityRestrictions[*]
      compare: Appended
      when: {path: "scmIpSecurityRestrictions[*].priority", equals: 2147483647}

- types: [Microsoft.Web/sites/sourcecontrols, Microsoft.Web/sites/slots/sourcecontrols]
  reason: A site with none answers with an empty one (the operator's Test_Web_SitesSourcecontrol_v20220301_CRUD), so each PUT replaces one.
  updatable: [branch, deploymentRollbackEnabled, isGitHubAction, isManualIntegration, isMercurial, repoUrl]
  behaviour:
    absentWhen: [{path: repoUrl, is: [""]}]

- types: [Microsoft.Web/sites/hostNameBindings, Microsoft.Web/sites/slots/hostNameBindings]
  reason: Terraform's certificate binding PUTs both on a binding that exists.
  updatable: [sslState, thumbprint]

- types:
    - Microsoft.Web/sites/config@appsettings
    - Microsoft.Web/sites/config@azurestorageaccounts
    - Microsoft.Web/sites/config@connectionstrings
    - Microsoft.Web/sites/config@metadata
    - Microsoft.Web/sites/slots/config@appsettings
    - Microsoft.Web/sites/slots/config@azurestorageaccounts
    - Microsoft.Web/sites/slots/config@connectionstrings
    - Microsoft.Web/sites/slots/config@metadata
  reason: By the specs, a PUT replaces the whole map, which the site and deployments also write to.
  deletion: {reset: {properties: {$others: properties}}}

- types: [Microsoft.Web/sites/config@connectionstrings, Microsoft.Web/sites/slots/config@connectionstrings]
  reason: It is a secret in the site's own list too.
  secret: ["properties[*].value"]

- type: Microsoft.Web/staticSites
  reason: Azure took it in the recorded round trips, and did not return it.
  writeOnly: [buildProperties]

- types:
    - Microsoft.Web/sites
    - Microsoft.Web/sites/slots
  reason: In the recorded round trips, Azure adds the entry of the site's deployment host.
  rules:
    - {path: "hostNameSslStates[*]", compare: Appended, when: {path: "hostNameSslStates[*].hostType", equals: Repository}}

- types:
    - Microsoft.Web/sites
    - Microsoft.Web/sites/slots
  reason: Azure took it in the recorded round trips, and did not return it.
  writeOnly: ["hostNameSslStates[*].toUpdate"]

- types: [Microsoft.Web/sites/config@authsettings, Microsoft.Web/sites/slots/config@authsettings]
  reason: The first form of the settings that SiteConfigAuthSettingsV2 has.
  withhold: true
