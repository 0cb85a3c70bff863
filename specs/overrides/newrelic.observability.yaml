- type: NewRelic.Observability/monitors
  reason: The specs require the parameter.
  behaviour:
    deleteQuery: [{name: userEmail, value: {observed: userInfo.emailAddress}}]
