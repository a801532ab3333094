"""A bundle's network as one file that other programs can run."""

import json
import warnings
from pathlib import Path

import onnx
import torch

from pylonsight_models.backends.openvino import convert
from pylonsight_models.backends.quiet_openvino import ov
from pylonsight_models.bundle import EMBEDDER, Bundle
from pylonsight_models.networks import registry


def export(bundle: Bundle, path: Path) -> None:
    """ONNX or OpenVINO, by extension. It takes uint8 RGB of shape (n, height, width, 3)."""
    manifest, suffix = bundle.manifest, path.suffix.lower()
    if suffix not in (".onnx", ".xml"):
        raise ValueError(f"{path}: name a .onnx file, or an OpenVINO .xml file")
    net = registry.load(bundle)
    path.parent.mkdir(parents=True, exist_ok=True)
    if suffix == ".xml":
        ov.save_model(convert(bundle), path, compress_to_fp16=False)
        return
    width, height = manifest.input_sizes[0]
    outputs = ["vectors"] if manifest.role == EMBEDDER else ["boxes", "scores"]
    free = {"images": {0: "n", 1: "height", 2: "width"}}
    free |= {name: {0: "n"} if name == "vectors" else {0: "n", 1: "cells"} for name in outputs}
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            net,
            (torch.zeros(2, height, width, 3, dtype=torch.uint8),),
            path,
            input_names=["images"],
            output_names=outputs,
            dynamic_axes=free,
            dynamo=False,
        )
    model = onnx.load(path)
    facts = {name: getattr(manifest, name) for name in ("classes", "input_sizes", "thresholds")}
    onnx.helper.set_model_props(model, {name: json.dumps(value) for name, value in facts.items()})
    onnx.save(model, path)
