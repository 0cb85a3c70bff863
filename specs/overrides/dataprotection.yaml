- type: Microsoft.DataProtection/backupVaults/backupInstances
  reason: Whether it protects anything is in this status, which Azure Service Operator also waits for.
  behaviour:
    unreadyWhen:
      - path: protectionStatus.status
        is: [ConfiguringProtection, ConfiguringProtectionFailed, ProtectionError, SoftDeleting, SoftDeleted]
