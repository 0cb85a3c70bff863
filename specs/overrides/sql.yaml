- type: Microsoft.Sql/servers
  reason: Crossplane's usual keys for a database.
  connection:
    - {key: endpoint, from: {observed: fullyQualifiedDomainName}}
    - {key: port, from: {literal: "1433"}}
    - {key: username, from: {observed: administratorLogin}}
    - {key: password, from: {declared: administratorLoginPassword}}

- type: Microsoft.Sql/managedInstances
  reason: Crossplane's usual keys for a database.
  connection:
    - {key: endpoint, from: {observed: fullyQualifiedDomainName}}
    - {key: port, from: {literal: "1433"}}
    - {key: username, from: {observed: administratorLogin}}
    - {key: password, from: {declared: administratorLoginPassword}}
