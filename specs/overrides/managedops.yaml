- type: Microsoft.ManagedOps/managedOps
  reason: The product's name has no singular.
  kind: ManagedOps
