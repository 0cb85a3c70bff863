- reason: The names that people know, each unique among the core groups and unlike any of Kubernetes' own.
  names:
    Microsoft.Resources/deployments: TemplateDeployment
    Microsoft.Resources/deploymentStacksWhatIfResults: DeploymentStackWhatIfResult
    Microsoft.Resources/tags: ResourceTags

- type: Microsoft.Resources/resourceGroups
  reason: Deleting a group deletes all that is in it.
  contents: resources

- type: Microsoft.Resources/tags
  reason: It is a view of all of the scope's tags, and DELETE removes everyone's. The Azure CLI's recordings show this PATCH.
  deletion: {patch: {operation: Delete, properties: {tags: {$owned: tags}}}}

- types: [Microsoft.Resources/deployments, Microsoft.Resources/deploymentStacks]
  reason: A recorded read lists the parameters that took the template's default too. Each PUT is a new run, with its own.
  behaviour:
    giveWay: [{paths: [parameters]}]
