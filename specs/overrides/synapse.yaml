- type: Microsoft.Synapse/workspaces/administrators
  reason: The recorded round trips have it back in another letter case.
  rules:
    - {path: "administratorType", compare: IgnoreCase}
