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
      - {paths: [sku], to: [elasticPoolId]}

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
