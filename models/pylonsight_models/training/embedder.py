"""Training of an embedder, and calibration of its similarities on towers that it never saw."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.random import Generator
from scipy.optimize import minimize, minimize_scalar
from scipy.special import logsumexp
from torch import Tensor, nn
from torch.nn import functional

from pylonsight_models.arrays import Array, Boxes, Image
from pylonsight_models.crops import tower_parts, tower_region
from pylonsight_models.datasets import Photo
from pylonsight_models.detections import centres, sides
from pylonsight_models.likeness import likeness
from pylonsight_models.networks.embedder import Embedder
from pylonsight_models.networks.layers import named
from pylonsight_models.training import augment, retrieval
from pylonsight_models.training.feeding import Batch, Feed
from pylonsight_models.training.loop import Budget, Run, device, fit
from pylonsight_models.training.presets import Recipe
from pylonsight_models.training.retrieval import Halves, Sightings
from pylonsight_models.training.triplets import TRIPLETS

_HOLD_OUT_ONE_IN = 4
_NEIGHBOURS = 12
"""At most, in one comparison. Towers of one line and day are the hardest to tell apart."""
_QUERY_ONE_IN = 7
"""Of a trained tower's photos. The tower paper tests on as many."""


def is_query(number: Array) -> Array:
    """Which of a trained tower's photos are kept back, to test it as the tower paper does."""
    return np.asarray(number % _QUERY_ONE_IN == 3)


def too_few_towers() -> ValueError:
    return ValueError("the embedder needs at least 8 towers with an `identity` in two photos each")


@dataclass(frozen=True)
class Trained:
    run: Run
    calibration: dict[str, float]
    accuracy: dict[str, dict[str, dict[str, float]]]

    @classmethod
    def of(
        cls, run: Run, unseen: dict[str, list[list[Array]]], familiar: dict[str, list[Array]]
    ) -> "Trained":
        """Both hold each tower's vectors, by source. Unseen towers come in groups that compare."""
        groups = {
            source: [
                retrieval.halves(part)
                for group in whole
                for part in _neighbourhoods(group)
                if len(part) > 1
            ]
            for source, whole in unseen.items()
        }
        if not any(groups.values()):
            raise too_few_towers()
        accuracy = {
            "held_out": {s: retrieval.pooled(parts) for s, parts in groups.items() if parts},
            "trained_towers": {
                source: retrieval.retrieval(
                    [v[~is_query(np.arange(len(v)))] for v in towers],
                    [v[is_query(np.arange(len(v)))] for v in towers],
                )
                for source, towers in familiar.items()
                if any(is_query(np.arange(len(v))).any() for v in towers)
            },
        }
        return cls(run, _calibration([parts for parts in groups.values() if parts]), accuracy)


def _neighbourhoods(towers: list[Array]) -> list[list[Array]]:
    parts = np.array_split(np.arange(len(towers)), -(-len(towers) // _NEIGHBOURS))
    return [[towers[i] for i in part] for part in parts]


def crop_of(photo: Photo, box: Boxes, size: Sequence[int], rng: Generator | None = None) -> Image:
    parts, mirror = [], np.array([1 if rng is None else rng.choice([-1, 1]), 1])
    for margin, part in tower_parts(size):
        region = tower_region(box, photo.width, photo.height, margin)
        if rng is not None:
            inwards = np.array([1, 1, -1, -1]) * np.tile(sides(region), 2)
            region = region + inwards * rng.uniform(-0.15, 0.25, 4)
            region = region.clip(0, (photo.width, photo.height) * 2)
        matrix = augment.view_matrix(centres(region), tuple(mirror * part / sides(region)), 0, part)
        parts.append(augment.render(photo, matrix, part))
    return np.hstack(parts)


def _calibration(sources: list[list[Halves]]) -> dict[str, float]:
    """A logistic fit, with matches and strangers weighted equally, turns the best similarity into
    a log likelihood ratio: `slope * (similarity - even)`. Each source counts equally too."""
    owns, others, rivalries = [], [], []
    for groups in sources:
        own, other = [], []
        for templates, queries in groups:
            best = np.stack([likeness(vectors, np.vstack(queries)) for vectors in templates], 1)
            same = retrieval.owners(queries)[:, None] == np.arange(len(templates))
            own.append(best[same])
            other.append(best[~same])
            rivalries.append(best - best[same][:, None])
        owns.append(np.concatenate(own))
        others.append(np.concatenate(other))

    def cost(fitted: Array) -> float:
        misfits = [
            np.logaddexp(0, sign * fitted[0] * (best - fitted[1])).mean()
            for sign, parts in ((-1, owns), (1, others))
            for best in parts
        ]
        return float(2 * np.mean(misfits) + 1e-4 * fitted[0] ** 2)

    def confusion(slope: float) -> float:
        misfit = np.mean([logsumexp(slope * leads, axis=1).mean() for leads in rivalries])
        return float(misfit + 1e-4 * slope**2)

    slope, even = minimize(cost, [5.0, 0.5], method="Nelder-Mead").x
    return {
        "slope": round(float(slope), 2),
        "contrast": round(float(minimize_scalar(confusion, bounds=(0, 50)).x), 2),
        "even": round(float(even), 3),
        "match": round(float(np.quantile(np.concatenate(others), 0.99)), 3),
    }


def _batch(towers: list[Sightings], recipe: Recipe, rng: Generator) -> tuple[Sightings, Array]:
    """Anchors, positives, then a third part: other towers, or for `hardest` more of the same."""
    items = max(1, min(recipe.batch // 3, len(towers) // (1 if recipe.loss == "hardest" else 2)))
    order = rng.permutation(len(towers))
    third = order[:items] if recipe.loss == "hardest" else order[items : 2 * items]
    picks = {i: np.resize(rng.permutation(len(towers[i])), 3) for i in order[: 2 * items]}
    parts = (order[:items], order[:items], third)
    return [towers[i][picks[i][n]] for n, part in enumerate(parts) for i in part], np.hstack(parts)


def train_embedder(
    net: nn.Module, towers: list[Sightings], recipe: Recipe, budget: Budget, taught: bool
) -> Trained:
    """Train on three towers in four. The others give the calibration."""
    size = (recipe.input_px,) * 2
    strangers = [tower for tower in towers[::_HOLD_OUT_ONE_IN] if len(tower) > 1]
    if len(strangers) < 2:
        raise too_few_towers()
    familiar = [tower for i, tower in enumerate(towers) if i % _HOLD_OUT_ONE_IN]
    lessons = [[t[n] for n in np.flatnonzero(~is_query(np.arange(len(t))))] for t in familiar]
    triplets = named(TRIPLETS, "loss", recipe.loss)
    classifier = nn.Linear(recipe.arguments["dimensions"], len(lessons), bias=False)
    both = nn.ModuleDict({"net": net, "classifier": classifier}).to(device()).train()
    vary = augment.as_tower_paper
    if isinstance(net, Embedder):
        vary = augment.gently
        net.stages[0].requires_grad_(not taught).train(not taught)

    def batches(rng: Generator) -> Iterator[Batch]:
        while True:
            sightings, chosen = _batch(lessons, recipe, rng)
            crops = [vary(crop_of(photo, box, size, rng), rng) for photo, box in sightings]
            yield np.stack(crops), chosen

    def loss_of(crops: Tensor, labels: Tensor) -> Tensor:
        (vectors,) = net(crops)
        with torch.autocast(device().type, enabled=False):
            logits = 12 * vectors @ functional.normalize(classifier.weight).T
            naming = functional.cross_entropy(logits, labels, label_smoothing=0.1)
            return naming + triplets(vectors, labels)

    def rate_of(name: str) -> float:
        slow = taught and name.startswith(("net.stages.", "net.backbone."))
        return recipe.rate * (0.1 if slow else 1)

    run = fit(
        both,
        Feed(batches, [photo for tower in lessons for photo, _ in tower]),
        loss_of,
        rate_of,
        budget,
    )

    @torch.no_grad()
    def embedded(chosen: list[Sightings]) -> dict[str, list[Array]]:
        sources: dict[str, list[Array]] = {}
        for tower in chosen:
            crops = (torch.from_numpy(crop_of(*sighting, size))[None] for sighting in tower)
            vectors = np.vstack([net(crop.to(device()))[0].cpu().numpy() for crop in crops])
            sources.setdefault(tower[0][0].source, []).append(vectors)
        return sources

    unseen = embedded(list(map(retrieval.thinned, strangers)))
    return Trained.of(run, {s: [group] for s, group in unseen.items()}, embedded(familiar))
