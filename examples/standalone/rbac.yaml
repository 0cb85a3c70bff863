# What the provider needs in a cluster without Crossplane. It is the role that Crossplane grants to a
# provider with the safe-start capability, and the end-to-end tests run under it.
apiVersion: v1
kind: Namespace
metadata:
  name: provider-azure-native
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: provider-azure-native
  namespace: provider-azure-native
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: provider-azure-native
rules:
  # The configs and the core groups. Add the group of any other CRD that you install.
  - apiGroups:
      - azurenative.m.crossplane.io
      - authorization.azurenative.m.crossplane.io
      - compute.azurenative.m.crossplane.io
      - containerregistry.azurenative.m.crossplane.io
      - containerservice.azurenative.m.crossplane.io
      - dbforpostgresql.azurenative.m.crossplane.io
      - insights.azurenative.m.crossplane.io
      - keyvault.azurenative.m.crossplane.io
      - kubernetesconfiguration.azurenative.m.crossplane.io
      - managedidentity.azurenative.m.crossplane.io
      - network.azurenative.m.crossplane.io
      - operationalinsights.azurenative.m.crossplane.io
      - resources.azurenative.m.crossplane.io
      - storage.azurenative.m.crossplane.io
    resources: ["*"]
    verbs: [get, list, watch, create, update, patch]
  - apiGroups: ["", coordination.k8s.io]
    resources: [secrets, configmaps, events, leases]
    verbs: ["*"]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: provider-azure-native
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: provider-azure-native
subjects:
  - kind: ServiceAccount
    name: provider-azure-native
    namespace: provider-azure-native
