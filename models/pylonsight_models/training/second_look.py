"""Training of the second look's heads on frozen features, and calibration of its thresholds."""

import logging
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from pylonsight_models.arrays import Array, Image
from pylonsight_models.classes import DISC_DEFECTS, INSULATOR, STRING_DEFECTS
from pylonsight_models.crops import PATCH_PX
from pylonsight_models.datasets import Photo, site_folds
from pylonsight_models.detections import Detections, points_in, sides
from pylonsight_models.looking import look_at
from pylonsight_models.networks.second_look import BOX, BROKEN, SecondLook, decode, vote
from pylonsight_models.picture import Picture
from pylonsight_models.training.feeding import Batch, Feed
from pylonsight_models.training.loop import Budget, Run, device, fit, has_half_precision
from pylonsight_models.training.presets import Recipe
from pylonsight_models.training.string_views import StringView, close_views, string_views
from pylonsight_models.training.thresholds import for_defect

log = logging.getLogger(__name__)

_MAP_OF_KIND = np.array([0, 0, 1])
"""Sources disagree on missing and broken discs, so the two share one heat map."""
_KINDS_OF_MAP = (DISC_DEFECTS, ("flashover",))
_FOLDS = 3
_CALIBRATION_PHOTOS = 160
"""At most, of each source."""
STRING_PX = 128
"""A shorter string is not looked at."""


@dataclass(frozen=True)
class Example:
    features: Tensor
    view: StringView

    @cached_property
    def labelled(self) -> Array:
        """For each heat map, whether this photo's source marks it."""
        return np.array([bool(self.view.photo.labelled & {*kinds}) for kinds in _KINDS_OF_MAP])

    @cached_property
    def targets(self) -> Tensor:
        """(10, rows, columns): two heat maps, kind, box, the weight of those, two masks."""
        _, rows, columns = self.features.shape
        grid = np.stack(np.meshgrid(np.arange(columns), np.arange(rows)), -1) + 0.5
        targets = np.zeros((10, rows, columns), np.float32)
        ignored = points_in(grid.reshape(-1, 2) * PATCH_PX, self.view.ignore).any(1)
        targets[8:] = self.labelled[:, None, None] & ~ignored.reshape(rows, columns)
        for box, kind in zip(self.view.xyxy / PATCH_PX, self.view.kinds, strict=True):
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
        return torch.from_numpy(targets)


def _loss(maps: Tensor, targets: Tensor) -> Tensor:
    logits, heat, weight = maps[:, :2], targets[:, :2], targets[:, 7]
    focus = (logits.sigmoid() - heat).abs() ** 1.5 * targets[:, 8:]
    naming = functional.binary_cross_entropy_with_logits(logits, heat, reduction="none") * focus
    kind = functional.binary_cross_entropy_with_logits(
        maps[:, BROKEN], targets[:, BROKEN], reduction="none"
    )
    box = (maps[:, BOX] - targets[:, BOX]).abs().sum(1)
    return (naming.sum() + ((0.1 * kind + 0.1 * box) * weight).sum()) / len(maps)


def fit_head(head: nn.Module, examples: list[Example], recipe: Recipe, budget: Budget) -> Run:
    shapes: dict[torch.Size, list[Example]] = {}
    for example in examples:
        shapes.setdefault(example.features.shape, []).append(example)
    head.to(device()).requires_grad_().train()

    def batches(rng: Generator) -> Iterator[Batch]:
        while True:
            alike = shapes[examples[rng.integers(len(examples))].features.shape]
            batch = [alike[i] for i in rng.integers(len(alike), size=recipe.batch)]
            features = torch.stack([e.features.permute(1, 2, 0) for e in batch])
            yield features, torch.stack([e.targets for e in batch])

    def loss_of(features: Tensor, targets: Tensor) -> Tensor:
        features = features if has_half_precision() else features.float()
        kept = functional.dropout(torch.ones_like(features[:, :1, :1]), 0.25)
        return _loss(head(features.mul_(kept).permute(0, 3, 1, 2)).float(), targets)

    return fit(head, Feed(batches), loss_of, lambda _: recipe.rate, budget)


@torch.no_grad()
def _features(net: SecondLook, image: Image) -> Tensor:
    with torch.autocast(device().type, enabled=has_half_precision()):
        features: Tensor = net.features(torch.from_numpy(image)[None].to(device()))
    return features.float()


def extract(net: SecondLook, photos: list[Photo]) -> list[Example]:
    examples = []
    for seed, views in enumerate((string_views, close_views)):
        for image, view in views(photos, np.random.default_rng(seed)):
            examples.append(Example(_features(net, image)[0].bfloat16().cpu(), view))
            if len(examples) % 200 == 0:
                log.info("features of %d string crops", len(examples))
    return examples


@torch.no_grad()
def judge(net: SecondLook, heads: Sequence[nn.Module], photo: Photo) -> Detections:
    """As the server would, but on the labelled strings."""

    def look(crops: Sequence[Image]) -> list[tuple[Array, ...]]:
        outputs = (decode(vote(heads, _features(net, crop))) for crop in crops)
        return [(boxes[0].cpu().numpy(), scores[0].cpu().numpy()) for boxes, scores in outputs]

    strings = [box for box in photo.boxes_of(INSULATOR) if sides(box).max() >= STRING_PX]
    return look_at(Picture.of(photo.read()), strings, look)


def train_second_look(
    net: SecondLook, photos: list[Photo], recipe: Recipe, budget: Budget
) -> tuple[Run, dict[str, dict[str, float]]]:
    """Train each head without one fold of the real sites. Gives each class's figures on those."""
    net.to(device()).eval()
    photos = [photo for photo in photos if len(photo.boxes_of(INSULATOR))]
    if not any(len(photo.boxes_of(*STRING_DEFECTS)) for photo in photos):
        raise ValueError(f"no photo has an `insulator` and one of {', '.join(STRING_DEFECTS)}")
    examples = extract(net, photos)
    real = [photo for photo in photos if not photo.synthetic] or photos
    heads, folds = list(net.heads), min(len(net.heads), _FOLDS)
    fold_of, run = site_folds(real, folds), Run()
    for number, head in enumerate(heads):
        taught = [e for e in examples if fold_of.get(e.view.photo.group) != number % folds]
        if not taught:
            raise ValueError(
                "the second look needs strings of 90 pixels or more, from several sites"
            )
        part = fit_head(head, taught, recipe, budget.part(number, len(heads)))
        run = Run(run.seconds + part.seconds, run.losses + part.losses)
    log.info("calibrating thresholds on held-out sites")
    sizes = Counter(photo.source for photo in real)
    held = [
        p for n, p in enumerate(real) if n % math.ceil(sizes[p.source] / _CALIBRATION_PHOTOS) == 0
    ]
    found = [judge(net, heads[fold_of[photo.group] :: folds], photo) for photo in held]
    return run, {kind: for_defect(held, found, kinds) for kinds in _KINDS_OF_MAP for kind in kinds}
