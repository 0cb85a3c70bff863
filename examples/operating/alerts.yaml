# Prometheus alert rules. With the Prometheus Operator, `groups` is the spec of a PrometheusRule.
groups:
  - name: provider-azure-native
    rules:
      - alert: AzureNativeUpdateLoop
        expr: sum by (gvk) (azurenative_held_paths) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Something else keeps changing a declared value of {{ $labels.gvk }}.
          description: Find the reason UpdateLoop in `kubectl get azurenative -A`. Its message has the rule that ends the loop.

      # Deleting a cluster or a gateway can take most of an hour.
      - alert: AzureNativeDeletionStuck
        expr: max by (gvk) (azurenative_longest_deletion_seconds) > 2 * 3600
        labels: {severity: warning}
        annotations:
          summary: An object of {{ $labels.gvk }} was deleted over two hours ago, and is still there.
          description: Its MESSAGE in `kubectl get azurenative -A` says what the deletion waits for.

      # Prometheus renames the metric's `namespace`, which is ARM's, where the target has one too.
      - alert: AzureNativeThrottled
        expr: sum by (namespace, exported_namespace) (rate(azurenative_arm_requests_total{status="429"}[10m])) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Azure has throttled requests to {{ or $labels.exported_namespace $labels.namespace }} for 15 minutes.
          description: Lengthen --poll, or give the provider an identity that nothing else uses.

      - alert: AzureNativeNoLeader
        expr: absent(azurenative_leader == 1)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No replica of provider-azure-native is working, so nothing is reconciled.
          description: See the pod's log, and the Lease crossplane-leader-election-provider-azure-native.
