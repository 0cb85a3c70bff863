- type: Microsoft.Consumption/budgets
  reason: Each is the ID of an action group.
  references:
    notifications[*].contactGroups: {kinds: [insights/ActionGroup]}

- type: Microsoft.Consumption/budgets
  reason: By the specs, an update is checked against the ETag in its body.
  behaviour: {etagInBody: eTag}
