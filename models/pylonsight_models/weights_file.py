"""How a bundle's numbers are stored. Reading them needs no torch, which is slow to import."""

from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save

from pylonsight_models.arrays import Array

_STEP = ".step"
_GROUP = 64


def write(state: dict[str, Array], path: Path) -> None:
    """Half precision, and 8 bits with a step per group of 64 for the transformer's matrices."""
    packed = {}
    for name, value in state.items():
        if name.startswith("features.blocks.") and value.ndim == 2:
            groups = value.reshape(len(value), -1, _GROUP)
            step = (np.abs(groups).max(2, keepdims=True) / 127).clip(1e-12)
            packed[name], packed[name + _STEP] = (groups / step).round().astype(np.int8), step
        else:
            # Variances and other vectors can lie outside the range of half precision.
            packed[name] = np.array(value, np.float16 if value.ndim > 1 else None, order="C")
    # safetensors' own writer makes a file that only its owner can read, and a service cannot.
    path.write_bytes(save(packed))


def read(path: Path) -> dict[str, Array]:
    state = load_file(path)
    for name in [name for name in state if name + _STEP in state]:
        state[name] = (state[name] * state.pop(name + _STEP)).reshape(len(state[name]), -1)
    return {
        name: value.astype(np.float32) if value.dtype == np.float16 else value
        for name, value in state.items()
    }
