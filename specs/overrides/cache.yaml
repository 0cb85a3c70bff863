- type: Microsoft.Cache/redis
  reason: Crossplane's usual keys, with the TLS port, and the second access key, for rotation.
  connection:
    - {key: endpoint, from: {observed: hostName}}
    - {key: port, from: {observed: sslPort}}
    - {key: password, from: {action: {action: listKeys, path: primaryKey}}}
    - {key: secondaryKey, from: {action: {action: listKeys, path: secondaryKey}}}

- type: Microsoft.Cache/redis
  reason: Azure answers a major version in full.
  rules:
    - {path: redisVersion, compare: VersionPrefix}

- type: Microsoft.Cache/redis
  reason: By Terraform's documents, a cache cannot move to another subnet.
  createOnly: [subnetId]
