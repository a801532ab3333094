"""Each back end against eager torch. docs/models.md states these tolerances."""

import functools
import subprocess
import sys

import numpy as np
import pytest

from pylonsight_models.backends import open_backend
from pylonsight_models.backends.torch import GPU_BATCHES, Torch
from pylonsight_models.bundle import ROLES, SHIPPED, defect_thresholds, open_bundles
from pylonsight_models.detections import iou
from pylonsight_models.picture import Picture
from pylonsight_models.predict import open_vision
from tests.support.painted import ground

SCORE_TOLERANCE = {"fp32": 0.002, "fp16": 0.03}
BUNDLES = open_bundles()
BACKENDS = {
    "openvino": lambda: open_backend("openvino-fp32"),
    "the GPU's code, on the CPU": lambda: Torch(["cpu"], True, GPU_BATCHES),
    "cuda": lambda: open_backend("cuda"),
}
ON_GPU = [pytest.param(name, marks=pytest.mark.gpu) for name in ("cuda", "tensorrt")]


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[pytest.mark.gpu] * (n == "cuda")) for n in BACKENDS]
)
def test_raw_outputs_agree_with_the_reference(name, role):
    network, reference = (
        BACKENDS[name]().load(BUNDLES[role]),
        open_backend("torch").load(BUNDLES[role]),
    )
    # Other sizes than the one that the network was traced at; half precision is slow on a CPU.
    side = {"detector": (160, 96), "embedder": (224, 160), "second_look": (140, 56)}[role]
    images = np.stack([ground(*side, seed) for seed in range(2)])
    ours, theirs = network(images), reference(images)
    tolerance = SCORE_TOLERANCE[network.precision]
    if role == "second_look":  # Which of two equal patches is the peak may differ.
        assert ours[1].max((1, 2)) == pytest.approx(theirs[1].max((1, 2)), abs=tolerance)
    else:
        assert ours[-1] == pytest.approx(theirs[-1], abs=tolerance)
    assert ours[0] == pytest.approx(theirs[0], abs=100 * tolerance, rel=tolerance)


@functools.cache
def sliced(real_data, backend, video=False):
    paths = sorted((real_data / "patrol/flight").iterdir())[::12]
    paths += sorted((real_data / "photos/dvdi/images").iterdir())[::26]
    with open_vision(BUNDLES, backend, video=video) as vision:
        pictures = [Picture.from_photo(path.read_bytes()) for path in paths]
        return [vision.slice(picture, vision.detect(picture))[0] for picture in pictures]


@pytest.mark.parametrize("name", ["openvino", *ON_GPU])
def test_the_fast_back_end_agrees_with_the_reference_on_real_photos(name, real_data):
    for video in (False, True):
        assert_alike([sliced(real_data, name, video), sliced(real_data, "torch")])


def assert_alike(results):
    for first, second in (results, results[::-1]):
        overlaps, gaps = [], []
        for ours, theirs in zip(first, second, strict=True):
            sure = ours[ours.scores >= 0.5]
            fit = iou(sure.xyxy, theirs.xyxy) * (sure.labels[:, None] == theirs.labels)
            overlaps += fit.max(1).tolist()
            gaps += np.abs(sure.scores - theirs.scores[fit.argmax(1)]).tolist()
        assert len(overlaps) > 30
        assert np.mean(np.array(overlaps) >= 0.7) >= 0.95
        assert np.mean(gaps) <= 0.05


def test_the_shipped_weights_are_small_and_raise_disc_events():
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*") if path.is_file()) < 40e6
    assert {"disc_missing", "disc_broken"} <= defect_thresholds(BUNDLES).keys()


def test_a_warm_start_loads_neither_torch_nor_usage_reporting():
    script = (
        "import sys\n"
        "from pylonsight_models.backends import start\n"
        "from pylonsight_models.bundle import open_bundles\n"
        "start('openvino', open_bundles())\n"
        "print([name for name in ('torch', 'openvino_telemetry') if sys.modules.get(name)])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
