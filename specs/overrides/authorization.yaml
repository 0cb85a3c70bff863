- reason: The names that people know, each unique among the core groups and unlike any of Kubernetes' own.
  names:
    Microsoft.Authorization/accessReviewScheduleDefinitions/instances: AccessReviewInstance
    Microsoft.Authorization/accessReviewScheduleSettings: AccessReviewScheduleSettings
    Microsoft.Authorization/locks: ManagementLock
    Microsoft.Authorization/variables: PolicyVariable

- type: Microsoft.Authorization/roleAssignments
  reason: Azure answers RoleAssignmentUpdateNotPermitted to a change of these.
  createOnly: [principalId, roleDefinitionId]

- type: Microsoft.Authorization/roleAssignments
  reason: The principal is most often an identity that is created beside the assignment.
  references:
    principalId: {kinds: [managedidentity/UserAssignedIdentity], fieldPath: principalId}

- types:
    - Microsoft.Authorization/accessReviewHistoryDefinitions
    - Microsoft.Authorization/accessReviewScheduleDefinitions
    - Microsoft.Authorization/denyAssignments
    - Microsoft.Authorization/roleAssignmentScheduleRequests
    - Microsoft.Authorization/roleDefinitions
    - Microsoft.Authorization/privateLinkAssociations
  reason: Azure takes only a GUID as the name.
  naming: guid

- types: [Microsoft.Authorization/policyAssignments]
  reason: It names a definition or a set of them, by ARM ID.
  references:
    policyDefinitionId: {kinds: [authorization/PolicyDefinition, authorization/PolicySetDefinition]}

- types:
    - Microsoft.Authorization/policyAssignments
    - Microsoft.Authorization/policyDefinitions
    - Microsoft.Authorization/policySetDefinitions
  reason: Azure stamps these into the metadata at every write.
  rules:
    - {path: metadata.createdOn, compare: Ignore}
    - {path: metadata.createdBy, compare: Ignore}
    - {path: metadata.updatedOn, compare: Ignore}
    - {path: metadata.updatedBy, compare: Ignore}

- type: Microsoft.Authorization/roleDefinitions
  reason: It is one of a few words, which Azure answers in its own letter case.
  rules:
    - {path: type, compare: IgnoreCase}

- type: Microsoft.Authorization/roleDefinitions
  reason: &scopes Each is the ID of a management group, a subscription or a resource group.
  references:
    assignableScopes: &scope {kinds: [management/ManagementGroup, subscription/Alias, resources/ResourceGroup]}

- type: Microsoft.Authorization/policyAssignments
  reason: *scopes
  references:
    notScopes: *scope

- type: Microsoft.Authorization/policyAssignments
  reason: By Terraform's documents, an assignment cannot move to another definition.
  createOnly: [policyDefinitionId]
