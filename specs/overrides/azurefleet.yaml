- type: Microsoft.AzureFleet/fleets
  reason: The recorded round trips have it back in another letter case.
  rules:
    - {path: "vmSizesProfile[*].name", compare: IgnoreCase}
