- reason: The names that people know, each unique among the core groups and unlike any of Kubernetes' own.
  names:
    Microsoft.KeyVault/vaults: KeyVault

- type: Microsoft.KeyVault/vaults
  reason: A policy belongs to one principal, and Azure keeps neither the policies' order nor the permissions'.
  keys:
    accessPolicies: [objectId]
  references:
    accessPolicies[*].objectId: {kinds: [managedidentity/UserAssignedIdentity], fieldPath: principalId}
  rules:
    - {path: "accessPolicies[*].permissions.certificates", compare: Unordered}
    - {path: "accessPolicies[*].permissions.keys", compare: Unordered}
    - {path: "accessPolicies[*].permissions.secrets", compare: Unordered}
    - {path: "accessPolicies[*].permissions.storage", compare: Unordered}

- type: Microsoft.KeyVault/vaults
  reason: Azure sets the address, and refuses to change the retention.
  readOnly: [vaultUri]
  createOnly: [softDeleteRetentionInDays]

- type: Microsoft.KeyVault/vaults
  reason: What a client needs to reach the vault.
  connection:
    - {key: endpoint, from: {observed: vaultUri}}

- type: Microsoft.KeyVault/vaults/secrets
  reason: ARM never returns the secret itself.
  writeOnly: [value]

- type: Microsoft.KeyVault/vaults
  reason: A vault that is open to all networks is answered with no rules at all.
  default:
    networkAcls.defaultAction: Allow
    networkAcls.bypass: AzureServices
  clear:
    networkAcls: {defaultAction: Allow, bypass: AzureServices, ipRules: [], virtualNetworkRules: []}

- type: Microsoft.KeyVault/vaults
  reason: From this version on, a new vault that omits the flag ignores its access policies. Before, it went by them.
  since: 2026-02-01
  createWith: {enableRbacAuthorization: false}
