"""Rendered scenes: what they hold, and that their labels and telemetry tell the truth."""

import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylonsight_models.classes import CLASSES, DISC_DEFECTS, TOWER
from pylonsight_models.datasets import read_folders
from pylonsight_models.detections import centres, points_in
from pylonsight_models.synthetic import lens
from pylonsight_models.synthetic.backgrounds import Backgrounds
from pylonsight_models.synthetic.camera import Camera, aim
from pylonsight_models.synthetic.choices import AIRCRAFT, DESIGNS, Outing, Plan, Wear
from pylonsight_models.synthetic.day import Day
from pylonsight_models.synthetic.flights import Flight
from pylonsight_models.synthetic.labels import labels
from pylonsight_models.synthetic.renderer import Renderer
from pylonsight_models.synthetic.telemetry import Recorder
from pylonsight_models.synthetic.world import World
from pylonsight_server.geo import Camera as Viewer
from pylonsight_server.geo import Pose, Position
from tests.support.labelled import write_coco
from tests.support.servers import json_lines, run

SIZE = (480, 360)


@pytest.fixture(scope="module")
def renderer(opengl):
    with Renderer(SIZE) as opened:
        yield opened


def view(renderer, world, target, width):
    position = target + np.array([-8, -40, 4])
    camera = Camera(position, *aim(target - position), 2 * np.arctan(width / 82), SIZE, 41)
    layers = renderer.draw(world, Day.drawn(np.random.default_rng(0)), camera, 1)
    return camera, lens.over(layers.hardware, layers.scenery), labels(layers, camera)


@pytest.mark.parametrize("design", DESIGNS)
def test_a_tower_s_box_and_the_telemetry_lead_to_its_place(design, renderer):
    world = World(Plan(5, 1, Wear(), design, parallel_m=0))
    (tower,) = world.patrolled
    camera, _, found = view(renderer, world, tower.middle, tower.structure.height * 2.4)
    (box,) = (f.xyxy for f in found if f.kind == TOWER and f.tower_id == tower.tower_id)
    ends = camera.project(tower.foot + np.outer([0, tower.structure.height], [0, 0, 1]))
    assert box[[3, 1]] == pytest.approx(ends[:, 1], abs=0.08 * (box[3] - box[1]))
    exact = Outing(gps_error_m=0, compass_bias_degrees=0, drop_outs_per_minute=0)
    reading = Recorder(world, exact, np.random.default_rng(0)).read(camera, 0)
    pose = Pose(reading.latitude, reading.longitude, heading_degrees=reading.heading_degrees)
    seen, true = (
        pose.position.towards(place)
        for place in (
            Viewer(pose, *SIZE).locate(box).position,
            Position(*world.degrees(tower.foot)),
        )
    )
    assert seen @ true / np.hypot(*seen) / np.hypot(*true) > np.cos(np.radians(4))


@pytest.mark.parametrize("material", ["glass", "porcelain"])
def test_a_damaged_disc_s_box_is_where_the_picture_differs_from_a_sound_string(material, renderer):
    plan = Plan(5, 1, Wear(string=1), "gan", material, 9, parallel_m=0)
    worlds, ratios = (World(plan), World(replace(plan, wear=Wear()))), []
    for hung in worlds[0].patrolled[0].sets:
        (_, damaged, found), (_, sound, none) = (
            view(renderer, world, hung.centre, hung.radius * 2.5) for world in worlds
        )
        assert not [f for f in none if f.kind in DISC_DEFECTS]
        change = np.abs(damaged.astype(int) - sound)
        for x, y, u, v in (f.xyxy.astype(int) for f in found if f.clear and f.kind in DISC_DEFECTS):
            ratios.append(change[y:v, x:u].mean() / change.mean())
    assert min(ratios) > 20


@settings(max_examples=6)
@given(st.integers(0, 2**32 - 1), st.sampled_from(AIRCRAFT))
def test_any_flight_looks_at_every_tower_and_stays_off_the_ground(seed, aircraft):
    world = World(Plan(seed, 3, Wear()))
    flight = Flight(world, aircraft, (1280, 720), np.random.default_rng(seed))
    cameras = [flight.camera(seconds) for seconds in np.arange(0, flight.seconds, 0.25)]
    assert all(c.position[2] > world.land.height(c.position[:2]) for c in cameras)
    for tower in world.patrolled:
        assert min(np.abs(c.project(tower.middle[None]) - (640, 360)).max() for c in cameras) < 20


def test_tiles_hold_every_fitting_and_repeat_with_their_seed(opengl, tmp_path):
    for name, count in (("a", 60), ("b", 10)):
        json_lines("models", "synthesize", tmp_path / name, "--tiles", count, "--size", "320x240")
    first, second = (read_folders([tmp_path / name]) for name in "ab")
    assert {name for p in first for name in p.labels} >= {*CLASSES} - {"flashover"}
    assert all(p.synthetic for p in first)
    assert {kind for p in first for kind in p.tower_types if kind} <= {*DESIGNS}
    for a, b in zip(first, second, strict=False):
        assert a.path.read_bytes() == b.path.read_bytes()
        assert points_in(centres(a.xyxy), np.array([[0, 0, 320, 240]])).all()
    assert json.loads((tmp_path / "a/train.json").read_text())["info"]["synthetic"]


def test_backgrounds_come_from_neither_val_photos_nor_labelled_things(tmp_path):
    grey, white = (np.full((400, 400, 3), level, np.uint8) for level in (90, 255))
    grey[:, :100] = 255
    write_coco(tmp_path, [(grey, "a", [("tower", [0, 0, 110, 400], {})])])
    write_coco(tmp_path, [(white, "b", [("tower", [0, 0, 9, 9], {})])], "val")
    backgrounds, rng = Backgrounds(tmp_path), np.random.default_rng(0)
    assert max(backgrounds.draw(rng, (64, 48)).max() for _ in range(20)) < 100


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        ((), 1, "not empty"),
        (("--size", "101x99"), 2, "even numbers"),
        (("--gps-error", "nan"), 2, "not a number"),
        (("--tiles", "3", "--towers", "2"), 2, "for a patrol"),
    ],
)
def test_a_bad_request_is_refused_and_overwrites_nothing(options, status, words, tmp_path):
    (tmp_path / "truth.csv").write_text("mine")
    assert words in run("models", "synthesize", tmp_path, *options, status=status).stderr
    assert (tmp_path / "truth.csv").read_text() == "mine"
