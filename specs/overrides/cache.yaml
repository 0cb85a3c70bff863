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

- type: Microsoft.Cache/redis
  reason: Terraform's provider found that the identity cannot change along with the SKU, the version or public access.
  behaviour: {patched: [identity]}

- type: Microsoft.Cache/redisEnterprise/databases
  reason: By Terraform's provider, a database that joins a replication group appears in the list of each member.
  rules:
    - {path: geoReplication.linkedDatabases, compare: Subset}

- type: Microsoft.Cache/redisEnterprise/databases
  reason: By the published types, a database with no clustering can be given a policy.
  since: 2025-07-01
  updatable: [clusteringPolicy]
