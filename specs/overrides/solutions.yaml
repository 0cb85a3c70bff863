- type: Microsoft.Solutions/applicationDefinitions
  reason: Azure took these in the recorded round trips, and did not return them.
  writeOnly: [createUiDefinition, mainTemplate, packageFileUri]
