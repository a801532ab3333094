"""Training of the second look's heads on frozen features, and calibration of its thresholds."""

import logging
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from pylonsight_models.arrays import Array
from pylonsight_models.classes import CLASSES, DISC_DEFECTS, STRING_DEFECTS
from pylonsight_models.crops import PATCH_PX
from pylonsight_models.detections import points_in
from pylonsight_models.networks.second_look import BOX, BROKEN, SecondLook, decode
from pylonsight_models.training.loop import device, fit
from pylonsight_models.training.photos import Photo, site_folds
from pylonsight_models.training.string_views import StringView, string_views

log = logging.getLogger(__name__)

_BATCH = 12
_MAP_OF_KIND = np.array([0, 0, 1])
"""Sources disagree on missing and broken discs, so the two share one heat map."""
_KINDS_OF_MAP = (DISC_DEFECTS, ("flashover",))
_HEALTHY_ALARM_SHARE = 0.01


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
    """What a head made of one view that it was not trained on, for one heat map."""

    example: Example
    found: Array
    """The best score on each labelled defect."""
    false: Array
    """The scores of the peaks that lie on no defect."""


@torch.no_grad()
def judge(head: nn.Module, example: Example, heat: int) -> Outcome:
    boxes, scores = (
        t[0].cpu().numpy() for t in decode(head(example.features[None].to(device()).float()))
    )
    scores = scores[:, heat == _MAP_OF_KIND].max(1)
    boxes, scores = boxes[scores > 0.05], scores[scores > 0.05]
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    truth = example.view.xyxy[_MAP_OF_KIND[example.view.kinds] == heat]
    on = points_in(centres, truth + np.array([-1, -1, 1, 1]) * PATCH_PX / 2)
    false = ~on.any(1) & ~points_in(centres, example.view.ignore).any(1)
    return Outcome(example, (on * scores[:, None]).max(0, initial=0), scores[false])


def calibrate(outcomes: list[Outcome], heat: int) -> dict[str, float]:
    """The threshold with the best F1 among those that keep healthy sources quiet."""
    marked = [o for o in outcomes if o.example.labelled[heat]]
    damaged = {o.example.view.photo.source for o in outcomes if len(o.example.view.kinds)}
    healthy = [
        o.false.max(initial=0) for o in outcomes if o.example.view.photo.source not in damaged
    ]
    quiet = float(np.quantile(healthy, 1 - _HEALTHY_ALARM_SHARE)) if healthy else 0.0
    found = np.concatenate([[], *(o.found for o in marked)])
    false = np.concatenate([[], *(o.false for o in marked)])

    def f1(threshold: float) -> float:
        hits = (found >= threshold).sum()
        return float(2 * hits / max(hits + len(found) + (false >= threshold).sum(), 1))

    threshold = max((t for t in np.arange(15, 101) / 100 if t >= quiet), key=f1)
    return {
        "threshold": float(threshold),
        "defects": len(found),
        "found": int((found >= threshold).sum()),
        "false": int((false >= threshold).sum()),
    }


@torch.no_grad()
def extract(net: SecondLook, photos: list[Photo]) -> list[Example]:
    net.to(device()).eval()
    examples = []
    for image, view in string_views(photos, np.random.default_rng(0)):
        features = net.features(torch.from_numpy(image)[None].to(device()))[0]
        examples.append(Example(features.half().cpu(), view))
        if len(examples) % 200 == 0:
            log.info("features of %d string crops", len(examples))
    return examples


def train_heads(
    net: SecondLook, examples: list[Example], minutes: float, checkpoint: Path
) -> dict[str, dict[str, float]]:
    """Train each head without one fold of sites; return each class's figures on those folds."""
    if not any(len(example.view.kinds) for example in examples):
        raise ValueError("no labelled insulator in these photos has a labelled defect")
    fold_of = site_folds([example.view.photo for example in examples], len(net.heads))
    outcomes: tuple[list[Outcome], list[Outcome]] = ([], [])
    for fold, head in enumerate(net.heads):
        taught = [e for e in examples if fold_of[e.view.photo.group] != fold]
        fit_head(head, taught, minutes / len(net.heads), checkpoint.with_suffix(f".{fold}.pt"))
        held_out = [e for e in examples if fold_of[e.view.photo.group] == fold and e.view.plain]
        for heat, judged in enumerate(outcomes):
            judged += [judge(head, example, heat) for example in held_out]
    figures = [calibrate(judged, heat) for heat, judged in enumerate(outcomes)]
    return {kind: figures[heat] for kind, heat in zip(STRING_DEFECTS, _MAP_OF_KIND, strict=True)}
