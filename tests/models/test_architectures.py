"""Each architecture learns a tiny set from random weights, and is then served by OpenVINO."""

import numpy as np
import pytest
import torch
from torch.utils.flop_counter import FlopCounterMode

from pylonsight_models.bundle import DETECTOR, EMBEDDER, SECOND_LOOK, open_bundles
from pylonsight_models.datasets import read_folders
from pylonsight_models.detections import Detections
from pylonsight_models.networks import registry
from pylonsight_models.picture import Picture
from pylonsight_models.predict import open_vision
from pylonsight_models.training import recipes, string_views
from pylonsight_models.training.assessment import assess
from pylonsight_models.training.evaluation import ap50, on_defects
from pylonsight_models.training.loop import Budget
from pylonsight_models.training.presets import PRESETS
from tests.support.labelled import damaged_strings, known_towers, tiny_scenes, write_coco

THIN = {"width": "32", "depth": "1", "rate": "0.003"}
CHANGES = {
    "fcos": THIN | {"backbone": "resnet10t"},
    "fcos-rfi": THIN | {"backbone": "resnet10t"},
    "fcos-laa": THIN | {"backbone": "resnet10t"},
    "fcos-rfi-laa": THIN,
}


def presets(role):
    return pytest.mark.parametrize("name", [n for n, r in PRESETS.items() if r.role == role])


def trained(name, scenes, changes, steps, folder):
    photos, recipe = read_folders([write_coco(folder / "photos", list(scenes))]), PRESETS[name]
    budget = Budget(folder / "checkpoint.pt", steps=steps)
    job = recipes.Job(recipe.changed(changes), photos, budget, pretrained=False)
    _, run = recipes.train(job, folder / recipe.role)
    (folder / "checkpoint.pt").unlink(missing_ok=True)
    return photos, run, open_bundles(folder)


@presets(DETECTOR)
def test_a_detector_learns_and_serves(name, tmp_path):
    changes = {"input_px": "96", "slicing": "none", "batch": "4"} | CHANGES.get(name, {})
    photos, _, bundles = trained(name, tiny_scenes(), changes, 120, tmp_path)
    with open_vision(bundles, "openvino") as vision:
        found = [vision.detect(Picture.of(photo.read())) for photo in photos]
    assert min(ap50(photos, found).values()) > 0.7


@presets(EMBEDDER)
def test_a_matching_network_learns_and_serves(name, tmp_path):
    changes = {"input_px": "96" if "inception" in name else "64"}
    changes |= {} if name == "statistics" else {"batch": "12"}
    steps = 60
    if name == "mobilenet":  # It has no shortcuts, and starts slowly.
        changes, steps = changes | {"batch": "24", "rate": "0.004"}, 120
    photos, run, bundles = trained(name, known_towers(), changes, steps, tmp_path)
    with open_vision(bundles, "openvino") as vision:
        figures = assess(vision, photos, {}).tables["matching"]["photos"]
    assert name == "statistics" or np.mean(run.losses[-10:]) < 0.7 * np.mean(run.losses[:5])
    assert figures["rank_1"] > 0.5


@presets(SECOND_LOOK)
def test_a_second_look_learns_and_serves(name, tmp_path, monkeypatch):
    monkeypatch.setattr(string_views, "_VIEWS_PER_KIND", 18)
    changes = {"taps": "[1]", "heads": "2", "width": "16", "batch": "4", "rate": "0.01"}
    photos, _, bundles = trained(name, damaged_strings(), changes, 300, tmp_path)
    figures = bundles[SECOND_LOOK].manifest.accuracy["held_out"]["damaged_disc"]
    assert figures["found"] >= 5
    with open_vision(bundles, "openvino") as vision:
        strings = Detections(photos[0].xyxy, np.ones(3), photos[0].labels)
        found = vision.inspect(Picture.of(photos[0].read()), strings, lambda *_: False).findings
    assert on_defects(found.xyxy[:1], photos[0].boxes_of("disc_missing")).all()


@pytest.mark.parametrize(
    ("name", "gflops"),
    [("yolov5n", 4.3), ("yolov5n-conv", 3.6), ("yolov5n-c2f", 4.8), ("yolov8s", 28.7)],
)
def test_a_detector_costs_what_the_tower_paper_s_table_5_says(name, gflops):
    net = registry.build(PRESETS[name].network, PRESETS[name].arguments | {"classes": 8}).eval()
    with FlopCounterMode(display=False) as counter, torch.no_grad():
        net(torch.zeros(1, 640, 640, 3, dtype=torch.uint8))
    assert counter.get_total_flops() / 1e9 == pytest.approx(gflops, rel=0.05)
