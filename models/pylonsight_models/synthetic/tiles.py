"""Training pictures of towers and their hardware, with exact boxes in COCO format."""

import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import chain
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image as Pillow

from pylonsight_models.arrays import Array, Image
from pylonsight_models.backends.base import cores
from pylonsight_models.classes import CLASSES, DISC_DEFECTS, TOWER
from pylonsight_models.detections import sides
from pylonsight_models.predict import coco_file
from pylonsight_models.synthetic import lens
from pylonsight_models.synthetic.backgrounds import Backgrounds
from pylonsight_models.synthetic.camera import Camera, aim
from pylonsight_models.synthetic.choices import (
    FIRST_TRAINING_SEED,
    SEASONS,
    Plan,
    Wear,
)
from pylonsight_models.synthetic.day import Day
from pylonsight_models.synthetic.flights import station
from pylonsight_models.synthetic.kit import pick
from pylonsight_models.synthetic.labels import Label, labels
from pylonsight_models.synthetic.lines import Support
from pylonsight_models.synthetic.renderer import Renderer
from pylonsight_models.synthetic.shapes import UP, unit
from pylonsight_models.synthetic.world import World
from pylonsight_models.training.augment import log_uniform

WEAR = Wear(string=0.6, pin=0.3)
type Tile = tuple[Image, list[Label]]
TILES_PER_SCENE = 10
PORTRAITS_PER_SCENE, _PORTRAITS_PER_TOWER = 36, 6
_PHOTO_SHARE = 0.55
_FITTINGS = (*CLASSES[5:], "adjusting_plate", *DISC_DEFECTS * 3)
"""What a close-up is of. A kind that is listed twice is chosen twice as often."""


def _subject(support: Support, rng: Generator) -> tuple[Array, float, Array | None]:
    """A point to look at, the width to show round it, and an axis not to look along."""
    choice, height = rng.random(), support.structure.height
    if choice < 0.17:
        return support.middle, height * log_uniform(rng, 1.2, 5), None
    hung = pick(rng, support.sets)
    axis = unit(hung.centre - hung.origin)
    if choice < 0.3:
        return (hung.centre + support.place(UP * height * 0.8)) / 2, log_uniform(rng, 8, 32), None
    if choice < 0.62:
        return hung.centre, hung.radius * log_uniform(rng, 1.5, 5), axis
    things = [thing for thing in hung.sketched(fine=True).things if thing.kind in _FITTINGS]
    kinds = [kind for kind in _FITTINGS if any(thing.kind == kind for thing in things)]
    if not kinds:
        return hung.centre, hung.radius * 3, axis
    kind = pick(rng, kinds)
    thing = pick(rng, [thing for thing in things if thing.kind == kind])
    width = log_uniform(rng, 0.5, 1.1) if kind.startswith("pin") else log_uniform(rng, 0.9, 3.5)
    return hung.origin + thing.outline.mean(0), width, axis


def _camera(world: World, size: tuple[int, int], rng: Generator) -> Camera:
    # Tension towers have twice the sets, and most of the kinds of fitting.
    support = max((pick(rng, world.patrolled) for _ in range(2)), key=lambda s: len(s.sets))
    target, width, axis = _subject(support, rng)
    outside = support.turn[:, 1] * ((target - support.foot) @ support.turn[:, 1])
    while True:
        bearing, dip = rng.uniform(0, 2 * np.pi), np.radians(np.clip(rng.normal(16, 24), -35, 80))
        away = np.array([np.cos(bearing), np.sin(bearing), np.tan(dip)]) * np.cos(dip)
        if axis is None or (abs(away @ axis) < rng.uniform(0.4, 0.9) and away @ outside > -1):
            break
    distance = max(width * log_uniform(rng, 0.75, 2.2), log_uniform(rng, 5, 35))
    position = target + away * distance
    position[2] = max(position[2], world.land.height(position[:2]) + 12)
    field = 2 * np.arctan(width / 2 / distance)
    yaw, pitch = aim(target - position) + rng.normal(0, 0.1, 2) * field
    return Camera(position, yaw, pitch, field, size, distance, rng.normal(0, 0.03))


def _tile(
    renderer: Renderer,
    world: World,
    camera: Camera,
    season: str,
    photo: Image | None,
    rng: Generator,
) -> Tile:
    exposure = log_uniform(rng, 0.35, 1) if rng.random() < 0.25 else rng.uniform(0.85, 1.2)
    scale = lens.scenery_scale(camera) if photo is None else 0
    layers = renderer.draw(world, Day.drawn(rng, season), camera, scale, exposure)
    background = layers.scenery if photo is None else photo
    assert background is not None
    if photo is not None and camera.field < 0.3:
        background = cv2.GaussianBlur(photo, (0, 0), log_uniform(rng, 0.4, 4))
    image = lens.over(layers.hardware, background)
    image = cv2.GaussianBlur(image, (0, 0), log_uniform(rng, 0.35, 1.1))
    if rng.random() < 0.15:
        image = lens.smeared(image, rng.normal(0, 2.5, 2))
    return lens.grainy(image, rng, rng.uniform(0, 3)), labels(layers, camera)


@cache
def _renderer(size: tuple[int, int]) -> Renderer:
    """A worker process keeps one until it ends."""
    cv2.setNumThreads(0)
    return Renderer(size)


def _portrait(
    renderer: Renderer, world: World, support: Support, size: tuple[int, int], rng: Generator
) -> Tile:
    """As a patrol sees the tower on its way in, on any day."""
    along, aside = -log_uniform(rng, 20, 110), rng.uniform(15, 40)
    place = station(support, along, aside, rng.uniform(0, 14))
    distance = float(np.linalg.norm(support.middle - place))
    width = support.structure.height * rng.uniform(1.3, 1.6) * size[0] / size[1]
    field = 2 * np.arctan(width / 2 / distance)
    yaw, pitch = aim(support.middle - place)
    camera = Camera(place, yaw, pitch, field, size, distance)
    layers = renderer.draw(world, Day.drawn(rng), camera, 1)
    assert layers.scenery is not None
    return lens.over(layers.hardware, layers.scenery), labels(layers, camera)


def _write_scene(
    folder: Path,
    seed: int,
    size: tuple[int, int],
    backgrounds: Backgrounds | None,
    portraits: bool,
    parallel_m: float | None,
    numbers: range,
) -> list[tuple[dict[str, Any], list[dict[str, Any]]]]:
    """Gives each picture's COCO entry and annotations."""
    towers = PORTRAITS_PER_SCENE // _PORTRAITS_PER_TOWER if portraits else 3
    scene = FIRST_TRAINING_SEED * (seed + 1) + numbers.start
    world = World(Plan(scene, towers, WEAR, parallel_m=parallel_m))
    rng, done = np.random.default_rng([seed, numbers.start]), []
    season, types = pick(rng, SEASONS), {s.tower_id: s.outline for s in world.supports}
    group = f"synthetic-{seed}-{numbers.start}"
    for number in numbers:
        extras = {name: {"tower_type": kind} for name, kind in types.items()}
        if portraits:
            subject = world.patrolled[(number - numbers.start) // _PORTRAITS_PER_TOWER]
            extras[subject.tower_id]["identity"] = f"{group}-{subject.tower_id}"
            image, found = _portrait(_renderer(size), world, subject, size, rng)
        else:
            real = rng.random() < _PHOTO_SHARE
            photo = backgrounds.draw(rng, size) if backgrounds and real else None
            camera = _camera(world, size, rng)
            image, found = _tile(_renderer(size), world, camera, season, photo, rng)
        Pillow.fromarray(image).save(folder / _name(number), quality=int(rng.integers(60, 96)))
        entry = {"file_name": _name(number), "width": size[0], "height": size[1], "group": group}
        marks = [
            {
                "image_id": number + 1,
                "category_id": CLASSES.index(label.kind) + 1,
                "bbox": _xywh(label),
                "area": float(sides(label.xyxy).prod()),
                "iscrowd": 0,
                **(extras[label.tower_id] if label.kind == TOWER else {}),
            }
            for label in found
            if label.clear
        ]
        done.append((entry | {"ignore": [_xywh(f) for f in found if not f.clear]}, marks))
    return done


def _name(number: int) -> str:
    return f"images/{number:06}.jpg"


def _xywh(label: Label) -> list[float]:
    return [*label.xyxy[:2].tolist(), *sides(label.xyxy).tolist()]


def write_tiles(
    folder: Path,
    count: int,
    seed: int,
    size: tuple[int, int],
    backgrounds: Backgrounds | None,
    portraits: bool = False,
    parallel_m: float | None = None,
) -> Iterator[Path]:
    """Write `images/` and `train.json`. Yields each picture's path as it is done.

    `portraits` are for an embedder: each tower whole, on several days, with its identity.
    """
    (folder / "images").mkdir(parents=True, exist_ok=True)
    each = PORTRAITS_PER_SCENE if portraits else TILES_PER_SCENE
    scenes = [range(count)[n : n + each] for n in range(0, count, each)]
    images: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    with ProcessPoolExecutor(min(cores(), len(scenes)), get_context("spawn")) as workers:
        job = partial(_write_scene, folder, seed, size, backgrounds, portraits, parallel_m)
        for entry, marks in chain.from_iterable(workers.map(job, scenes)):
            images.append(entry)
            annotations += marks
            yield folder / entry["file_name"]
    document = coco_file(images, annotations, CLASSES)
    document["info"] = {"description": "Rendered by Pylonsight", "synthetic": True, "seed": seed}
    (folder / "train.json").write_text(json.dumps(document), encoding="utf-8")
