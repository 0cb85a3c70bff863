- type: Microsoft.Security/privateLinks
  reason: As PrivateLink, it would be taken for the target of every `privateLinkResourceId`.
  kind: DefenderPrivateLink

- type: Microsoft.Security/sqlVulnerabilityAssessments/baselineRules
  reason: The older document's calls need `workspaceId` in the query. Those of this version do not.
  apiVersion: 2026-04-01-preview
