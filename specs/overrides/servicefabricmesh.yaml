- type: Microsoft.ServiceFabricMesh/secrets/values
  reason: This is the secret itself.
  secret: [value]
