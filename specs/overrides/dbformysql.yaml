- reason: The same form as PostgreSQL's kinds have.
  names:
    Microsoft.DBforMySQL/flexibleServers: MySQLFlexibleServer
    Microsoft.DBforMySQL/flexibleServers/backupsV2: MySQLFlexibleServerBackupV2
    Microsoft.DBforMySQL/servers: MySQLServer

- type: Microsoft.DBforMySQL/flexibleServers
  reason: Crossplane's usual keys for a database.
  connection:
    - {key: endpoint, from: {observed: fullyQualifiedDomainName}}
    - {key: port, from: {literal: "3306"}}
    - {key: username, from: {observed: administratorLogin}}
    - {key: password, from: {declared: administratorLoginPassword}}

- type: Microsoft.DBforMySQL/flexibleServers
  reason: Storage grows by itself where that is on, and can never shrink.
  rules:
    - {path: storage.storageSizeGB, compare: AtLeast, when: {path: storage.autoGrow, equals: Enabled}}

- type: Microsoft.DBforMySQL/flexibleServers
  reason: A restored server does not show its source.
  writeOnly: [sourceServerResourceId]

- type: Microsoft.DBforMySQL/flexibleServers
  reason: The names mislead. The kinds that were once assumed stay second, so that no manifest loses its target.
  references:
    network.delegatedSubnetResourceId: {kinds: [network/Subnet, delegatednetwork/DelegatedSubnet]}
    sourceServerResourceId: {kinds: [dbformysql/MySQLFlexibleServer, dbformysql/MySQLServer]}
