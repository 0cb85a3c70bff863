- types: [Microsoft.Web/sites/config@web, Microsoft.Web/sites/slots/config@web]
  reason: Azure ends each list of restrictions with a catch-all rule of its own.
  rules:
    - path: ipSecurityRestrictions[*]
      compare: Appended
      when: {path: "ipSecurityRestrictions[*].priority", equals: 2147483647}
    - path: scmIpSecurityRestrictions[*]
      compare: Appended
      when: {path: "scmIpSecurityRestrictions[*].priority", equals: 2147483647}
