"""Inference back ends. Each compiles the same torch definitions."""

from pylonsight_models.backends.base import Backend, Network, direct_run, load, open_backend

__all__ = ["Backend", "Network", "direct_run", "load", "open_backend"]
