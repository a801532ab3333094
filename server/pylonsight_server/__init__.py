"""The Pylonsight server."""
