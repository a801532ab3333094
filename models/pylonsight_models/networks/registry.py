"""Networks by name, and their weights to and from a bundle."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch import nn

from pylonsight_models import weights_file
from pylonsight_models.bundle import ONNX_YOLO, Bundle, Manifest
from pylonsight_models.networks.composed import ComposedDetector
from pylonsight_models.networks.detector import Detector
from pylonsight_models.networks.embedder import Embedder, MatchingNetwork
from pylonsight_models.networks.layers import named
from pylonsight_models.networks.second_look import SecondLook
from pylonsight_models.networks.statistics import StatisticsEmbedder

ARCHITECTURES: dict[str, Callable[..., nn.Module]] = {
    "pyramid_detector": Detector,
    "composed_detector": ComposedDetector,
    "pooled_embedder": Embedder,
    "statistics_embedder": StatisticsEmbedder,
    "matching_network": MatchingNetwork,
    "dinov2_heat_map": SecondLook,
}


def save(net: nn.Module, manifest: Manifest, folder: Path) -> Bundle:
    folder.mkdir(parents=True, exist_ok=True)
    bundle = Bundle(folder, manifest)
    for derived in (bundle.int8, bundle.graph, bundle.reference):
        for stale in folder.glob(f"{derived.stem}.*"):
            stale.unlink()
    state = {name: value.detach().cpu().numpy() for name, value in net.state_dict().items()}
    weights_file.write(state, bundle.weights)
    manifest.write(folder)
    return bundle


def build(name: str, arguments: dict[str, Any], **more: Any) -> nn.Module:
    try:
        return named(ARCHITECTURES, "architecture", name)(**arguments, **more)
    except TypeError as error:
        raise ValueError(f"these parts do not fit together: {error}") from error


def load(bundle: Bundle) -> nn.Module:
    manifest = bundle.manifest
    if manifest.architecture == ONNX_YOLO:
        raise ValueError(f"{bundle.folder} only wraps {bundle.weights}, which is ONNX already")
    # A manifest is someone's file: it must not be able to start a download.
    net = build(
        manifest.architecture, {k: v for k, v in manifest.arguments.items() if k != "pretrained"}
    )
    net.load_state_dict(
        {k: torch.from_numpy(v) for k, v in weights_file.read(bundle.weights).items()}
    )
    return net.eval().requires_grad_(False)
