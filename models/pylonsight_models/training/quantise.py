"""An INT8 copy of the detector for OpenVINO, kept only if it is as accurate."""

import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean

import numpy as np

from pylonsight_models.backends.base import cores
from pylonsight_models.backends.openvino import CompiledNetwork, convert, ov
from pylonsight_models.bundle import DETECTOR, Bundle
from pylonsight_models.datasets import Photo
from pylonsight_models.detections import Detections
from pylonsight_models.picture import Picture
from pylonsight_models.predict import open_vision
from pylonsight_models.slicing import Slicing
from pylonsight_models.training.evaluation import ap50
from pylonsight_models.training.views import Views

MOST_AP50_LOST = 0.01
_CALIBRATION_VIEWS = 300
_EXACT_CONVOLUTIONS = 5


def _left_exact(model: ov.Model) -> list[str]:
    """The first layers, which lose most in 8 bits, and all from the heads' last layers on."""
    first: list[str] = []
    last: set[str] = set()
    convolutions = 0
    for node in model.get_ordered_ops():
        name = node.get_friendly_name()
        convolutions += "Convolution" in node.get_type_name()
        sources = {
            port.get_source_output().get_node().get_friendly_name() for port in node.inputs()
        }
        if convolutions <= _EXACT_CONVOLUTIONS:
            first.append(name)
        elif ".distances/" in name or ".logits/" in name or sources & last:
            last.add(name)
    return first + sorted(last)


def quantised(bundle: Bundle, photos: list[Photo]) -> ov.Model:
    import nncf  # Only after the back end's module has turned usage reporting off.

    nncf.set_log_level(logging.ERROR)
    model = convert(bundle)
    manifest, rng = bundle.manifest, np.random.default_rng(0)
    views = Views(
        photos, manifest.classes, manifest.input_sizes[0][0], Slicing.named(manifest.slicing)
    )
    return nncf.quantize(
        model,
        nncf.Dataset([views.draw(rng)[0][None] for _ in range(_CALIBRATION_VIEWS)]),
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.IgnoredScope(names=_left_exact(model), validate=False),
        # Processors without VNNI saturate on full 8-bit weights.
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            overflow_fix=nncf.OverflowFix.ENABLE
        ),
    )


def mean_ap50(
    bundles: dict[str, Bundle], detector: CompiledNetwork, photos: Sequence[Photo]
) -> float:
    """Of the detector alone, sliced as the server slices."""
    with open_vision(bundles, "openvino-fp32", detector=detector) as vision:

        def detect(photo: Photo) -> Detections:
            picture = Picture.of(photo.read())
            return vision.slice(picture, vision.detect(picture))[0]

        with ThreadPoolExecutor(cores()) as threads:
            found = list(threads.map(detect, photos))
    return round(fmean(ap50(photos, found).values()), 4)


def add_int8(bundles: dict[str, Bundle], train: list[Photo], val: list[Photo]) -> dict[str, float]:
    """Calibrate on `train`, compare on `val`, and return both figures."""
    bundle = bundles[DETECTOR]
    model = quantised(bundle, train)
    figures = {
        "fp32": mean_ap50(bundles, CompiledNetwork(convert(bundle), "fp32"), val),
        "int8": mean_ap50(bundles, CompiledNetwork(model, "int8"), val),
    }
    if figures["fp32"] - figures["int8"] >= MOST_AP50_LOST:
        raise ValueError(
            f"INT8 lowers mean AP50 from {figures['fp32']} to {figures['int8']}: not kept"
        )
    ov.save_model(model, bundle.int8, compress_to_fp16=False)
    bundle.manifest.accuracy["mean_ap50_on_val"] = figures
    bundle.manifest.write(bundle.folder)
    return figures
