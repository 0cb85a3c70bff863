apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: actiongroups.insights.azurenative.m.crossplane.io
spec:
  group: insights.azurenative.m.crossplane.io
  names:
    categories:
    - crossplane
    - managed
    - azurenative
    kind: ActionGroup
    listKind: ActionGroupList
    plural: actiongroups
    singular: actiongroup
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=='Synced')].status
      name: SYNCED
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: READY
      type: string
    - jsonPath: .metadata.annotations.crossplane\.io/external-name
      name: EXTERNAL-NAME
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    - jsonPath: .status.conditions[?(@.type=='UpToDate')].status
      name: UP-TO-DATE
      type: string
    - jsonPath: .status.conditions[?(@.type=='UpToDate')].reason
      name: REASON
      type: string
    - jsonPath: .status.conditions[?(@.type=='Synced')].message
      name: MESSAGE
      type: string
    - jsonPath: .status.conditions[?(@.type=='UpToDate')].message
      name: DIFFERENCES
      priority: 1
      type: string
    name: v1beta1
    schema:
      openAPIV3Schema:
        description: Manages Microsoft.Insights/actionGroups, at API version 2023-01-01.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            allOf:
            - anyOf:
              - properties:
                  forProvider:
                    properties:
                      armRoleReceivers:
                        items:
                          required:
                          - name
                          - roleId
              - not:
                  not:
                    anyOf:
                    - properties:
                        managementPolicies:
                          items:
                            not:
                              enum:
                              - "*"
                              - Create
                              - Update
                    - properties:
                        initProvider:
                          required:
                          - armRoleReceivers
                      required:
                      - initProvider
                    - properties:
                        forProvider:
                          required:
                          - armBody
                    - properties:
                        forProvider:
                          required:
                          - armApiVersion
                    - required:
                      - valuesFrom
            - anyOf:
              - properties:
                  forProvider:
                    properties:
                      automationRunbookReceivers:
                        items:
                          allOf:
                          - anyOf:
                            - required:
                              - automationAccountId
                            - required:
                              - automationAccountIdRef
                            - required:
                              - automationAccountIdSelector
                          - anyOf:
                            - required:
                              - webhookResourceId
                            - required:
                              - webhookResourceIdRef
                            - required:
                              - webhookResourceIdSelector
                          required:
                          - isGlobalRunbook
                          - runbookName
              - not:
                  not:
                    anyOf:
                    - properties:
                        managementPolicies:
                          items:
                            not:
                              enum:
                              - "*"
                              - Create
                              - Update
                    - properties:
                        initProvider:
                          required:
                          - automationRunbookReceivers
                      required:
                      - initProvider
                    - properties:
                        forProvider:
                          required:
                          - armBody
                    - properties:
                        forProvider:
                          required:
                          - armApiVersion
                    - required:
                      - valuesFrom
            - anyOf:
              - properties:
                  forProvider:
                    properties:
                      azureAppPushReceivers:
                        items:
                          required:
                          - emailAddress
                          - name
              - not:
                  not:
                    anyOf:
                    - properties:
                        managementPolicies:
                          items:
                            not:
                              enum:
                              - "*"
                              - Create
                              - Update
                    - properties:
                        initProvider:
                          required:
                          - azureAppPushReceivers
                      required:
                      - initProvider
                    - properties:
                        forProvider:
                          required:
                          - armBody
                    - properties:
                        forProvider:
                          required:
                          - armApiVersion
                    - required:
                      - valuesFrom
            - anyOf:
              - properties:
                  forProvider:
                    properties:
                      azureFunctionReceivers:
                        items:
                          allOf:
                          - anyOf:
                            - required:
                              - functionAppResourceId
                            - required:
                              - functionAppResourceIdRef
                            - required:
                              - functionAppResourceIdSelector
                          required:
                          - functionName
                          - httpTriggerUrl
                          - name
              - not:
                  not:
                    anyOf:
                    - properties:
                        managementPolicies:
                          items:
                            not:
                              enum:
                              - "*"
                              - Create
                              - Update
                    - properties:
                        initProvider:
                          required:
                          - azureFunctionReceivers
                      required:
                      - initProvider
                    - properties:
                        forProvider:
                          required:
                          - armBody
                    - properties:
                        forProvider:
                          required:
                          - armApiVersion
                    - required:
                      - valuesFrom
            - anyOf:
              - properties:
                  forProvider:
                    properties:
                      emailReceivers:
                        items:
                          required:
                          - emailAddress
                          - name
              - not:
                  not:
                    anyOf:
                    - properties:
                        managementPolicies:
                          items:
                            not:
                              enum:
                              - "*"
                              - Create
                              - Update
                    - properties:
                        initProvider:
                          required:
                          - emailReceivers
                      required:
                      - initProvider
                    - properties:
                        forProvider:
                          required:
                          - armBody
                    - properties:
                        forProvider:
                          required:
                          - armApiVersion
                    - required:
                      - valuesFrom
            - anyOf:
              - properties:
                  forProvider:
                    properties:
                      eventHubReceivers:
                        items:
                          required:
                          - eventHubName
                          - eventHubNameSpace
                          - name
                          - subscriptionId
              - not:
                  not:
                    anyOf:
                    - properties:
                        managementPolicies:
                          items:
                            not:
                              enum:
                              - "*"
                              - Create
                              - Update
                    - properties:
                        initProvider:
                          required:
                          - eventHubReceivers
                      required:
                      - initProvider
                    - properties:
                        forProvider:
                          required:
                          - armBody
                    - properties:
                        forProvider:
                          required:
                          - armApiVersion
                    - required:
                      - valuesFrom
            - anyOf:
              - properties:
                  forProvider:
                    properties:
                      itsmReceivers:
                        items:
                          allOf:
                          - anyOf:
                            - required:
                              - workspaceId
                            - required:
                              - workspaceIdRef
                            - required:
                              - workspaceIdSelector
                          required:
                          - connectionId
                          - name
                          - region
                          - ticketConfiguration
              - not:
                  not:
                    anyOf:
                    - properties:
                        managementPolicies:
                          items:
                            not:
                              enum:
                              - "*"
                              - Create
                              - Update
                    - properties:
                        initProvider:
                          required:
                          - itsmReceivers
                      required:
                      - initProvider
                    - properties:
                        forProvider:
                          required:
                          - armBody
                    - properties:
                        forProvider:
                          required:
                          - armApiVersion
                    - required:
                      - valuesFrom
            - anyOf:
              - properties:
                  forProvider:
                    properties:
                      logicAppReceivers:
                        items:
                          allOf:
                          - anyOf:
                            - required:
                              - resourceId
                            - required:
                              - resourceIdRef
                            - required:
                              - resourceIdSelector
                          required:
                          - callbackUrl
                          - name
              - not:
                  not:
                    anyOf:
                    - properties:
                        managementPolicies:
                          items:
                            not:
                              enum:
                              - "*"
                              - Create
                              - Update
                    - properties:
                        initProvider:
                          required:
                          - logicAppReceivers
                      required:
                      - initProvider
                    - properties:
                        forProvider:
                          required:
                          - armBody
                    - properties:
                        forProvider:
                          required:
                          - armApiVersion
                    - required:
                      - valuesFrom
            - anyOf:
              - properties:
                  forProvider:
                    properties:
                      smsReceivers:
                        items:
                          required:
                          - countryCode
                          - name
                          - phoneNumber
              - not:
                  not:
                    anyOf:
                    - properties:
                        managementPolicies:
                          items:
                            not:
                              enum:
                              - "*"
                              - Create
                              - Update
                    - properties:
                        initProvider:
                          required:
                          - smsReceivers
                      required:
                      - initProvider
                    - properties:
                        forProvider:
                          required:
                          - armBody
                    - properties:
                        forProvider:
                          required:
                          - armApiVersion
                    - required:
                      - valuesFrom
            - anyOf:
              - properties:
                  forProvider:
                    properties:
                      voiceReceivers:
                        items:
                          required:
                          - countryCode
                          - name
                          - phoneNumber
              - not:
                  not:
                    anyOf:
                    - properties:
                        managementPolicies:
                          items:
                            not:
                              enum:
                              - "*"
                              - Create
                              - Update
                    - properties:
                        initProvider:
                          required:
                          - voiceReceivers
                      required:
                      - initProvider
                    - properties:
                        forProvider:
                          required:
                          - armBody
                    - properties:
                        forProvider:
                          required:
                          - armApiVersion
                    - required:
                      - valuesFrom
            - anyOf:
              - properties:
                  forProvider:
                    properties:
                      webhookReceivers:
                        items:
                          required:
                          - name
                          - serviceUri
              - not:
                  not:
                    anyOf:
                    - properties:
                        managementPolicies:
                          items:
                            not:
                              enum:
                              - "*"
                              - Create
                              - Update
                    - properties:
                        initProvider:
                          required:
                          - webhookReceivers
                      required:
                      - initProvider
                    - properties:
                        forProvider:
                          required:
                          - armBody
                    - properties:
                        forProvider:
                          required:
                          - armApiVersion
                    - required:
                      - valuesFrom
            description: What the resource should be, and how the provider manages it.
            properties:
              diff:
                description: How fields are compared with Azure.
                properties:
                  rules:
                    default: []
                    description: These win over the kind's and the provider config's rules.
                    items:
                      description: Changes how one path is compared with Azure.
                      properties:
                        compare:
                          description: How the declared value and Azure's are compared.
                          enum:
                          - Ignore
                          - Exact
                          - IgnoreCase
                          - Unordered
                          - Subset
                          - VersionPrefix
                          - AtLeast
                          - Xml
                          - Json
                          - Appended
                          type: string
                        keys:
                          description: The fields by which the list's items pair up.
                          items:
                            type: string
                          type: array
                        path:
                          description: "Relative to `forProvider`: `tags.cost-*`, `agentPoolProfiles[*].count`, `tags[\"a.b/c\"]`."
                          type: string
                        when:
                          description: >-
                            Holds while the value at `path` is `equals`. A `[*]` that it shares with the
                            rule's path means the same item.
                          properties:
                            equals:
                              x-kubernetes-preserve-unknown-fields: true
                            path:
                              type: string
                          required:
                          - path
                          - equals
                          type: object
                      required:
                      - path
                      - compare
                      type: object
                    type: array
                type: object
              forProvider:
                description: The fields to keep as declared.
                properties:
                  armApiVersion:
                    description: >-
                      ARM's API version. By default, the newest that this release knows and the
                      manifest fits.
                    pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}([-.][A-Za-z0-9.-]{1,40})?$
                    type: string
                  armBody:
                    description: Values in ARM's own shape, laid over the typed fields.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  armRoleReceivers:
                    items:
                      properties:
                        name:
                          description: Required.
                          type: string
                        roleId:
                          description: Required.
                          type: string
                        useCommonAlertSchema:
                          type: boolean
                      type: object
                    type: array
                  automationRunbookReceivers:
                    items:
                      properties:
                        automationAccountId:
                          description: Required.
                          type: string
                        automationAccountIdRef:
                          description: >-
                            Fills automationAccountId from an object, by default of kind AutomationAccount,
                            chosen by name.
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          required:
                          - name
                          type: object
                        automationAccountIdSelector:
                          description: >-
                            Fills automationAccountId from an object, by default of kind AutomationAccount,
                            chosen by labels.
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            matchControllerRef:
                              type: boolean
                            matchLabels:
                              additionalProperties:
                                type: string
                              type: object
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          type: object
                        isGlobalRunbook:
                          description: Required.
                          type: boolean
                        name:
                          type: string
                        runbookName:
                          description: Required.
                          type: string
                        serviceUri:
                          type: string
                        useCommonAlertSchema:
                          type: boolean
                        webhookResourceId:
                          description: Required.
                          type: string
                        webhookResourceIdRef:
                          description: >-
                            Fills webhookResourceId from an object of the given apiVersion and kind, chosen
                            by name.
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          required:
                          - name
                          type: object
                        webhookResourceIdSelector:
                          description: >-
                            Fills webhookResourceId from an object of the given apiVersion and kind, chosen
                            by labels.
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            matchControllerRef:
                              type: boolean
                            matchLabels:
                              additionalProperties:
                                type: string
                              type: object
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          type: object
                      type: object
                    type: array
                  azureAppPushReceivers:
                    items:
                      properties:
                        emailAddress:
                          description: Required.
                          type: string
                        name:
                          description: Required.
                          type: string
                      type: object
                    type: array
                  azureFunctionReceivers:
                    items:
                      properties:
                        functionAppResourceId:
                          description: Required.
                          type: string
                        functionAppResourceIdRef:
                          description: >-
                            Fills functionAppResourceId from an object, by default of kind Site, chosen by
                            name.
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          required:
                          - name
                          type: object
                        functionAppResourceIdSelector:
                          description: >-
                            Fills functionAppResourceId from an object, by default of kind Site, chosen by
                            labels.
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            matchControllerRef:
                              type: boolean
                            matchLabels:
                              additionalProperties:
                                type: string
                              type: object
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          type: object
                        functionName:
                          description: Required.
                          type: string
                        httpTriggerUrl:
                          description: Required.
                          type: string
                        name:
                          description: Required.
                          type: string
                        useCommonAlertSchema:
                          type: boolean
                      type: object
                    type: array
                  emailReceivers:
                    items:
                      properties:
                        emailAddress:
                          description: Required.
                          type: string
                        name:
                          description: Required.
                          type: string
                        useCommonAlertSchema:
                          type: boolean
                      type: object
                    type: array
                  enabled:
                    description: Required.
                    type: boolean
                  eventHubReceivers:
                    items:
                      properties:
                        eventHubName:
                          description: Required.
                          type: string
                        eventHubNameSpace:
                          description: Required.
                          type: string
                        name:
                          description: Required.
                          type: string
                        subscriptionId:
                          description: Required.
                          type: string
                        tenantId:
                          type: string
                        useCommonAlertSchema:
                          type: boolean
                      type: object
                    type: array
                  groupShortName:
                    description: Required.
                    type: string
                  itsmReceivers:
                    items:
                      properties:
                        connectionId:
                          description: Required.
                          type: string
                        name:
                          description: Required.
                          type: string
                        region:
                          description: Required.
                          type: string
                        ticketConfiguration:
                          description: Required.
                          type: string
                        workspaceId:
                          description: Required.
                          type: string
                        workspaceIdRef:
                          description: >-
                            Fills workspaceId from an object, by default of kind LogAnalyticsWorkspace,
                            chosen by name.
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          required:
                          - name
                          type: object
                        workspaceIdSelector:
                          description: >-
                            Fills workspaceId from an object, by default of kind LogAnalyticsWorkspace,
                            chosen by labels.
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            matchControllerRef:
                              type: boolean
                            matchLabels:
                              additionalProperties:
                                type: string
                              type: object
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          type: object
                      type: object
                    type: array
                  location:
                    description: |-
                      Required.
                      Cannot be changed after creation.
                    type: string
                  logicAppReceivers:
                    items:
                      properties:
                        callbackUrl:
                          description: Required.
                          type: string
                        name:
                          description: Required.
                          type: string
                        resourceId:
                          description: Required.
                          type: string
                        resourceIdRef:
                          description: >-
                            Fills resourceId from an object of the given apiVersion and kind, chosen by
                            name.
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          required:
                          - name
                          type: object
                        resourceIdSelector:
                          description: >-
                            Fills resourceId from an object of the given apiVersion and kind, chosen by
                            labels.
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            matchControllerRef:
                              type: boolean
                            matchLabels:
                              additionalProperties:
                                type: string
                              type: object
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          type: object
                        useCommonAlertSchema:
                          type: boolean
                      type: object
                    type: array
                  resourceGroupName:
                    description: Required.
                    type: string
                  resourceGroupNameRef:
                    description: >-
                      Fills resourceGroupName from an object, by default of kind ResourceGroup,
                      chosen by name.
                    properties:
                      apiVersion:
                        type: string
                      fieldPath:
                        type: string
                      kind:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                      policy:
                        properties:
                          resolution:
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            enum:
                            - IfNotPresent
                            - Always
                            type: string
                        type: object
                    required:
                    - name
                    type: object
                  resourceGroupNameSelector:
                    description: >-
                      Fills resourceGroupName from an object, by default of kind ResourceGroup,
                      chosen by labels.
                    properties:
                      apiVersion:
                        type: string
                      fieldPath:
                        type: string
                      kind:
                        type: string
                      matchControllerRef:
                        type: boolean
                      matchLabels:
                        additionalProperties:
                          type: string
                        type: object
                      namespace:
                        type: string
                      policy:
                        properties:
                          resolution:
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            enum:
                            - IfNotPresent
                            - Always
                            type: string
                        type: object
                    type: object
                  smsReceivers:
                    items:
                      properties:
                        countryCode:
                          description: Required.
                          type: string
                        name:
                          description: Required.
                          type: string
                        phoneNumber:
                          description: Required.
                          type: string
                      type: object
                    type: array
                  subscriptionId:
                    type: string
                  subscriptionIdRef:
                    description: Fills subscriptionId from an object, by default of kind Alias, chosen by name.
                    properties:
                      apiVersion:
                        type: string
                      fieldPath:
                        type: string
                      kind:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                      policy:
                        properties:
                          resolution:
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            enum:
                            - IfNotPresent
                            - Always
                            type: string
                        type: object
                    required:
                    - name
                    type: object
                  subscriptionIdSelector:
                    description: Fills subscriptionId from an object, by default of kind Alias, chosen by labels.
                    properties:
                      apiVersion:
                        type: string
                      fieldPath:
                        type: string
                      kind:
                        type: string
                      matchControllerRef:
                        type: boolean
                      matchLabels:
                        additionalProperties:
                          type: string
                        type: object
                      namespace:
                        type: string
                      policy:
                        properties:
                          resolution:
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            enum:
                            - IfNotPresent
                            - Always
                            type: string
                        type: object
                    type: object
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                  voiceReceivers:
                    items:
                      properties:
                        countryCode:
                          description: Required.
                          type: string
                        name:
                          description: Required.
                          type: string
                        phoneNumber:
                          description: Required.
                          type: string
                      type: object
                    type: array
                  webhookReceivers:
                    items:
                      properties:
                        identifierUri:
                          type: string
                        name:
                          description: Required.
                          type: string
                        objectId:
                          type: string
                        objectIdRef:
                          description: >-
                            Fills objectId from an object, by default of kind UserAssignedIdentity, chosen
                            by name.
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          required:
                          - name
                          type: object
                        objectIdSelector:
                          description: >-
                            Fills objectId from an object, by default of kind UserAssignedIdentity, chosen
                            by labels.
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            matchControllerRef:
                              type: boolean
                            matchLabels:
                              additionalProperties:
                                type: string
                              type: object
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          type: object
                        serviceUri:
                          description: Required.
                          type: string
                        tenantId:
                          type: string
                        useAadAuth:
                          type: boolean
                        useCommonAlertSchema:
                          type: boolean
                      type: object
                    type: array
                type: object
              initProvider:
                description: Fields to send at creation, and leave to Azure afterwards.
                properties:
                  armRoleReceivers:
                    items:
                      properties:
                        name:
                          type: string
                        roleId:
                          type: string
                        useCommonAlertSchema:
                          type: boolean
                      type: object
                    type: array
                  automationRunbookReceivers:
                    items:
                      properties:
                        automationAccountId:
                          type: string
                        automationAccountIdRef:
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          required:
                          - name
                          type: object
                        automationAccountIdSelector:
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            matchControllerRef:
                              type: boolean
                            matchLabels:
                              additionalProperties:
                                type: string
                              type: object
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          type: object
                        isGlobalRunbook:
                          type: boolean
                        name:
                          type: string
                        runbookName:
                          type: string
                        serviceUri:
                          type: string
                        useCommonAlertSchema:
                          type: boolean
                        webhookResourceId:
                          type: string
                        webhookResourceIdRef:
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          required:
                          - name
                          type: object
                        webhookResourceIdSelector:
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            matchControllerRef:
                              type: boolean
                            matchLabels:
                              additionalProperties:
                                type: string
                              type: object
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          type: object
                      type: object
                    type: array
                  azureAppPushReceivers:
                    items:
                      properties:
                        emailAddress:
                          type: string
                        name:
                          type: string
                      type: object
                    type: array
                  azureFunctionReceivers:
                    items:
                      properties:
                        functionAppResourceId:
                          type: string
                        functionAppResourceIdRef:
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          required:
                          - name
                          type: object
                        functionAppResourceIdSelector:
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            matchControllerRef:
                              type: boolean
                            matchLabels:
                              additionalProperties:
                                type: string
                              type: object
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          type: object
                        functionName:
                          type: string
                        httpTriggerUrl:
                          type: string
                        name:
                          type: string
                        useCommonAlertSchema:
                          type: boolean
                      type: object
                    type: array
                  emailReceivers:
                    items:
                      properties:
                        emailAddress:
                          type: string
                        name:
                          type: string
                        useCommonAlertSchema:
                          type: boolean
                      type: object
                    type: array
                  enabled:
                    type: boolean
                  eventHubReceivers:
                    items:
                      properties:
                        eventHubName:
                          type: string
                        eventHubNameSpace:
                          type: string
                        name:
                          type: string
                        subscriptionId:
                          type: string
                        tenantId:
                          type: string
                        useCommonAlertSchema:
                          type: boolean
                      type: object
                    type: array
                  groupShortName:
                    type: string
                  itsmReceivers:
                    items:
                      properties:
                        connectionId:
                          type: string
                        name:
                          type: string
                        region:
                          type: string
                        ticketConfiguration:
                          type: string
                        workspaceId:
                          type: string
                        workspaceIdRef:
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          required:
                          - name
                          type: object
                        workspaceIdSelector:
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            matchControllerRef:
                              type: boolean
                            matchLabels:
                              additionalProperties:
                                type: string
                              type: object
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          type: object
                      type: object
                    type: array
                  location:
                    type: string
                  logicAppReceivers:
                    items:
                      properties:
                        callbackUrl:
                          type: string
                        name:
                          type: string
                        resourceId:
                          type: string
                        resourceIdRef:
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          required:
                          - name
                          type: object
                        resourceIdSelector:
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            matchControllerRef:
                              type: boolean
                            matchLabels:
                              additionalProperties:
                                type: string
                              type: object
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          type: object
                        useCommonAlertSchema:
                          type: boolean
                      type: object
                    type: array
                  smsReceivers:
                    items:
                      properties:
                        countryCode:
                          type: string
                        name:
                          type: string
                        phoneNumber:
                          type: string
                      type: object
                    type: array
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                  voiceReceivers:
                    items:
                      properties:
                        countryCode:
                          type: string
                        name:
                          type: string
                        phoneNumber:
                          type: string
                      type: object
                    type: array
                  webhookReceivers:
                    items:
                      properties:
                        identifierUri:
                          type: string
                        name:
                          type: string
                        objectId:
                          type: string
                        objectIdRef:
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          required:
                          - name
                          type: object
                        objectIdSelector:
                          properties:
                            apiVersion:
                              type: string
                            fieldPath:
                              type: string
                            kind:
                              type: string
                            matchControllerRef:
                              type: boolean
                            matchLabels:
                              additionalProperties:
                                type: string
                              type: object
                            namespace:
                              type: string
                            policy:
                              properties:
                                resolution:
                                  enum:
                                  - Required
                                  - Optional
                                  type: string
                                resolve:
                                  enum:
                                  - IfNotPresent
                                  - Always
                                  type: string
                              type: object
                          type: object
                        serviceUri:
                          type: string
                        tenantId:
                          type: string
                        useAadAuth:
                          type: boolean
                        useCommonAlertSchema:
                          type: boolean
                      type: object
                    type: array
                type: object
              managementPolicies:
                default:
                - "*"
                description: What the provider may do. An empty list pauses the resource.
                items:
                  enum:
                  - Observe
                  - Create
                  - Update
                  - Delete
                  - LateInitialize
                  - "*"
                  type: string
                maxItems: 16
                type: array
              outputs:
                description: More keys, beside the kind's own.
                items:
                  description: >-
                    One more key for the connection secret and, if no secret goes into it, for the
                    ConfigMap.
                  properties:
                    action:
                      description: A POST that only reads, such as `listKeys`.
                      type: string
                    fieldPath:
                      description: A path into `atProvider`, or into the action's answer.
                      type: string
                    key:
                      type: string
                    template:
                      description: >-
                        A Go template, which sees `.atProvider`, the `.keys` before it, and as `.value`
                        what the others give.
                      type: string
                  required:
                  - key
                  type: object
                type: array
              providerConfigRef:
                default:
                  kind: ClusterProviderConfig
                  name: default
                description: The config that says how to sign in.
                properties:
                  kind:
                    enum:
                    - ClusterProviderConfig
                    - ProviderConfig
                    type: string
                  name:
                    type: string
                required:
                - kind
                - name
                type: object
              valuesFrom:
                description: Fields of `forProvider` that come from other objects, Secrets and ConfigMaps.
                items:
                  description: Sets one field of `forProvider` from exactly one source.
                  properties:
                    configMapKeyRef:
                      description: One key of a ConfigMap in this namespace.
                      properties:
                        key:
                          type: string
                        name:
                          type: string
                      required:
                      - name
                      - key
                      type: object
                    path:
                      description: "Relative to `forProvider`: `tags.owner`, `env[name=URL].value`, or `dnsServers[+]` to add to a list."
                      type: string
                    resourceRef:
                      description: Takes the value from the managed resource of this name.
                      properties:
                        apiVersion:
                          type: string
                        fieldPath:
                          description: A path into the target's `atProvider`.
                          type: string
                        kind:
                          type: string
                        name:
                          type: string
                        namespace:
                          type: string
                        policy:
                          properties:
                            resolution:
                              enum:
                              - Required
                              - Optional
                              type: string
                            resolve:
                              enum:
                              - IfNotPresent
                              - Always
                              type: string
                          type: object
                      required:
                      - name
                      type: object
                    resourceSelector:
                      description: Takes the value from the managed resources that match.
                      properties:
                        apiVersion:
                          type: string
                        fieldPath:
                          description: A path into the target's `atProvider`.
                          type: string
                        kind:
                          type: string
                        matchControllerRef:
                          description: Only those with the same controller, such as the same composite.
                          type: boolean
                        matchLabels:
                          additionalProperties:
                            type: string
                          type: object
                        namespace:
                          type: string
                        policy:
                          properties:
                            resolution:
                              enum:
                              - Required
                              - Optional
                              type: string
                            resolve:
                              enum:
                              - IfNotPresent
                              - Always
                              type: string
                          type: object
                      type: object
                    secretKeyRef:
                      description: One key of a Secret in this namespace.
                      properties:
                        key:
                          type: string
                        name:
                          type: string
                      required:
                      - name
                      - key
                      type: object
                    template:
                      description: A Go template, in which `.value` is the source's value.
                      type: string
                  required:
                  - path
                  type: object
                type: array
              writeConfigMapToRef:
                description: The ConfigMap, in this namespace, that gets the keys that are no secrets.
                properties:
                  name:
                    type: string
                required:
                - name
                type: object
              writeConnectionSecretToRef:
                description: The Secret, in this namespace, that gets the endpoints and keys.
                properties:
                  name:
                    type: string
                required:
                - name
                type: object
            required:
            - forProvider
            type: object
            x-kubernetes-validations:
            - message: "spec.forProvider.resourceGroupName is a required parameter (or give resourceGroupNameRef or resourceGroupNameSelector): it says where the resource is"
              rule: >-
                self.?forProvider.?resourceGroupName.hasValue() ||
                self.?forProvider.?resourceGroupNameRef.hasValue() || self.?forProvider.?resourceGroupNameSelector.hasValue()
            - message: spec.forProvider.enabled is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || self.?forProvider.?enabled.hasValue() || self.?initProvider.?enabled.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.groupShortName is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || self.?forProvider.?groupShortName.hasValue() || self.?initProvider.?groupShortName.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
            - message: spec.forProvider.location is a required parameter
              rule: "!self.managementPolicies.exists(p, p in [\"*\",\"Create\",\"Update\"]) || self.?forProvider.?location.hasValue() || self.?initProvider.?location.hasValue() || has(self.forProvider.armBody) || has(self.forProvider.armApiVersion) || has(self.valuesFrom)"
          status:
            description: What the provider last saw and did.
            properties:
              armApiVersion:
                description: The API version at which Azure was last read.
                type: string
              atProvider:
                description: What Azure last returned, less secrets.
                properties:
                  armBody:
                    description: What Azure returned and no typed field shows, in ARM's own shape, less secrets.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  armRoleReceivers:
                    items:
                      properties:
                        name:
                          type: string
                        roleId:
                          type: string
                        useCommonAlertSchema:
                          type: boolean
                      type: object
                    type: array
                  automationRunbookReceivers:
                    items:
                      properties:
                        automationAccountId:
                          type: string
                        isGlobalRunbook:
                          type: boolean
                        name:
                          type: string
                        runbookName:
                          type: string
                        serviceUri:
                          type: string
                        useCommonAlertSchema:
                          type: boolean
                        webhookResourceId:
                          type: string
                      type: object
                    type: array
                  azureAppPushReceivers:
                    items:
                      properties:
                        emailAddress:
                          type: string
                        name:
                          type: string
                      type: object
                    type: array
                  azureFunctionReceivers:
                    items:
                      properties:
                        functionAppResourceId:
                          type: string
                        functionName:
                          type: string
                        httpTriggerUrl:
                          type: string
                        name:
                          type: string
                        useCommonAlertSchema:
                          type: boolean
                      type: object
                    type: array
                  emailReceivers:
                    items:
                      properties:
                        emailAddress:
                          type: string
                        name:
                          type: string
                        status:
                          type: string
                        useCommonAlertSchema:
                          type: boolean
                      type: object
                    type: array
                  enabled:
                    type: boolean
                  eventHubReceivers:
                    items:
                      properties:
                        eventHubName:
                          type: string
                        eventHubNameSpace:
                          type: string
                        name:
                          type: string
                        subscriptionId:
                          type: string
                        tenantId:
                          type: string
                        useCommonAlertSchema:
                          type: boolean
                      type: object
                    type: array
                  groupShortName:
                    type: string
                  id:
                    type: string
                  itsmReceivers:
                    items:
                      properties:
                        connectionId:
                          type: string
                        name:
                          type: string
                        region:
                          type: string
                        ticketConfiguration:
                          type: string
                        workspaceId:
                          type: string
                      type: object
                    type: array
                  location:
                    type: string
                  logicAppReceivers:
                    items:
                      properties:
                        callbackUrl:
                          type: string
                        name:
                          type: string
                        resourceId:
                          type: string
                        useCommonAlertSchema:
                          type: boolean
                      type: object
                    type: array
                  name:
                    type: string
                  smsReceivers:
                    items:
                      properties:
                        countryCode:
                          type: string
                        name:
                          type: string
                        phoneNumber:
                          type: string
                        status:
                          type: string
                      type: object
                    type: array
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                  voiceReceivers:
                    items:
                      properties:
                        countryCode:
                          type: string
                        name:
                          type: string
                        phoneNumber:
                          type: string
                      type: object
                    type: array
                  webhookReceivers:
                    items:
                      properties:
                        identifierUri:
                          type: string
                        name:
                          type: string
                        objectId:
                          type: string
                        serviceUri:
                          type: string
                        tenantId:
                          type: string
                        useAadAuth:
                          type: boolean
                        useCommonAlertSchema:
                          type: boolean
                      type: object
                    type: array
                type: object
                x-kubernetes-map-type: atomic
              conditions:
                items:
                  properties:
                    lastTransitionTime:
                      format: date-time
                      type: string
                    message:
                      type: string
                    observedGeneration:
                      format: int64
                      type: integer
                    reason:
                      type: string
                    status:
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      type: string
                  required:
                  - type
                  - status
                  - lastTransitionTime
                  - reason
                  type: object
                  x-kubernetes-map-type: atomic
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              contendedId:
                description: The resource that this object names, while another object owns it.
                type: string
              lastHandledReconcileAt:
                description: The last value of `crossplane.io/reconcile-requested-at` that was acted on.
                type: string
              lifecycle:
                description: >-
                  The provider's own notes, such as of a restore or a lost answer, while they
                  matter.
                type: object
                x-kubernetes-map-type: atomic
                x-kubernetes-preserve-unknown-fields: true
              memory:
                description: The provider's own record of what it last applied, and of what Azure made of it.
                type: object
                x-kubernetes-map-type: atomic
                x-kubernetes-preserve-unknown-fields: true
              observedGeneration:
                format: int64
                type: integer
              operation:
                description: >-
                  The provider's own record of a write that is running, or whose outcome is
                  unknown.
                type: object
                x-kubernetes-map-type: atomic
                x-kubernetes-preserve-unknown-fields: true
              pinnedId:
                description: The resource that this object owns. While it is set, the place cannot be edited.
                type: string
              resolvedRefs:
                description: What the references and selectors stand for.
                items:
                  description: What one reference or selector stands for.
                  properties:
                    digest:
                      description: A digest of the reference as written; when that changes, it is resolved anew.
                      type: string
                    from:
                      description: The objects, each as `Kind/namespace/name`.
                      items:
                        type: string
                      type: array
                    path:
                      description: The field that it fills.
                      type: string
                    values:
                      items:
                        type: string
                      type: array
                  required:
                  - path
                  - digest
                  - from
                  - values
                  type: object
                type: array
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - fieldPath: .spec.forProvider
          message: "subscriptionId or subscriptionIdRef or subscriptionIdSelector cannot be changed: this object stands for the resource in status.pinnedId, and a resource cannot move. To have it in another place, delete the object and create it anew, which deletes the resource with its data unless managementPolicies lacks Delete"
          reason: FieldValueForbidden
          rule: "!oldSelf.?status.?pinnedId.hasValue() || (has(self.spec.forProvider.subscriptionId) ? has(oldSelf.spec.forProvider.subscriptionId) && self.spec.forProvider.subscriptionId == oldSelf.spec.forProvider.subscriptionId : !has(oldSelf.spec.forProvider.subscriptionId)) && (has(self.spec.forProvider.subscriptionIdRef) ? has(oldSelf.spec.forProvider.subscriptionIdRef) && self.spec.forProvider.subscriptionIdRef == oldSelf.spec.forProvider.subscriptionIdRef : !has(oldSelf.spec.forProvider.subscriptionIdRef)) && (has(self.spec.forProvider.subscriptionIdSelector) ? has(oldSelf.spec.forProvider.subscriptionIdSelector) && self.spec.forProvider.subscriptionIdSelector == oldSelf.spec.forProvider.subscriptionIdSelector : !has(oldSelf.spec.forProvider.subscriptionIdSelector))"
        - fieldPath: .spec.forProvider
          message: "resourceGroupName or resourceGroupNameRef or resourceGroupNameSelector cannot be changed: this object stands for the resource in status.pinnedId, and a resource cannot move. To have it in another place, delete the object and create it anew, which deletes the resource with its data unless managementPolicies lacks Delete"
          reason: FieldValueForbidden
          rule: "!oldSelf.?status.?pinnedId.hasValue() || (has(self.spec.forProvider.resourceGroupName) ? has(oldSelf.spec.forProvider.resourceGroupName) && self.spec.forProvider.resourceGroupName == oldSelf.spec.forProvider.resourceGroupName : !has(oldSelf.spec.forProvider.resourceGroupName)) && (has(self.spec.forProvider.resourceGroupNameRef) ? has(oldSelf.spec.forProvider.resourceGroupNameRef) && self.spec.forProvider.resourceGroupNameRef == oldSelf.spec.forProvider.resourceGroupNameRef : !has(oldSelf.spec.forProvider.resourceGroupNameRef)) && (has(self.spec.forProvider.resourceGroupNameSelector) ? has(oldSelf.spec.forProvider.resourceGroupNameSelector) && self.spec.forProvider.resourceGroupNameSelector == oldSelf.spec.forProvider.resourceGroupNameSelector : !has(oldSelf.spec.forProvider.resourceGroupNameSelector))"
    served: true
    storage: true
    subresources:
      status: {}
