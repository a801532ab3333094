"""What has been examined lately, so that networks run only where the answer can change."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from pylonsight_models.arrays import Array, Boxes
from pylonsight_models.detections import intersections, points_in, sides
from pylonsight_models.vision import CLOSER, IsNew, Seen
from pylonsight_server.pipeline.motion import Motion
from pylonsight_server.pipeline.tracking import boxes_of, carry

FRESH_SECONDS = 4.0
"""A circling camera shows a new side of what seems to stand still in the frame."""
PROBES = np.stack(np.meshgrid(*[(np.arange(12) + 0.5) / 12] * 2), -1).reshape(-1, 2)
"""Points all over a box, as shares of its sides."""
Unseen: TypeAlias = Callable[[Boxes, float], Array]
"""The PROBES of a region that are new at this scale; none, if too few are."""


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
        """A test that another thread may use. Whatever touches a `wanted` box is all new."""
        boxes, scales = boxes_of(self._regions), np.array([r.scale for r in self._regions])

        def probes(xyxy: Boxes, scale: float) -> Array:
            if len(wanted) and intersections(xyxy[None], wanted).any():
                return PROBES
            points = xyxy[:2] + PROBES * sides(xyxy)
            seen = points_in(points, boxes[scales * CLOSER > scale]).any(1)
            return np.asarray(PROBES[~seen & (seen.mean() < self._enough)])

        return probes

    def novelty(self, wanted: Boxes) -> IsNew:
        unseen = self.unseen(wanted)
        return lambda xyxy, scale: len(unseen(xyxy, scale)) > 0
