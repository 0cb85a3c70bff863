- type: Microsoft.MachineLearningServices/workspaces/components/versions
  reason: The answer to a read before the creation, in the recordings of the Azure CLI's ml extension.
  behaviour:
    absentOn: [{status: 400, code: UserError, says: is not guid}]

- type: Microsoft.MachineLearningServices/workspaces/computes
  reason: The specs require the parameter. An attached cluster or machine is someone else's, and must stay.
  behaviour:
    deleteQuery:
      - {name: underlyingResourceAction, value: Detach, when: {path: isAttachedCompute, is: ["true"]}}
      - {name: underlyingResourceAction, value: Delete}

- type: Microsoft.MachineLearningServices/workspaces/batchEndpoints/deployments
  reason: A PUT changes it in the recordings of the Azure CLI's ml extension.
  updatable: [resources.instanceCount]

- types:
    - Microsoft.MachineLearningServices/registries
    - Microsoft.MachineLearningServices/workspaces/computes
  reason: Azure took it in the recorded round trips, and did not return it.
  writeOnly: [sku]

- type: Microsoft.MachineLearningServices/workspaces/connections
  reason: The recorded round trips have the newer name.
  behaviour:
    shownAs: {category: {AzureDataLakeGen2: ADLSGen2}}
