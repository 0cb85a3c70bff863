# Activates the kinds that you use. Each pattern is a glob on <plural>.<group>.
#
# Crossplane's Helm chart installs a policy that activates everything, and an active kind cannot be
# deactivated. So install Crossplane with `provider.defaultActivations: []` before this provider.
apiVersion: apiextensions.crossplane.io/v1alpha1
kind: ManagedResourceActivationPolicy
metadata:
  name: provider-azure-native
spec:
  activate:
    - resourcegroups.resources.azurenative.m.crossplane.io
    - roleassignments.authorization.azurenative.m.crossplane.io
    - storageaccounts.storage.azurenative.m.crossplane.io
    - virtualnetworks.network.azurenative.m.crossplane.io
    - subnets.network.azurenative.m.crossplane.io
    - "*.containerservice.azurenative.m.crossplane.io"
    - "*.managedidentity.azurenative.m.crossplane.io"
