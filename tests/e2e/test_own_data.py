"""From a folder of labelled photos to a served model, in two commands."""

import numpy as np

from pylonsight_models.bundle import DETECTOR, open_bundles
from pylonsight_models.classes import CLASSES
from tests.support.labelled import write_coco
from tests.support.painted import ground, paint_tower
from tests.support.servers import json_lines, run, server_process

NEST = "<b>nest"


def scenes(count, seed):
    rng = np.random.default_rng(seed)
    for n in range(count):
        image, (x, y) = ground(128, 96, n), rng.integers(5, 25, 2).tolist()
        paint_tower(image, x, y, 30, 66)
        image[y : y + 30, x + 60 : x + 96] = (20, 220, 20)
        tower = ("Pylon", [x, y, 30, 66], {"tower_type": "lattice"})
        yield image, f"{seed}-{n}", [tower, (NEST, [x + 60, y, 36, 30], {})]


def test_train_then_serve(tmp_path):
    photos, own = write_coco(tmp_path / "photos", list(scenes(40, 0))), tmp_path / "own"
    write_coco(photos, list(scenes(3, 1)), "val")
    train = ("models", "train", photos, "--output", own, "--rename", "pylon=tower", "--tower-types")
    small = ("--set", "input_px=128", "--set", "slicing=none", "--set", "batch=4", "--steps", 150)

    (made,) = json_lines(*train, "--defect", f"{NEST}:minor", *small)
    with server_process(tmp_path / "data", "--models", own) as server:
        events = json_lines("stream", photos / "val0.jpg", "--server", server.listen)

    manifest = open_bundles(own)[DETECTOR].manifest
    assert len({file.stat().st_mode for file in (own / DETECTOR).iterdir()}) == 1
    assert manifest.classes == [*CLASSES, NEST, "tower:lattice"]
    assert manifest.training["photos"] == {"photos": 34}
    assert manifest.accuracy["held_out"][NEST]["found"] == 6
    (tower,), (defect,), (passed,) = (
        [event[kind] for event in events if kind in event]
        for kind in ("tower_identified", "defect_found", "tower_passed")
    )
    assert (tower["tower_type"], defect["kind"], defect["severity"]) == ("lattice", NEST, "minor")
    assert passed["model_versions"][DETECTOR] == made["version"]
    page = (own / "report.html").read_text()
    assert "&lt;b&gt;nest" in page
    assert NEST not in page
    assert "other photos or settings" in run(*train, "--steps", 150, status=1).stderr
