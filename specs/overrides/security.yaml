- type: Microsoft.Security/privateLinks
  reason: As PrivateLink, it would be taken for the target of every `privateLinkResourceId`.
  kind: DefenderPrivateLink
