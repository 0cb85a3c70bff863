- type: Microsoft.CognitiveServices/accounts
  reason: The workspace is one of Machine Learning.
  references:
    amlWorkspace.resourceId: {kinds: [machinelearningservices/Workspace]}

- type: Microsoft.CognitiveServices/accounts/deployments
  reason: Azure Service Operator takes the current capacity for a status. Each model numbers its own versions.
  behaviour:
    giveWay: [{paths: [currentCapacity]}, {paths: [model.version], to: [model.name]}]
