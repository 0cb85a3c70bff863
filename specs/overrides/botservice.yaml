- type: Microsoft.BotService/botServices/channels
  reason: The specs have it in two letter cases, and a Teams channel answers in the other (the Azure CLI's test_msteams_channel).
  behaviour:
    shownAt: {callingWebHook: callingWebhook}

- type: Microsoft.BotService/botServices/connections
  reason: Azure repeats these fields among the parameters (the Azure CLI's test_auth_setting).
  rules:
    - {path: "parameters[key=clientId]", compare: Appended}
    - {path: "parameters[key=clientSecret]", compare: Appended}
    - {path: "parameters[key=scopes]", compare: Appended}
