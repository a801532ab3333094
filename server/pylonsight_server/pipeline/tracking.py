"""Following boxes from frame to frame."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from scipy.optimize import linear_sum_assignment

from pylonsight_models.arrays import Array, Boxes
from pylonsight_models.detections import Detections, clipped, iou, share_inside, sides
from pylonsight_models.vision import Seen
from pylonsight_server.pipeline.motion import Motion

_SAME_IOU = 0.25


class Boxed(Protocol):
    xyxy: Boxes


def boxes_of(things: Sequence[Boxed | Seen]) -> Boxes:
    return np.array([thing.xyxy for thing in things], float).reshape(-1, 4)


def carry(things: Sequence[Boxed], motion: Motion) -> None:
    for thing, xyxy in zip(things, motion.carry(boxes_of(things)), strict=True):
        thing.xyxy = xyxy


@dataclass(eq=False)
class Track:
    xyxy: Boxes
    """In the latest frame, seen there or not."""
    last_seconds: float
    hits: int = 0
    """How often it was detected with a good score."""
    held_seconds: float = -math.inf
    """When something that hangs on it was last seen. A close-up shows little of a tower."""


def one_tower(a: Boxes, b: Boxes) -> Array:
    """(len(a), len(b)) bool. A box on a tower's body and one round its arms differ much in width,
    but a tower that shows through another is far shorter."""
    nested = np.maximum(share_inside(a, b), share_inside(b, a).T)
    ours, theirs = sides(a)[:, 1:], sides(b)[:, 1]
    return np.asarray((nested > 0.6) & (np.minimum(ours, theirs) > 0.6 * np.maximum(ours, theirs)))


class Tracker:
    """Weak detections keep a track alive, but only strong ones start or confirm one."""

    def __init__(
        self,
        start_score: float,
        hits_to_confirm: int,
        patience_seconds: float,
        same: Callable[[Boxes, Boxes], Array] | None = None,
    ) -> None:
        """`same` tells which boxes are of one object, although they overlap little."""
        self.tracks: list[Track] = []
        self._same = same or (lambda a, b: np.zeros((len(a), len(b)), bool))
        self._start_score, self._hits_to_confirm = start_score, hits_to_confirm
        self._patience_seconds = patience_seconds

    @property
    def confirmed(self) -> list[Track]:
        return [track for track in self.tracks if track.hits >= self._hits_to_confirm]

    def update(self, found: Detections, frame_xyxy: Boxes, seconds: float, hits: int = 1) -> None:
        """Carry the tracks to this frame first."""
        found = found[found.scores >= self._start_score / 2]
        strong = found.scores >= self._start_score
        expected = clipped(boxes_of(self.tracks), frame_xyxy)
        # What was cut off by the frame's edge grows as it comes in, so containment counts too.
        overlap = iou(expected, found.xyxy)
        fit = np.maximum(overlap, 0.5 * share_inside(expected, found.xyxy) * (overlap > 0.1))
        fit = np.maximum(fit, _SAME_IOU * self._same(expected, found.xyxy))
        seniority = (
            np.array([min(track.hits, self._hits_to_confirm) for track in self.tracks])
            / self._hits_to_confirm
        )
        gain = np.where(fit >= _SAME_IOU, fit + 0.2 * strong + 0.2 * seniority[:, None], 0)
        free = strong.copy()
        for i, j in zip(*linear_sum_assignment(gain, maximize=True), strict=True):
            if gain[i, j]:
                track, free[j] = self.tracks[i], False
                track.xyxy, track.last_seconds = found.xyxy[j], max(seconds, track.last_seconds)
                track.hits += hits * int(strong[j])
        for xyxy in found.xyxy[free]:
            # A second box on the same object is not another object.
            if not self._repeats(xyxy, seconds):
                self.tracks.append(Track(xyxy, seconds, hits))
        self.tracks = [
            track
            for track in self.tracks
            if seconds - max(track.last_seconds, track.held_seconds)
            <= (self._patience_seconds if track.hits >= self._hits_to_confirm else 1)
        ]

    def _repeats(self, xyxy: Boxes, seconds: float) -> bool:
        others = boxes_of([track for track in self.tracks if track.last_seconds >= seconds])
        nested = np.maximum(share_inside(xyxy[None], others), share_inside(others, xyxy[None]).T)
        alike = (nested > 0.85) & (iou(xyxy[None], others) > 0.3)
        return bool((alike | self._same(xyxy[None], others)).any())
