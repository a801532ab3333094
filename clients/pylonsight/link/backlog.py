"""The live video that the server has missed, and sending it as backfill."""

import math
from collections import deque
from dataclasses import dataclass

from pylonsight.link.spool import Spool
from pylonsight_proto import GAP_MARGIN_SECONDS
from pylonsight_proto.v1.events_pb2 import Status
from pylonsight_proto.v1.patrol_pb2 import Backfill

_MOST_FRAMES, _MOST_BYTES = 120, 8 * 2**20
"""Ahead of the server's decoder."""
_REORDERED_SECONDS = 0.5


@dataclass
class _Hole:
    start_seconds: float
    gaps: list[tuple[float, float]]
    """What has never been analysed. The rest of the hole is there to complete the passes."""
    gap_end_seconds: float
    end_seconds: float | None = None
    """Unknown until the passes after the last gap have ended."""


def _cut(gaps: list[tuple[float, float]], seconds: float) -> float:
    """Remove what lies before this time, and say how long that was."""
    before = sum(end - start for start, end in gaps)
    gaps[:] = [(max(start, seconds), end) for start, end in gaps if end > seconds]
    return before - sum(end - start for start, end in gaps)


class Backlog:
    def __init__(self, spool: Spool) -> None:
        self._spool = spool
        self._holes: list[_Hole] = []
        self.lost_seconds = 0.0
        """Of video that the spool could not hold."""
        self.new_call()

    def new_call(self) -> None:
        self.sending = self._ended = False
        self._next = self._sent = self._received = self._stretches = 0
        self._undone: deque[int] = deque()
        """The sizes of the frames that the server has not yet decoded."""
        self._window = 4.0
        """Frames that may be on their way. It grows while live video gets through promptly."""

    def __bool__(self) -> bool:
        return bool(self._holes)

    @property
    def seconds(self) -> float:
        return sum(end - start for hole in self._holes for start, end in hole.gaps)

    @property
    def spans(self) -> list[tuple[float, float]]:
        """What the spool must keep."""
        return [
            (h.start_seconds, math.inf if h.end_seconds is None else h.end_seconds)
            for h in self._holes
        ]

    def add(self, settled_seconds: float, gap: tuple[float, float]) -> None:
        last = self._holes[-1] if len(self._holes) > self.sending else None
        if last and (last.end_seconds is None or last.end_seconds >= settled_seconds):
            last.gap_end_seconds, last.end_seconds = gap[1], None
        else:
            self._holes.append(last := _Hole(settled_seconds, [], gap[1]))
        start = max([gap[0], *(end for _, end in last.gaps[-1:])])
        last.gaps += [(start, gap[1])] if start < gap[1] else []

    def close_holes(self, seconds: float) -> None:
        """The live video has stopped at this time, and all its passes have ended."""
        for hole in self._holes:
            hole.end_seconds = seconds if hole.end_seconds is None else hole.end_seconds

    def hear(self, status: Status, congested: bool) -> None:
        for hole in self._holes:
            past = status.settled_pts_seconds > hole.gap_end_seconds + GAP_MARGIN_SECONDS
            if hole.end_seconds is None and past and status.frames_analysed:
                hole.end_seconds = status.acknowledged_pts_seconds
        if not self.sending:
            return
        self._received = status.backfill_frames_received
        while len(self._undone) > self._sent - status.backfill_frames_done:
            self._undone.popleft()
        self._window = self._window // 2 if congested else min(self._window * 1.2 + 1, _MOST_FRAMES)
        hole = self._holes[0]
        if status.backfill_stretches_done > self._stretches:
            self._stretches, self.sending = status.backfill_stretches_done, False
            del self._holes[0]
        elif status.HasField("backfill_settled_pts_seconds"):
            hole.start_seconds = max(hole.start_seconds, status.backfill_settled_pts_seconds)
            _cut(hole.gaps, hole.start_seconds)

    def take(self) -> list[Backfill]:
        """The next messages, if any may go now."""
        if not self._holes or (hole := self._holes[0]).end_seconds is None:
            return []
        if not self.sending:
            self.sending, self._ended, self._next = True, False, -1
            return [Backfill(gap_end_pts_seconds=hole.gap_end_seconds)]
        crowded = len(self._undone) >= _MOST_FRAMES or sum(self._undone) >= _MOST_BYTES
        if self._ended or crowded or self._sent - self._received >= self._window:
            return []
        spool, from_scratch_at = self._spool, None
        if self._next < spool.end and spool.arrived_at(self._next) is None:
            self._next, from_scratch_at = (
                spool.start_by(hole.start_seconds)
                if self._next < 0
                else spool.start_from(self._next)
            )
            if from_scratch_at > hole.start_seconds:
                self.lost_seconds += _cut(hole.gaps, from_scratch_at)
        frame = spool.frame(self._next) if self._next < spool.end else None
        if frame is None or frame.pts_seconds > hole.end_seconds + _REORDERED_SECONDS:
            self._ended = True
            return [Backfill(end=True)]
        poses = spool.poses(self._next, from_scratch_at)
        self._next, self._sent = self._next + 1, self._sent + 1
        self._undone.append(len(frame.data))
        return [*(Backfill(pose=pose) for pose in poses), Backfill(frame=frame)]
