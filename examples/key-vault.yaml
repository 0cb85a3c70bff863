# A key vault whose audit log goes to Log Analytics, with an alert on its availability.
apiVersion: resources.azurenative.m.crossplane.io/v1beta1
kind: ResourceGroup
metadata:
  name: secrets
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    location: westeurope
---
apiVersion: keyvault.azurenative.m.crossplane.io/v1beta1
kind: KeyVault
metadata:
  name: shop-vault-4711 # must be unique in all of Azure
  annotations:
    uptest.upbound.io/update-parameter: '{"enabledForTemplateDeployment": true}'
spec:
  forProvider:
    resourceGroupNameRef: {name: secrets}
    location: westeurope
    # tenantId is left out, so it is the provider config's.
    sku: {family: A, name: standard}
    enableRbacAuthorization: true
    enabledForTemplateDeployment: false
    softDeleteRetentionInDays: 7
---
apiVersion: operationalinsights.azurenative.m.crossplane.io/v1beta1
kind: LogAnalyticsWorkspace
metadata:
  name: audit
  annotations:
    uptest.upbound.io/update-parameter: '{"retentionInDays": 60}'
spec:
  forProvider:
    resourceGroupNameRef: {name: secrets}
    location: westeurope
    sku: {name: PerGB2018}
    retentionInDays: 30
---
apiVersion: insights.azurenative.m.crossplane.io/v1beta1
kind: DiagnosticSetting
metadata:
  name: vault-audit
  annotations:
    uptest.upbound.io/update-parameter: '{"logAnalyticsDestinationType": "Dedicated"}'
spec:
  forProvider:
    scopeIdRef:
      apiVersion: keyvault.azurenative.m.crossplane.io/v1beta1
      kind: KeyVault
      name: shop-vault-4711
    workspaceIdRef: {name: audit}
    logs:
      - categoryGroup: audit
        enabled: true
---
apiVersion: insights.azurenative.m.crossplane.io/v1beta1
kind: ActionGroup
metadata:
  name: on-call
  annotations:
    uptest.upbound.io/update-parameter: '{"groupShortName": "platform"}'
spec:
  forProvider:
    resourceGroupNameRef: {name: secrets}
    location: global
    groupShortName: on-call
    enabled: true
    emailReceivers:
      - name: team
        emailAddress: on-call@example.com
---
apiVersion: insights.azurenative.m.crossplane.io/v1beta1
kind: MetricAlert
metadata:
  name: vault-availability
  annotations:
    uptest.upbound.io/update-parameter: '{"severity": 1}'
spec:
  forProvider:
    resourceGroupNameRef: {name: secrets}
    location: global
    enabled: true
    severity: 2
    scopesRefs:
      - apiVersion: keyvault.azurenative.m.crossplane.io/v1beta1
        kind: KeyVault
        name: shop-vault-4711
    evaluationFrequency: PT1M
    windowSize: PT5M
    criteria:
      odata.type: Microsoft.Azure.Monitor.SingleResourceMultipleMetricCriteria
      allOf:
        - name: availability
          criterionType: StaticThresholdCriterion
          metricName: Availability
          timeAggregation: Average
          operator: LessThan
          threshold: 99
    actions:
      - actionGroupIdRef: {name: on-call}
