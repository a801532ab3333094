"""What has been examined lately, so that networks run only where the answer can change."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from pylonsight_models.arrays import Array, Boxes
from pylonsight_models.detections import points_in, sides
from pylonsight_models.vision import CLOSER, IsNew, Seen
from pylonsight_server.pipeline.motion import Motion
from pylonsight_server.pipeline.tracking import boxes_of, carry

FRESH_SECONDS = 4.0
"""A circling camera shows a new side of what seems to stand still in the frame."""
_ACROSS = 12
PROBES = np.stack(np.meshgrid(*[(np.arange(_ACROSS) + 0.5) / _ACROSS] * 2), -1).reshape(-1, 2)
"""Points all over a box, as shares of its sides."""
type Unseen = Callable[[Boxes, float], Array]
"""The PROBES of a region that are new at this scale; none, if too few are."""


def part_with(xyxy: Boxes, probes: Array) -> Boxes:
    """The part of a box that these PROBES stand for."""
    shares = np.array([probes.min(0) - 0.5 / _ACROSS, probes.max(0) + 0.5 / _ACROSS])
    return np.asarray((xyxy[:2] + shares * sides(xyxy)).ravel())


@dataclass
class _Region:
    xyxy: Boxes
    scale: float
    seconds: float


class Coverage:
    def __init__(self, enough: float) -> None:
        """A box is new until this share of it has been examined."""
        self._enough = enough
        self._regions: list[_Region] = []

    def add(self, seen: Iterable[Seen], seconds: float) -> None:
        self._regions += [_Region(region.xyxy, region.scale, seconds) for region in seen]

    def carry(self, motion: Motion) -> None:
        carry(self._regions, motion)
        for region in self._regions:
            region.scale /= motion.zoom

    def forget_stale(self, seconds: float) -> None:
        self._regions = [r for r in self._regions if abs(seconds - r.seconds) < FRESH_SECONDS]

    def unseen(self, wanted: Boxes) -> Unseen:
        """A test that another thread may use. Whatever touches a `wanted` box is new."""
        boxes, scales = boxes_of(self._regions), np.array([r.scale for r in self._regions])

        def probes(xyxy: Boxes, scale: float) -> Array:
            points, step = xyxy[:2] + PROBES * sides(xyxy), sides(xyxy) / _ACROSS / 2
            seen = points_in(points, boxes[scales * CLOSER > scale]).any(1)
            new = ~seen & (seen.mean() < self._enough)
            if len(wanted):
                new |= points_in(points, wanted + np.hstack([-step, step])).any(1)
            return np.asarray(PROBES[new])

        return probes

    def novelty(self, wanted: Boxes) -> IsNew:
        unseen = self.unseen(wanted)
        return lambda xyxy, scale: len(unseen(xyxy, scale)) > 0
