- reason: The names that people know, each unique among the core groups and unlike any of Kubernetes' own.
  names:
    Microsoft.DBforPostgreSQL/flexibleServers: PostgreSQLFlexibleServer
    Microsoft.DBforPostgreSQL/flexibleServers/advancedThreatProtectionSettings: PostgreSQLFlexibleServerThreatProtection
    Microsoft.DBforPostgreSQL/serverGroupsv2: PostgreSQLServerGroup
    Microsoft.DBforPostgreSQL/servers: PostgreSQLServer

- type: Microsoft.DBforPostgreSQL/flexibleServers
  reason: Crossplane's usual keys for a database.
  connection:
    - {key: endpoint, from: {observed: fullyQualifiedDomainName}}
    - {key: port, from: {literal: "5432"}}
    - {key: username, from: {observed: administratorLogin}}
    - {key: password, from: {declared: administratorLoginPassword}}

- type: Microsoft.DBforPostgreSQL/flexibleServers
  reason: Storage grows by itself where that is on, and can never shrink.
  rules:
    - {path: storage.storageSizeGB, compare: AtLeast, when: {path: storage.autoGrow, equals: Enabled}}

- type: Microsoft.DBforPostgreSQL/flexibleServers
  reason: A failover swaps the two zones, and Azure refuses a write that swaps them back.
  rules:
    - {path: availabilityZone, compare: Ignore, when: {path: highAvailability.mode, equals: ZoneRedundant}}
    - {path: highAvailability.standbyAvailabilityZone, compare: Ignore, when: {path: highAvailability.mode, equals: ZoneRedundant}}

- type: Microsoft.DBforPostgreSQL/flexibleServers/databases
  reason: PostgreSQL fixes these when it creates a database.
  createOnly: [charset, collation]

- type: Microsoft.DBforPostgreSQL/flexibleServers
  reason: A restored server does not show its source.
  writeOnly: [sourceServerResourceId]

- type: Microsoft.DBforPostgreSQL/flexibleServers
  reason: It is one of two words, which Azure answers in its own letter case.
  rules:
    - {path: maintenanceWindow.customWindow, compare: IgnoreCase}
