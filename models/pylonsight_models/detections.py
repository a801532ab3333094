"""The one type in which boxes pass between stages, and the geometry of boxes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pylonsight_models.arrays import Array, Boxes

_LOW, _HIGH = np.array([[0, 1, 0, 1], [2, 3, 2, 3]])


def centres(xyxy: Boxes) -> Array:
    return np.asarray((xyxy[..., :2] + xyxy[..., 2:]) / 2)


def sides(xyxy: Boxes) -> Array:
    return np.asarray(np.maximum(xyxy[..., 2:] - xyxy[..., :2], 0))


def areas(xyxy: Boxes) -> Array:
    return np.asarray(sides(xyxy).prod(-1))


def grown(xyxy: Boxes, margin: float | Array) -> Boxes:
    """Boxes with `margin` added on every side: one number, or one for each box."""
    return np.asarray(xyxy + np.array([-1, -1, 1, 1]) * np.asarray(margin)[..., None])


def clipped(xyxy: Boxes, bounds: Boxes) -> Boxes:
    """The part of each box that lies in the one box `bounds`."""
    return np.asarray(np.minimum(np.maximum(xyxy, bounds[_LOW]), bounds[_HIGH]))


def intersections(a: Boxes, b: Boxes) -> Array:
    """(len(a), len(b)) shared areas."""
    width = np.minimum(a[:, None, 2], b[:, 2]) - np.maximum(a[:, None, 0], b[:, 0])
    height = np.minimum(a[:, None, 3], b[:, 3]) - np.maximum(a[:, None, 1], b[:, 1])
    return np.asarray(np.maximum(width, 0) * np.maximum(height, 0))


def iou(a: Boxes, b: Boxes) -> Array:
    shared = intersections(a, b)
    return np.asarray(shared / np.maximum(areas(a)[:, None] + areas(b) - shared, 1e-9))


def share_inside(a: Boxes, b: Boxes) -> Array:
    """(len(a), len(b)): how much of each box of `a` lies in each box of `b`."""
    return np.asarray(intersections(a, b) / np.maximum(areas(a)[:, None], 1e-9))


def points_in(xy: Array, xyxy: Boxes) -> Array:
    """(points, boxes) bool."""
    return np.asarray(((xy[:, None] >= xyxy[:, :2]) & (xy[:, None] <= xyxy[:, 2:])).all(-1))


@dataclass(frozen=True)
class Detections:
    xyxy: Boxes
    scores: Array
    """(n,) from 0 to 1."""
    labels: Array
    """(n,) class names."""

    def __post_init__(self) -> None:
        n = len(self.scores)
        if self.xyxy.shape != (n, 4) or self.labels.shape != (n,):
            raise ValueError(f"{n} scores, but boxes {self.xyxy.shape}, labels {self.labels.shape}")

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, chosen: Array) -> "Detections":
        return Detections(self.xyxy[chosen], self.scores[chosen], self.labels[chosen])

    @classmethod
    def joined(cls, parts: Sequence["Detections"] = ()) -> "Detections":
        """All of `parts` in one; with none, the empty set."""
        return cls(
            np.concatenate([np.zeros((0, 4)), *(part.xyxy for part in parts)]),
            np.concatenate([np.zeros(0), *(part.scores for part in parts)]),
            np.concatenate([np.zeros(0, str), *(part.labels for part in parts)]),
        )

    @classmethod
    def from_cells(
        cls, xyxy: Boxes, scores: Array, classes: Sequence[str], floor: float, most: int = 400
    ) -> "Detections":
        """The best `most` entries above `floor` of a network's (cells, classes) scores."""
        cells, kinds = np.divmod(np.flatnonzero(scores >= floor), scores.shape[1])
        best = np.argsort(-scores[cells, kinds], kind="stable")[:most]
        cells, kinds = cells[best], kinds[best]
        return cls(
            xyxy[cells].astype(float), scores[cells, kinds].astype(float), np.array(classes)[kinds]
        )

    def at(self, xyxy: Boxes) -> "Detections":
        return Detections(xyxy, self.scores, self.labels)

    def trusted(self, shares: Array | float) -> "Detections":
        return Detections(self.xyxy, self.scores * shares, self.labels)

    def of(self, *names: str) -> "Detections":
        return self[np.isin(self.labels, names)]

    def above(self, thresholds: dict[str, float]) -> "Detections":
        """Those that reach their class's threshold. A class without one is left out."""
        return self[self.scores >= np.array([thresholds.get(name, np.inf) for name in self.labels])]

    def suppressed(self, min_iou: float, origins: Array | None = None) -> "Detections":
        """One box for each object: the best score, at the weighted mean of those that overlap it.

        Boxes of one origin, such as a tile, are known to be different objects, and stay apart.
        """
        overlap = iou(self.xyxy, self.xyxy) * (self.labels[:, None] == self.labels)
        np.fill_diagonal(overlap, 2)
        rows, columns = np.nonzero(overlap >= min_iou)
        closest_first = np.lexsort((-overlap[rows, columns], rows))
        near: list[list[int]] = [[] for _ in range(len(self))]
        for i, j in zip(rows.tolist(), columns[closest_first].tolist(), strict=True):
            near[i].append(j)
        origin_of = range(len(self)) if origins is None else origins.tolist()
        group_of = [-1] * len(self)
        leaders: list[int] = []
        for i in np.argsort(-self.scores, kind="stable").tolist():
            if group_of[i] < 0:
                members = {origin_of[j]: j for j in reversed(near[i]) if group_of[j] < 0}
                for j in members.values():
                    group_of[j] = len(leaders)
                leaders.append(i)
        weights = (np.arange(len(leaders))[:, None] == group_of) * (self.scores**2 + 1e-30)
        merged = weights @ self.xyxy / weights.sum(1, keepdims=True)
        return self[np.array(leaders, int)].at(merged)
