"""Training of the second look's heads on frozen features, and calibration of its thresholds."""

import logging
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from pylonsight_models.arrays import Array, Image
from pylonsight_models.classes import CLASSES, DISC_DEFECTS, INSULATOR
from pylonsight_models.crops import PATCH_PX
from pylonsight_models.detections import Detections, centres, points_in, sides
from pylonsight_models.looking import look_at
from pylonsight_models.networks.second_look import BOX, BROKEN, SecondLook, decode
from pylonsight_models.picture import Picture
from pylonsight_models.training.evaluation import on_defects
from pylonsight_models.training.loop import device, fit
from pylonsight_models.training.photos import Photo, site_folds
from pylonsight_models.training.string_views import StringView, close_views, string_views

log = logging.getLogger(__name__)

_BATCH = 12
_MAP_OF_KIND = np.array([0, 0, 1])
"""Sources disagree on missing and broken discs, so the two share one heat map."""
_KINDS_OF_MAP = (DISC_DEFECTS, ("flashover",))
_HEALTHY_ALARM_SHARE = 0.02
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
        marked = self.view.photo.labelled
        return np.array([any(marked[CLASSES.index(k)] for k in kinds) for kinds in _KINDS_OF_MAP])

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


def fit_head(head: nn.Module, examples: list[Example], minutes: float, checkpoint: Path) -> int:
    shapes: dict[torch.Size, list[Example]] = {}
    for example in examples:
        shapes.setdefault(example.features.shape, []).append(example)
    head.to(device()).train()

    def loss_of_batch(rng: Generator) -> Tensor:
        alike = shapes[examples[rng.integers(len(examples))].features.shape]
        batch = [alike[i] for i in rng.integers(len(alike), size=_BATCH)]
        features = torch.stack([e.features.permute(1, 2, 0) for e in batch]).to(device()).float()
        kept = functional.dropout(torch.ones_like(features[:, :1, :1]), 0.25)
        maps = head(features.mul_(kept).permute(0, 3, 1, 2))
        return _loss(maps, torch.stack([e.targets for e in batch]).to(device()))

    return fit(head, loss_of_batch, lambda _: 2e-3, minutes, checkpoint)


@dataclass(frozen=True)
class Outcome:
    """What a head made of a photo from a site that it was not trained on."""

    photo: Photo
    findings: Detections

    def scores(self, kinds: tuple[str, ...]) -> tuple[Array, Array]:
        """The best score on each labelled defect, and the scores that lie on none."""
        found, truth = self.findings.of(*kinds), self.photo.boxes_of(*kinds)
        on = on_defects(found.xyxy, truth)
        false = ~on.any(1) & ~points_in(centres(found.xyxy), self.photo.ignore).any(1)
        return (on * found.scores[:, None]).max(0, initial=0), found.scores[false]


def calibrate(outcomes: list[Outcome], kinds: tuple[str, ...]) -> dict[str, float]:
    """The threshold with the best F2, as a miss costs more than a false alarm, among those that
    keep quiet on every source that has no such defect. Each other source counts equally."""
    sources: dict[str, list[tuple[Array, Array]]] = {}
    for outcome in outcomes:
        sources.setdefault(outcome.photo.source, []).append(outcome.scores(kinds))
    quiet, marked = 0.0, []
    for photos in sources.values():
        found, false = (np.concatenate(column) for column in zip(*photos, strict=True))
        if len(found):
            marked.append((found, false))
        else:
            loudest = [false.max(initial=0) for _, false in photos]
            quiet = max(quiet, float(np.quantile(loudest, 1 - _HEALTHY_ALARM_SHARE)))

    def f2(threshold: float) -> float:
        counts = [
            ((found >= threshold).sum(), len(found), (false >= threshold).sum())
            for found, false in marked
        ]
        return float(
            sum(5 * hits / (4 * defects + hits + false) for hits, defects, false in counts)
        )

    threshold = max((t for t in np.arange(15, 101) / 100 if t >= quiet), key=f2)
    return {
        "threshold": float(threshold),
        "defects": sum(len(found) for found, _ in marked),
        "found": sum(int((found >= threshold).sum()) for found, _ in marked),
        "false": sum(int((false >= threshold).sum()) for _, false in marked),
    }


@torch.no_grad()
def _features(net: SecondLook, image: Image) -> Tensor:
    features: Tensor = net.features(torch.from_numpy(image)[None].to(device()))
    return features


def extract(net: SecondLook, photos: list[Photo]) -> list[Example]:
    examples = []
    for seed, views in enumerate((string_views, close_views)):
        for image, view in views(photos, np.random.default_rng(seed)):
            examples.append(Example(_features(net, image)[0].half().cpu(), view))
            if len(examples) % 200 == 0:
                log.info("features of %d string crops", len(examples))
    return examples


@torch.no_grad()
def judge(net: SecondLook, head: nn.Module, photo: Photo) -> Outcome:
    """As the server would, but on the labelled strings."""

    def look(crops: Sequence[Image]) -> list[tuple[Array, ...]]:
        outputs = (decode(head(_features(net, crop))) for crop in crops)
        return [(boxes[0].cpu().numpy(), scores[0].cpu().numpy()) for boxes, scores in outputs]

    strings = [box for box in photo.boxes_of(INSULATOR) if sides(box).max() >= STRING_PX]
    return Outcome(photo, look_at(Picture.of(photo.read()), strings, look))


def train_second_look(
    net: SecondLook, photos: list[Photo], minutes: float, checkpoint: Path
) -> dict[str, dict[str, float]]:
    """Train each head without one fold of sites; return each class's figures on those folds."""
    net.to(device()).eval()
    photos = [photo for photo in photos if len(photo.boxes_of(INSULATOR))]
    examples = extract(net, photos)
    if not any(len(example.view.kinds) for example in examples):
        raise ValueError("no labelled insulator in these photos has a labelled defect")
    fold_of = site_folds(photos, len(net.heads))
    for fold, head in enumerate(net.heads):
        taught = [e for e in examples if fold_of[e.view.photo.group] != fold]
        fit_head(head, taught, minutes / len(net.heads), checkpoint.with_suffix(f".{fold}.pt"))
    log.info("calibrating thresholds on held-out sites")
    sizes = Counter(photo.source for photo in photos)
    outcomes = [
        judge(net, net.heads[fold_of[photo.group]], photo)
        for n, photo in enumerate(photos)
        if n % math.ceil(sizes[photo.source] / _CALIBRATION_PHOTOS) == 0
    ]
    return {kind: calibrate(outcomes, kinds) for kinds in _KINDS_OF_MAP for kind in kinds}
