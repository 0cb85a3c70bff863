- type: Microsoft.HDInsight/clusters/privateEndpointConnections
  reason: The answer to a read after the deletion, in the Azure CLI's recordings.
  behaviour:
    absentOn: [{status: 400, code: BadRequest, says: does not contain a Private Endpoint Connection}]

- type: Microsoft.HDInsight/clusters
  reason: A recorded cluster of version 5.1 reads back as 5.1.3000.0.
  rules:
    - {path: clusterVersion, compare: VersionPrefix}

- type: Microsoft.HDInsight/clusters
  reason: In the recorded round trips, Azure adds the ZooKeeper nodes, and chooses the version that is asked for as `default`.
  rules:
    - {path: "computeProfile.roles[name=zookeepernode]", compare: Appended}
    - {path: clusterVersion, compare: Ignore, when: {path: clusterVersion, equals: default}}

- type: Microsoft.HDInsight/clusters/extensions
  reason: The answer before the creation and after the deletion, in the Azure CLI's test_hdinsight_monitor.
  behaviour:
    absentWhen: [{path: clusterMonitoringEnabled, is: ["false"]}]
