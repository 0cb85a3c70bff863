- type: Microsoft.SqlVirtualMachine/sqlVirtualMachines
  reason: A plain read leaves these out.
  writeOnly: [autoBackupSettings, autoPatchingSettings, serverConfigurationsManagementSettings]
