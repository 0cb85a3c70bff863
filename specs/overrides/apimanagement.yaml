- types:
    - Microsoft.ApiManagement/service/policies
    - Microsoft.ApiManagement/service/apis/policies
    - Microsoft.ApiManagement/service/apis/operations/policies
    - Microsoft.ApiManagement/service/apis/resolvers/policies
    - Microsoft.ApiManagement/service/products/policies
    - Microsoft.ApiManagement/service/policyFragments
    - Microsoft.ApiManagement/service/workspaces/policies
    - Microsoft.ApiManagement/service/workspaces/apis/policies
    - Microsoft.ApiManagement/service/workspaces/apis/operations/policies
    - Microsoft.ApiManagement/service/workspaces/products/policies
    - Microsoft.ApiManagement/service/workspaces/policyFragments
  reason: Azure indents a policy's XML anew.
  rules:
    - {path: value, compare: Xml}

- type: Microsoft.ApiManagement/service/api-version-sets
  reason: The spelling, retired in 2018, of the type that ServiceApiVersionSet has.
  withhold: true

- types: [Microsoft.ApiManagement/service/certificates, Microsoft.ApiManagement/service/workspaces/certificates]
  reason: A PFX file holds the private key.
  secret: [data]

- types: [Microsoft.ApiManagement/service/namedValues, Microsoft.ApiManagement/service/workspaces/namedValues]
  reason: A named value is where a policy keeps its secrets.
  secret: [value]

- reason: The specs write these types without the capitals that part their words.
  names:
    Microsoft.ApiManagement/service/portalsettings@delegation: ServicePortalDelegationSettings
    Microsoft.ApiManagement/service/portalsettings@signin: ServicePortalSignInSettings
    Microsoft.ApiManagement/service/portalsettings@signup: ServicePortalSignUpSettings

- type: Microsoft.ApiManagement/service/apis
  reason: Azure leaves the type out for an HTTP API, and does not show where a copy came from.
  default: {type: http}
  writeOnly: [sourceApiId]

- type: Microsoft.ApiManagement/service/authorizationProviders
  reason: This map holds the client's secret.
  secret: [oauth2.grantTypes.authorizationCode]

- type: Microsoft.ApiManagement/service
  reason: The name misleads. It takes the URL of the secret that holds the certificate.
  references:
    hostnameConfigurations[*].keyVaultId: {kinds: [keyvault/KeyVaultSecret], fieldPath: secretUri}

- types: [Microsoft.ApiManagement/service/products, Microsoft.ApiManagement/service/workspaces/products]
  reason: A product's subscriptions are of no use without it, and each recorded deletion of a product says to take them along.
  behaviour:
    deleteQuery: [{name: deleteSubscriptions, value: "true"}]
