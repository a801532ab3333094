"""Training of an embedder, and calibration of its similarities on towers that it never saw."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.random import Generator
from scipy.optimize import minimize
from torch import Tensor, nn
from torch.nn import functional

from pylonsight_models.arrays import Array, Boxes, Image
from pylonsight_models.crops import tower_region
from pylonsight_models.datasets import Photo
from pylonsight_models.detections import centres, sides
from pylonsight_models.networks.embedder import Embedder
from pylonsight_models.networks.layers import named
from pylonsight_models.training import augment, retrieval
from pylonsight_models.training.loop import Budget, Run, device, fit
from pylonsight_models.training.presets import Recipe
from pylonsight_models.training.retrieval import Sightings
from pylonsight_models.training.triplets import TRIPLETS

_HOLD_OUT_ONE_IN = 4
_QUERY_ONE_IN = 7
"""Of a trained tower's photos. The tower paper tests on as many."""


@dataclass(frozen=True)
class Trained:
    run: Run
    calibration: dict[str, float]
    accuracy: dict[str, dict[str, float]]


def _crop(photo: Photo, box: Boxes, side: int, rng: Generator | None = None) -> Image:
    region = tower_region(box, photo.width, photo.height)
    mirror = np.ones(2)
    if rng is not None:
        inwards = np.array([1, 1, -1, -1]) * np.tile(sides(region), 2)
        region = region + inwards * rng.uniform(-0.15, 0.25, 4)
        region = region.clip(0, (photo.width, photo.height) * 2)
        mirror[0] = rng.choice([-1, 1])
    matrix = augment.view_matrix(
        centres(region), tuple(mirror * side / sides(region)), 0, (side,) * 2
    )
    return augment.render(photo, matrix, (side, side))


def _calibration(templates: list[Array], queries: list[Array]) -> dict[str, float]:
    """A logistic fit, with matches and strangers weighted equally, turns the best similarity into
    a log likelihood ratio: `slope * (similarity - even)`."""
    best = np.stack([(np.vstack(queries) @ vectors.T).max(1) for vectors in templates], 1)
    same = retrieval.owners(queries)[:, None] == np.arange(len(templates))

    def cost(fitted: Array) -> float:
        ratio = fitted[0] * (best - fitted[1])
        misfit = np.logaddexp(0, -ratio[same]).mean() + np.logaddexp(0, ratio[~same]).mean()
        return float(misfit + 1e-4 * fitted[0] ** 2)

    slope, even = minimize(cost, [5.0, 0.5], method="Nelder-Mead").x
    return {
        "slope": round(float(slope), 2),
        "even": round(float(even), 3),
        "match": round(float(np.quantile(best[~same], 0.995)), 3),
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
    net: nn.Module, photos: list[Photo], recipe: Recipe, budget: Budget, taught: bool
) -> Trained:
    """Train on three towers in four. The others give the calibration."""
    towers, side = retrieval.towers_in(photos), recipe.input_px
    strangers = [tower for tower in towers[::_HOLD_OUT_ONE_IN] if len(tower) > 1]
    if len(strangers) < 2:
        raise ValueError(
            "the embedder needs at least 8 towers with an `identity` in two photos each"
        )
    familiar = [tower for i, tower in enumerate(towers) if i % _HOLD_OUT_ONE_IN]
    lessons = [[s for n, s in enumerate(tower) if n % _QUERY_ONE_IN != 3] for tower in familiar]
    triplets = named(TRIPLETS, "loss", recipe.loss)
    classifier = nn.Linear(recipe.arguments["dimensions"], len(lessons), bias=False)
    both = nn.ModuleDict({"net": net, "classifier": classifier}).to(device()).train()
    vary = augment.as_tower_paper
    if isinstance(net, Embedder):
        vary = augment.gently
        net.stages[0].requires_grad_(not taught).train(not taught)

    def loss_of_batch(rng: Generator) -> Tensor:
        sightings, chosen = _batch(lessons, recipe, rng)
        crops = np.stack([vary(_crop(photo, box, side, rng), rng) for photo, box in sightings])
        (vectors,) = net(torch.from_numpy(crops).to(device()))
        with torch.autocast(device().type, enabled=False):
            labels = torch.from_numpy(chosen).to(device())
            logits = 12 * vectors @ functional.normalize(classifier.weight).T
            naming = functional.cross_entropy(logits, labels, label_smoothing=0.1)
            return naming + triplets(vectors, labels)

    def rate_of(name: str) -> float:
        slow = taught and name.startswith(("net.stages.", "net.backbone."))
        return recipe.rate * (0.1 if slow else 1)

    run = fit(both, loss_of_batch, rate_of, budget)

    @torch.no_grad()
    def embed(sightings: Sightings) -> Array:
        crops = (torch.from_numpy(_crop(*sighting, side))[None] for sighting in sightings)
        vectors = [net(crop.to(device()))[0].cpu().numpy() for crop in crops]
        return np.reshape(vectors, (-1, classifier.in_features))

    unseen = retrieval.halves([embed(retrieval.thinned(tower)) for tower in strangers])
    accuracy = {"held_out": retrieval.retrieval(*unseen)}
    if any(queries := [tower[3::_QUERY_ONE_IN] for tower in familiar]):
        accuracy["trained_towers"] = retrieval.retrieval(
            list(map(embed, lessons)), list(map(embed, queries))
        )
    return Trained(run, _calibration(*unseen), accuracy)
