- type: Microsoft.DBforMariaDB/servers/configurations
  reason: A parameter always exists, and shows its default (pulumi/pulumi-azure-native#3476). Recorded changes have this source.
  deletion: {reset: {properties: {value: {$observed: defaultValue}, source: system-default}}}
  behaviour:
    updateWith: {source: user-override}
    untouchedWhen: [{path: source, is: [system-default]}]
