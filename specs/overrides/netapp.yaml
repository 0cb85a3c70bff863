- type: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
  reason: This is the volume's path, which clients mount.
  notSecret: [creationToken]

- type: Microsoft.NetApp/netAppAccounts/volumeGroups
  reason: This is each volume's path, which clients mount.
  notSecret: ["volumes[*].creationToken"]
