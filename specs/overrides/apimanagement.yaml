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
  reason: Azure indents a policy's XML anew. By Terraform's policy resources, a plain read has the format `xml`.
  rules:
    - {path: value, compare: Xml}
  behaviour:
    shownAs: [{path: format, values: {rawxml: xml}}]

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

- types: [Microsoft.ApiManagement/service/apis, Microsoft.ApiManagement/service/workspaces/apis]
  reason: >-
    The operator's recordings have the path back without its first slash. A read has each sign-in setting twice, alone and
    in a list, and Terraform's provider found that a PUT may have only one form.
  behaviour:
    shownAs: [{path: path, trims: /}]
    giveWay:
      - paths: &single [authenticationSettings.oAuth2, authenticationSettings.openid]
        when: {path: "authenticationSettings.oAuth2AuthenticationSettings[*].authorizationServerId", is: ["*"]}
      - paths: *single
        when: {path: "authenticationSettings.openidAuthenticationSettings[*].openidProviderId", is: ["*"]}
      - paths: [authenticationSettings.oAuth2AuthenticationSettings, authenticationSettings.openidAuthenticationSettings]
        beside: *single

- types: [Microsoft.ApiManagement/service/namedValues, Microsoft.ApiManagement/service/workspaces/namedValues]
  reason: The read of a secret one has no value (the Azure CLI's test_apim_core_service).
  behaviour:
    lostIfOmitted:
      - {path: value, unless: [{path: keyVault.secretIdentifier, is: ["*"]}]}

- type: Microsoft.ApiManagement/service
  reason: The gateway's own host name is always listed (the operator's Test_ApiManagement_20240501_CRUD).
  rules:
    - path: hostnameConfigurations[*]
      compare: Appended
      when: {path: "hostnameConfigurations[*].certificateSource", equals: BuiltIn}

- types: [Microsoft.ApiManagement/service/products, Microsoft.ApiManagement/service/workspaces/products]
  reason: Terraform's provider found that Azure refuses these on a product that needs no subscription.
  behaviour:
    giveWay: [{paths: [approvalRequired, subscriptionsLimit], when: {path: subscriptionRequired, is: ["false"]}}]

- type: Microsoft.ApiManagement/service/users
  reason: A user's subscriptions are of no use without the user. Terraform's provider deletes one so.
  behaviour:
    deleteQuery: [{name: deleteSubscriptions, value: "true"}]
