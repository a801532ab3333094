import itertools
import os
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
import torch

from pylonsight_models.bundle import FORMAT, Bundle
from pylonsight_models.datasets import hold_out, read_folders, site_folds
from pylonsight_models.detections import Detections
from pylonsight_models.networks import registry
from pylonsight_models.slicing import Slicing
from pylonsight_models.training import feeding, thresholds
from pylonsight_models.training.evaluation import ap50, defect_events
from pylonsight_models.training.feeding import Feed, batches_on
from pylonsight_models.training.loop import Budget, device, fit
from pylonsight_models.training.losses import LOSSES, Truth
from pylonsight_models.training.presets import PRESETS
from pylonsight_models.training.pruning import prune
from pylonsight_models.training.retrieval import retrieval
from pylonsight_models.training.triplets import MARGIN, as_drawn, hungarian
from pylonsight_models.training.views import Views
from tests.support.labelled import damaged_strings, write_coco


@pytest.fixture(scope="module")
def photos(tmp_path_factory):
    folder = tmp_path_factory.mktemp("photos") / "painted"
    return read_folders([write_coco(folder, list(damaged_strings(8)))])


def towards_three(budget):
    net = torch.nn.Linear(1, 1, bias=False).to(device())
    kinds = set()

    def loss(ones):
        output = net(ones)
        kinds.add(output.dtype)
        return (output.float() - 3).square().sum()

    feed = Feed(lambda rng: itertools.repeat([torch.ones(1, 1)]))
    return fit(net, feed, loss, lambda _: 0.3, budget), net.weight.item(), kinds


def test_the_loop_learns_and_resumes_without_spending_its_budget_again(tmp_path):
    budget = Budget(tmp_path / "c.pt", steps=30)
    first, _, _ = towards_three(budget)
    longer, weight, _ = towards_three(replace(budget, steps=200))
    assert (len(longer.losses), longer.losses[:30]) == (200, first.losses)
    assert weight == pytest.approx(3, abs=0.3)
    assert towards_three(replace(budget, steps=200)) == (longer, weight, set())


@pytest.mark.parametrize("half", [True, pytest.param(None, marks=pytest.mark.gpu)])
def test_the_loop_learns_in_mixed_precision(half, tmp_path):
    _, weight, kinds = towards_three(Budget(tmp_path / "c.pt", steps=200, half_precision=half))
    assert weight == pytest.approx(3, abs=0.3)
    assert kinds <= {torch.bfloat16, torch.float16}


def test_two_processes_under_torchrun_learn_one_network_from_both_their_batches(tmp_path):
    (tmp_path / "job.py").write_text(
        "import itertools, pathlib, torch\n"
        "from pylonsight_models.training.feeding import Feed\n"
        "from pylonsight_models.training.loop import Budget, fit, rank\n"
        "torch.manual_seed(0)\n"
        "net = torch.nn.Linear(1, 1, bias=False)\n"
        "loss = lambda: (net.weight - 2 - 2 * rank()).square().sum()\n"
        "feed = Feed(lambda rng: itertools.repeat([]))\n"
        "fit(net, feed, loss, lambda _: 0.3, Budget(pathlib.Path('c.pt'), steps=200))\n"
        "pathlib.Path(str(rank())).write_text(str(net.weight.item()))\n"
    )
    launch = (
        "-m torch.distributed.run --standalone --local-addr 127.0.0.1 --nproc-per-node 2 job.py"
    )
    local = {"GLOO_SOCKET_IFNAME": "lo", "CUDA_VISIBLE_DEVICES": ""}
    subprocess.run(
        [sys.executable, *launch.split()],
        cwd=tmp_path,
        env=os.environ | local,
        check=True,
        timeout=300,
    )
    first, second = (float((tmp_path / name).read_text()) for name in "01")
    assert first == second == pytest.approx(3, abs=0.3)


@pytest.mark.parametrize("name", ["pyramid", "yolov5n", "yolov8s", "fcos", "fcos-laa"])
def test_a_class_that_a_source_does_not_label_is_not_taught_as_background(name):
    recipe = PRESETS[name]
    light = {"backbone": "resnet10t", "width": 32} if "fcos" in name else {}
    net = registry.build(recipe.network, recipe.arguments | light | {"classes": 2})
    cells = net.cells(torch.zeros(2, 128, 128, 3, dtype=torch.uint8))
    cells.logits.retain_grad()
    first = torch.tensor([[1.0, 0]])
    truth = Truth(
        torch.tensor([[4.0, 4, 30, 44]]),
        torch.tensor([0]),
        first,
        torch.zeros(0, 4),
        first[:0],
        first[0],
    )
    LOSSES[recipe.loss](2)(cells, Truth.batch([truth] * 2)).backward()
    elsewhere = (cells.centres[0] > 80).any(1)
    assert (cells.logits.grad[..., 0] < 0).any()
    assert not cells.logits.grad[:, elsewhere, 1].any()


@pytest.mark.parametrize("name", ["pyramid", "yolov5n", "yolov8s", "fcos", "fcos-laa"])
def test_the_padding_of_a_batch_teaches_nothing(name, photos):
    recipe, classes = PRESETS[name], ["tower", "insulator"]
    light = {"backbone": "resnet10t", "width": 32} if "fcos" in name else {}
    net = registry.build(recipe.network, recipe.arguments | light | {"classes": 2})
    feed = Views(photos, classes, 128, Slicing(None)).feed(3)
    images, *parts = next(batches_on(torch.device("cpu"), feed, [0]))
    padded = [torch.cat([part, torch.zeros_like(part)], 1) for part in parts[:-1]]
    cells, loss = net.cells(images), LOSSES[recipe.loss](2)
    assert parts[2].any()
    torch.testing.assert_close(loss(cells, Truth(*padded, parts[-1])), loss(cells, Truth(*parts)))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has helpers")
def test_each_helper_draws_views_of_its_own(photos, monkeypatch):
    monkeypatch.setattr(feeding, "_helpers", lambda device: 2)
    feed = Views(photos, ["tower"], 128, Slicing(None)).feed(1)
    with closing(batches_on(torch.device("cpu"), feed, [0])) as batches:
        assert len({next(batches)[0].numpy().tobytes() for _ in range(6)}) == 6


@torch.no_grad()
def test_pruning_takes_channels_that_others_repeat_and_leaves_the_answers(photos):
    arguments = PRESETS["pyramid"].arguments | {"classes": 2}
    torch.manual_seed(0)
    net = registry.build("pyramid_detector", arguments).eval()
    first = next(net.chains())[0].conv.weight
    first[24:] = first[:8]
    views = Views(photos, ["tower"], 256, Slicing(None)).sample(24)
    before = net.pyramid(views[:2])[0]
    channels = prune(net, views, 1e-3)
    again = registry.build("pyramid_detector", arguments | {"channels": channels}).eval()
    again.load_state_dict(net.state_dict())
    assert channels[0] <= 24
    assert (again.pyramid(views[:2])[0] - before).norm() < 0.05 * before.norm()


def test_the_hungarian_algorithm_deals_each_anchor_its_hardest_negative():
    ends = torch.eye(2)
    vectors, towers = torch.cat([ends, ends, ends.flip(0)]), torch.tensor([0, 1, 0, 1, 2, 3])
    assert as_drawn(vectors, towers) == 0
    assert hungarian(vectors, towers) == pytest.approx(MARGIN)


def test_retrieval_measures():
    def at(*degrees):
        return np.column_stack([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])

    # The first query's own templates come first and third, and the second's second and fourth.
    figures = retrieval([at(0, 20), at(10, 30)], [at(0), at(-1)])
    assert figures["rank_1"] == 0.5
    assert figures["map"] == pytest.approx(((1 + 2 / 3) / 2 + (1 / 2 + 2 / 4) / 2) / 2, abs=1e-3)
    assert figures["map_top_3"] == pytest.approx((1 + 2 / 3 + 1 / 2) / 6, abs=1e-3)


def found(photo, *extra):
    labels = [*photo.labels, *extra]
    boxes = np.vstack([photo.xyxy, *([[400, 250, 420, 270]] * len(extra))])
    return Detections(boxes, np.linspace(0.5, 0.9, len(labels)), np.array(labels))


def test_scoring_counts_only_labelled_classes(photos):
    assert set(ap50(photos, [found(p, "damper") for p in photos]).values()) == {1}
    assert ap50(photos, [found(p, "tower") for p in photos])["tower"] == pytest.approx(0.5)
    events = defect_events(photos, [found(p, "disc_broken") for p in photos], ["disc_broken"])
    counts = events["disc"]["painted"]
    assert (counts["damaged_discs"], counts["found"], counts["false_events"]) == (8, 8, 8)


def test_a_threshold_keeps_healthy_lines_quiet(photos):
    healthy = [replace(p, source="healthy", xyxy=p.xyxy[:2], labels=p.labels[:2]) for p in photos]
    raised = [Detections(p.xyxy[2:], np.array([0.9]), p.labels[2:]) for p in photos]
    alarms = [Detections(d.xyxy, np.array([0.8]), d.labels) for d in raised]
    figures = thresholds.for_defect(photos + healthy, raised + alarms, ["disc_missing"])
    assert 0.8 < figures["threshold"] <= 0.9
    assert figures["found"] == 8


def test_folds_share_out_whole_sites(photos):
    assert sorted(np.bincount(list(site_folds(photos, 3).values()))) == [2, 3, 3]


def test_only_real_sites_are_held_out_and_each_one_whole(photos):
    many = [replace(photos[0], group=str(n // 3), synthetic=n >= 60) for n in range(120)]
    taught, held = hold_out(many, 0.2)
    assert len(held) == 12
    assert not any(photo.synthetic for photo in held)
    assert not {p.group for p in taught} & {p.group for p in held}


@pytest.mark.parametrize(
    ("manifest", "words"),
    [
        ("", "Expecting"),
        (f'{{"format": {FORMAT + 1}}}', "this release reads"),
        ('{"format": 1}', "role"),
    ],
)
def test_a_bad_bundle_names_its_fault(tmp_path, manifest, words):
    (tmp_path / "manifest.json").write_text(manifest)
    with pytest.raises(ValueError, match=words):
        Bundle.open(tmp_path)
