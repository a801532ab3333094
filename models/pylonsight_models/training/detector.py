"""Training of the detector on whole photos and on zoomed views of their objects."""

from collections import Counter
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from pylonsight_models.arrays import Array, Image
from pylonsight_models.classes import CLASSES, TOWER
from pylonsight_models.networks.detector import Detector
from pylonsight_models.training import augment
from pylonsight_models.training.detector_loss import Truth, detection_loss
from pylonsight_models.training.loop import device, fit
from pylonsight_models.training.photos import Photo

_VIEW = (384, 288)
_BATCH = 12
_WHOLE_SHARE = 0.42


class Views:
    """Draws training views, favouring rare classes and the sources that label most."""

    def __init__(self, photos: list[Photo]) -> None:
        self._photos = photos
        sizes = Counter(photo.source for photo in photos)
        weights = np.array(
            [(1 + p.labelled[0] + p.labelled.sum() / 8) / sizes[p.source] for p in photos]
        )
        self._photo_odds = weights / weights.sum()
        self._objects = [(p, i) for p in photos for i in range(len(p.labels))]
        counts = Counter((p.source, p.labels[i]) for p, i in self._objects)
        weights = np.array(
            [max(counts[p.source, p.labels[i]], 30) ** -0.8 for p, i in self._objects]
        )
        self._object_odds = weights / weights.sum()

    def draw(self, rng: Generator) -> tuple[Image, Truth]:
        whole = rng.random() < _WHOLE_SHARE or not self._objects
        photo, centre, scale = self._whole(rng) if whole else self._zoomed(rng)
        stretch = augment.log_uniform(rng, 0.85, 1.18)
        degrees = rng.normal(0, 5) if rng.random() < 0.5 else 0.0
        if not whole and rng.random() < 0.2:
            degrees += rng.choice([90, 180, 270])
        scale_xy = (scale * stretch * rng.choice([-1, 1]), scale / stretch)
        matrix = augment.view_matrix(centre, scale_xy, degrees, _VIEW)
        image = augment.render(photo, matrix, _VIEW)
        truth = _truth(photo, matrix)
        if len(truth.labels) and rng.random() < 0.15:
            augment.draw_markup(
                image, truth.xyxy[rng.integers(len(truth.labels))].cpu().numpy(), rng
            )
        return augment.relight(image, rng), truth

    def _whole(self, rng: Generator) -> tuple[Photo, Array, float]:
        photo = self._photos[rng.choice(len(self._photos), p=self._photo_odds)]
        size = np.array([photo.width, photo.height])
        scale = augment.log_uniform(rng, 300, 620) / size.max()
        slack = np.abs(size - np.array(_VIEW) / scale) / 2 + size * 0.08
        return photo, size / 2 + rng.uniform(-1, 1, 2) * slack, scale

    def _zoomed(self, rng: Generator) -> tuple[Photo, Array, float]:
        photo, index = self._objects[rng.choice(len(self._objects), p=self._object_odds)]
        box = photo.xyxy[index]
        size = np.array([photo.width, photo.height])
        side = max(float(np.sqrt(np.prod(box[2:] - box[:2]))), 1.0)
        low = min(max(450 / size.max(), 16 / side), 1.0)
        high = max(min(1.4, 220 / side), low * 1.5)
        scale = augment.log_uniform(rng, low, high)
        half = np.array(_VIEW) / scale / 2
        centre = (box[:2] + box[2:]) / 2 + rng.uniform(-0.75, 0.75, 2) * half
        margin = np.minimum(half * 0.85, size / 2)
        return photo, centre.clip(margin, size - margin), scale


def _truth(photo: Photo, matrix: Array) -> Truth:
    """Objects that the view cuts to a sliver, or shrinks to a speck, are ignored."""
    full = augment.move_boxes(photo.xyxy, matrix)
    seen = full.clip(0, _VIEW * 2)
    sides = seen[:, 2:] - seen[:, :2]
    share = sides.prod(1) / (full[:, 2:] - full[:, :2]).prod(1).clip(1e-6)
    large = (sides.min(1) > 48) & (
        share > np.where(photo.labels == CLASSES.index(TOWER), 0.2, 0.12)
    )
    keep = ((share > 0.35) | large) & (sides.prod(1) > 49) & (sides.min(1) > 2.5)
    hide = ~keep & (share > 0)
    unjudged = augment.move_boxes(photo.ignore, matrix)
    hidden = np.vstack(
        [np.eye(len(CLASSES))[photo.labels[hide]], np.ones((len(unjudged), len(CLASSES)))]
    )

    def floats(array: Array) -> Tensor:
        return torch.tensor(array, dtype=torch.float32, device=device())

    return Truth(
        xyxy=floats(seen[keep]),
        labels=torch.tensor(photo.labels[keep], device=device()),
        ignore=floats(np.vstack([seen[hide], unjudged])),
        ignore_classes=floats(hidden),
        labelled=floats(photo.labelled),
    )


def train_detector(net: Detector, photos: list[Photo], minutes: float, checkpoint: Path) -> int:
    views = Views(photos)
    net.to(device(), memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    # The first stage holds generic edge filters and costs most to train.
    net.stages[0].requires_grad_(False).eval()

    def loss_of_batch(rng: Generator) -> Tensor:
        images, truths = zip(*(views.draw(rng) for _ in range(_BATCH)), strict=True)
        batch = torch.from_numpy(np.stack(images)).to(device())
        return detection_loss(*net.cells(batch), list(truths))

    def rate_of(name: str) -> float:
        return 6e-4 if name.startswith("stages.") else 2e-3

    return fit(net, loss_of_batch, rate_of, minutes, checkpoint)
