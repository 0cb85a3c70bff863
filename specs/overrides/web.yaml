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
    Microsoft.Web/sites/hybridconnection: SiteHybridConnection
    Microsoft.Web/sites/slots/config@authsettingsV2: SiteSlotConfigAuthSettingsV2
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
