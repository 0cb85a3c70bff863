- reason: This type also exists on a resource, outside any location.
  names:
    Microsoft.ServiceLinker/locations/dryruns: ConnectorDryrun
