# A cluster with workload identity, a maintenance window and GitOps, whose pods may pull from a registry.
apiVersion: resources.azurenative.m.crossplane.io/v1beta1
kind: ResourceGroup
metadata:
  name: apps
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    location: westeurope
---
apiVersion: containerservice.azurenative.m.crossplane.io/v1beta1
kind: ManagedCluster
metadata:
  name: apps
  annotations:
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: apps}
    location: westeurope
    dnsPrefix: apps
    identity:
      type: SystemAssigned
    agentPoolProfiles:
      - name: system
        mode: System
        vmSize: Standard_D4ds_v5
        enableAutoScaling: true
        count: 2
        minCount: 2
        maxCount: 4
    oidcIssuerProfile:
      enabled: true
    securityProfile:
      workloadIdentity:
        enabled: true
---
apiVersion: containerservice.azurenative.m.crossplane.io/v1beta1
kind: ManagedClusterMaintenanceConfiguration
metadata:
  name: node-images
  annotations:
    crossplane.io/external-name: aksManagedNodeOSUpgradeSchedule
    uptest.upbound.io/update-parameter: '{"maintenanceWindow": {"durationHours": 6}}'
spec:
  forProvider:
    managedClusterIdRef: {name: apps}
    maintenanceWindow:
      schedule:
        weekly: {intervalWeeks: 1, dayOfWeek: Sunday}
      startTime: "02:00"
      durationHours: 4
---
apiVersion: containerservice.azurenative.m.crossplane.io/v1beta1
kind: KubernetesClusterExtension
metadata:
  name: apps-flux
  annotations:
    crossplane.io/external-name: flux
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"configurationSettings": {"helm-controller.detectDrift": "true"}}'
spec:
  forProvider:
    clusterIdRef: {name: apps}
    extensionType: microsoft.flux
    autoUpgradeMinorVersion: true
---
apiVersion: kubernetesconfiguration.azurenative.m.crossplane.io/v1beta1
kind: FluxConfiguration
metadata:
  name: podinfo
  annotations:
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"gitRepository": {"syncIntervalInSeconds": 300}}'
spec:
  forProvider:
    clusterIdRef: {name: apps}
    scope: cluster
    namespace: podinfo
    sourceKind: GitRepository
    gitRepository:
      url: https://github.com/stefanprodan/podinfo
      repositoryRef: {branch: master}
      syncIntervalInSeconds: 600
    kustomizations:
      app:
        path: ./kustomize
        prune: true
---
apiVersion: managedidentity.azurenative.m.crossplane.io/v1beta1
kind: UserAssignedIdentity
metadata:
  name: builder
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: apps}
    location: westeurope
---
apiVersion: managedidentity.azurenative.m.crossplane.io/v1beta1
kind: FederatedIdentityCredential
metadata:
  name: builder
  annotations:
    uptest.upbound.io/update-parameter: '{"subject": "system:serviceaccount:ci:image-builder"}'
spec:
  forProvider:
    userAssignedIdentityIdRef: {name: builder}
    issuerRef: {name: apps}
    subject: system:serviceaccount:ci:builder
    audiences: [api://AzureADTokenExchange]
---
apiVersion: containerregistry.azurenative.m.crossplane.io/v1beta1
kind: ContainerRegistry
metadata:
  name: shopimages4711 # must be unique in all of Azure
  annotations:
    uptest.upbound.io/update-parameter: '{"sku": {"name": "Standard"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: apps}
    location: westeurope
    sku: {name: Basic}
    adminUserEnabled: false
---
apiVersion: containerregistry.azurenative.m.crossplane.io/v1beta1
kind: ContainerRegistryScopeMap
metadata:
  name: pull-shop
  annotations:
    uptest.upbound.io/update-parameter: '{"description": "Pulls the images of the shop"}'
spec:
  forProvider:
    containerRegistryIdRef: {name: shopimages4711}
    description: Pulls images
    actions: [repositories/shop/content/read]
---
apiVersion: authorization.azurenative.m.crossplane.io/v1beta1
kind: RoleAssignment
metadata:
  name: builder-pulls
  annotations:
    uptest.upbound.io/update-parameter: '{"description": "The builder pulls its base images"}'
spec:
  forProvider:
    scopeIdRef:
      apiVersion: containerregistry.azurenative.m.crossplane.io/v1beta1
      kind: ContainerRegistry
      name: shopimages4711
    principalIdRef: {name: builder}
    principalType: ServicePrincipal
    roleDefinitionName: AcrPull
    description: The builder pulls images
