- reason: The specs write these types without the capitals that part their words.
  names:
    Microsoft.RecoveryServices/vaults/backupconfig: VaultBackupConfig
    Microsoft.RecoveryServices/vaults/backupstorageconfig: VaultBackupStorageConfig
    Microsoft.RecoveryServices/vaults/replicationFabrics/replicationvCenters: VaultReplicationFabricVCenter

- type: Microsoft.RecoveryServices/vaults/backupPolicies
  reason: Azure counts the items itself. The flag tells one request to mend the policy, and the recorded read lacks it.
  writeOnly: [makePolicyConsistent]
  rules:
    - {path: protectedItemsCount, compare: Ignore}

- type: Microsoft.RecoveryServices/vaults/replicationRecoveryPlans
  reason: Azure adds these two groups (the Azure CLI's test_siterecovery_V2A_RCMInMage_scenarios).
  rules:
    - {path: "groups[groupType=Shutdown]", compare: Appended}
    - {path: "groups[groupType=Failover]", compare: Appended}

- type: Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers/replicationProtectedItems
  reason: The recorded read has it among the details of the system.
  behaviour:
    shownAt: {providerSpecificDetails.osType: providerSpecificDetails.oSDetails.osType}
