"""Training of the second look, and calibration of its thresholds."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional

from pylonsight_models.arrays import Array, Image
from pylonsight_models.classes import DISC_DEFECTS, INSULATOR, STRING_DEFECTS
from pylonsight_models.crops import PATCH_PX
from pylonsight_models.datasets import Photo
from pylonsight_models.detections import Detections, points_in, sides
from pylonsight_models.looking import look_at
from pylonsight_models.networks.second_look import BOX, BROKEN, SecondLook
from pylonsight_models.picture import Picture
from pylonsight_models.training.feeding import Batch, Feed
from pylonsight_models.training.loop import Budget, Run, device, fit
from pylonsight_models.training.presets import Recipe
from pylonsight_models.training.string_views import StringView, StringViews
from pylonsight_models.training.thresholds import for_defect
from pylonsight_models.training.tuning import rate_shares

_MAP_OF_KIND = np.array([0, 0, 1])
"""Sources disagree on missing and broken discs, so the two share one heat map."""
_KINDS_OF_MAP = (DISC_DEFECTS, ("flashover",))
_CALIBRATION_PHOTOS = 160
"""At most, of each source."""
STRING_PX = 128
"""A shorter string is not looked at."""


def _targets(view: StringView) -> Array:
    """(10, rows, columns): two heat maps, kind, box, the weight of those, two masks."""
    rows, columns = (side // PATCH_PX for side in view.image.shape[:2])
    grid = np.stack(np.meshgrid(np.arange(columns), np.arange(rows)), -1) + 0.5
    targets = np.zeros((10, rows, columns), np.float32)
    labelled = np.array([bool(view.photo.labelled & {*kinds}) for kinds in _KINDS_OF_MAP])
    ignored = points_in(grid.reshape(-1, 2) * PATCH_PX, view.ignore).any(1)
    targets[8:] = labelled[:, None, None] & ~ignored.reshape(rows, columns)
    for box, kind in zip(view.xyxy / PATCH_PX, view.kinds, strict=True):
        size = np.maximum(box[2:] - box[:2], 0.5)
        offset = (box[:2] + box[2:]) / 2 - grid
        bump = np.exp(-0.5 * ((offset / np.maximum(size / 4, 0.6)) ** 2).sum(-1))
        bump /= bump.max()
        heat = _MAP_OF_KIND[kind]
        targets[heat] = np.maximum(targets[heat], bump)
        near = bump > np.maximum(targets[7], 0.3)
        targets[BROKEN, near] = (0, 1, 0.5)[kind]
        targets[3:5, near] = offset[near].T
        targets[5:7, near] = np.log(size)[:, None]
        targets[7, near] = bump[near]
    return targets


def _loss(maps: Tensor, targets: Tensor) -> Tensor:
    logits, heat, weight = maps[:, :2], targets[:, :2], targets[:, 7]
    focus = (logits.sigmoid() - heat).abs() ** 1.5 * targets[:, 8:]
    naming = functional.binary_cross_entropy_with_logits(logits, heat, reduction="none") * focus
    kind = functional.binary_cross_entropy_with_logits(
        maps[:, BROKEN], targets[:, BROKEN], reduction="none"
    )
    box = (maps[:, BOX] - targets[:, BOX]).abs().sum(1)
    return (naming.sum() + ((0.1 * kind + 0.1 * box) * weight).sum()) / len(maps)


def train_second_look(net: SecondLook, photos: list[Photo], recipe: Recipe, budget: Budget) -> Run:
    photos = [photo for photo in photos if len(photo.boxes_of(INSULATOR))]
    if not any(len(photo.boxes_of(*STRING_DEFECTS)) for photo in photos):
        raise ValueError(f"no photo has an `insulator` and one of {', '.join(STRING_DEFECTS)}")
    views = StringViews(photos)
    net.to(device()).requires_grad_().train()
    shares = rate_shares(net.features)

    def batches(rng: Generator) -> Iterator[Batch]:
        waiting: dict[tuple[int, ...], list[StringView]] = defaultdict(list)
        while True:
            view = views.draw(rng)
            waiting[view.image.shape].append(view)
            if len(waiting[view.image.shape]) == recipe.batch:
                alike = waiting.pop(view.image.shape)
                yield np.stack([v.image for v in alike]), np.stack([_targets(v) for v in alike])

    def loss_of(images: Tensor, targets: Tensor) -> Tensor:
        return _loss(net.maps(images).float(), targets)

    def rate_of(name: str) -> float:
        return recipe.rate * shares.get(name, 1)

    return fit(net, Feed(batches, photos), loss_of, rate_of, budget)


@torch.no_grad()
def judge(net: SecondLook, photo: Photo) -> Detections:
    """As the server would, but on the labelled strings."""

    def look(crops: Sequence[Image]) -> list[tuple[Array, ...]]:
        outputs = (net(torch.from_numpy(crop)[None].to(device())) for crop in crops)
        return [(boxes[0].cpu().numpy(), scores[0].cpu().numpy()) for boxes, scores in outputs]

    strings = [box for box in photo.boxes_of(INSULATOR) if sides(box).max() >= STRING_PX]
    return look_at(Picture.of(photo.read()), strings, look)


def calibrated(net: SecondLook, photos: list[Photo]) -> dict[str, dict[str, float]]:
    """Each class's threshold, and what that finds in these photos."""
    photos = [photo for photo in photos if len(photo.boxes_of(INSULATOR))]
    sizes = Counter(photo.source for photo in photos)
    photos = [
        p for n, p in enumerate(photos) if n % math.ceil(sizes[p.source] / _CALIBRATION_PHOTOS) == 0
    ]
    found = [judge(net, photo) for photo in photos]
    return {kind: for_defect(photos, found, kinds) for kinds in _KINDS_OF_MAP for kind in kinds}
