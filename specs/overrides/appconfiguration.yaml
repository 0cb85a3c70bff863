- type: Microsoft.AppConfiguration/configurationStores
  reason: Its keys come as a list.
  connection:
    - {key: endpoint, from: {observed: endpoint}}
    - key: connectionString
      from: {action: {action: listKeys, path: "value[name=Primary].connectionString"}}
      when: &local {path: disableLocalAuth, equals: false}
    - key: readOnlyConnectionString
      from: {action: {action: listKeys, path: 'value[name="Primary Read Only"].connectionString'}}
      when: *local
