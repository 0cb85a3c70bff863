# The days from which Azure refuses API versions. docs/refreshing.md describes the keys.

- types: Microsoft.KeyVault
  before: 2026-02-01
  date: 2027-02-27
  source: https://github.com/Azure/azure-cli/issues/34020

- types: Microsoft.Sql
  before: 2014-04-02
  date: 2026-06-30
  source: https://github.com/microsoft/azure-pipelines-tasks/issues/21397
  deprecated: Azure has retired the only API version of this type, 2014-04-01.

- types: Microsoft.ApiManagement
  before: 2021-08-01
  date: 2024-06-01
  source: https://github.com/Azure/bicep-registry-modules/issues/2075
  deprecated: Azure has retired every API version of this type.

- types: Microsoft.Media
  date: 2024-06-30
  source: https://github.com/Azure/azure-rest-api-specs/pull/31611
  deprecated: Azure has retired Media Services.

- types: Microsoft.DBforMariaDB
  date: 2025-09-19
  source: https://github.com/Azure/azure-service-operator/issues/5687
  deprecated: Azure has retired its database for MariaDB.

- types: Microsoft.DBforMySQL/servers
  date: 2024-09-16
  source: https://github.com/ansible-collections/azure/pull/2339
  deprecated: Azure has retired MySQL single servers. Use a flexible server.

- types: Microsoft.DBforPostgreSQL/servers
  date: 2025-03-28
  source: https://github.com/ansible-collections/azure/pull/2339
  deprecated: Azure has retired PostgreSQL single servers. Use a flexible server.

- types: Microsoft.DataLakeStore
  date: 2024-02-29
  source: https://github.com/ansible-collections/azure/pull/1501
  deprecated: Azure has retired Data Lake Storage Gen1.

# The source lists these two as retired on its own day, which is the date here.
- types: Microsoft.DataLakeAnalytics
  date: 2024-10-29
  source: https://github.com/microsoft/Application-Insights-Workbooks/pull/2821
  deprecated: Azure has retired Data Lake Analytics.

- types: Microsoft.TimeSeriesInsights
  date: 2024-10-29
  source: https://github.com/microsoft/Application-Insights-Workbooks/pull/2821
  deprecated: Azure has retired Time Series Insights.
