- type: Microsoft.DesktopVirtualization/hostPools
  reason: Azure took it in the recorded round trips, and did not return it.
  writeOnly: [registrationInfo]
