global:
  scrape_interval: 10s
  evaluation_interval: 10s

rule_files: [rules.yml]

scrape_configs:
  - job_name: pylonsight
    scheme: https
    authorization:
      credentials_file: token
    tls_config:
      ca_file: ca.pem
      # Every certificate from `pylonsight secure` has this name.
      server_name: localhost
    static_configs:
      - targets: ["node-a:8080", "node-b:8080"]
