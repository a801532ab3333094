"""Training of the embedder, and calibration of its similarities on towers that it never saw."""

from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from scipy.optimize import minimize
from torch import Tensor, nn
from torch.nn import functional

from pylonsight_models.arrays import Array, Boxes, Image
from pylonsight_models.crops import tower_region
from pylonsight_models.detections import centres, sides
from pylonsight_models.networks.embedder import Embedder
from pylonsight_models.training import augment
from pylonsight_models.training.loop import device, fit
from pylonsight_models.training.photos import Photo

Sightings = list[tuple[Photo, Boxes]]

_TOWERS_PER_BATCH, _VIEWS_PER_TOWER = 12, 3
_TRIPLET_MARGIN = 0.15
_HOLD_OUT_ONE_IN = 4


def _towers(photos: list[Photo]) -> list[Sightings]:
    towers: dict[tuple[str, str], Sightings] = defaultdict(list)
    for photo in photos:
        for box, identity in zip(photo.xyxy, photo.identities, strict=True):
            if identity is not None:
                towers[photo.source, identity].append((photo, box))
    return [towers[key] for key in sorted(towers)]


def _crop(photo: Photo, box: Boxes, side: int, rng: Generator | None = None) -> Image:
    region = tower_region(box, photo.width, photo.height)
    mirror = np.ones(2)
    if rng is not None:
        region = region + np.array([1, 1, -1, -1]) * rng.uniform(-0.15, 0.25, 4) * np.tile(
            sides(region), 2
        )
        region = region.clip(0, (photo.width, photo.height) * 2)
        mirror[0] = rng.choice([-1, 1])
    scale_xy = tuple(mirror * side / sides(region))
    image = augment.render(
        photo, augment.view_matrix(centres(region), scale_xy, 0, (side, side)), (side, side)
    )
    return image if rng is None else augment.relight(image, rng, 0.5)


def _triplet_loss(vectors: Tensor, towers: Tensor) -> Tensor:
    distances = (2 - 2 * vectors @ vectors.T).clamp(min=1e-6).sqrt()
    same = towers[:, None] == towers
    gap = (distances * same).amax(1) - (distances + 4 * same).amin(1)
    return functional.relu(gap + _TRIPLET_MARGIN).mean()


@torch.no_grad()
def _calibrate(net: Embedder, towers: list[Sightings], side: int) -> dict[str, float]:
    """Enrol the first half of each tower's photos and match the rest, as a later flight would.

    A logistic fit, with matches and strangers weighted equally, turns the best similarity into
    a log likelihood ratio: `slope * (similarity - even)`.
    """

    def embed(sightings: Sightings) -> Array:
        crops = np.stack([_crop(photo, box, side) for photo, box in sightings])
        return np.asarray(net(torch.from_numpy(crops).to(device()))[0].cpu())

    # Long series from one video would outweigh every other tower.
    vectors = [embed(t[:: -(-len(t) // 10)]) for t in towers if len(t) > 1]
    queries = np.vstack([v[len(v) // 2 :] for v in vectors])
    owners = np.concatenate([[i] * (len(v) - len(v) // 2) for i, v in enumerate(vectors)])
    best = np.stack([(queries @ v[: len(v) // 2].T).max(1) for v in vectors], 1)
    same = owners[:, None] == np.arange(len(vectors))

    def cost(fitted: Array) -> float:
        ratio = fitted[0] * (best - fitted[1])
        misfit = np.logaddexp(0, -ratio[same]).mean() + np.logaddexp(0, ratio[~same]).mean()
        return float(misfit + 1e-4 * fitted[0] ** 2)

    slope, even = minimize(cost, [5.0, 0.5], method="Nelder-Mead").x
    return {
        "slope": round(float(slope), 2),
        "even": round(float(even), 3),
        "match": round(float(np.quantile(best[~same], 0.995)), 3),
        "rank_1": round(float((best.argmax(1) == owners).mean()), 3),
        "towers": len(vectors),
    }


def train_embedder(
    net: Embedder, photos: list[Photo], side: int, minutes: float, checkpoint: Path
) -> dict[str, float]:
    """Train on three towers in four; return the calibration that the others give."""
    towers = _towers(photos)
    held_out = [tower for tower in towers[::_HOLD_OUT_ONE_IN] if len(tower) > 1]
    taught = [tower for i, tower in enumerate(towers) if i % _HOLD_OUT_ONE_IN]
    if len(held_out) < 2:
        raise ValueError(
            "the embedder needs at least 8 towers with an `identity` in two photos each"
        )
    classifier = nn.Linear(net.dimensions, len(taught), bias=False)
    both = nn.ModuleDict({"net": net, "classifier": classifier}).to(device()).train()
    net.stages[0].requires_grad_(False).eval()

    def loss_of_batch(rng: Generator) -> Tensor:
        chosen = rng.permutation(len(taught))[:_TOWERS_PER_BATCH].repeat(_VIEWS_PER_TOWER)
        crops = [_crop(*taught[i][rng.integers(len(taught[i]))], side, rng) for i in chosen]
        (vectors,) = net(torch.from_numpy(np.stack(crops)).to(device()))
        labels = torch.from_numpy(chosen).to(device())
        logits = 12 * vectors @ functional.normalize(classifier.weight).T
        naming = functional.cross_entropy(logits, labels, label_smoothing=0.1)
        return naming + _triplet_loss(vectors, labels)

    fit(both, loss_of_batch, lambda name: 2e-4 if ".stages." in name else 2e-3, minutes, checkpoint)
    return _calibrate(net, held_out, side)
