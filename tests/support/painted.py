"""Painted patrols, and networks that read them by colour.

They give exact ground truth, so that everything round the networks can be tested to the pixel:
gRPC, decoding, slicing, tracking, the gallery and the database are all real.
"""

import time
from dataclasses import dataclass

import cv2
import numpy as np

from pylonsight_models.classes import CLASSES

STRING, DAMAGE = (20, 220, 20), (240, 20, 20)


def ground(width, height, seed=0):
    """Grey texture at several scales, for optical flow to hold on to."""
    rng = np.random.default_rng(seed)
    layers = [
        cv2.resize(
            rng.random((height // size + 2, width // size + 2), np.float32),
            (width, height),
            interpolation=cv2.INTER_NEAREST,
        )
        for size in (7, 19, 61)
    ]
    return np.dstack([(60 + 45 * sum(layers)).astype(np.uint8)] * 3)


def paint_tower(image, x, y, width, height, look=0):
    """`look`, from 0 to 4, is what the embedder sees."""
    image[y : y + height, x : x + width] = (10 + 25 * look, 20, 240)


def paint_string(image, x, y, length=300, damage_at=()):
    image[y : y + 44, x : x + length] = STRING
    for offset in damage_at:
        image[y + 8 : y + 36, x + offset : x + offset + 24] = DAMAGE


def _masks(image):
    red, green, blue = (image[..., i] for i in range(3))
    damage = (red > 170) & (green < 110) & (blue < 110)
    string = (red > 120) & (blue < 70) | (green > 110) & (blue < 70) | damage
    return (blue > 190) & (green < 70), string, damage


def _cells(masks_by_class, classes):
    boxes, scores = np.zeros((64, 4), np.float32), np.zeros((64, classes), np.float32)
    blobs = [
        (kind, stats)
        for kind, mask in masks_by_class.items()
        for stats in cv2.connectedComponentsWithStats(mask.astype(np.uint8))[2][1:]
        if stats[4] >= 12
    ]
    for row, (kind, (x, y, width, height, _)) in enumerate(blobs[:64]):
        boxes[row], scores[row, kind] = (x, y, x + width, y + height), 0.9
    return boxes, scores


def _detect(image):
    tower, string, _ = _masks(image)
    return _cells({CLASSES.index("tower"): tower, CLASSES.index("insulator"): string}, len(CLASSES))


def _look(image):
    return _cells({0: _masks(image)[2]}, 3)


def _embed(image):
    image = image[:, len(image) :]  # The tower, without its surroundings.
    reds = image[_masks(image)[0]][:, 0]
    vector = np.zeros(128, np.float32)
    vector[round((np.median(reds) - 10) / 25) if len(reds) else 127] = 1
    return (vector,)


@dataclass
class PaintedNetwork:
    read: object
    seconds: float = 0
    precision = "painted"

    def __call__(self, images):
        time.sleep(self.seconds)
        return tuple(map(np.stack, zip(*map(self.read, images), strict=True)))


@dataclass
class PaintedBackend:
    detector_seconds: float = 0
    look_seconds: float = 0
    name = "painted"
    max_batch = 1
    workers = 1

    def load(self, bundle):
        if bundle.manifest.role == "detector":
            return PaintedNetwork(_detect, self.detector_seconds)
        if bundle.manifest.role == "second_look":
            return PaintedNetwork(_look, self.look_seconds)
        return PaintedNetwork(_embed)
