- type: Microsoft.Synapse/workspaces/administrators
  reason: The recorded round trips have it back in another letter case.
  rules:
    - {path: "administratorType", compare: IgnoreCase}

- type: Microsoft.Synapse/workspaces/bigDataPools
  reason: >-
    Terraform's provider resizes a pool by PUT. It found that Azure sets the count while the pool scales by itself, and takes
    libraries only in an update.
  updatable: [nodeCount, autoScale.minNodeCount, autoScale.maxNodeCount]
  rules:
    - {path: nodeCount, compare: Ignore, when: {path: autoScale.enabled, equals: true}}
  behaviour:
    afterCreation: [libraryRequirements]

- type: Microsoft.Synapse/workspaces
  reason: Terraform's provider found that Azure keeps a repository that is left out, and drops it for an empty one.
  clear: {workspaceRepositoryConfiguration: {}}

- type: Microsoft.Synapse/workspaces/sqlPools
  reason: A restored pool does not show the time that it was restored to (the Azure CLI's test_sql_pool_restore_and_list_deleted).
  writeOnly: [restorePointInTime]
