"""The check at start-up, the fallback, and the device code, which is the same on a CPU."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

from pylonsight_models import weights_file
from pylonsight_models.backends import check, choice, start
from pylonsight_models.backends.replay import Replica
from pylonsight_models.backends.torch import GPU_BATCHES, Torch
from pylonsight_models.bundle import DETECTOR, EMBEDDER, SECOND_LOOK, SHIPPED, Bundle, open_bundles
from pylonsight_server.engine import Engine
from pylonsight_server.metrics import Metrics
from tests.support.painted import ground

BUNDLES = open_bundles()


@pytest.fixture
def spoilt(tmp_path):
    """A detector whose INT8 copy loads and runs, but has lost some of its weights."""
    folder = shutil.copytree(SHIPPED / DETECTOR, tmp_path / DETECTOR)
    with (folder / "int8.video.bin").open("r+b") as file:
        file.seek(200_000)
        file.write(bytes(200_000))
    return BUNDLES | {DETECTOR: Bundle.open(folder)}


def test_a_back_end_that_was_asked_for_and_is_wrong_stops_the_start(spoilt):
    with pytest.raises(ValueError, match="openvino failed: its detector differs from the ref"):
        start("openvino", {DETECTOR: spoilt[DETECTOR]})


def test_an_automatic_choice_falls_back_and_says_so(spoilt, monkeypatch, caplog):
    monkeypatch.setattr(choice, "has_gpu", lambda: False)
    metrics = Metrics()
    engine = Engine(spoilt, "auto", metrics)
    engine.close()
    assert set(engine.precisions.values()) == {"fp32"}
    (cause,) = engine.fallbacks
    assert cause.startswith("openvino failed: its detector")
    assert cause in caplog.text
    assert metrics.registry.get_sample_value("pylonsight_backend_fallback") == 1


def test_the_shipped_references_are_current_and_show_something(tmp_path):
    for role, bundle in BUNDLES.items():
        check.write_reference(bundle, tmp_path / role)
        fresh, shipped = map(weights_file.read, (tmp_path / role, bundle.reference))
        assert shipped["key"].tolist() == fresh["key"].tolist()
        assert shipped["values"] == pytest.approx(fresh["values"], rel=1e-2, abs=1e-3)
        assert role == EMBEDDER or shipped["best"] > 1.5 * check.TOLERANCES["int8"]


def test_batches_are_padded_to_a_few_sizes_and_answers_are_not_overwritten():
    asked = []

    def forward_for(shape):
        asked.append(shape[0])
        output = torch.zeros(shape[0])  # As under a CUDA graph, each call writes to one place.
        return lambda images: [output.copy_(images[:, 0, 0, 0])]

    replica = Replica(forward_for, torch.device("cpu"), GPU_BATCHES)
    batches = [np.arange(n, 2 * n, dtype=np.uint8) for n in (4, 1, 3, 2, 5, 16)]
    answers = [replica(np.tile(batch[:, None, None, None], (2, 2, 3)))[0] for batch in batches]
    assert [answer.tolist() for answer in answers] == [batch.tolist() for batch in batches]
    assert sorted(asked) == list(GPU_BATCHES)


def test_several_devices_serve_several_threads():
    network = Torch(["cpu", "cpu"], False, (1, 4)).load(BUNDLES[DETECTOR])
    images = np.stack([ground(64, 64, seed) for seed in range(6)])
    alone = np.concatenate([network(image[None])[0] for image in images])
    with ThreadPoolExecutor(3) as threads:
        batches = list(threads.map(lambda n: network(images[-n:])[0], (2, 3, 6, 3, 2)))
    for boxes in batches:
        assert boxes == pytest.approx(alone[-len(boxes) :], abs=0.01)


@pytest.mark.gpu
@pytest.mark.parametrize("name", ["cuda", "tensorrt"])
def test_a_gpu_passes_its_check_at_every_size_of_batch(name):
    started = start(name, BUNDLES)
    for role in (DETECTOR, EMBEDDER, SECOND_LOOK):
        for batch in (1, 3, 16, 4, 17):
            error = check.check(started.networks[role], BUNDLES[role], batch)
            assert error <= check.TOLERANCES["fp16"]


@pytest.mark.gpu
def test_a_gpu_is_chosen_without_a_fallback():
    started = start("auto", BUNDLES)
    assert (started.backend.name, started.fallbacks) == ("tensorrt", [])
