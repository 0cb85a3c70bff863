# Management groups with policy and a custom role, a new subscription with a budget, and a spoke in it that leaves
# through the hub's firewall. One provider config serves both subscriptions, and needs rights at the root management
# group and the billing scope. Deleting the file removes all but the subscription.
apiVersion: management.azurenative.m.crossplane.io/v1beta1
kind: ManagementGroup
metadata:
  name: contoso
  annotations:
    uptest.upbound.io/update-parameter: '{"displayName": "Contoso Outdoors"}'
spec:
  forProvider:
    displayName: Contoso
---
apiVersion: management.azurenative.m.crossplane.io/v1beta1
kind: ManagementGroup
metadata:
  name: corp
  annotations:
    uptest.upbound.io/update-parameter: '{"displayName": "Corporate"}'
spec:
  forProvider:
    displayName: Corp
    details:
      parent:
        idRef: {name: contoso}
---
apiVersion: subscription.azurenative.m.crossplane.io/v1beta1
kind: Alias
metadata:
  name: workload
  annotations:
    uptest.upbound.io/timeout: "3600"
spec:
  forProvider:
    displayName: workload
    workload: Production
    # Your own billing account.
    billingScope: /providers/Microsoft.Billing/billingAccounts/1/enrollmentAccounts/2
---
apiVersion: management.azurenative.m.crossplane.io/v1beta1
kind: ManagementGroupSubscription
metadata:
  name: workload-in-corp
spec:
  forProvider:
    managementGroupIdRef: {name: corp}
    subscriptionIdRef: {name: workload}
---
apiVersion: resources.azurenative.m.crossplane.io/v1beta1
kind: ResourceProviderRegistration
metadata:
  name: policy-insights
spec:
  forProvider:
    name: Microsoft.PolicyInsights
    subscriptionIdRef: {name: workload}
---
apiVersion: authorization.azurenative.m.crossplane.io/v1beta1
kind: PolicyDefinition
metadata:
  name: allowed-locations
  annotations:
    uptest.upbound.io/update-parameter: '{"displayName": "Allowed locations"}'
spec:
  forProvider:
    scopeIdRef: {kind: ManagementGroup, name: contoso}
    mode: Indexed
    parameters:
      allowed:
        type: Array
        metadata: {displayName: Allowed locations, strongType: location}
    policyRule:
      if:
        not: {field: location, in: "[parameters('allowed')]"}
      then: {effect: deny}
---
apiVersion: authorization.azurenative.m.crossplane.io/v1beta1
kind: PolicyDefinition
metadata:
  name: audit-diagnostics
spec:
  forProvider:
    scopeIdRef: {kind: ManagementGroup, name: contoso}
    mode: Indexed
    parameters:
      logAnalytics: {type: String}
    policyRule:
      if: {field: type, equals: Microsoft.KeyVault/vaults}
      then:
        effect: auditIfNotExists
        details:
          type: Microsoft.Insights/diagnosticSettings
          existenceCondition:
            field: Microsoft.Insights/diagnosticSettings/workspaceId
            equals: "[parameters('logAnalytics')]"
---
apiVersion: authorization.azurenative.m.crossplane.io/v1beta1
kind: PolicySetDefinition
metadata:
  name: baseline
  annotations:
    uptest.upbound.io/update-parameter: '{"displayName": "Baseline"}'
spec:
  forProvider:
    scopeIdRef: {kind: ManagementGroup, name: contoso}
    parameters:
      allowed: {type: Array}
      logAnalytics: {type: String}
    policyDefinitions:
      - policyDefinitionIdRef: {name: allowed-locations}
        parameters:
          allowed: {value: "[parameters('allowed')]"}
      - policyDefinitionIdRef: {name: audit-diagnostics}
        parameters:
          logAnalytics: {value: "[parameters('logAnalytics')]"}
---
apiVersion: authorization.azurenative.m.crossplane.io/v1beta1
kind: PolicyAssignment
metadata:
  name: baseline
  annotations:
    uptest.upbound.io/update-parameter: '{"enforcementMode": "DoNotEnforce"}'
spec:
  forProvider:
    scopeIdRef: {kind: ManagementGroup, name: corp}
    policyDefinitionIdRef: {kind: PolicySetDefinition, name: baseline}
    location: westeurope
    identity: {type: SystemAssigned}
    parameters:
      allowed: {value: [westeurope]}
  valuesFrom:
    - path: parameters.logAnalytics.value
      resourceRef: {kind: LogAnalyticsWorkspace, name: platform-logs}
---
apiVersion: authorization.azurenative.m.crossplane.io/v1beta1
kind: RoleDefinition
metadata:
  name: netops
  annotations:
    uptest.upbound.io/update-parameter: '{"description": "Runs the networks"}'
spec:
  forProvider:
    scopeIdRef: {kind: ManagementGroup, name: contoso}
    roleName: NetOps
    assignableScopesRefs: [{kind: ManagementGroup, name: contoso}]
    permissions:
      - actions: ["Microsoft.Network/*"]
---
apiVersion: authorization.azurenative.m.crossplane.io/v1beta1
kind: RoleAssignment
metadata:
  name: policy-reads-workload
spec:
  forProvider:
    scopeIdRef: {kind: Alias, name: workload}
    principalIdRef: {kind: PolicyAssignment, name: baseline}
    principalType: ServicePrincipal
    roleDefinitionName: Reader
---
apiVersion: resources.azurenative.m.crossplane.io/v1beta1
kind: ResourceGroup
metadata:
  name: connectivity
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    location: westeurope
---
apiVersion: resources.azurenative.m.crossplane.io/v1beta1
kind: ResourceGroup
metadata:
  name: workload
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    subscriptionIdRef: {name: workload}
    location: westeurope
---
apiVersion: operationalinsights.azurenative.m.crossplane.io/v1beta1
kind: LogAnalyticsWorkspace
metadata:
  name: platform-logs
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: connectivity}
    location: westeurope
    sku: {name: PerGB2018}
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: VirtualNetwork
metadata:
  name: connectivity
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: connectivity}
    location: westeurope
    addressSpace:
      addressPrefixes: [10.0.0.0/16]
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: firewall
  annotations:
    crossplane.io/external-name: AzureFirewallSubnet
spec:
  forProvider:
    virtualNetworkIdRef: {name: connectivity}
    addressPrefix: 10.0.0.0/26
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: VirtualNetwork
metadata:
  name: workload
  annotations:
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: workload}
    location: westeurope
    addressSpace:
      addressPrefixes: [10.2.0.0/16]
  valuesFrom:
    - path: dhcpOptions.dnsServers[+]
      resourceRef: {kind: AzureFirewall, name: hub, fieldPath: "ipConfigurations[0].privateIPAddress"}
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: workload
  annotations:
    uptest.upbound.io/timeout: "3600"
spec:
  forProvider:
    virtualNetworkIdRef: {name: workload}
    addressPrefix: 10.2.0.0/24
    routeTable:
      idRef: {name: workload}
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: VirtualNetworkPeering
metadata:
  name: connectivity-to-workload
  annotations:
    uptest.upbound.io/timeout: "3600"
spec:
  forProvider:
    virtualNetworkIdRef: {name: connectivity}
    remoteVirtualNetwork:
      idRef: {name: workload}
    allowForwardedTraffic: true
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: VirtualNetworkPeering
metadata:
  name: workload-to-connectivity
  annotations:
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"allowForwardedTraffic": true}'
spec:
  forProvider:
    virtualNetworkIdRef: {name: workload}
    remoteVirtualNetwork:
      idRef: {name: connectivity}
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: PublicIPAddress
metadata:
  name: firewall
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: connectivity}
    location: westeurope
    sku: {name: Standard}
    publicIPAllocationMethod: Static
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: FirewallPolicy
metadata:
  name: hub
  annotations:
    uptest.upbound.io/update-parameter: '{"threatIntelMode": "Deny"}'
spec:
  forProvider:
    resourceGroupNameRef: {name: connectivity}
    location: westeurope
    dnsSettings: {enableProxy: true}
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: FirewallPolicyRuleCollectionGroup
metadata:
  name: egress
  annotations:
    uptest.upbound.io/update-parameter: '{"priority": 300}'
spec:
  forProvider:
    firewallPolicyIdRef: {name: hub}
    priority: 200
    ruleCollections:
      - ruleCollectionType: FirewallPolicyFilterRuleCollection
        name: web
        priority: 100
        action: {type: Allow}
        rules:
          - ruleType: ApplicationRule
            name: microsoft
            sourceAddresses: [10.2.0.0/16]
            targetFqdns: ["*.microsoft.com"]
            protocols: [{protocolType: Https, port: 443}]
      - ruleCollectionType: FirewallPolicyFilterRuleCollection
        name: time
        priority: 110
        action: {type: Allow}
        rules:
          - ruleType: NetworkRule
            name: ntp
            sourceAddresses: ["*"]
            destinationAddresses: ["*"]
            destinationPorts: ["123"]
            ipProtocols: [UDP]
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: AzureFirewall
metadata:
  name: hub
  annotations:
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: connectivity}
    location: westeurope
    sku: {name: AZFW_VNet, tier: Standard}
    firewallPolicy:
      idRef: {name: hub}
    ipConfigurations:
      - name: main
        subnet:
          idRef: {name: firewall}
        publicIPAddress:
          idRef: {name: firewall}
---
apiVersion: network.azurenative.m.crossplane.io/v1beta1
kind: RouteTable
metadata:
  name: workload
  annotations:
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: workload}
    location: westeurope
    routes:
      - {name: default, addressPrefix: 0.0.0.0/0, nextHopType: VirtualAppliance}
  valuesFrom:
    - path: routes[name=default].nextHopIpAddress
      resourceRef: {kind: AzureFirewall, name: hub, fieldPath: "ipConfigurations[0].privateIPAddress"}
---
apiVersion: insights.azurenative.m.crossplane.io/v1beta1
kind: DiagnosticSetting
metadata:
  name: firewall
  annotations:
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"logAnalyticsDestinationType": "Dedicated"}'
spec:
  forProvider:
    scopeIdRef: {kind: AzureFirewall, name: hub}
    workspaceIdRef: {name: platform-logs}
    logs:
      - {categoryGroup: allLogs, enabled: true}
---
apiVersion: authorization.azurenative.m.crossplane.io/v1beta1
kind: ManagementLock
metadata:
  name: connectivity
  annotations:
    uptest.upbound.io/update-parameter: '{"notes": "Every spoke depends on the hub"}'
spec:
  forProvider:
    scopeIdRef: {name: connectivity}
    level: CanNotDelete
---
apiVersion: insights.azurenative.m.crossplane.io/v1beta1
kind: ActionGroup
metadata:
  name: finance
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: workload}
    location: global
    groupShortName: finance
    enabled: true
    emailReceivers:
      - {name: finance, emailAddress: finance@example.com}
---
apiVersion: consumption.azurenative.m.crossplane.io/v1beta1
kind: Budget
metadata:
  name: workload
  annotations:
    uptest.upbound.io/update-parameter: '{"amount": 2000}'
spec:
  forProvider:
    scopeIdRef: {kind: Alias, name: workload}
    category: Cost
    amount: 1000
    timeGrain: Monthly
    timePeriod: {startDate: "2027-01-01T00:00:00Z"}
    notifications:
      p80:
        enabled: true
        operator: GreaterThan
        threshold: 80
        contactEmails: [owner@example.com]
        contactGroupsRefs: [{name: finance}]
