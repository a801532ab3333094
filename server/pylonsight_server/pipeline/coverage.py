"""What has been examined lately, so that networks run only where the answer can change."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from pylonsight_models.arrays import Boxes
from pylonsight_models.detections import intersections, points_in, sides
from pylonsight_models.vision import CLOSER, IsNew, Seen
from pylonsight_server.pipeline.motion import Motion
from pylonsight_server.pipeline.tracking import boxes_of, carry

FRESH_SECONDS = 4.0
"""A circling camera shows a new side of what seems to stand still in the frame."""
_PROBES = np.stack(np.meshgrid(*[(np.arange(12) + 0.5) / 12] * 2), -1).reshape(-1, 2)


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

    def novelty(self, wanted: Boxes) -> IsNew:
        """A test that another thread may use. Whatever touches a `wanted` box is always new."""
        boxes, scales = boxes_of(self._regions), np.array([r.scale for r in self._regions])

        def is_new(xyxy: Boxes, scale: float) -> bool:
            if intersections(xyxy[None], wanted).any():
                return True
            probes = xyxy[:2] + _PROBES * sides(xyxy)
            return bool(
                points_in(probes, boxes[scales * CLOSER > scale]).any(1).mean() < self._enough
            )

        return is_new
