"""A user's own YOLO model, exported to ONNX, as a detector. OpenVINO runs it on the CPU."""

import ast
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from pylonsight_models.arrays import Array
from pylonsight_models.backends.openvino import CompiledNetwork
from pylonsight_models.backends.quiet_openvino import PrePostProcessor, ov
from pylonsight_models.bundle import DETECTOR, ONNX_YOLO, Bundle, Manifest
from pylonsight_models.classes import class_name
from pylonsight_models.picture import padded, resized
from pylonsight_models.vision import Outputs

_USUAL_PX = 640
_USUAL_THRESHOLD = 0.4
_MOST_KEPT = 1000
"""An export that has chosen its own boxes gives no more rows than this, and others give more."""


def _read(path: Path) -> ov.Model:
    try:
        return ov.Core().read_model(path)
    except RuntimeError as error:
        raise ValueError(
            "it is not an ONNX model, whole in one file, that OpenVINO can read"
        ) from error


class YoloNetwork:
    precision = "onnx-cpu"

    def __init__(self, bundle: Bundle) -> None:
        manifest = bundle.manifest
        self._size, self._layout = manifest.input_sizes[1], manifest.arguments["layout"]
        self._classes = len(manifest.classes)
        self._network = CompiledNetwork(
            _prepared(_read(bundle.weights), self._size), self.precision
        )

    def __call__(self, images: Array) -> Outputs:
        size = np.array(images.shape[2:0:-1])
        scale = min(1, (self._size / size).min())
        fitted = [
            padded(resized(image, *(size * scale).astype(int)), *self._size) for image in images
        ]
        rows = self._network(np.stack(fitted))[0].astype(np.float32)
        if self._layout == "chosen":
            kinds = rows[..., 5:].round() == np.arange(self._classes)
            return rows[..., :4] / scale, rows[..., 4:5] * kinds
        if self._layout == "columns":
            rows = rows.swapaxes(1, 2)
        scores = rows[..., 4:] if self._layout == "columns" else rows[..., 4:5] * rows[..., 5:]
        middles, halves = rows[..., :2], rows[..., 2:4] / 2
        return np.concatenate([middles - halves, middles + halves], -1) / scale, scores


def _prepared(model: ov.Model, size: Sequence[int]) -> ov.Model:
    """Taking uint8 pictures, as the other networks do."""
    model.reshape([1, 3, size[1], size[0]])
    steps = PrePostProcessor(model)
    steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
    steps.input().preprocess().convert_element_type(ov.Type.f32).scale(255)
    steps.input().model().set_layout(ov.Layout("NCHW"))
    return steps.build()


def _stated(model: ov.Model, key: str) -> object:
    """What the exporter wrote into the file."""
    if not model.has_rt_info(["framework", key]):
        return None
    try:
        return ast.literal_eval(model.get_rt_info(["framework", key]).astype(str))
    except (ValueError, SyntaxError):
        return None


def _layout(model: ov.Model, size: Sequence[int], classes: int) -> str:
    outputs = CompiledNetwork(_prepared(model, size), "")(np.zeros((1, *size[::-1], 3), np.uint8))
    shape = outputs[0].shape
    if len(shape) == 3:
        if shape[1] == 4 + classes < shape[2]:
            return "columns"
        if shape[2] == 6 and shape[1] <= _MOST_KEPT and not (outputs[0][..., 5] % 1).any():
            return "chosen"
        if shape[2] == 5 + classes:
            return "rows"
    raise ValueError(f"its output of shape {shape} is not YOLO boxes for {classes} classes")


def wrap(path: Path, folder: Path, classes: Sequence[str], renames: dict[str, str]) -> Bundle:
    """`classes` may be empty if the file names them."""
    with tempfile.TemporaryDirectory() as scratch:
        # Read from a copy, so that a model which needs files beside it fails now, not at serving.
        try:
            model = _read(Path(shutil.copyfile(path, Path(scratch, "model.onnx"))))
            shape = list(model.inputs[0].partial_shape)
            if (
                len(model.inputs) != 1
                or len(shape) != 4
                or not shape[1].compatible(ov.Dimension(3))
            ):
                raise ValueError("it does not take one batch of RGB pictures, channels first")
            stated_size = _stated(model, "imgsz")
            usual = stated_size if isinstance(stated_size, list) else [_USUAL_PX] * 2
            size = [
                s.get_length() if s.is_static else n for s, n in zip(shape[2:], usual, strict=True)
            ]
            names = list(classes) or _stated(model, "names")
            if not isinstance(names, list | dict):
                raise ValueError("it does not name its classes: give them with --classes")
            names = [
                class_name(str(n)) for n in (names.values() if isinstance(names, dict) else names)
            ]
            layout = _layout(model, size[::-1], len(names))
        except (ValueError, RuntimeError) as error:
            raise ValueError(f"{path}: {str(error).strip().splitlines()[-1]}") from error
    if unknown := renames.keys() - {*names}:
        raise ValueError(f"no class is called {min(unknown)}: there are {', '.join(names)}")
    names = [renames.get(name) or name for name in names]
    manifest = Manifest(
        DETECTOR,
        ONNX_YOLO,
        {"layout": layout},
        input_sizes=[[max(size), max(size)], size[::-1]],
        classes=names,
        thresholds=dict.fromkeys(names, _USUAL_THRESHOLD),
        training={"wrapped": path.name},
    )
    return Bundle(folder, manifest)
