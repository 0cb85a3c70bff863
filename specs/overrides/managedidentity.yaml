- reason: The names that people know, each unique among the core groups and unlike any of Kubernetes' own.
  names:
    Microsoft.ManagedIdentity/userAssignedIdentities/federatedIdentityCredentials: FederatedIdentityCredential

- type: Microsoft.ManagedIdentity/userAssignedIdentities
  reason: What a workload needs to sign in as the identity.
  connection:
    - {key: clientId, from: {observed: clientId}}
    - {key: principalId, from: {observed: principalId}}
    - {key: tenantId, from: {observed: tenantId}}

- type: Microsoft.ManagedIdentity/userAssignedIdentities/federatedIdentityCredentials
  reason: With workload identity, the issuer is a cluster's, and is known only once the cluster exists.
  references:
    issuer: {kinds: [containerservice/ManagedCluster], fieldPath: oidcIssuerProfile.issuerURL}
