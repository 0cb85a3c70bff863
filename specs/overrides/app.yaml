- types: [Microsoft.App/containerApps, Microsoft.App/jobs, Microsoft.App/sessionPools]
  reason: The name does not tell what this points to.
  references:
    environmentId: {kinds: [app/ManagedEnvironment, app/ConnectedEnvironment]}

- type: Microsoft.App/managedEnvironments
  reason: An environment with workload profiles always has the Consumption one.
  rules:
    - {path: "workloadProfiles[name=Consumption]", compare: Appended}
