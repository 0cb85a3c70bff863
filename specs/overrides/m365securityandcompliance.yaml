- reason: The rule's names for their children would be too long.
  names:
    Microsoft.M365SecurityAndCompliance/privateLinkServicesForEDMUpload: EDMUploadPrivateLink
    Microsoft.M365SecurityAndCompliance/privateLinkServicesForM365ComplianceCenter: M365ComplianceCenterPrivateLink
    Microsoft.M365SecurityAndCompliance/privateLinkServicesForM365SecurityCenter: M365SecurityCenterPrivateLink
    Microsoft.M365SecurityAndCompliance/privateLinkServicesForMIPPolicySync: MIPPolicySyncPrivateLink
    Microsoft.M365SecurityAndCompliance/privateLinkServicesForO365ManagementActivityAPI: O365ActivityPrivateLink
    Microsoft.M365SecurityAndCompliance/privateLinkServicesForSCCPowershell: SCCPowershellPrivateLink
