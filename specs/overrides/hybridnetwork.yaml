- reason: The rule's name would be too long.
  names:
    Microsoft.HybridNetwork/publishers/networkFunctionDefinitionGroups/networkFunctionDefinitionVersions: PublisherNetworkFunctionDefinitionVersion
