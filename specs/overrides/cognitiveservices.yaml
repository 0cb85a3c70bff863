- type: Microsoft.CognitiveServices/accounts
  reason: The workspace is one of Machine Learning.
  references:
    amlWorkspace.resourceId: {kinds: [machinelearningservices/Workspace]}

- type: Microsoft.CognitiveServices/accounts/deployments
  reason: >-
    Under these policies Azure raises the model's version (hashicorp/terraform-provider-azurerm#22520). Azure Service
    Operator takes the current capacity for a status.
  rules:
    - {path: model.version, compare: AtLeast, when: {path: versionUpgradeOption, equals: OnceNewDefaultVersionAvailable}}
    - {path: model.version, compare: AtLeast, when: {path: versionUpgradeOption, equals: OnceCurrentVersionExpired}}
  behaviour:
    giveWay: [{paths: [currentCapacity]}]
