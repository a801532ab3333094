"""An INT8 copy of the detector for OpenVINO, kept only if it is as accurate."""

import logging
from collections.abc import Sequence
from statistics import fmean

import numpy as np

from pylonsight_models.backends.openvino import CompiledNetwork, convert, ov
from pylonsight_models.bundle import DETECTOR, Bundle
from pylonsight_models.picture import Picture
from pylonsight_models.predict import open_vision
from pylonsight_models.training.detector import Views
from pylonsight_models.training.evaluation import ap50
from pylonsight_models.training.photos import Photo

log = logging.getLogger(__name__)

MOST_AP50_LOST = 0.01
_CALIBRATION_VIEWS = 300


def quantised(bundle: Bundle, photos: list[Photo]) -> ov.Model:
    import nncf  # Only after the back end's module has turned usage reporting off.

    model = convert(bundle)
    views, rng = Views(photos), np.random.default_rng(0)
    samples = [views.draw(rng)[0][None] for _ in range(_CALIBRATION_VIEWS)]
    # Box decoding and the heads' last layers need more than 8 bits.
    exact = [
        node.get_friendly_name()
        for node in model.get_ordered_ops()
        if not node.get_friendly_name().startswith("__module.")
        and node.get_type_name() in ("Add", "Multiply", "Subtract", "Concat")
    ]
    scope = nncf.IgnoredScope(
        names=exact, patterns=[r".*\.distances/.*", r".*\.logits/.*"], validate=False
    )
    return nncf.quantize(
        model, nncf.Dataset(samples), preset=nncf.QuantizationPreset.MIXED, ignored_scope=scope
    )


def mean_ap50(
    bundles: dict[str, Bundle], detector: CompiledNetwork, photos: Sequence[Photo]
) -> float:
    """Of the detector alone, sliced as the server slices."""
    with open_vision(bundles, "openvino-fp32", detector=detector) as vision:
        pictures = (Picture.of(photo.read()) for photo in photos)
        found = [vision.slice(picture, vision.detect(picture))[0] for picture in pictures]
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
    return figures
