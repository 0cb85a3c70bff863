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

- type: Microsoft.DBforPostgreSQL/flexibleServers
  reason: The Azure CLI sets the login when it turns on password sign-in for a server that had none.
  behaviour:
    fixedOnceSet: [administratorLogin]

- type: Microsoft.DBforPostgreSQL/flexibleServers
  reason: In the recordings these follow the size, and the Azure CLI drops them. The newer disks have IOPS of their own.
  behaviour:
    giveWay:
      - paths: [storage.tier, storage.iops]
        to: [storage.storageSizeGB, storage.tier]
        unless: {path: storage.type, is: [PremiumV2_LRS, UltraSSD_LRS]}

- type: Microsoft.DBforPostgreSQL/flexibleServers
  reason: A server has this state in place of a provisioning state, and Azure Service Operator goes by it too.
  behaviour:
    busyWhen: [{path: state, is: [Provisioning, Restarting, Starting, Stopping, Updating]}]
    unreadyWhen: [{path: state, is: [Disabled, Dropping, Inaccessible, Stopped]}]

- types: [Microsoft.DBforPostgreSQL/flexibleServers/configurations, Microsoft.DBforPostgreSQL/servers/configurations]
  reason: A parameter always exists, and shows its default (pulumi/pulumi-azure-native#3476). Recorded changes have this source.
  behaviour:
    updateWith: {source: user-override}
    untouchedWhen: [{path: source, is: [system-default]}]

- type: Microsoft.DBforPostgreSQL/servers/configurations
  reason: Pulumi's provider resets a parameter so.
  deletion: {reset: {properties: {value: {$observed: defaultValue}, source: system-default}}}

- type: Microsoft.DBforPostgreSQL/flexibleServers/configurations
  reason: Terraform's and Pulumi's providers both avoid the source `system-default` here, and write the default as the user's.
  deletion: {reset: {properties: {value: {$observed: defaultValue}, source: user-override}}}

- type: Microsoft.DBforPostgreSQL/flexibleServers/databases
  reason: The operator's recordings have `utf8` back in capitals.
  rules:
    - {path: charset, compare: IgnoreCase}

- type: Microsoft.DBforPostgreSQL/flexibleServers
  reason: Terraform's provider promotes a replica by a PATCH of the role alone, after which it reads as a primary.
  behaviour:
    patched: [replicationRole]
    shownAs: [{path: replicationRole, values: {None: Primary}}]

- type: Microsoft.DBforPostgreSQL/flexibleServers/virtualendpoints
  reason: Terraform's provider found that a deleted endpoint can still be read, with no members.
  behaviour:
    absentWhen: [{path: members, is: ["", "[]"]}]
