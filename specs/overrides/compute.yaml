- reason: The names that people know, each unique among the core groups and unlike any of Kubernetes' own.
  names:
    Microsoft.Compute/capacityReservationGroups/capacityReservations: CapacityReservation
    Microsoft.Compute/disks: ManagedDisk
    Microsoft.Compute/hostGroups: DedicatedHostGroup
    Microsoft.Compute/hostGroups/hosts: DedicatedHost
    Microsoft.Compute/images: ManagedImage
    Microsoft.Compute/locations/bulkCreateCustom: VirtualMachineBulkCreation
    Microsoft.Compute/locations/launchBulkInstancesOperations: VirtualMachineBulkLaunch
    Microsoft.Compute/restorePointCollections/restorePoints: RestorePoint
    Microsoft.Compute/scheduledActions: ComputeScheduledAction
    Microsoft.Compute/snapshots: DiskSnapshot
    Microsoft.Compute/virtualMachineScaleSets/virtualMachines: VirtualMachineScaleSetVM

- type: Microsoft.Compute/disks
  reason: A disk can grow, from a machine or a volume claim too, and can never shrink.
  rules:
    - {path: diskSizeGB, compare: AtLeast}

- type: Microsoft.Compute/disks
  reason: Azure refuses to change where a disk came from, or its zone.
  createOnly: [creationData, zones]

- type: Microsoft.Compute/virtualMachines
  reason: A disk can grow by its own API, and can never shrink.
  rules:
    - {path: storageProfile.osDisk.diskSizeGB, compare: AtLeast}
    - {path: "storageProfile.dataDisks[*].diskSizeGB", compare: AtLeast}

- type: Microsoft.Compute/virtualMachines
  reason: Azure answers PropertyChangeNotAllowed to a change of these, and never returns the custom data.
  createOnly: [osProfile.adminUsername, osProfile.computerName, osProfile.customData]
  writeOnly: [osProfile.customData]

- type: Microsoft.Compute/virtualMachineScaleSets
  reason: Azure never returns the custom data.
  writeOnly: [virtualMachineProfile.osProfile.customData]

- types: [Microsoft.Compute/galleries/images/versions, Microsoft.Compute/galleries/applications/versions]
  reason: A target's name is a region, which Azure answers as its display name.
  format:
    publishingProfile.targetRegions[*].name: location
    publishingProfile.targetExtendedLocations[*].name: location

- types: [Microsoft.Compute/virtualMachines, Microsoft.Compute/virtualMachineScaleSets/virtualMachines]
  reason: A plain read leaves the user data out.
  writeOnly: [userData]

- type: Microsoft.Compute/virtualMachineScaleSets
  reason: A plain read leaves the user data out.
  writeOnly: [virtualMachineProfile.userData]

- type: Microsoft.Compute/galleries/images/versions
  reason: Secure Boot's keys are public certificates and hashes.
  under: securityProfile.uefiSettings.additionalSignatures
  notSecret: ["db[*].value", "dbx[*].value", "kek[*].value", pk.value]

- types: [Microsoft.Compute/disks, Microsoft.Compute/snapshots]
  reason: A disk is made from one version of an image.
  references:
    creationData.galleryImageReference.id: {kinds: [compute/GalleryImageVersion, compute/GalleryImage]}

- type: Microsoft.Compute/virtualMachines
  reason: The read of a deallocated machine lacks the first, and mostly the others (the Azure CLI's test_vm_custom_image_management).
  behaviour:
    sometimesShown:
      - storageProfile.osDisk.managedDisk.storageAccountType
      - storageProfile.osDisk.diskSizeGB
      - storageProfile.dataDisks[*].diskSizeGB
      - storageProfile.dataDisks[*].managedDisk.storageAccountType

- type: Microsoft.Compute/virtualMachineScaleSets
  reason: Policies and other objects add extensions through their own API, and Azure Service Operator merges them too.
  children:
    virtualMachineProfile.extensionProfile.extensions: {kind: compute/VirtualMachineScaleSetExtension, mode: carried}

- type: Microsoft.Compute/galleries
  reason: Azure took it in the recorded round trips, and did not return it.
  writeOnly: [sharingProfile.communityGalleryInfo.publicNamePrefix]
