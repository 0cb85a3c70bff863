- type: Microsoft.Search/searchServices
  reason: By the specs, a service with no keys has no `authOptions`, and the two options are alternatives.
  behaviour:
    giveWay:
      - {paths: [authOptions], when: {path: disableLocalAuth, is: ["true"]}}
      - {paths: [authOptions.apiKeyOnly], to: [authOptions.aadOrApiKey]}
      - {paths: [authOptions.aadOrApiKey], to: [authOptions.apiKeyOnly]}
