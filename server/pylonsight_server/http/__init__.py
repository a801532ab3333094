"""The HTTP port: the console, the API as JSON, metrics and health probes."""
