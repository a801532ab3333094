"""Inference back ends. Each compiles the same torch definitions."""

from pylonsight_models.backends.base import Backend, Network, direct_run, load
from pylonsight_models.backends.choice import Started, open_backend, start

__all__ = ["Backend", "Network", "Started", "direct_run", "load", "open_backend", "start"]
