- type: Microsoft.Cdn/profiles/originGroups/origins
  reason: It is the resource behind the origin, which can be of many kinds, and is never another origin.
  references:
    azureOrigin.id: {}

- type: Microsoft.Cdn/profiles/customDomains
  reason: By the specs, the token is for a public TXT record.
  notSecret: [validationProperties.validationToken]

- type: Microsoft.Cdn/profiles/endpoints
  reason: The recorded round trips have the default in its place.
  behaviour:
    shownAs: [{path: queryStringCachingBehavior, values: {NotSet: IgnoreQueryString}}]

- type: Microsoft.Cdn/profiles/customDomains
  reason: Terraform's provider found that a read leaves out this version.
  default: {tlsSettings.minimumTlsVersion: TLS12}
