"""How each shipped bundle is made from labelled photos."""

import os
from collections import Counter
from pathlib import Path
from typing import Any

# Training downloads the pretrained weights that it starts from, and must say nothing else.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

import cv2
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file

from pylonsight_models.bundle import DETECTOR, EMBEDDER, SECOND_LOOK, Bundle, Manifest
from pylonsight_models.classes import CLASSES, DEFECTS, DISC_DEFECTS, STRING_DEFECTS
from pylonsight_models.crops import STRING_CROP_SIZES
from pylonsight_models.networks import registry
from pylonsight_models.networks.detector import Detector
from pylonsight_models.networks.embedder import Embedder
from pylonsight_models.networks.second_look import SecondLook
from pylonsight_models.training.detector import train_detector
from pylonsight_models.training.embedder import train_embedder
from pylonsight_models.training.photos import Photo
from pylonsight_models.training.second_look import STRING_PX, train_second_look

_MOBILENET = "mobilenetv4_conv_small.e2400_r224_in1k"
_DINOV2 = "facebook/dinov2-small"
_EMBEDDER_SIDE_PX = 160
_LEAST_PRECISION = 0.7
"""On held-out sites. A class that falls short raises no event."""
_LEAST_RECALL = 0.7
"""A class that falls short raises events, but a pass never claims to have checked it."""

Trained = tuple[torch.nn.Module, Manifest]


def _detector(photos: list[Photo], minutes: float, checkpoint: Path, pretrained: bool) -> Trained:
    arguments: dict[str, Any] = {"backbone": _MOBILENET, "classes": len(CLASSES), "width": 80}
    net = Detector(**arguments, pretrained=pretrained)
    steps = train_detector(net, photos, minutes, checkpoint)
    return net, Manifest(
        DETECTOR,
        "pyramid_detector",
        arguments,
        input_sizes=[[448, 256], [544, 416]],
        classes=list(CLASSES),
        thresholds={name: 0.4 for name in CLASSES if name not in DEFECTS},
        training={"pretrained": f"timm/{_MOBILENET}", "steps": steps},
    )


def _embedder(photos: list[Photo], minutes: float, checkpoint: Path, pretrained: bool) -> Trained:
    arguments: dict[str, Any] = {"backbone": _MOBILENET, "dimensions": 128}
    net = Embedder(**arguments, pretrained=pretrained)
    figures = train_embedder(net, photos, _EMBEDDER_SIDE_PX, minutes, checkpoint)
    return net, Manifest(
        EMBEDDER,
        "pooled_embedder",
        arguments,
        input_sizes=[[_EMBEDDER_SIDE_PX] * 2],
        thresholds={name: figures.pop(name) for name in ("slope", "even", "match")},
        training={"pretrained": f"timm/{_MOBILENET}"},
        accuracy={"held_out": figures},
    )


def _second_look(
    photos: list[Photo], minutes: float, checkpoint: Path, pretrained: bool
) -> Trained:
    arguments: dict[str, Any] = {"taps": [7, 9], "width": 64, "heads": 3}
    net = SecondLook(**arguments)
    if pretrained:
        net.features.adopt(load_file(hf_hub_download(_DINOV2, "model.safetensors")))
    figures = train_second_look(net, photos, minutes, checkpoint)
    precise = {
        kind: row
        for kind, row in figures.items()
        if row["found"] >= max(_LEAST_PRECISION * (row["found"] + row["false"]), 1)
    }
    return net, Manifest(
        SECOND_LOOK,
        "dinov2_heat_map",
        arguments,
        input_sizes=[list(size) for size in STRING_CROP_SIZES],
        classes=list(STRING_DEFECTS),
        thresholds={kind: row["threshold"] for kind, row in precise.items()},
        checked=[
            kind for kind, row in precise.items() if row["found"] >= _LEAST_RECALL * row["defects"]
        ],
        limits={"string_px": STRING_PX, "sharpness": 0.4},
        training={"pretrained": _DINOV2},
        accuracy={
            "held_out": {
                "damaged_disc": figures[DISC_DEFECTS[0]],
                "flashover": figures["flashover"],
            }
        },
    )


_RECIPES = {DETECTOR: _detector, EMBEDDER: _embedder, SECOND_LOOK: _second_look}


def train(
    role: str, photos: list[Photo], minutes: float, output: Path, pretrained: bool = True
) -> Bundle:
    """Write the bundle `output/<role>`. Checkpoints go to `output/checkpoints`, and are resumed."""
    torch.manual_seed(0)
    cv2.setNumThreads(0)
    net, manifest = _RECIPES[role](
        photos, minutes, output / "checkpoints" / f"{role}.pt", pretrained
    )
    manifest.training.update(
        minutes=minutes, photos=dict(Counter(photo.source for photo in photos))
    )
    return registry.save(net, manifest, output / role)
