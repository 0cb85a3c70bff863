- reason: The names that people know, each unique among the core groups and unlike any of Kubernetes' own.
  names:
    Microsoft.ContainerRegistry/registries: ContainerRegistry
    Microsoft.ContainerRegistry/registries/connectedRegistries: ConnectedRegistry

- type: Microsoft.ContainerRegistry/registries
  reason: A registry has a password only while its admin user is on.
  connection:
    - {key: endpoint, from: {observed: loginServer}}
    - key: username
      from: {action: {action: listCredentials, path: username}}
      when: {path: adminUserEnabled, equals: true}
    - key: password
      from: {action: {action: listCredentials, path: "passwords[0].value"}}
      when: {path: adminUserEnabled, equals: true}
