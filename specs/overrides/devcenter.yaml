- reason: "`DevBox` is one term."
  names:
    Microsoft.DevCenter/devcenters/devboxdefinitions: DevCenterDevBoxDefinition
