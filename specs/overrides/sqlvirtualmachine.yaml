- type: Microsoft.SqlVirtualMachine/sqlVirtualMachines
  reason: A plain read leaves these out.
  writeOnly: [autoBackupSettings, autoPatchingSettings, serverConfigurationsManagementSettings]

- type: Microsoft.SqlVirtualMachine/sqlVirtualMachineGroups
  reason: A PUT changes it in the Azure CLI's test_sqlvm_group_mgmt.
  updatable: [wsfcDomainProfile]
