# Corrected defaults of references. One that has resolved keeps its value, which is in the status.
- kind: apimanagement/Service
  path: hostnameConfigurations[*].keyVaultId
  change: referenceTargets
  reason: It gave a vault's ID, where Azure takes only a secret's URL.
- kind: cdn/ProfileOriginGroupOrigin
  path: azureOrigin.id
  change: referenceTargets
  reason: It looked for another origin, which Azure never takes.
- kind: cognitiveservices/Account
  path: amlWorkspace.resourceId
  change: referenceTargets
  reason: It looked for a Log Analytics workspace, which Azure never takes.
- kind: compute/DiskSnapshot
  path: creationData.galleryImageReference.id
  change: referenceTargets
  reason: The right kind now comes before the one that it looked for.
- kind: compute/ManagedDisk
  path: creationData.galleryImageReference.id
  change: referenceTargets
  reason: The right kind now comes before the one that it looked for.
- kind: dbformysql/MySQLFlexibleServer
  path: network.delegatedSubnetResourceId
  change: referenceTargets
  reason: The right kind now comes before the one that it looked for.
- kind: dbformysql/MySQLFlexibleServer
  path: sourceServerResourceId
  change: referenceTargets
  reason: The right kind now comes before the one that it looked for.
- kind: network/LoadBalancer
  path: frontendIPConfigurations[*].gatewayLoadBalancer.id
  change: referenceTargets
  reason: It gave a load balancer's ID, where Azure takes only a frontend's.
- kind: network/NetworkInterface
  path: ipConfigurations[*].gatewayLoadBalancer.id
  change: referenceTargets
  reason: It gave a load balancer's ID, where Azure takes only a frontend's.
- kind: web/Site
  path: siteConfig.acrUserManagedIdentityID
  change: referenceTargets
  reason: It gave the identity's ARM ID, where Azure takes only its client ID.
- kind: web/SiteConfigWeb
  path: acrUserManagedIdentityID
  change: referenceTargets
  reason: It gave the identity's ARM ID, where Azure takes only its client ID.
- kind: web/SiteSlot
  path: siteConfig.acrUserManagedIdentityID
  change: referenceTargets
  reason: It gave the identity's ARM ID, where Azure takes only its client ID.
- kind: web/SiteSlotConfigWeb
  path: acrUserManagedIdentityID
  change: referenceTargets
  reason: It gave the identity's ARM ID, where Azure takes only its client ID.
# What this catalog changes of the last release, each to correct a wrong result. See docs/refreshing.md.
- {kind: resources/ResourceTags, change: deletion, reason: Its DELETE took everyone's tags.}
- {kind: dbformariadb/ServerConfiguration, change: deletion, reason: The setting outlived its object.}
- {kind: dbformysql/MySQLFlexibleServerConfiguration, change: deletion, reason: The setting outlived its object.}
- {kind: dbformysql/MySQLServerConfiguration, change: deletion, reason: The setting outlived its object.}
- {kind: dbforpostgresql/PostgreSQLFlexibleServerConfiguration, change: deletion, reason: The setting outlived its object.}
- {kind: dbforpostgresql/PostgreSQLServerConfiguration, change: deletion, reason: The setting outlived its object.}
- {kind: sql/ServerAuditingSetting, change: deletion, reason: The setting outlived its object.}
- {kind: sql/ServerExtendedAuditingSetting, change: deletion, reason: The setting outlived its object.}
- {kind: sql/ServerDatabaseAuditingSetting, change: deletion, reason: The setting outlived its object.}
- {kind: sql/ServerDatabaseExtendedAuditingSetting, change: deletion, reason: The setting outlived its object.}
- {kind: sql/ServerSecurityAlertPolicy, change: deletion, reason: The setting outlived its object.}
- {kind: sql/ServerDatabaseSecurityAlertPolicy, change: deletion, reason: The setting outlived its object.}
- {kind: sql/ServerConnectionPolicy, change: deletion, reason: The setting outlived its object.}
- {kind: dbformysql/MySQLFlexibleServer, path: network.delegatedSubnetResourceId, change: becomesCreateOnly, reason: The whole network was so.}
- {kind: dbformysql/MySQLFlexibleServer, path: network.privateDnsZoneResourceId, change: becomesCreateOnly, reason: The whole network was so.}
- {kind: authorization/PolicyAssignment, path: policyDefinitionId, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: cache/Redis, path: subnetId, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: dbformysql/MySQLFlexibleServerDatabase, path: charset, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: dbformysql/MySQLFlexibleServerDatabase, path: collation, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: documentdb/DatabaseAccountSqlDatabaseContainer, path: resource.partitionKey.paths, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: documentdb/DatabaseAccountSqlDatabaseContainer, path: resource.uniqueKeyPolicy, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: documentdb/DatabaseAccountSqlRoleAssignment, path: principalId, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: documentdb/DatabaseAccountSqlRoleAssignment, path: scope, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: network/PrivateDnsZoneVirtualNetworkLink, path: virtualNetwork, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: compute/VirtualMachineScaleSet, path: virtualMachineProfile.extensionProfile.extensions, change: childMode, reason: A declared list removed others' extensions.}
- {kind: documentdb/DatabaseAccount, path: kind, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: machinelearningservices/Workspace, path: keyVault, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: machinelearningservices/Workspace, path: storageAccount, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: network/PublicIPAddress, path: publicIPPrefix, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: redhatopenshift/OpenShiftCluster, path: apiserverProfile.visibility, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: redhatopenshift/OpenShiftCluster, path: clusterProfile.domain, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: redhatopenshift/OpenShiftCluster, path: clusterProfile.resourceGroupId, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: redhatopenshift/OpenShiftCluster, path: clusterProfile.version, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: redhatopenshift/OpenShiftCluster, path: masterProfile, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: redhatopenshift/OpenShiftCluster, path: networkProfile.outboundType, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: redhatopenshift/OpenShiftCluster, path: networkProfile.podCidr, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: redhatopenshift/OpenShiftCluster, path: networkProfile.serviceCidr, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: servicebus/NamespaceQueue, path: enablePartitioning, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: servicebus/NamespaceQueue, path: requiresDuplicateDetection, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: servicebus/NamespaceQueue, path: requiresSession, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: servicebus/NamespaceTopic, path: enablePartitioning, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: servicebus/NamespaceTopic, path: requiresDuplicateDetection, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: servicebus/NamespaceTopicSubscription, path: requiresSession, change: becomesCreateOnly, reason: Azure does not take the change.}
- {kind: sql/ServerDatabase, path: isLedgerOn, change: becomesCreateOnly, reason: Azure does not take the change.}
