apiVersion: meta.pkg.crossplane.io/v1
kind: Provider
metadata:
  name: provider-azure-native
  annotations:
    friendly-name.meta.crossplane.io: Provider Azure Native
    meta.crossplane.io/license: Apache-2.0
    meta.crossplane.io/description: Manages Azure through its Resource Manager API, with kinds generated from Azure's API specifications.
    meta.crossplane.io/readme: |
      provider-azure-native has one namespaced kind for each Azure resource type, with ARM's own field names.
      It compares only the fields that a manifest declares, and keeps whatever else Azure holds.

      It signs in with a client secret, a certificate, a workload identity or a managed identity, and takes
      the same credentials Secret as provider-upjet-azure.

      Each active kind costs the API server memory. Activate only those that you use, with a
      ManagedResourceActivationPolicy.
spec:
  capabilities:
    - safe-start
  crossplane:
    # Earlier ones leave the provider configs' CRDs inactive too.
    version: ">=v2.0.2-0"
