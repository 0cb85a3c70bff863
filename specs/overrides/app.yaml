- types: [Microsoft.App/containerApps, Microsoft.App/jobs, Microsoft.App/sessionPools]
  reason: The name does not tell what this points to.
  references:
    environmentId: {kinds: [app/ManagedEnvironment, app/ConnectedEnvironment]}

- type: Microsoft.App/managedEnvironments
  reason: An environment with workload profiles always has the Consumption one.
  rules:
    - {path: "workloadProfiles[name=Consumption]", compare: Appended}

- type: Microsoft.App/managedEnvironments
  reason: The key reads as null, and a PUT with a customer ID alone is refused (hashicorp/terraform-provider-azurerm#29244).
  behaviour:
    lostIfOmitted: [{path: appLogsConfiguration.logAnalyticsConfiguration.sharedKey}]

- type: Microsoft.App/managedEnvironments
  reason: A PUT sets it in the Azure CLI's test_containerapp_env_custom_domains.
  updatable: [customDomainConfiguration.dnsSuffix]

- type: Microsoft.App/managedEnvironments/maintenanceConfigurations
  reason: A PUT changes them in the Azure CLI's test_containerapp_maintenanceconfig_crudoperations_e2e.
  updatable: [scheduledEntries]

- type: Microsoft.App/containerApps
  reason: A new template makes a revision, and two revisions cannot share a suffix (microsoft/azure-container-apps#1278).
  behaviour:
    giveWay: [{paths: [template.revisionSuffix], to: [template]}]
