- type: Microsoft.NotificationHubs/namespaces
  reason: Azure took it in the recorded round trips, and did not return it.
  writeOnly: [sku.capacity]

- type: Microsoft.NotificationHubs/namespaces/notificationHubs
  reason: Azure took it in the recorded round trips, and did not return it.
  writeOnly: [sku]
