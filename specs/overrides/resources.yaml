- reason: The names that people know, each unique among the core groups and unlike any of Kubernetes' own.
  names:
    Microsoft.Resources/deployments: TemplateDeployment
    Microsoft.Resources/deploymentStacksWhatIfResults: DeploymentStackWhatIfResult
    Microsoft.Resources/tags: ResourceTags

- type: Microsoft.Resources/resourceGroups
  reason: Deleting a group deletes all that is in it.
  contents: resources
