# Two nodes behind a proxy, with PostgreSQL, Prometheus and Grafana. See docs/deploy.md.
name: pylonsight

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    PYLONSIGHT_DATABASE: postgresql://pylonsight@postgres/pylonsight
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
  volumes:
    - certificates:/data
  tmpfs:
    - /tmp
    - /cache:uid=10001
  read_only: true
  cap_drop: [ALL]
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    postgres:
      condition: service_healthy

services:
  node-a: *node
  node-b: *node

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: pylonsight
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, pylonsight]
      interval: 2s
      retries: 30
    restart: unless-stopped

  proxy:
    image: haproxy:2.8
    ports: ["50051:50051", "8080:8080"]
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    restart: unless-stopped

  prometheus:
    image: prom/prometheus:v2.53.0
    volumes:
      - ./prometheus:/etc/prometheus:ro
      - metrics:/prometheus
    restart: unless-stopped

  grafana:
    image: grafana/grafana:11.1.0
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?set it in deploy/.env}
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_NEWS_NEWS_FEED_ENABLED: "false"
      GF_PLUGINS_PUBLIC_KEY_RETRIEVAL_DISABLED: "true"
      GF_SECURITY_DISABLE_GRAVATAR: "true"
    volumes:
      - ./grafana/datasource.yaml:/etc/grafana/provisioning/datasources/prometheus.yaml:ro
      - ./grafana/provider.yaml:/etc/grafana/provisioning/dashboards/pylonsight.yaml:ro
      - ./grafana/dashboard.json:/etc/grafana/dashboards/pylonsight.json:ro
    restart: unless-stopped

volumes:
  certificates:
  database:
  metrics:
