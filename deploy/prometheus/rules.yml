groups:
  - name: pylonsight
    rules:
      - alert: PylonsightDown
        expr: up{job="pylonsight"} == 0
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: "A node does not answer."

      - alert: PylonsightDatabaseDown
        expr: pylonsight_database_up == 0
        for: 30s
        labels:
          severity: critical
        annotations:
          summary: "A node cannot write its database: it is down, or the disk is full."

      - alert: PylonsightLag
        expr: histogram_quantile(0.95, sum by (job, instance, le) (rate(pylonsight_frame_latency_seconds_bucket{mode="live"}[2m]))) > 1
        for: 2m
        labels:
          severity: warning
        annotations:
          summary: "Live results take over a second. The node has too many flights."

      - alert: PylonsightFramesShed
        expr: sum by (job, instance) (rate(pylonsight_frames_shed_total[2m])) / sum by (job, instance) (rate(pylonsight_frames_received_total{mode="live"}[2m])) > 0.05
        for: 2m
        labels:
          severity: warning
        annotations:
          summary: "Over 5% of live frames are shed. Towers may pass uninspected."

      - alert: PylonsightStreamStalled
        expr: pylonsight_streams_stalled > 0
        for: 30s
        labels:
          severity: warning
        annotations:
          summary: "A ground station is connected, but sends no video."

      - alert: PylonsightGpsLost
        expr: pylonsight_streams_lost_gps > 0
        for: 30s
        labels:
          severity: warning
        annotations:
          summary: "A live flight has lost its positions. Its towers may go unnamed."

      - alert: PylonsightBackendFallback
        expr: sum by (job, instance) (pylonsight_backend_fallback) > 0
        for: 1m
        labels:
          severity: warning
        annotations:
          summary: "A node runs a slower back end than its hardware allows. Its log has the cause."

      - alert: PylonsightWebhookFailing
        expr: pylonsight_webhook_delay_seconds > 300
        for: 1m
        labels:
          severity: warning
        annotations:
          summary: "Defects are not reaching the work-order system. They are kept, and tried again."
