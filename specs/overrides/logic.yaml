- types:
    - Microsoft.Logic/integrationAccounts/assemblies
    - Microsoft.Logic/integrationAccounts/batchConfigurations
    - Microsoft.Logic/integrationAccounts/maps
    - Microsoft.Logic/integrationAccounts/partners
    - Microsoft.Logic/integrationAccounts/sessions
  reason: Azure took it in the recorded round trips, and did not return it.
  writeOnly: [location]

- types: [Microsoft.Logic/integrationAccounts/assemblies, Microsoft.Logic/integrationAccounts/maps]
  reason: Azure took these in the recorded round trips, and did not return them.
  writeOnly: [content, contentType]
