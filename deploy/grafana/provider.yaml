apiVersion: 1
providers:
  - name: Pylonsight
    options:
      path: /etc/grafana/dashboards
