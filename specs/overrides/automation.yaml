
- type: Microsoft.Automation/automationAccounts
  reason: Its keys come as a list.
  connection:
    - {key: primaryKey, from: {action: {action: listKeys, path: "keys[KeyName=Primary].Value"}}}
    - {key: secondaryKey, from: {action: {action: listKeys, path: "keys[KeyName=Secondary].Value"}}}
