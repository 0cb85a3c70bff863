- reason: The rule's names for their children would be too long.
  names:
    Microsoft.SecurityAndCompliance/privateLinkServicesForEDMUpload: EDMUploadPrivateLink
    Microsoft.SecurityAndCompliance/privateLinkServicesForM365ComplianceCenter: M365ComplianceCenterPrivateLink
    Microsoft.SecurityAndCompliance/privateLinkServicesForM365SecurityCenter: M365SecurityCenterPrivateLink
    Microsoft.SecurityAndCompliance/privateLinkServicesForMIPPolicySync: MIPPolicySyncPrivateLink
    Microsoft.SecurityAndCompliance/privateLinkServicesForO365ManagementActivityAPI: O365ActivityPrivateLink
    Microsoft.SecurityAndCompliance/privateLinkServicesForSCCPowershell: SCCPowershellPrivateLink
