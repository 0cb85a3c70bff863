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
