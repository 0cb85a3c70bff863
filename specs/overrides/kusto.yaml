- type: Microsoft.Kusto/clusters
  reason: A cluster has a state beside its provisioning state, which Azure Service Operator also goes by.
  behaviour:
    busyWhen: [{path: state, is: [Creating, Starting, Stopping, Updating]}]
    unreadyWhen: [{path: state, is: [Stopped, Unavailable]}]

- type: Microsoft.Kusto/clusters
  reason: Autoscale moves the capacity. Terraform's provider found that its settings cannot change along with the SKU.
  rules:
    - {path: sku.capacity, compare: Ignore, when: {path: optimizedAutoscale.isEnabled, equals: true}}
  behaviour: {alone: [optimizedAutoscale]}
