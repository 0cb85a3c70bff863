- type: Microsoft.HDInsight/clusters/privateEndpointConnections
  reason: The answer to a read after the deletion, in the Azure CLI's recordings.
  behaviour:
    absentOn: [{status: 400, code: BadRequest, says: does not contain a Private Endpoint Connection}]

- type: Microsoft.HDInsight/clusters
  reason: A recorded cluster of version 5.1 reads back as 5.1.3000.0.
  rules:
    - {path: clusterVersion, compare: VersionPrefix}
