- type: Microsoft.Media/mediaServices/contentKeyPolicies
  reason: A plain read has a key's certificate as null (the Azure CLI's test_content_key_policy_show_with_secrets).
  under: options[*].restriction
  writeOnly: [primaryVerificationKey.rawBody, "alternateVerificationKeys[*].rawBody"]
