- type: Microsoft.SecurityInsights/threatIntelligence/indicators
  reason: The published types read only the base of the GET's union, and so call the indicator's own fields write-only.
  returned: [
    confidence, created, createdByRef, defanged, description, displayName, extensions, externalId,
    externalLastUpdatedTimeUtc, externalReferences, granularMarkings, indicatorTypes, killChainPhases, labels,
    language, lastUpdatedTimeUtc, modified, objectMarkingRefs, parsedPattern, pattern, patternType, patternVersion,
    revoked, source, threatIntelligenceTags, threatTypes, validFrom, validUntil,
  ]
