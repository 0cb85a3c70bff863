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
    shownAs: [{path: category, values: {AzureDataLakeGen2: ADLSGen2}}]

- type: Microsoft.MachineLearningServices/workspaces/connections
  reason: No recorded read has what a connection signs in with, in either form.
  writeOnly: [credentials, value, valueFormat]

- type: Microsoft.MachineLearningServices/workspaces
  reason: By the specs and Terraform's documents, a workspace keeps the vault and the storage that it was made with.
  createOnly: [keyVault, storageAccount]

- type: Microsoft.MachineLearningServices/workspaces/computes
  reason: The operator's recorded reads lack an attached machine's account. By the specs, Azure settles an unspecified port.
  writeOnly: [administratorAccount.username]
  behaviour:
    shownAs:
      - {path: remoteLoginPortPublicAccess, values: {NotSpecified: Enabled}}
      - {path: remoteLoginPortPublicAccess, values: {NotSpecified: Disabled}}

- type: Microsoft.MachineLearningServices/workspaces/components/versions
  reason: In the recorded round trips, a read has the description only in the component's own document.
  behaviour:
    shownAt: {description: componentSpec.description}

- types:
    - Microsoft.MachineLearningServices/workspaces/batchEndpoints
    - Microsoft.MachineLearningServices/workspaces/onlineEndpoints
  reason: In the recorded round trips, Azure stamps the link of each write's operation into the map.
  rules:
    - {path: properties.AzureAsyncOperationUri, compare: Ignore}
