- type: Microsoft.Billing/billingAccounts/billingProfiles/instructions
  reason: In the recorded round trip, Azure stamps it at the write.
  rules:
    - {path: creationDate, compare: Ignore}
