- type: Microsoft.Sql/servers
  reason: Crossplane's usual keys for a database.
  connection:
    - {key: endpoint, from: {observed: fullyQualifiedDomainName}}
    - {key: port, from: {literal: "1433"}}
    - {key: username, from: {observed: administratorLogin}}
    - {key: password, from: {declared: administratorLoginPassword}}

- type: Microsoft.Sql/managedInstances
  reason: Crossplane's usual keys for a database.
  connection:
    - {key: endpoint, from: {observed: fullyQualifiedDomainName}}
    - {key: port, from: {literal: "1433"}}
    - {key: username, from: {observed: administratorLogin}}
    - {key: password, from: {declared: administratorLoginPassword}}

- type: Microsoft.Sql/managedInstances
  reason: A PUT changes them in the Azure CLI's test_sql_managed_instance_mgmt and test_sql_managed_instance_bsr.
  updatable: [identity, requestedBackupStorageRedundancy]

- type: Microsoft.Sql/servers/databases
  reason: The Azure CLI's update sets it.
  updatable: [identity]

- type: Microsoft.Sql/servers/databases
  reason: >-
    S0 reads back as Standard with a capacity of 10 (the Azure CLI's test_sql_db_vcore_mgmt), so a name says the capacity
    too, unless it ends in a hardware family. By the specs, a pool beside another SKU is ElasticPoolSkuCombinationInvalid.
  behaviour:
    shownAt: {sku.name: currentServiceObjectiveName}
    giveWay:
      - paths: [sku.capacity]
        to: [sku.name]
        unless: {path: sku.name, is: ["*_Gen4", "*_Gen5", "*_DC", "*_Fsv2", "*_M", "*_PRMS", "*_MOPRMS"]}
      - {paths: [sku.capacity], to: [sku.name], when: {path: elasticPoolId, is: ["*"]}}
      - {paths: [sku], to: [elasticPoolId]}
      - {paths: [elasticPoolId], to: [sku.name], unless: {path: sku.name, is: [ElasticPool]}}

- types:
    - Microsoft.Sql/servers/auditingSettings
    - Microsoft.Sql/servers/extendedAuditingSettings
    - Microsoft.Sql/servers/databases/auditingSettings
    - Microsoft.Sql/servers/databases/extendedAuditingSettings
  reason: Auditing always exists, and is off at first. Pulumi's provider resets it so.
  deletion: {reset: {properties: {state: Disabled}}}

- type: Microsoft.Sql/servers/connectionPolicies
  reason: The policy always exists, and the specs name its default.
  deletion: {reset: {properties: {connectionType: Default}}}

- types: [Microsoft.Sql/servers/securityAlertPolicies, Microsoft.Sql/servers/databases/securityAlertPolicies]
  reason: The policy always exists, and is off at first. Pulumi's provider resets it so.
  deletion: {reset: {properties: {state: Disabled}}}

- type: Microsoft.Sql/servers
  reason: An update need not have it, and an Entra-only server is taken to refuse it (Azure/bicep-types-az#1436).
  behaviour:
    keptIfOmitted: [administratorLoginPassword]

- type: Microsoft.Sql/servers/databases
  reason: Basic refuses a larger tier's size (Azure/azure-cli#31456). By the specs, a database is a ledger from its start or never.
  createOnly: [isLedgerOn]
  behaviour:
    giveWay: [{paths: [maxSizeBytes], to: [sku.name], when: {path: sku.name, is: [Basic]}}]

- types:
    - Microsoft.Sql/servers/auditingSettings
    - Microsoft.Sql/servers/extendedAuditingSettings
    - Microsoft.Sql/servers/databases/auditingSettings
    - Microsoft.Sql/servers/databases/extendedAuditingSettings
  reason: By the specs, a PUT that names the storage and has no key moves auditing to the server's identity.
  behaviour:
    lostIfOmitted:
      - path: storageAccountAccessKey
        when: {path: storageEndpoint, is: ["*"]}
        unless: [{path: isManagedIdentityInUse, is: ["true"]}, {path: state, is: [Disabled]}]

- types: [Microsoft.Sql/servers/failoverGroups, Microsoft.Sql/locations/instanceFailoverGroups]
  reason: Azure refuses a grace period beside the manual policy (Azure/azure-cli#7215, Azure/azure-powershell#10437).
  behaviour:
    giveWay:
      - paths: [readWriteEndpoint.failoverWithDataLossGracePeriodMinutes]
        when: {path: readWriteEndpoint.failoverPolicy, is: [Manual]}

- type: Microsoft.Sql/servers/failoverGroups
  reason: Terraform's provider changes the partners by PUT.
  updatable: [partnerServers]

- types: [Microsoft.Sql/servers/vulnerabilityAssessments, Microsoft.Sql/servers/databases/vulnerabilityAssessments]
  reason: The operator's recordings have the path back with a closing slash.
  behaviour:
    shownAs: [{path: storageContainerPath, trims: /}]

- type: Microsoft.Sql/servers/keys
  reason: The specs say that no read has these, and every recorded one does.
  returned: [serverKeyType, uri]
