- type: Microsoft.CognitiveServices/accounts
  reason: The workspace is one of Machine Learning.
  references:
    amlWorkspace.resourceId: {kinds: [machinelearningservices/Workspace]}
