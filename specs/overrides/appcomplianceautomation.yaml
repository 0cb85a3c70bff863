- type: Microsoft.AppComplianceAutomation/reports/webhooks
  reason: It tells one request whether to replace the key, and the recorded read does not have it.
  writeOnly: [updateWebhookKey]
