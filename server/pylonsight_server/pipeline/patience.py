"""When a second look can wait, because more of a string is about to come into view.

A string that is only growing does not wait: a zoom often ends in a sudden turn.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from pylonsight_models.arrays import Array, Boxes
from pylonsight_models.detections import clipped, intersections, points_in, sides
from pylonsight_server.pipeline.coverage import PROBES, Unseen, part_with
from pylonsight_server.pipeline.motion import Motion
from pylonsight_server.pipeline.tracking import boxes_of, carry

FIRST_WAIT_SECONDS, REST_WAIT_SECONDS = 1.9, 3.9
"""At most: for a string, and for the rest of one that has been looked at in part."""
_AHEAD_SECONDS = 1.5
"""What waits must stay in frame for its look, and for two more if it is suspect."""
_EDGE_SHARE = 0.02
_ENTRY = 0.05
"""The share of its size that a string must be about to gain."""
_MOST_LOST = 0.03
"""The share of its box that may be about to leave the frame unseen."""
_SMALL_SHARE = 0.15
"""Of the frame. The whole-frame pass finds a longer string."""
_INWARD = np.array([1, 1, -1, -1])


@dataclass
class _Waiter:
    xyxy: Boxes
    unseen: Array
    """Some of PROBES."""

    @property
    def most_seconds(self) -> float:
        return REST_WAIT_SECONDS if 2 * len(self.unseen) < len(PROBES) else FIRST_WAIT_SECONDS


def _entering(motion: Motion, step_seconds: float, frame_xyxy: Boxes, string: _Waiter) -> bool:
    xyxy, size = string.xyxy, np.tile(sides(string.xyxy), 2)
    shift = (motion.carry(xyxy[None])[0] - xyxy) * _AHEAD_SECONDS / step_seconds
    points = (xyxy + shift)[:2] + string.unseen * sides(xyxy + shift)
    if (~points_in(points, frame_xyxy[None])).sum() > _MOST_LOST * len(PROBES):
        return False
    at_edge = np.abs(frame_xyxy - xyxy) < _EDGE_SHARE * frame_xyxy[2]
    return bool((at_edge & (shift * _INWARD > _ENTRY * size)).any())


@dataclass
class Gate:
    """One inspection's test of what to look at. Another thread may use it."""

    unseen: Unseen
    may_wait: Callable[[_Waiter], bool] = lambda _: False
    waiting: list[_Waiter] = field(default_factory=list)

    def __call__(self, xyxy: Boxes, scale: float) -> Boxes | None:
        waiter = _Waiter(xyxy, self.unseen(xyxy, scale))
        if not len(waiter.unseen):
            return None
        if self.may_wait(waiter):
            self.waiting.append(waiter)
            return None
        return part_with(xyxy, waiter.unseen)


class Patience:
    """The strings of one scene that wait."""

    def __init__(self) -> None:
        self.waiting: list[_Waiter] = []
        self._since_seconds = 0.0
        self._motion, self._step_seconds = Motion(), 0.0

    def carry(self, motion: Motion, step_seconds: float) -> None:
        self._motion, self._step_seconds = motion, step_seconds
        carry(self.waiting, motion)

    def plan(
        self, unseen: Unseen, frame_xyxy: Boxes, seconds: float, suspects: Boxes, hurry: bool
    ) -> tuple[Gate, Boxes]:
        """The next inspection's gate, and the small strings that tiles must find for it."""
        if not self.waiting:
            self._since_seconds = seconds
        hurry |= self._step_seconds <= 0
        waited_seconds = math.inf if hurry else seconds - self._since_seconds
        entering = partial(_entering, self._motion, self._step_seconds, frame_xyxy)

        def may_wait(waiter: _Waiter) -> bool:
            suspect = intersections(waiter.xyxy[None], suspects).any()
            return waited_seconds < waiter.most_seconds and not suspect and entering(waiter)

        waiters = [replace(w, xyxy=clipped(w.xyxy, frame_xyxy)) for w in self.waiting]
        # Some still wait although this inspection will not find them: only tiles show small ones.
        gate = Gate(unseen, may_wait, list(filter(may_wait, waiters)))
        due = boxes_of([waiter for waiter in waiters if not may_wait(waiter)])
        return gate, due[sides(due).max(1) < _SMALL_SHARE * frame_xyxy.max()]

    def take_in(self, gate: Gate, motions: list[Motion]) -> None:
        """After its inspection. `motions` lead from that frame to the latest."""
        self.waiting = gate.waiting
        for motion in motions:
            carry(self.waiting, motion)
