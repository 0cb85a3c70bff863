- reason: The names that people know, each unique among the core groups and unlike any of Kubernetes' own.
  names:
    Microsoft.Network/ApplicationGatewayWebApplicationFirewallPolicies: WebApplicationFirewallPolicy
    Microsoft.Network/connections: VirtualNetworkGatewayConnection
    Microsoft.Network/customIpPrefixes: CustomIPPrefix
    Microsoft.Network/dnsForwardingRulesets/forwardingRules: DnsForwardingRule
    Microsoft.Network/dnsResolverPolicies/dnsSecurityRules: DnsSecurityRule
    Microsoft.Network/dnsZones/A: DnsARecord
    Microsoft.Network/dnsZones/AAAA: DnsAAAARecord
    Microsoft.Network/dnsZones/CAA: DnsCAARecord
    Microsoft.Network/dnsZones/CNAME: DnsCNAMERecord
    Microsoft.Network/dnsZones/DS: DnsDSRecord
    Microsoft.Network/dnsZones/MX: DnsMXRecord
    Microsoft.Network/dnsZones/NAPTR: DnsNAPTRRecord
    Microsoft.Network/dnsZones/NS: DnsNSRecord
    Microsoft.Network/dnsZones/PTR: DnsPTRRecord
    Microsoft.Network/dnsZones/SOA: DnsSOARecord
    Microsoft.Network/dnsZones/SRV: DnsSRVRecord
    Microsoft.Network/dnsZones/TLSA: DnsTLSARecord
    Microsoft.Network/dnsZones/TXT: DnsTXTRecord
    Microsoft.Network/dnsZones/dnssecConfigs: DnssecConfig
    Microsoft.Network/expressRouteCircuits/peerings/connections: ExpressRouteCircuitConnection
    Microsoft.Network/expressRouteGateways/expressRouteConnections: ExpressRouteConnection
    Microsoft.Network/IpAllocations: IPAllocation
    Microsoft.Network/ipGroups: IPGroup
    Microsoft.Network/networkExperimentProfiles/experiments: NetworkExperiment
    Microsoft.Network/networkManagers/networkGroups: NetworkGroup
    Microsoft.Network/networkManagers/routingConfigurations/ruleCollections: NetworkManagerRoutingRuleCollection
    Microsoft.Network/networkManagers/routingConfigurations/ruleCollections/rules: NetworkManagerRoutingRule
    Microsoft.Network/networkManagers/securityAdminConfigurations/ruleCollections: NetworkManagerAdminRuleCollection
    Microsoft.Network/networkManagers/securityAdminConfigurations/ruleCollections/rules: NetworkManagerAdminRule
    Microsoft.Network/networkManagers/securityUserConfigurations/ruleCollections: NetworkManagerUserRuleCollection
    Microsoft.Network/networkManagers/securityUserConfigurations/ruleCollections/rules: NetworkManagerUserRule
    Microsoft.Network/networkManagers/verifierWorkspaces/reachabilityAnalysisIntents: ReachabilityAnalysisIntent
    Microsoft.Network/networkManagers/verifierWorkspaces/reachabilityAnalysisRuns: ReachabilityAnalysisRun
    Microsoft.Network/networkSecurityGroups/securityRules: NetworkSecurityRule
    Microsoft.Network/networkSecurityPerimeters/profiles/accessRules: NetworkSecurityPerimeterAccessRule
    Microsoft.Network/p2svpnGateways: P2SVpnGateway
    Microsoft.Network/privateDnsZones/A: PrivateDnsARecord
    Microsoft.Network/privateDnsZones/AAAA: PrivateDnsAAAARecord
    Microsoft.Network/privateDnsZones/CNAME: PrivateDnsCNAMERecord
    Microsoft.Network/privateDnsZones/MX: PrivateDnsMXRecord
    Microsoft.Network/privateDnsZones/PTR: PrivateDnsPTRRecord
    Microsoft.Network/privateDnsZones/SOA: PrivateDnsSOARecord
    Microsoft.Network/privateDnsZones/SRV: PrivateDnsSRVRecord
    Microsoft.Network/privateDnsZones/TXT: PrivateDnsTXTRecord
    Microsoft.Network/privateEndpoints/privateDnsZoneGroups: PrivateDnsZoneGroup
    Microsoft.Network/trafficmanagerprofiles: TrafficManagerProfile
    Microsoft.Network/trafficmanagerprofiles/AzureEndpoints: TrafficManagerAzureEndpoint
    Microsoft.Network/trafficmanagerprofiles/ExternalEndpoints: TrafficManagerExternalEndpoint
    Microsoft.Network/trafficmanagerprofiles/NestedEndpoints: TrafficManagerNestedEndpoint
    Microsoft.Network/virtualHubs/hubRouteTables: VirtualHubRouteTable
    Microsoft.Network/virtualHubs/hubVirtualNetworkConnections: VirtualHubConnection
    Microsoft.Network/virtualHubs/ipConfigurations: VirtualHubIPConfiguration
    Microsoft.Network/virtualHubs/routeTables: VirtualHubRouteTableV2
    Microsoft.Network/virtualNetworks/subnets: Subnet
    Microsoft.Network/virtualWans/p2sVpnServerConfigurations: P2SVpnServerConfiguration
    Microsoft.Network/vpnGateways/vpnConnections/vpnLinkConnections/sharedKeys: VpnLinkConnectionSharedKey

- type: Microsoft.Network/managementGroups/networkManagerConnections
  reason: An early preview's misspelling of the path that NetworkManagerConnection has.
  withhold: true

- types: [Microsoft.Network/dnsZones/SOA, Microsoft.Network/privateDnsZones/SOA]
  reason: A zone has one SOA record, at its apex, and Azure refuses to delete it.
  naming: {fixed: "@"}
  deletion: keep

- type: Microsoft.Network/virtualNetworks/virtualNetworkPeerings
  reason: Azure refuses to point a peering at another network.
  createOnly: [remoteVirtualNetwork]

- type: Microsoft.Network/privateEndpoints
  reason: Azure refuses to move an endpoint to another subnet.
  createOnly: [subnet]

- type: Microsoft.Network/publicIPAddresses
  reason: Azure refuses to change an address's zones or IP version.
  createOnly: [zones, publicIPAddressVersion]

- type: Microsoft.Network/applicationGateways
  reason: A PFX file holds the private key, and Azure never returns it.
  secret: ["sslCertificates[*].data"]

- type: Microsoft.Network/applicationGateways
  reason: The names mislead. The policy is a WAF policy, and a secret's ID is its URL.
  references:
    firewallPolicy.id: &waf {kinds: [network/WebApplicationFirewallPolicy]}
    httpListeners[*].firewallPolicy.id: *waf
    urlPathMaps[*].pathRules[*].firewallPolicy.id: *waf
    sslCertificates[*].keyVaultSecretId: {kinds: [keyvault/KeyVaultSecret], fieldPath: secretUri}

- types:
    - Microsoft.Network/connections
    - Microsoft.Network/expressRouteGateways/expressRouteConnections
    - Microsoft.Network/virtualHubs/bgpConnections
    - Microsoft.Network/virtualHubs/connectionPolicies
    - Microsoft.Network/virtualHubs/hubVirtualNetworkConnections
    - Microsoft.Network/vpnGateways/vpnConnections
  reason: These route tables are the hub's.
  under: routingConfiguration
  references:
    associatedRouteTable.id: {kinds: [network/VirtualHubRouteTable]}
    propagatedRouteTables.ids[*].id: {kinds: [network/VirtualHubRouteTable]}

- type: Microsoft.Network/connections
  reason: The names do not tell what these point to.
  references:
    egressNatRules[*].id: {kinds: [network/VirtualNetworkGatewayNatRule]}
    ingressNatRules[*].id: {kinds: [network/VirtualNetworkGatewayNatRule]}
    peer.id: {kinds: [network/ExpressRouteCircuit]}

- type: Microsoft.Network/firewallPolicies
  reason: The name does not tell what this points to.
  references:
    basePolicy.id: {kinds: [network/FirewallPolicy]}

- type: Microsoft.Network/networkWatchers/flowLogs
  reason: The names do not tell what these point to.
  references:
    storageId: {kinds: [storage/StorageAccount]}
    targetResourceId: {kinds: [network/VirtualNetwork, network/NetworkSecurityGroup, network/Subnet]}
    flowAnalyticsConfiguration.networkWatcherFlowAnalyticsConfiguration.workspaceId:
      {kinds: [operationalinsights/LogAnalyticsWorkspace], fieldPath: customerId}

- types: [Microsoft.Network/dnsZones/A, Microsoft.Network/dnsZones/AAAA]
  reason: An alias record most often follows a public address.
  references:
    targetResource.id: {kinds: [network/PublicIPAddress, network/TrafficManagerProfile]}

- type: Microsoft.Network/dnsResolvers/inboundEndpoints
  reason: An empty address leaves the choice to Azure.
  under: ipConfigurations[*]
  rules:
    - {path: privateIpAddress, compare: Ignore, when: {path: privateIpAddress, equals: ""}}

- type: Microsoft.Network/firewallPolicies
  reason: Azure leaves the setting out while it is off.
  default:
    snat.autoLearnPrivateRanges: Disabled

- type: Microsoft.Network/routeFilters/routeFilterRules
  reason: A rule is where its filter is, and Azure does not say so.
  writeOnly: [location]

- type: Microsoft.Network/interfaceEndpoints
  reason: The name, retired in 2019, of the type that PrivateEndpoint has.
  withhold: true

- type: Microsoft.Network/virtualNetworks/subnets
  reason: &private-subnets >-
    At the versions released after March 2026, a new network's subnet that omits the flag has no way out to the
    internet. Before, it had one.
  since: 2025-07-01
  createWith: {defaultOutboundAccess: true}

- type: Microsoft.Network/virtualNetworks
  reason: *private-subnets
  since: 2025-07-01
  createWith: {"subnets[*].defaultOutboundAccess": true}

- type: Microsoft.Network/loadBalancers
  reason: It takes the ID of the gateway's frontend.
  references:
    frontendIPConfigurations[*].gatewayLoadBalancer.id:
      &frontend {kinds: [network/LoadBalancer], fieldPath: "frontendIPConfigurations[0].id"}

- type: Microsoft.Network/networkInterfaces
  reason: It takes the ID of the gateway's frontend.
  references:
    ipConfigurations[*].gatewayLoadBalancer.id: *frontend

- type: Microsoft.Network/networkSecurityPerimeters/loggingConfigurations
  reason: Azure counts it up at each write, whatever was sent.
  readOnly: [version]

- type: Microsoft.Network/applicationGateways
  reason: A PUT that only names a certificate keeps it (the Azure CLI's test_network_app_gateway_with_private_ip).
  behaviour:
    keptIfOmitted: ["sslCertificates[*].data", "sslCertificates[*].password"]

- type: Microsoft.Network/virtualNetworks
  reason: >-
    A PUT that has a peering needs rights on the other network (Azure/azure-powershell#13544), and one without the
    list keeps it (Azure/arm-template-whatif#163).
  behaviour:
    keptIfOmitted: [virtualNetworkPeerings]

- type: Microsoft.Network/virtualNetworks/virtualNetworkPeerings
  reason: A peering takes up the other network's new addresses only when asked (Azure/bicep-types-az#2621).
  behaviour:
    updateQuery: [{name: syncRemoteAddressSpace, value: "true", changes: peeringSyncLevel}]

- type: Microsoft.Network/privateEndpoints
  reason: No traffic passes until the other side approves, which Azure Service Operator also waits for.
  behaviour:
    unreadyWhen:
      - path: manualPrivateLinkServiceConnections[*].privateLinkServiceConnectionState.status
        is: [Pending, Rejected, Disconnected]
      - path: privateLinkServiceConnections[*].privateLinkServiceConnectionState.status
        is: [Pending, Rejected, Disconnected]

- type: Microsoft.Network/privateDnsZones/virtualNetworkLinks
  reason: By Terraform's documents, a link cannot move to another network.
  createOnly: [virtualNetwork]

- type: Microsoft.Network/virtualNetworks/subnets
  reason: &two-forms Given both forms, Azure goes by the single prefix (hashicorp/terraform-provider-azurerm#10825).
  behaviour:
    giveWay:
      - {paths: [addressPrefix], to: [addressPrefixes]}
      - {paths: [addressPrefixes], to: [addressPrefix]}

- type: Microsoft.Network/virtualNetworks
  reason: *two-forms
  behaviour:
    giveWay:
      - {paths: ["subnets[*].addressPrefix"], to: ["subnets[*].addressPrefixes"]}
      - {paths: ["subnets[*].addressPrefixes"], to: ["subnets[*].addressPrefix"]}

- type: Microsoft.Network/trafficmanagerprofiles
  reason: Endpoints are resources of their own too, of three kinds, so a profile owns only those that it declares.
  rules:
    - {path: endpoints, compare: Subset, keys: [name]}

- type: Microsoft.Network/firewallPolicies
  reason: Azure spells the word out (the Azure CLI's test_azure_firewall_policy_with_snat).
  behaviour:
    shownAs:
      - path: snat.privateRanges
        values: {IANAPrivateRanges: [10.0.0.0/8, 100.64.0.0/10, 172.16.0.0/12, 192.168.0.0/16]}

- type: Microsoft.Network/dnsResolverDomainLists
  reason: Azure ends each name with the root's dot (the Azure CLI's test_dns_resolver_domain_list_crud).
  behaviour:
    shownAs: [{path: domains, trims: .}]

- type: Microsoft.Network/networkInterfaces
  reason: A private endpoint's interface takes new tags only by PATCH (Azure/azure-rest-api-specs#34437).
  behaviour: {patched: [tags]}

- type: Microsoft.Network/publicIPAddresses
  reason: An address is drawn from its prefix when it is made. Terraform's and Pulumi's providers both replace it.
  createOnly: [publicIPPrefix]

- type: Microsoft.Network/applicationGateways
  reason: Azure lists here the rules that name the redirect, whatever was sent (the Azure CLI's test_ag_rule_default_exists).
  rules:
    - {path: "redirectConfigurations[*].requestRoutingRules", compare: Ignore}
