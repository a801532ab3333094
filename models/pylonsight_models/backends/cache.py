"""Files that are made once for a machine."""

import hashlib
from pathlib import Path

import platformdirs

from pylonsight_models.bundle import Bundle


def cached(kind: str, suffix: str, bundle: Bundle, *facts: object) -> Path:
    """Its name changes with `facts`, with the architecture, and with the networks' code."""
    sources = sorted((Path(__file__).parents[1] / "networks").rglob("*.py"))
    recipe = repr((bundle.manifest.architecture, bundle.manifest.arguments, facts)).encode()
    key = hashlib.sha256(recipe + b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]
    return platformdirs.user_cache_path("pylonsight", ensure_exists=True) / f"{kind}-{key}{suffix}"
