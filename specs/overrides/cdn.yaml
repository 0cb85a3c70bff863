- type: Microsoft.Cdn/profiles/originGroups/origins
  reason: It is the resource behind the origin, which can be of many kinds, and is never another origin.
  references:
    azureOrigin.id: {}
