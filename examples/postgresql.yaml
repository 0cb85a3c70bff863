# A PostgreSQL server with a database, a firewall rule and a changed setting.
apiVersion: resources.azurenative.m.crossplane.io/v1beta1
kind: ResourceGroup
metadata:
  name: orders
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    location: westeurope
---
apiVersion: dbforpostgresql.azurenative.m.crossplane.io/v1beta1
kind: PostgreSQLFlexibleServer
metadata:
  name: shop-orders-4711 # must be unique in all of Azure
  annotations:
    uptest.upbound.io/timeout: "3600"
    uptest.upbound.io/update-parameter: '{"backup": {"backupRetentionDays": 14}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: orders}
    location: westeurope
    version: "16"
    sku: {name: Standard_B1ms, tier: Burstable}
    storage: {storageSizeGB: 32}
    backup: {backupRetentionDays: 7}
    administratorLogin: shopadmin
    administratorLoginPasswordSecretRef: {name: orders-admin, key: password, generate: true}
  writeConnectionSecretToRef:
    name: orders-connection
---
apiVersion: dbforpostgresql.azurenative.m.crossplane.io/v1beta1
kind: PostgreSQLFlexibleServerFirewallRule
metadata:
  name: office
  annotations:
    uptest.upbound.io/update-parameter: '{"endIpAddress": "203.0.113.31"}'
spec:
  forProvider:
    postgreSQLFlexibleServerIdRef: {name: shop-orders-4711}
    startIpAddress: 203.0.113.0
    endIpAddress: 203.0.113.15
---
apiVersion: dbforpostgresql.azurenative.m.crossplane.io/v1beta1
kind: PostgreSQLFlexibleServerConfiguration
metadata:
  name: slow-statements
  annotations:
    crossplane.io/external-name: log_min_duration_statement
    uptest.upbound.io/update-parameter: '{"value": "500"}'
spec:
  forProvider:
    postgreSQLFlexibleServerIdRef: {name: shop-orders-4711}
    source: user-override
    value: "1000"
---
# Azure cannot change a database, so it has no update parameter.
apiVersion: dbforpostgresql.azurenative.m.crossplane.io/v1beta1
kind: PostgreSQLFlexibleServerDatabase
metadata:
  name: orders
spec:
  forProvider:
    postgreSQLFlexibleServerIdRef: {name: shop-orders-4711}
    charset: UTF8
    collation: en_US.utf8
