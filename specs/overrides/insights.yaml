- reason: The names that people know, each unique among the core groups and unlike any of Kubernetes' own.
  names:
    Microsoft.Insights/components: ApplicationInsights
    Microsoft.Insights/components/myanalyticsItems: ApplicationInsightsMyAnalyticsItem
    Microsoft.Insights/privateLinkScopes: MonitorPrivateLinkScope
    Microsoft.Insights/privateLinkScopes/scopedResources: MonitorPrivateLinkScopedResource

- type: Microsoft.Insights/diagnosticSettings
  reason: The stable version, of 2016, has one setting for each resource, with a fixed name and no DELETE.
  apiVersion: 2021-05-01-preview

- type: Microsoft.Insights/diagnosticSettings
  reason: Azure answers with every category that the resource has, the others turned off.
  rules:
    - {path: logs, compare: Subset, keys: [category, categoryGroup]}
    - {path: metrics, compare: Subset, keys: [category]}

- type: Microsoft.Insights/diagnosticSettings
  reason: The specs do not say that this is an ARM ID, or of what.
  references:
    eventHubAuthorizationRuleId: {kinds: [eventhub/NamespaceAuthorizationRule]}

- types: [Microsoft.Insights/workbooks, Microsoft.Insights/myWorkbooks]
  reason: Azure takes only a GUID as the name.
  naming: guid

- type: Microsoft.Insights/components
  reason: What an application needs to send its telemetry.
  connection:
    - {key: connectionString, from: {observed: ConnectionString}}
    - {key: instrumentationKey, from: {observed: InstrumentationKey}}

- type: Microsoft.Insights/diagnosticSettings
  reason: The categories that Azure adds must not go back, since it refuses one beside a group (Azure/azure-rest-api-specs#22719).
  rules:
    - {path: "logs[*]", compare: Appended, when: {path: "logs[*].enabled", equals: false}}

- type: Microsoft.Insights/tenantActionGroups
  reason: The specs require the header.
  behaviour: {tenantHeader: x-ms-client-tenant-id}

- type: Microsoft.Insights/workbooks
  reason: By the specs, only a read with `canFetchContent` returns it.
  writeOnly: [serializedData]
