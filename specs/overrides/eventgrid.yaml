- types:
    - Microsoft.EventGrid/eventSubscriptions
    - Microsoft.EventGrid/domains/eventSubscriptions
    - Microsoft.EventGrid/domains/topics/eventSubscriptions
    - Microsoft.EventGrid/partnerTopics/eventSubscriptions
    - Microsoft.EventGrid/systemTopics/eventSubscriptions
    - Microsoft.EventGrid/topics/eventSubscriptions
  reason: >-
    By the specs, a read shows only the base of a webhook's URL. It has a word in place of a secret header (the Azure CLI's
    test_event_subscription_delivery_attributes).
  behaviour:
    maskedAs:
      destination.deliveryAttributeMappings[*].value: Hidden
      deliveryWithResourceIdentity.destination.deliveryAttributeMappings[*].value: Hidden
    lostIfOmitted:
      - {path: destination.endpointUrl, when: {path: destination.endpointType, is: [WebHook]}}
      - path: deliveryWithResourceIdentity.destination.endpointUrl
        when: {path: deliveryWithResourceIdentity.destination.endpointType, is: [WebHook]}

- type: Microsoft.EventGrid/namespaces/topics/eventSubscriptions
  reason: By the specs, it pushes to the same destinations as the others.
  behaviour:
    maskedAs:
      deliveryConfiguration.push.destination.deliveryAttributeMappings[*].value: Hidden
      deliveryConfiguration.push.deliveryWithResourceIdentity.destination.deliveryAttributeMappings[*].value: Hidden
    lostIfOmitted:
      - path: deliveryConfiguration.push.destination.endpointUrl
        when: {path: deliveryConfiguration.push.destination.endpointType, is: [WebHook]}
      - path: deliveryConfiguration.push.deliveryWithResourceIdentity.destination.endpointUrl
        when: {path: deliveryConfiguration.push.deliveryWithResourceIdentity.destination.endpointType, is: [WebHook]}

- types:
    - Microsoft.EventGrid/namespaces/permissionBindings
    - Microsoft.EventGrid/namespaces/topicSpaces
  reason: Azure took it in the recorded round trips, and did not return it.
  writeOnly: [description]
