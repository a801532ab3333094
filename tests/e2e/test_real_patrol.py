"""The main job on real photos, with the shipped weights."""

import base64
import io
import json
import shutil

import numpy as np
import pytest
from PIL import Image

from pylonsight_models.bundle import SECOND_LOOK, SHIPPED
from pylonsight_models.detections import centres
from pylonsight_models.training.evaluation import on_defects
from tests.support.real_patrol import corners, score_names, val_photos, write_pan
from tests.support.servers import json_lines


@pytest.fixture
def names_only(tmp_path_factory, monkeypatch):
    """Second looks take most of a photo's time, and have no part in naming its towers."""
    folder = shutil.copytree(SHIPPED / SECOND_LOOK, tmp_path_factory.mktemp("models") / SECOND_LOOK)
    manifest = json.loads((folder / "manifest.json").read_text())
    manifest["limits"]["string_px"] = 10**6
    (folder / "manifest.json").write_text(json.dumps(manifest))
    monkeypatch.setenv("PYLONSIGHT_MODELS", str(folder.parent))


def test_a_flight_names_the_towers_of_a_register(real_data, tmp_path, names_only):
    patrol = real_data / "patrol"
    json_lines("towers", "import", patrol / "register.csv", "--data", tmp_path)
    events = json_lines("stream", patrol / "flight", "--data", tmp_path)
    score = score_names(events, patrol / "expected.csv")
    assert score.right >= 0.9 * score.enrolled
    assert score.wrong <= 0.02 * score.photos


def test_a_flight_without_gps_names_some_enrolled_towers(real_data, tmp_path, names_only):
    patrol = real_data / "patrol"
    json_lines("towers", "enroll", patrol / "enrol", "--no-gps", "--data", tmp_path)
    events = json_lines("stream", patrol / "flight", "--no-gps", "--data", tmp_path)
    score = score_names(events, patrol / "expected.csv")
    assert score.right >= 0.15 * score.enrolled
    assert score.ranked_first >= 0.55 * score.enrolled
    assert score.wrong <= 0.05 * score.photos


@pytest.mark.parametrize(("name", "options"), [("d100", []), ("d100", ["--live"]), ("d097", [])])
def test_a_pan_across_a_missing_disc_reports_it_once(
    name, options, real_data, shipped_server, tmp_path
):
    (photo,) = (p for p in val_photos(real_data / "photos/dvdi") if p.path.stem == name)
    disc = photo.boxes_of("disc_missing")
    y = np.clip(centres(disc)[0, 1] - 540, 0, photo.height - 1080)
    path = write_pan(
        tmp_path / "pan.mp4", photo.read(), (1920, 1080), (0, y), (photo.width - 1920, y)
    )

    events = json_lines("stream", tmp_path / "pan.mp4", "--server", shipped_server.listen, *options)

    (event,) = (event for event in events if "defect_found" in event)
    defect = event["defect_found"]
    in_photo = corners(defect["box"]) + np.tile(path[round(event["pts_seconds"] * 30)], 2)
    assert defect["kind"] == "disc_missing"
    assert on_defects(in_photo[None], disc).all()
    assert defect["position"]["latitude"] == 45
    evidence = Image.open(io.BytesIO(base64.b64decode(defect["evidence"]["jpeg"])))
    assert min(evidence.size) > 200
