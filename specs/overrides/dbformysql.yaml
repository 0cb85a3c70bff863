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

- type: Microsoft.DBforMySQL/flexibleServers
  reason: A failover swaps the two zones.
  rules:
    - {path: availabilityZone, compare: Ignore, when: {path: highAvailability.mode, equals: ZoneRedundant}}
    - {path: highAvailability.standbyAvailabilityZone, compare: Ignore, when: {path: highAvailability.mode, equals: ZoneRedundant}}

- type: Microsoft.DBforMySQL/flexibleServers
  reason: Of the network, a PATCH changes public access (the Azure CLI's test_mysql_flexible_server_public_access_custom).
  updatable: [network]
  createOnly: [network.delegatedSubnetResourceId, network.privateDnsZoneResourceId]
  behaviour:
    patched: [network.publicNetworkAccess]

- type: Microsoft.DBforMySQL/flexibleServers
  reason: By the specs, a server has this state in place of a provisioning state.
  behaviour:
    busyWhen: [{path: state, is: [Starting, Stopping, Updating]}]
    unreadyWhen: [{path: state, is: [Disabled, Dropping, Stopped]}]

- types: [Microsoft.DBforMySQL/flexibleServers/configurations, Microsoft.DBforMySQL/servers/configurations]
  reason: A parameter always exists, and shows its default (pulumi/pulumi-azure-native#3476). Recorded changes have this source.
  deletion: {reset: {properties: {value: {$observed: defaultValue}, source: system-default}}}
  behaviour:
    updateWith: {source: user-override}
    untouchedWhen: [{path: source, is: [system-default]}]

- type: Microsoft.DBforMySQL/flexibleServers/configurations
  reason: It is the value in effect, which no recorded change sends.
  behaviour:
    giveWay: [{paths: [currentValue]}]

- type: Microsoft.DBforMySQL/flexibleServers/databases
  reason: By Terraform's documents, these cannot change.
  createOnly: [charset, collation]

- type: Microsoft.DBforMySQL/flexibleServers/databases
  reason: The recorded round trips have MySQL 8's names for these.
  behaviour:
    shownAs:
      - {path: charset, values: {utf8: utf8mb3}}
      - path: collation
        values: {utf8_bin: utf8mb3_bin, utf8_general_ci: utf8mb3_general_ci, utf8_unicode_ci: utf8mb3_unicode_ci}

- type: Microsoft.DBforMySQL/flexibleServers
  reason: Terraform's provider promotes a replica by PATCH, and changes high availability only once auto-grow is on.
  behaviour:
    patched: [replicationRole]
    alone: [highAvailability]
