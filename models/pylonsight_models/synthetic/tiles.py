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
from pylonsight_models.classes import CLASSES, DISC_DEFECTS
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
from pylonsight_models.synthetic.kit import pick
from pylonsight_models.synthetic.labels import Label, labels
from pylonsight_models.synthetic.lines import Support
from pylonsight_models.synthetic.renderer import Renderer
from pylonsight_models.synthetic.shapes import UP, unit
from pylonsight_models.synthetic.world import World
from pylonsight_models.training.augment import log_uniform

WEAR = Wear(string=0.6, pin=0.3)
TILES_PER_SCENE = 10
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
) -> tuple[Image, list[Label]]:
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


def _write_scene(
    folder: Path, seed: int, size: tuple[int, int], backgrounds: Backgrounds | None, numbers: range
) -> list[tuple[int, list[Label]]]:
    world = World(Plan(FIRST_TRAINING_SEED * (seed + 1) + numbers.start, 3, WEAR))
    rng, done = np.random.default_rng([seed, numbers.start]), []
    season = pick(rng, SEASONS)
    for number in numbers:
        real = rng.random() < _PHOTO_SHARE
        photo = backgrounds.draw(rng, size) if backgrounds and real else None
        image, found = _tile(_renderer(size), world, _camera(world, size, rng), season, photo, rng)
        Pillow.fromarray(image).save(folder / _name(number), quality=int(rng.integers(60, 96)))
        done.append((number, found))
    return done


def _name(number: int) -> str:
    return f"images/{number:06}.jpg"


def _xywh(label: Label) -> list[float]:
    return [*label.xyxy[:2].tolist(), *sides(label.xyxy).tolist()]


def write_tiles(
    folder: Path, count: int, seed: int, size: tuple[int, int], backgrounds: Backgrounds | None
) -> Iterator[Path]:
    """Write `images/` and `train.json`. Yields each picture's path as it is done."""
    (folder / "images").mkdir(parents=True, exist_ok=True)
    scenes = [range(count)[n : n + TILES_PER_SCENE] for n in range(0, count, TILES_PER_SCENE)]
    images: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    with ProcessPoolExecutor(min(cores(), len(scenes)), get_context("spawn")) as workers:
        job = partial(_write_scene, folder, seed, size, backgrounds)
        for number, found in chain.from_iterable(workers.map(job, scenes)):
            images.append(
                {
                    "file_name": _name(number),
                    "width": size[0],
                    "height": size[1],
                    "group": f"synthetic-{seed}-{number // TILES_PER_SCENE}",
                    "ignore": [_xywh(label) for label in found if not label.clear],
                }
            )
            annotations += [
                {
                    "image_id": number + 1,
                    "category_id": CLASSES.index(label.kind) + 1,
                    "bbox": _xywh(label),
                    "area": float(sides(label.xyxy).prod()),
                    "iscrowd": 0,
                }
                for label in found
                if label.clear
            ]
            yield folder / _name(number)
    document = coco_file(images, annotations, CLASSES)
    document["info"] = {"description": "Rendered by Pylonsight", "synthetic": True, "seed": seed}
    (folder / "train.json").write_text(json.dumps(document), encoding="utf-8")
