- reason: The names that people know, each unique among the core groups and unlike any of Kubernetes' own.
  names:
    Microsoft.OperationalInsights/clusters: LogAnalyticsCluster
    Microsoft.OperationalInsights/queryPacks: LogAnalyticsQueryPack
    Microsoft.OperationalInsights/workspaces: LogAnalyticsWorkspace
    Microsoft.OperationalInsights/workspaces/features/machineGroups: LogAnalyticsWorkspaceMachineGroup
    Microsoft.OperationalInsights/workspaces/summaryLogs: LogAnalyticsWorkspaceSummaryRule

- type: Microsoft.OperationalInsights/queryPacks/queries
  reason: Azure takes only a GUID as the name.
  naming: guid

- type: Microsoft.OperationalInsights/workspaces
  reason: What an agent needs to send logs.
  connection:
    - {key: workspaceId, from: {observed: customerId}}
    - {key: primarySharedKey, from: {action: {action: sharedKeys, path: primarySharedKey}}}

- type: Microsoft.OperationalInsights/workspaces/savedSearches
  reason: Azure refuses to overwrite a search unless the body has this (Azure/bicep-types-az#1548).
  behaviour: {etagInBody: etag}

- type: Microsoft.OperationalInsights/workspaces
  reason: By the refusal that Terraform's provider quotes, only an update may name the default rule.
  behaviour:
    afterCreation: [defaultDataCollectionRuleResourceId]
