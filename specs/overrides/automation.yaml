
- type: Microsoft.Automation/automationAccounts
  reason: Its keys come as a list.
  connection:
    - {key: primaryKey, from: {action: {action: listKeys, path: "keys[KeyName=Primary].Value"}}}
    - {key: secondaryKey, from: {action: {action: listKeys, path: "keys[KeyName=Secondary].Value"}}}

- type: Microsoft.Automation/automationAccounts/configurations
  reason: Azure took it in the recorded round trips, and did not return it.
  writeOnly: [source]

- type: Microsoft.Automation/automationAccounts/sourceControls
  reason: Azure took it in the recorded round trips, and did not return it.
  writeOnly: [securityToken.tokenType]
