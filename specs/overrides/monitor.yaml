- type: Microsoft.Monitor/slis
  reason: The name that people know.
  kind: ServiceLevelIndicator
