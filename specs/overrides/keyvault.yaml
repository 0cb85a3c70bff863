- reason: The names that people know, each unique among the core groups and unlike any of Kubernetes' own.
  names:
    Microsoft.KeyVault/vaults: KeyVault

- types: [Microsoft.KeyVault/vaults, Microsoft.KeyVault/vaults/accessPolicies]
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

- type: Microsoft.KeyVault/vaults/secrets
  reason: Every secret has a value, which by the specs no read returns.
  behaviour:
    lostIfOmitted: [{path: value}]

- types: [Microsoft.KeyVault/vaults/keys, Microsoft.KeyVault/managedHSMs/keys]
  reason: By the specs, this PUT makes a key's first version, and does nothing to a key that exists.
  behaviour: {neverUpdated: true}

- type: Microsoft.KeyVault/vaults/accessPolicies
  reason: By the specs, these calls change the named policies and no others, and only the vault shows them.
  behaviour:
    readBy: parent
    entryCalls: {list: accessPolicies, add: accessPolicies/add, replace: accessPolicies/replace, remove: accessPolicies/remove}
  deletion: {reset: {properties: {accessPolicies: {$owned: accessPolicies}}}}

- types: [Microsoft.KeyVault/vaults, Microsoft.KeyVault/vaults/accessPolicies]
  reason: The vault and each KeyVaultAccessPolicy own only the policies that they declare. A principal can have one for each application too.
  rules:
    - {path: accessPolicies, compare: Subset, keys: [objectId, applicationId]}

- type: Microsoft.KeyVault/vaults
  reason: By the specs, this flag does not take `false`. Terraform's provider sends it only to turn it on.
  behaviour:
    neverSent: {enablePurgeProtection: false}
