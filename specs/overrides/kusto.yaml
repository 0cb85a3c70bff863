- type: Microsoft.Kusto/clusters
  reason: A cluster has a state beside its provisioning state, which Azure Service Operator also goes by.
  behaviour:
    busyWhen: [{path: state, is: [Creating, Starting, Stopping, Updating]}]
    unreadyWhen: [{path: state, is: [Stopped, Unavailable]}]
