"""The architectures that can be trained by name, and changes to them. It imports nothing heavy."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from pylonsight_models.bundle import DETECTOR, EMBEDDER, SECOND_LOOK

_MOBILENET_V4 = "mobilenetv4_conv_small.e2400_r224_in1k"
_POSITIVE = ("input_px", "batch", "rate", "width", "depth", "dimensions", "heads")


@dataclass(frozen=True)
class Recipe:
    role: str
    network: str
    """A name in `networks.registry.ARCHITECTURES`."""
    arguments: dict[str, Any]
    """The network's own."""
    loss: str = ""
    """For a detector, a name in `losses.LOSSES`. For an embedder, how negatives are chosen."""
    input_px: int = 448
    """The long side of a whole frame, or the side of a tower's crop."""
    slicing: str = "none"
    batch: int = 12
    rate: float = 2e-3
    prune: float = 0.0
    """The error, as a share of a layer's variance, for which channels go before training."""

    def settings(self) -> dict[str, Any]:
        """What `changed` can change."""
        own = {
            DETECTOR: ("loss", "input_px", "slicing", "batch", "rate"),
            EMBEDDER: ("loss", "input_px", "batch", "rate"),
            SECOND_LOOK: ("batch", "rate"),
        }
        names = ("input_px",) if self.network == "statistics_embedder" else own[self.role]
        names += ("prune",) * (self.network == "pyramid_detector")
        return self.arguments | {name: getattr(self, name) for name in names}

    def changed(self, changes: Mapping[str, str]) -> "Recipe":
        recipe, settings = self, self.settings()
        for name, text in changes.items():
            if name not in settings:
                raise ValueError(f"unknown setting {name!r}: choose from {', '.join(settings)}")
            kind = type(settings[name])
            try:
                value = json.loads(text) if kind is list else kind(text)
            except ValueError:
                raise ValueError(
                    f"{name} takes a value like {settings[name]}, not {text!r}"
                ) from None
            if name in _POSITIVE and not 0 < value <= 4096:
                raise ValueError(f"{name} must be above 0, and at most 4096")
            if name in {field.name for field in fields(self)}:
                recipe = replace(recipe, **{name: value})
            else:
                recipe = replace(recipe, arguments=recipe.arguments | {name: value})
        if recipe.input_px % 32 or recipe.input_px < 64:
            raise ValueError("input_px must be a multiple of 32, from 64")
        if not 0 <= recipe.prune < 1:
            raise ValueError("prune is a share: from 0, and under 1")
        return recipe


def _yolo(backbone: str, neck: str, head: str, loss: str) -> Recipe:
    parts = {"backbone": backbone, "neck": neck, "head": head}
    return Recipe(DETECTOR, "composed_detector", parts, loss, input_px=640, batch=8)


def _fcos(neck: str, loss: str) -> Recipe:
    parts = {"backbone": "resnet50.a1_in1k", "neck": neck, "head": "fcos", "width": 256, "depth": 4}
    return Recipe(DETECTOR, "composed_detector", parts, loss, 640, "512:10", batch=4, rate=5e-4)


def _matching(backbone: str) -> Recipe:
    parts = {"backbone": backbone, "dimensions": 128}
    return Recipe(EMBEDDER, "matching_network", parts, "hungarian", 160, batch=27, rate=1e-3)


PRESETS = {
    "pyramid": Recipe(
        DETECTOR,
        "pyramid_detector",
        {"backbone": _MOBILENET_V4, "width": 80},
        "aligned",
        slicing="pyramid",
    ),
    "yolov5n": _yolo("yolov5n", "pan-c3", "anchors", "yolov5"),
    "yolov5n-conv": _yolo("yolov5n", "pan-conv", "anchors", "yolov5"),
    "yolov5n-c2f": _yolo("yolov5n", "pan-c2f", "anchors", "yolov5"),
    "yolov8s": _yolo("yolov8s", "pan-v8", "distribution", "yolov8"),
    "fcos": _fcos("fpn", "fcos"),
    "fcos-rfi": _fcos("rfi", "fcos"),
    "fcos-laa": _fcos("fpn", "laa"),
    "fcos-rfi-laa": _fcos("rfi", "laa"),
    "statistics": Recipe(
        EMBEDDER,
        "statistics_embedder",
        {"backbone": _MOBILENET_V4, "dimensions": 128},
        input_px=288,
    ),
    "pooled": Recipe(
        EMBEDDER,
        "pooled_embedder",
        {"backbone": _MOBILENET_V4, "dimensions": 128},
        "hardest",
        input_px=160,
        batch=36,
    ),
    "mobilenet": _matching("mobilenetv1_100"),
    "mobilevit": _matching("mobilevit_xxs"),
    "inception-resnet-v1": _matching("inception_resnet_v1"),
    "dinov2": Recipe(SECOND_LOOK, "dinov2_heat_map", {"taps": [7, 9], "width": 64, "heads": 6}),
}
