# For `promtool test rules`: each alert is silent while all is well, and is the only one that fires when it is not.
rule_files: [../examples/operating/alerts.yaml]
tests:
  - name: a loop
    interval: 1m
    input_series:
      - {series: 'azurenative_leader', values: 1+0x200}
      - {series: 'azurenative_held_paths{gvk="a"}', values: 0+0x10 1+0x20}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 10m, exp_samples: []}
      - expr: sum without (alertstate, severity) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="AzureNativeUpdateLoop", gvk="a"}', value: 1}]

  - name: a stuck deletion
    interval: 1m
    input_series:
      - {series: 'azurenative_leader', values: 1+0x200}
      - {series: 'azurenative_longest_deletion_seconds{gvk="a"}', values: 0+60x130}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 110m, exp_samples: []}
      - expr: sum without (alertstate, severity) (ALERTS{alertstate="firing"})
        eval_time: 125m
        exp_samples: [{labels: '{alertname="AzureNativeDeletionStuck", gvk="a"}', value: 1}]

  - name: throttling
    interval: 1m
    input_series:
      - {series: 'azurenative_leader', values: 1+0x200}
      - {series: 'azurenative_arm_requests_total{namespace="a",status="200"}', values: 0+9x40}
      - {series: 'azurenative_arm_requests_total{namespace="a",status="429"}', values: 1+0x10 2+1x30}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 10m, exp_samples: []}
      - expr: sum without (alertstate, severity) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="AzureNativeThrottled", namespace="a"}', value: 1}]

  - name: only a replica that stands by
    interval: 1m
    input_series:
      - {series: 'azurenative_leader{pod="a"}', values: 1+0x10 stale}
      - {series: 'azurenative_leader{pod="b"}', values: 0+0x30}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 10m, exp_samples: []}
      - expr: sum without (alertstate, severity) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="AzureNativeNoLeader"}', value: 1}]

  - name: no replica at all
    interval: 1m
    input_series:
      - {series: 'azurenative_leader', values: 1+0x10 stale}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 10m, exp_samples: []}
      - expr: sum without (alertstate, severity) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="AzureNativeNoLeader"}', value: 1}]
