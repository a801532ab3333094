"""Score thresholds, from photos that a network was not trained on."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from pylonsight_models.arrays import Array
from pylonsight_models.datasets import Photo
from pylonsight_models.detections import Detections
from pylonsight_models.training.evaluation import RECALLS, Curve, hits_and_alarms

FEWEST_OBJECTS = 5
"""Of a class, for its threshold to be set from them."""
LEAST_PRECISION = 0.7
"""A defect class that falls short raises no event unless the user asks for it."""
_HEALTHY_ALARM_SHARE = 0.02
_CHOICES = np.arange(15, 101) / 100


def balanced(curve: Curve) -> float:
    """The threshold with the best F1."""
    f1 = curve.precisions * RECALLS / (curve.precisions + RECALLS + 1e-9)
    return round(float(np.clip(curve.scores[f1.argmax()] * 0.9, 0.15, 0.5)), 2)


def for_defect(
    photos: Sequence[Photo], findings: Sequence[Detections], kinds: Sequence[str]
) -> dict[str, float]:
    """The threshold with the best F2, as a miss costs more than a false alarm, among those that
    keep quiet on every source that has no such defect. Each other source counts equally."""
    sources: dict[str, list[tuple[Array, Array]]] = defaultdict(list)
    for photo, found in zip(photos, findings, strict=True):
        sources[photo.source].append(hits_and_alarms(photo, found, kinds))
    quiet, marked = 0.0, []
    for outcomes in sources.values():
        hits, alarms = (np.concatenate(column) for column in zip(*outcomes, strict=True))
        if len(hits):
            marked.append((hits, alarms))
        else:
            loudest = [alarms.max(initial=0) for _, alarms in outcomes]
            quiet = max(quiet, float(np.quantile(loudest, 1 - _HEALTHY_ALARM_SHARE)))

    def counts(threshold: float) -> Array:
        rows = [(len(h), (h >= threshold).sum(), (a >= threshold).sum()) for h, a in marked]
        return np.array(rows, int).reshape(-1, 3).T

    def f2(threshold: float) -> float:
        defects, found, false = counts(threshold)
        return float((5 * found / (4 * defects + found + false)).sum())

    allowed = _CHOICES[quiet <= _CHOICES]
    merits = np.array([f2(threshold) for threshold in allowed])
    # Few photos leave a wide range that is equally good. Its middle is the safest.
    best = allowed[merits == merits.max()]
    threshold = float(best[len(best) // 2] if merits.max() else best[0])
    totals = map(int, counts(threshold).sum(1))
    return {"threshold": threshold, **dict(zip(("defects", "found", "false"), totals, strict=True))}


def is_precise(figures: dict[str, float]) -> bool:
    return figures["found"] >= max(LEAST_PRECISION * (figures["found"] + figures["false"]), 1)
