"""Networks by name, and their weights to and from a bundle."""

from collections.abc import Callable
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from pylonsight_models.bundle import Bundle, Manifest
from pylonsight_models.networks.detector import Detector
from pylonsight_models.networks.embedder import Embedder
from pylonsight_models.networks.second_look import SecondLook

ARCHITECTURES: dict[str, Callable[..., nn.Module]] = {
    "pyramid_detector": Detector,
    "pooled_embedder": Embedder,
    "dinov2_heat_map": SecondLook,
}

_STEP = ".step"
_GROUP = 64


def _pack(net: nn.Module) -> dict[str, Tensor]:
    """Half precision, and 8 bits with a step per group of 64 for the transformer's matrices."""
    packed = {}
    for name, tensor in net.state_dict().items():
        value = tensor.detach().cpu().contiguous()
        if name.startswith("features.blocks.") and value.ndim == 2:
            groups = value.unflatten(1, (-1, _GROUP))
            step = (groups.abs().amax(2, keepdim=True) / 127).clamp(min=1e-12)
            packed[name], packed[name + _STEP] = (groups / step).round().to(torch.int8), step
        else:
            # Variances and other vectors can lie outside the range of half precision.
            packed[name] = value.half() if value.ndim > 1 else value
    return packed


def save(net: nn.Module, manifest: Manifest, folder: Path) -> Bundle:
    folder.mkdir(parents=True, exist_ok=True)
    bundle = Bundle(folder, manifest)
    for stale in folder.glob(f"{bundle.int8.stem}.*"):
        stale.unlink()
    save_file(_pack(net), bundle.weights)
    manifest.write(folder)
    return bundle


def load(bundle: Bundle) -> nn.Module:
    name = bundle.manifest.architecture
    if name not in ARCHITECTURES:
        raise ValueError(f"{bundle.folder} needs the unknown architecture {name!r}")
    net = ARCHITECTURES[name](**bundle.manifest.arguments)
    state = load_file(bundle.weights)
    for key in [key for key in state if key + _STEP in state]:
        state[key] = (state[key] * state.pop(key + _STEP)).flatten(1)
    net.load_state_dict(state)
    return net.eval().requires_grad_(False)
