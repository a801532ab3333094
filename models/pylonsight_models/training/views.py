"""Training views for a detector: whole photos, and slices of them."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from pylonsight_models.arrays import Array, Image
from pylonsight_models.classes import TOWER, TYPE_PREFIX
from pylonsight_models.datasets import Photo
from pylonsight_models.slicing import Slicing
from pylonsight_models.training import augment
from pylonsight_models.training.feeding import Batch, Feed
from pylonsight_models.training.losses import Truth

_WHOLE_SHARE = 0.42
_SYNTHETIC_SHARE = 0.35
"""Of the views, however many synthetic pictures there are beside the real ones."""


def _odds(weights: Sequence[float], photos: list[Photo]) -> Array:
    """Cumulative, with a fixed share for synthetic pictures."""
    synthetic = np.array([photo.synthetic for photo in photos], int)
    shares = np.array([1 - _SYNTHETIC_SHARE, _SYNTHETIC_SHARE])[synthetic]
    odds = np.cumsum(shares * weights / np.bincount(synthetic, weights)[synthetic])
    return np.asarray(odds / odds[-1:])


class Views:
    """Draws training views, favouring rare classes and the sources that label most."""

    def __init__(
        self, photos: list[Photo], classes: Sequence[str], input_px: int, slicing: Slicing
    ) -> None:
        self._photos, self._input_px, self._slicing = photos, input_px, slicing
        self._classes = np.array(classes)
        self._typed = {photo.source for photo in photos if any(photo.tower_types)}
        self.size = slicing.tile or (input_px, -(-input_px * 3 // 128) * 32)
        if slicing.pyramid:
            self.size = (input_px * 6 // 7 // 32 * 32, input_px * 9 // 14 // 32 * 32)
        sizes = Counter(photo.source for photo in photos)
        self._photo_odds = _odds(
            [(1 + (TOWER in p.labelled) + len(p.labelled) / 8) / sizes[p.source] for p in photos],
            photos,
        )
        self._objects = [(p, i) for p in photos for i in range(len(p.labels))]
        counts = Counter((p.source, p.labels[i]) for p, i in self._objects)
        self._object_odds = _odds(
            [max(counts[p.source, p.labels[i]], 30) ** -0.8 for p, i in self._objects],
            [photo for photo, _ in self._objects],
        )

    def draw(self, rng: Generator) -> tuple[Image, Truth]:
        whole = rng.random() < _WHOLE_SHARE or not (self._objects and self._slicing.tile)
        photo, centre, scale = self._whole(rng) if whole else self._zoomed(rng)
        stretch = augment.log_uniform(rng, 0.85, 1.18)
        degrees = rng.normal(0, 5) if rng.random() < 0.5 else 0.0
        if not whole and rng.random() < 0.2:
            degrees += rng.choice([90, 180, 270])
        scale_xy = (scale * stretch * rng.choice([-1, 1]), scale / stretch)
        matrix = augment.view_matrix(centre, scale_xy, degrees, self.size)
        image, truth = augment.render(photo, matrix, self.size), self._truth(photo, matrix)
        if len(truth.labels) and rng.random() < 0.15:
            ringed = truth.xyxy[rng.integers(len(truth.labels))]
            augment.draw_markup(image, ringed.numpy(), rng)
        return augment.relight(image, rng), truth

    def sample(self, count: int) -> Tensor:
        """The same pictures each time."""
        rng = np.random.default_rng(0)
        return torch.from_numpy(np.stack([self.draw(rng)[0] for _ in range(count)]))

    def feed(self, batch: int) -> Feed:
        """Of the pictures, and then the parts of their Truth."""

        def batches(rng: Generator) -> Iterator[Batch]:
            while True:
                images, truths = zip(*(self.draw(rng) for _ in range(batch)), strict=True)
                yield np.stack(images), *Truth.batch(truths)

        return Feed(batches, self._photos)

    def _whole(self, rng: Generator) -> tuple[Photo, Array, float]:
        photo = self._photos[self._photo_odds.searchsorted(rng.random())]
        size = np.array([photo.width, photo.height])
        scale = augment.log_uniform(rng, 0.67, 1.38) * self._input_px / size.max()
        slack = np.abs(size - np.array(self.size) / scale) / 2 + size * 0.08
        return photo, size / 2 + rng.uniform(-1, 1, 2) * slack, scale

    def _zoomed(self, rng: Generator) -> tuple[Photo, Array, float]:
        photo, index = self._objects[self._object_odds.searchsorted(rng.random())]
        box = photo.xyxy[index]
        size = np.array([photo.width, photo.height])
        low, high = 0.8, 1.25
        if self._slicing.pyramid:
            side = max(float(np.sqrt(np.prod(box[2:] - box[:2]))), 1.0)
            low = min(max(self._input_px / size.max(), 16 / side), 1.0)
            high = max(min(1.4, 220 / side), low * 1.5)
        scale = augment.log_uniform(rng, low, high)
        half = np.array(self.size) / scale / 2
        centre = (box[:2] + box[2:]) / 2 + rng.uniform(-0.75, 0.75, 2) * half
        margin = np.minimum(half * 0.85, size / 2)
        return photo, centre.clip(margin, size - margin), scale

    def _truth(self, photo: Photo, matrix: Array) -> Truth:
        """Objects that the view cuts to a sliver, or shrinks to a speck, are ignored."""
        full = augment.move_boxes(photo.xyxy, matrix)
        seen = full.clip(0, self.size * 2)
        sides = seen[:, 2:] - seen[:, :2]
        share = sides.prod(1) / (full[:, 2:] - full[:, :2]).prod(1).clip(1e-6)
        large = (sides.min(1) > 48) & (share > np.where(photo.labels == TOWER, 0.2, 0.12))
        own = photo.labels[:, None] == self._classes
        types = np.array([f"{TYPE_PREFIX}{kind}" for kind in photo.tower_types], str)
        marks = own | (types[:, None] == self._classes)
        keep = ((share > 0.35) | large) & (sides.prod(1) > 49) & (sides.min(1) > 2.5) & own.any(1)
        hide = ~keep & (share > 0)
        unjudged = augment.move_boxes(photo.ignore, matrix)
        labelled = np.isin(self._classes, list(photo.labelled))
        labelled |= np.char.startswith(self._classes, TYPE_PREFIX) & (photo.source in self._typed)

        def floats(array: Array) -> Tensor:
            return torch.tensor(array, dtype=torch.float32)

        return Truth(
            xyxy=floats(seen[keep]),
            labels=torch.tensor(own[keep].argmax(1)),
            marks=floats(marks[keep]),
            ignore=floats(np.vstack([seen[hide], unjudged])),
            ignore_classes=floats(
                np.vstack([marks[hide], np.ones((len(unjudged), len(labelled)))])
            ),
            labelled=floats(labelled),
        )
