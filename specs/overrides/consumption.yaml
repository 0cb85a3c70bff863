- type: Microsoft.Consumption/budgets
  reason: Each is the ID of an action group.
  references:
    notifications[*].contactGroups: {kinds: [insights/ActionGroup]}
