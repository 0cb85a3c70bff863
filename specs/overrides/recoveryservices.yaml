- reason: The specs write these types without the capitals that part their words.
  names:
    Microsoft.RecoveryServices/vaults/backupconfig: VaultBackupConfig
    Microsoft.RecoveryServices/vaults/backupstorageconfig: VaultBackupStorageConfig
    Microsoft.RecoveryServices/vaults/replicationFabrics/replicationvCenters: VaultReplicationFabricVCenter
