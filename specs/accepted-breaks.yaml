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
