- type: Microsoft.HybridCompute/machines/licenseProfiles
  reason: Azure enrols a licensed machine in this feature itself (the Azure CLI's test_esu_license).
  rules:
    - {path: "productProfile.productFeatures[name=WindowsServerAzureArcMgmt]", compare: Appended}
