"""INT8 for OpenVINO, kept only if it is as accurate."""

import itertools
import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean

import numpy as np
import torch

from pylonsight_models.backends import eight_bit
from pylonsight_models.backends.base import cores
from pylonsight_models.backends.openvino import CompiledNetwork, convert, traced
from pylonsight_models.backends.quiet_openvino import ops, ov
from pylonsight_models.bundle import DETECTOR, Bundle
from pylonsight_models.classes import DISC_DEFECTS, INSULATOR
from pylonsight_models.crops import StringCrop
from pylonsight_models.datasets import Photo
from pylonsight_models.detections import Detections
from pylonsight_models.networks import registry
from pylonsight_models.networks.detector import Detector
from pylonsight_models.picture import Picture
from pylonsight_models.predict import open_vision
from pylonsight_models.slicing import Slicing
from pylonsight_models.training import rounding
from pylonsight_models.training.evaluation import ap50
from pylonsight_models.training.views import Views

MOST_AP50_LOST = 0.01
_CALIBRATION_VIEWS = 300
_ROUNDING_VIEWS = 48
_EXACT_CONVOLUTIONS = 5
MOST_SCORE_CHANGE = 0.03
_STRINGS = 24


def _left_exact(model: ov.Model, leading: int) -> list[str]:
    """The first layers, which lose most in 8 bits, and all from the heads' last layers on."""
    nodes = model.get_ordered_ops()
    layers = [node.name for node in nodes if "Convolution" in node.get_type_name()]
    feeding: set[str] = set()
    for node in reversed(nodes):
        if node.name in feeding or node.name in layers:
            feeding |= {port.get_node().name for port in node.input_values()}
    first = itertools.takewhile(lambda node: node.name != layers[leading], nodes) if leading else ()
    return [node.friendly_name for node in (*first, *(n for n in nodes if n.name not in feeding))]


def _prepared(net: Detector, views: torch.Tensor) -> ov.Model:
    """So that even its first layers, which take half of its time, can be quantised."""
    rounding.take_raw_pixels(net)
    rounding.equalise(net, views)
    rounding.round_weights(net, views)
    return traced(net, views.shape[2:0:-1])


def _keep_pixels_exact(model: ov.Model) -> None:
    first = next(n for n in model.get_ordered_ops() if n.get_type_name() == "FakeQuantize")
    for port, limit in zip(first.inputs()[1:], (0, 255) * 2, strict=True):
        port.replace_source_output(ops.constant(np.float32(limit - rounding.MIDDLE_GREY)).output(0))


def quantised(bundle: Bundle, photos: list[Photo], for_video: bool = False) -> ov.Model:
    import nncf  # Only after the back end's module has turned usage reporting off.

    nncf.set_log_level(logging.ERROR)
    net, manifest = registry.load(bundle), bundle.manifest
    views = Views(
        photos, manifest.classes, manifest.input_sizes[0][0], Slicing.named(manifest.slicing)
    )
    images = views.sample(_CALIBRATION_VIEWS)
    if for_video and isinstance(net, Detector):
        model, leading = _prepared(net, images[:_ROUNDING_VIEWS]), 0
    else:
        model, leading = convert(bundle), _EXACT_CONVOLUTIONS
    model = nncf.quantize(
        model,
        nncf.Dataset(list(images.numpy()[:, None])),
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.Scope(names=_left_exact(model, leading), validate=False),
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            # Processors without VNNI saturate on full 8-bit weights.
            overflow_fix=nncf.OverflowFix.ENABLE,
            # After careful rounding it only adds a bias.
            disable_bias_correction=not leading,
        ),
    )
    if not leading:
        _keep_pixels_exact(model)
    return model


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
    if bundle.manifest.architecture == "pyramid_detector":
        model = quantised(bundle, train, for_video=True)
        figure = mean_ap50(bundles, CompiledNetwork(model, "int8"), val)
        if figures["fp32"] - figure < MOST_AP50_LOST:
            bundle.manifest.accuracy["int8_video"] = figures | {"int8": figure}
            ov.save_model(model, bundle.int8_video, compress_to_fp16=False)
    bundle.manifest.accuracy["mean_ap50_on_val"] = figures
    bundle.manifest.write(bundle.folder)
    return figures


def add_int8_ranges(bundle: Bundle, train: list[Photo]) -> dict[str, float]:
    """For a second look. Calibrate on some strings, and compare scores on as many others."""
    strings = [(photo, box) for photo in train for box in photo.boxes_of(INSULATOR)]
    if len(strings) < 2:
        raise ValueError("the second look needs photos with `insulator` boxes to be quantised")
    # Half are from photos with damage, where there are any: that is where scores matter.
    damaged = np.array([bool(len(photo.boxes_of(*DISC_DEFECTS))) for photo, _ in strings], int)
    odds = 1 / np.bincount(damaged)[damaged]
    count = min(2 * _STRINGS, len(strings))
    chosen = np.random.default_rng(0).choice(len(strings), count, False, odds / odds.sum())
    crops = [
        StringCrop.around(box).cut(Picture.of(photo.read()))[None]
        for photo, box in (strings[number] for number in chosen)
    ]
    finder = CompiledNetwork(eight_bit.range_finder(convert(bundle)), "fp32", any_shape=True)
    ranges = [np.mean(layer, 0) for layer in zip(*map(finder, crops[::2]), strict=True)]
    model = convert(bundle)
    eight_bit.quantise_linear_layers(model, ranges)
    exact, coarse = (
        np.array([network(crop)[1].max() for crop in crops[1::2]])
        for network in (CompiledNetwork(convert(bundle), "fp32"), CompiledNetwork(model, "int8"))
    )
    figures = {"mean_score_change": round(float(np.abs(exact - coarse).mean()), 4)}
    if figures["mean_score_change"] >= MOST_SCORE_CHANGE:
        raise ValueError(f"INT8 moves scores by {figures['mean_score_change']}: not kept")
    eight_bit.write_ranges(ranges, bundle.int8_video)
    bundle.manifest.accuracy["int8_video"] = figures
    bundle.manifest.write(bundle.folder)
    return figures
