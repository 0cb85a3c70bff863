- type: Microsoft.SignalRService/signalR
  reason: Azure answers with every feature, the undeclared ones at their defaults.
  rules:
    - {path: features, compare: Subset, keys: [flag]}
