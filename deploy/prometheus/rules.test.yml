# Each alert is quiet at first, and fires once its fault has lasted.
rule_files: [rules.yml]

tests:
  - interval: 1m
    input_series:
      - series: 'up{job="pylonsight",instance="a"}'
        values: 1 1 1 1 1 0x10
    alert_rule_test:
      - { eval_time: 4m, alertname: PylonsightDown }
      - eval_time: 13m
        alertname: PylonsightDown
        exp_alerts:
          - exp_labels: { job: pylonsight, instance: a, severity: critical }
            exp_annotations:
              summary: "A node does not answer."

  - interval: 1m
    input_series:
      - series: 'pylonsight_database_up{job="pylonsight",instance="a"}'
        values: 1 1 1 1 1 0x10
    alert_rule_test:
      - { eval_time: 4m, alertname: PylonsightDatabaseDown }
      - eval_time: 13m
        alertname: PylonsightDatabaseDown
        exp_alerts:
          - exp_labels: { job: pylonsight, instance: a, severity: critical }
            exp_annotations:
              summary: "A node cannot write its database: it is down, or the disk is full."

  - interval: 1m
    input_series:
      - series: 'pylonsight_frame_latency_seconds_bucket{job="pylonsight",instance="a",mode="live",le="0.25"}'
        values: 0+100x4 400x10
      - series: 'pylonsight_frame_latency_seconds_bucket{job="pylonsight",instance="a",mode="live",le="2.5"}'
        values: 0+100x15
      - series: 'pylonsight_frame_latency_seconds_bucket{job="pylonsight",instance="a",mode="live",le="+Inf"}'
        values: 0+100x15
    alert_rule_test:
      - { eval_time: 4m, alertname: PylonsightLag }
      - eval_time: 13m
        alertname: PylonsightLag
        exp_alerts:
          - exp_labels: { job: pylonsight, instance: a, severity: warning }
            exp_annotations:
              summary: "Live results take over a second. The node has too many flights."

  - interval: 1m
    input_series:
      - series: 'pylonsight_frames_shed_total{job="pylonsight",instance="a",stage="decode"}'
        values: 0+10x4 400+400x10
      - series: 'pylonsight_frames_received_total{job="pylonsight",instance="a",mode="live"}'
        values: 0+1800x15
    alert_rule_test:
      - { eval_time: 4m, alertname: PylonsightFramesShed }
      - eval_time: 13m
        alertname: PylonsightFramesShed
        exp_alerts:
          - exp_labels: { job: pylonsight, instance: a, severity: warning }
            exp_annotations:
              summary: "Over 5% of live frames are shed. Towers may pass uninspected."

  - interval: 1m
    input_series:
      - series: 'pylonsight_streams_stalled{job="pylonsight",instance="a"}'
        values: 0 0 0 0 0 1x10
    alert_rule_test:
      - { eval_time: 4m, alertname: PylonsightStreamStalled }
      - eval_time: 13m
        alertname: PylonsightStreamStalled
        exp_alerts:
          - exp_labels: { job: pylonsight, instance: a, severity: warning }
            exp_annotations:
              summary: "A ground station is connected, but sends no video."

  - interval: 1m
    input_series:
      - series: 'pylonsight_streams_lost_gps{job="pylonsight",instance="a"}'
        values: 0 0 0 0 0 1x10
    alert_rule_test:
      - { eval_time: 4m, alertname: PylonsightGpsLost }
      - eval_time: 13m
        alertname: PylonsightGpsLost
        exp_alerts:
          - exp_labels: { job: pylonsight, instance: a, severity: warning }
            exp_annotations:
              summary: "A live flight has lost its positions. Its towers may go unnamed."

  - interval: 1m
    input_series:
      - series: 'pylonsight_backend_fallback{job="pylonsight",instance="a"}'
        values: 0 0 0 0 0 1x10
    alert_rule_test:
      - { eval_time: 4m, alertname: PylonsightBackendFallback }
      - eval_time: 13m
        alertname: PylonsightBackendFallback
        exp_alerts:
          - exp_labels: { job: pylonsight, instance: a, severity: warning }
            exp_annotations:
              summary: "A node runs a slower back end than its hardware allows. Its log has the cause."

  - interval: 1m
    input_series:
      - series: 'pylonsight_webhook_delay_seconds{job="pylonsight",instance="a"}'
        values: 0 5 0 0 0+60x10
    alert_rule_test:
      - { eval_time: 4m, alertname: PylonsightWebhookFailing }
      - eval_time: 13m
        alertname: PylonsightWebhookFailing
        exp_alerts:
          - exp_labels: { job: pylonsight, instance: a, severity: warning }
            exp_annotations:
              summary: "Defects are not reaching the work-order system. They are kept, and tried again."
