- reason: The names that people know.
  names:
    Microsoft.Network/virtualNetworks/subnets: Subnet
