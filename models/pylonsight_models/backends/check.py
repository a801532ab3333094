"""A back end's check of itself at start-up: its answer on one picture, against eager torch's."""

import hashlib
import tempfile
from pathlib import Path

import cv2
import numpy as np
from safetensors.numpy import load_file, save

from pylonsight_models.arrays import Array, Image
from pylonsight_models.backends.base import Network
from pylonsight_models.backends.cache import cached
from pylonsight_models.bundle import ONNX_YOLO, Bundle
from pylonsight_models.detections import sides
from pylonsight_models.picture import Picture
from pylonsight_models.vision import Outputs

TOLERANCES = {"fp32": 0.02, "fp16": 0.06, "int8": 0.25}
"""For the best score, and for the mean relative error of vectors and of boxes' sizes."""
_PICTURE = Path(__file__).with_name("check.jpg")
"""Rendered by `models synthesize`."""


def built_in_picture() -> Image:
    return Picture.from_photo(_PICTURE.read_bytes()).scaled(1)


def _images(bundle: Bundle) -> Array:
    return np.asarray(cv2.resize(built_in_picture(), bundle.usual_sizes[0])[None])


def _gist(outputs: Outputs) -> dict[str, Array]:
    if len(outputs) == 1:
        return {"values": outputs[0], "best": np.zeros(1, np.float32)}
    return {"values": sides(outputs[0]), "best": outputs[1].max((1, 2))}


def _key(bundle: Bundle) -> Array:
    facts = f"{bundle.version}{bundle.usual_sizes[0]}".encode() + _PICTURE.read_bytes()
    return np.frombuffer(hashlib.sha256(facts).digest(), np.uint8)


def write_reference(bundle: Bundle, path: Path) -> None:
    from pylonsight_models.backends.torch import Torch

    gist = _gist(Torch(["cpu"], half=False).load(bundle)(_images(bundle)))
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        Path(scratch, path.name).write_bytes(save(gist | {"key": _key(bundle)}))
        Path(scratch, path.name).replace(path)


def _reference(bundle: Bundle) -> dict[str, Array]:
    """The bundle's own, or one made once for this machine, so that starts need not import torch."""
    if bundle.reference.exists():
        stored = load_file(bundle.reference)
        if np.array_equal(stored["key"], _key(bundle)):
            return stored
    path = cached("reference", ".safetensors", bundle, _key(bundle).tobytes())
    if not path.exists():
        write_reference(bundle, path)
    return load_file(path)


def check(network: Network, bundle: Bundle, batch: int = 1) -> float:
    """Gives the error, or raises ValueError if that is too large."""
    role, outputs = bundle.manifest.role, network(_images(bundle).repeat(batch, 0))
    if not all(np.isfinite(output).all() for output in outputs):
        raise ValueError(f"its {role} gives values that are not numbers")
    if bundle.manifest.architecture == ONNX_YOLO:  # It has no torch definition.
        return 0
    ours, theirs = _gist(outputs), _reference(bundle)
    spread = np.abs(ours["values"] - theirs["values"]).mean() / np.abs(theirs["values"]).mean()
    error = float(max(spread, np.abs(ours["best"] - theirs["best"]).max()))
    if error > TOLERANCES[network.precision]:
        raise ValueError(f"its {role} differs from the reference by {error:.2f}")
    return error
