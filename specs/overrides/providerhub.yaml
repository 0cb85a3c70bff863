- reason: One type is nested in itself, which the rule would spell out each time.
  names:
    Microsoft.ProviderHub/providerRegistrations/resourcetypeRegistrations: ProviderResourceType
    Microsoft.ProviderHub/providerRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/skus: ProviderNestedTypeFirstSku
    Microsoft.ProviderHub/providerRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/skus: ProviderNestedTypeSecondSku
    Microsoft.ProviderHub/providerRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/skus: ProviderNestedTypeThirdSku
