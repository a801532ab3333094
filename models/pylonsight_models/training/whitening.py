"""The statistics embedder's projections, in closed form.

Each keeps the directions in which towers differ most, against how much one tower's photos do.
"""

import copy
from collections.abc import Sequence

import numpy as np
import torch
from scipy.linalg import eigh
from torch import Tensor, nn

from pylonsight_models.arrays import Array
from pylonsight_models.networks.statistics import StatisticsEmbedder
from pylonsight_models.training import retrieval
from pylonsight_models.training.embedder import Trained, crop_of, is_query, too_few_towers
from pylonsight_models.training.loop import Run, device
from pylonsight_models.training.retrieval import Sightings

_COMPONENTS = 256
_SHRINKAGE = {False: 0.25, True: 2.0}
"""Towards no whitening. It is strong for a taught network, which has much to lose."""
_SYNTHETIC_TRUST = 0.4
_COLOURS = 1
_FOLDS = 4
Statistics = list[Tensor]
"""Of one tower: (photos, features) for each layer."""


def _fit(layer: nn.Module, towers: Sequence[Array], real: Array, alike: bool, taught: bool) -> None:
    """`alike` says that the features share a unit. A taught layer keeps its span.

    Rendered towers teach what light and season change. That they look rendered must not count.
    """
    weight, bias = layer.get_parameter("weight"), layer.get_parameter("bias")
    everything, real = np.vstack(towers), np.repeat(real | ~real.any(), [len(t) for t in towers])
    centre = everything[real].mean(0)
    rendered = everything[~real if not real.all() else real].mean(0)
    trust = np.where(real, 1, _SYNTHETIC_TRUST**0.5)[:, None]
    varying = (everything - np.where(real[:, None], centre, rendered)) * trust
    if taught:
        basis = weight.cpu().numpy().T.astype(float)
    else:
        spread = varying.std(0)
        spread = np.ones_like(spread) if alike else spread + 0.1 * spread.mean() + 1e-9
        axes = np.linalg.svd(varying / spread, full_matrices=False)[2][:_COMPONENTS]
        basis = axes.T / spread[:, None]
    own = np.vstack([photos - photos.mean(0) for photos in towers]) * trust @ basis
    within, gap = own.T @ own / len(own), (centre - rendered) @ basis
    within += np.eye(len(within)) * (_SHRINKAGE[taught] * within.diagonal().mean() + 1e-9)
    within += 0.1 * np.outer(gap, gap)
    found = (basis @ eigh(np.cov((varying @ basis).T), within)[1][:, ::-1]).T[: len(weight)]
    # The weights are stored in half precision, whose range is small.
    weight.zero_()[: len(found)] = torch.from_numpy(found / np.abs(found).max()).half()
    bias.copy_(-weight.double() @ torch.from_numpy(centre).to(weight.device))


@torch.no_grad()
def whiten(
    net: StatisticsEmbedder, towers: list[Sightings], size: Sequence[int], taught: bool
) -> Trained:
    """Fit on every tower. The calibration comes from fits that each leave a quarter out."""
    towers = [retrieval.thinned(tower) for tower in towers if len(tower) > 1]
    if len(towers) < 2 * _FOLDS:
        raise too_few_towers()
    net.to(device()).eval()
    start = copy.deepcopy(net.whiten.state_dict())
    crops = (np.stack([crop_of(*sighting, size) for sighting in tower]) for tower in towers)
    measured = [net.statistics(torch.from_numpy(batch).to(device())) for batch in crops]

    real = np.array([not tower[0][0].synthetic for tower in towers])

    def fit(lessons: list[Statistics], rows: Array) -> None:
        net.whiten.load_state_dict(start)
        for n, layer in enumerate(net.whiten):
            features = [lessons[i][n].double().cpu().numpy() for i in rows]
            _fit(layer, features, real[rows], n == _COLOURS, taught)

    def vectors(tower: Statistics) -> Array:
        return net.vectors(tower).cpu().numpy()

    sources = np.array([tower[0][0].source for tower in towers])
    folds = np.zeros(len(towers), int)
    for source in set(sources):
        # Neighbours stay together: it is from them that a tower must be told.
        ours = sources == source
        folds[ours] = np.arange(ours.sum()) * _FOLDS // ours.sum()
    unseen: dict[str, list[list[Array]]] = {}
    for fold in range(_FOLDS):
        fit(measured, np.flatnonzero(folds != fold))
        for source in np.unique(sources[folds == fold]).tolist():
            rows = np.flatnonzero((folds == fold) & (sources == source))
            unseen.setdefault(source, []).append([vectors(measured[i]) for i in rows])
    asked = [is_query(np.arange(len(tower))) for tower in towers]
    lessons = [[part[~ask] for part in tower] for tower, ask in zip(measured, asked, strict=True)]
    fit(lessons, np.arange(len(towers)))
    familiar: dict[str, list[Array]] = {}
    for source, tower in zip(sources.tolist(), measured, strict=True):
        familiar.setdefault(source, []).append(vectors(tower))
    return Trained.of(Run(), unseen, familiar)
