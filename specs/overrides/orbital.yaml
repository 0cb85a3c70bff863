- type: Microsoft.Orbital/spacecrafts/contacts
  reason: The recorded round trips have it back in another letter case.
  rules:
    - {path: groundStationName, compare: IgnoreCase}
