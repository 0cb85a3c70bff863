- reason: The specs write these types without the capitals that part their words.
  names:
    Microsoft.OffAzureSpringBoot/springbootsites: SpringBootSite
    Microsoft.OffAzureSpringBoot/springbootsites/springbootapps: SpringBootSiteApp
    Microsoft.OffAzureSpringBoot/springbootsites/springbootservers: SpringBootSiteServer
