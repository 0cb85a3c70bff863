- type: Microsoft.Devices/IotHubs
  reason: Its keys come as a list of policies. Every new hub has the owner's.
  connection:
    - {key: endpoint, from: {observed: hostName}}
    - {key: primaryKey, from: {action: {action: listkeys, path: "value[keyName=iothubowner].primaryKey"}}}
    - {key: secondaryKey, from: {action: {action: listkeys, path: "value[keyName=iothubowner].secondaryKey"}}}
    - key: connectionString
      from:
        template: "HostName={{ .keys.endpoint }};SharedAccessKeyName=iothubowner;SharedAccessKey={{ .keys.primaryKey }}"

- type: Microsoft.Devices/provisioningServices
  reason: Its keys come as a list of policies. Every new service has the owner's.
  connection:
    - {key: endpoint, from: {observed: serviceOperationsHostName}}
    - key: primaryKey
      from: {action: {action: listkeys, path: "value[keyName=provisioningserviceowner].primaryKey"}}
    - key: secondaryKey
      from: {action: {action: listkeys, path: "value[keyName=provisioningserviceowner].secondaryKey"}}

- types: [Microsoft.Devices/IotHubs, Microsoft.Devices/provisioningServices]
  reason: No recorded read has the policies. Only the call that lists the keys shows them.
  writeOnly: [authorizationPolicies]

- types: [Microsoft.Devices/IotHubs, Microsoft.Devices/provisioningServices]
  reason: >-
    A policy that is sent without its keys gets new ones (hashicorp/terraform-provider-azurerm#7445). The Azure CLI's other
    updates leave the list out.
  behaviour:
    keptIfOmitted: [authorizationPolicies]

- type: Microsoft.Devices/IotHubs/eventHubEndpoints/ConsumerGroups
  reason: The body repeats the group's name, which a read has only at its top (the Azure CLI's test_iot_hub).
  behaviour:
    shownAt: {propertiesName: name}
