- type: Microsoft.Batch/batchAccounts/certificates
  reason: A PFX file holds the private key.
  secret: [data]
