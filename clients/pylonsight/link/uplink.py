"""What to send next: every frame in order, or for live video, the freshest first."""

import math
import threading
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from pylonsight.link.backlog import Backlog
from pylonsight.link.spool import Spool, Start
from pylonsight.sources.unsent import write_unsent
from pylonsight_proto.v1.events_pb2 import PatrolEvent
from pylonsight_proto.v1.geometry_pb2 import Pose
from pylonsight_proto.v1.patrol_pb2 import Frame, OpenFlight, PatrolRequest

_READ_AHEAD_FRAMES = 4
_STALE_SECONDS = 2.0
_ON_THE_WAY_SECONDS = 2.0
"""Of live video. gRPC and TCP would queue far more, and it could then no longer be skipped."""
_CONGESTED_SECONDS = 0.7
_KEPT_PAST_A_HOLE_SECONDS = 1
_LANDED_SECONDS = 10.0
"""A feed that is silent this long may never come back, so backfill waits no longer for it."""


class Uplink:
    """One thread puts, one sends, and one tells it what the server said."""

    def __init__(self, fresh: bool, photos: bool, spool_bytes: int) -> None:
        self._fresh, self._photos = fresh, photos
        self._changed = threading.Condition()
        self._spool = Spool(spool_bytes)
        self.backlog = Backlog(self._spool)
        self.ended = self._closed = self._video_done = False
        self.last_frame_at: float | None = None
        self.settled_seconds = self._acknowledged_seconds = -math.inf
        self._first_seconds = self._sent_seconds = self._latest_seconds = self._jump_seconds = 0.0
        self._next = self._sent = self._call = 0
        self._restart = False
        self._on_the_way: deque[tuple[float, float]] = deque()
        """When each frame that the server has not yet received reached us, and when it left."""

    def put(self, item: Frame | Pose) -> None:
        with self._changed:
            self._changed.wait_for(
                lambda: (
                    self._fresh or self.ended or self._spool.end - self._next < _READ_AHEAD_FRAMES
                )
            )
            if self.ended:
                return
            self._spool.add(item, now := time.monotonic(), None if self._fresh else self._next)
            if isinstance(item, Frame):
                if self.last_frame_at is None:
                    self._first_seconds = self._latest_seconds = item.pts_seconds
                    self._jump_seconds = item.pts_seconds
                self._latest_seconds = max(self._latest_seconds, item.pts_seconds)
                self.last_frame_at = now
                self._changed.notify_all()

    def end(self) -> None:
        """The source has no more."""
        with self._changed:
            self.ended = True
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self.ended = self._closed = True
            self._spool.close()
            self._changed.notify_all()

    def wait_for_video(self) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: self._spool.end or self.ended)
            return bool(self._spool.end)

    @property
    def delay_seconds(self) -> float:
        """How long the oldest live frame on its way has taken so far."""
        with self._changed:
            return time.monotonic() - self._on_the_way[0][0] if self._on_the_way else 0

    @property
    def unanalysed_seconds(self) -> float:
        """Of live video: the gaps, and all since the server last acknowledged any."""
        done = self._sent_seconds if self._video_done else self._acknowledged_seconds
        since = max(self._latest_seconds - max(done, self._jump_seconds), 0)
        return self.backlog.seconds + since if self._fresh else 0

    def save(self, path: Path, opening: OpenFlight) -> None:
        with self._changed:
            opening.replay_from_pts_seconds = self._spool.starts[0].seconds
            write_unsent(path, opening, self._spool.items())

    def call_ended(self, in_good_order: bool) -> int:
        """Gives the number of the frame that the next call will begin with."""
        with self._changed:
            self._call += 1
            if in_good_order:
                self._video_done = True
                self.backlog.close_holes(self._sent_seconds + 1)
            elif self._next and self._spool.starts and not (self._video_done or self._closed):
                self._restart = True
                self._sent_seconds = max(self._acknowledged_seconds, self._first_seconds)
                if not self._fresh:
                    self._next = self._spool.start_by(self.settled_seconds).number
            self._sent = 0
            self._on_the_way.clear()
            self.backlog.new_call()
            self._changed.notify_all()
            return self._next

    def hear(self, event: PatrolEvent) -> None:
        status = event.status
        with self._changed:
            if self._closed:
                return
            while len(self._on_the_way) > self._sent - status.frames_received:
                self._on_the_way.popleft()
            late = (
                self._on_the_way and time.monotonic() - self._on_the_way[0][1] > _CONGESTED_SECONDS
            )
            self.backlog.hear(status, bool(late))
            # Until a call has analysed something, its marks are those of the call before.
            if status.frames_analysed and (self._photos or status.HasField("settled_pts_seconds")):
                settled = event.pts_seconds if self._photos else status.settled_pts_seconds
                # The passes that a call's end has closed go on, if more video comes after all.
                if not status.finished:
                    self.settled_seconds = max(self.settled_seconds, settled)
                self._acknowledged_seconds = status.acknowledged_pts_seconds
            self._trim()
            self._changed.notify_all()

    def _trim(self) -> None:
        spool, number = self._spool, 0
        for start, end in (
            [*self.backlog.spans, (self.settled_seconds, math.inf)] if spool.starts else ()
        ):
            if number < (keep := spool.start_by(start)).number <= self._next:
                spool.discard(number, keep)
            after = spool.start_by(end + _KEPT_PAST_A_HOLE_SECONDS)
            number = max(number, spool.start_from(after.number + 1).number)

    def requests(self) -> Iterator[PatrolRequest]:
        """For one call. It ends when that has nothing more to send, or has ended itself."""
        call = self._call

        def until_done() -> Iterator[PatrolRequest]:
            while True:
                with self._changed:
                    while call == self._call and not self._closed and (batch := self._take()) == []:
                        self._changed.wait()
                    if call != self._call or self._closed or batch is None:
                        return
                    self._changed.notify_all()
                yield from batch

        return until_done()

    def _take(self) -> list[PatrolRequest] | None:
        spool, backlog = self._spool, self.backlog
        if self._next < spool.end or (self._restart and spool.starts):
            return self._frame()
        if (
            backfill := backlog.take()
            if backlog.sending or self._video_done or not self.ended
            else []
        ):
            return [PatrolRequest(backfill=message) for message in backfill]
        if self.ended and self._next == spool.end:
            self._next += 1
            if poses := spool.poses(spool.end):
                return [PatrolRequest(pose=pose) for pose in poses]
        landed = time.monotonic() - (self.last_frame_at or 0) > _LANDED_SECONDS
        over = self.ended or (landed and backlog and not self._video_done)
        return None if over and not backlog.sending else []

    def _frame(self) -> list[PatrolRequest]:
        spool, jump = self._spool, None
        arrived_at = spool.arrived_at(self._next)
        if self._fresh:
            newest = spool.starts[-1]
            stale = arrived_at is None or time.monotonic() - arrived_at > _STALE_SECONDS
            oldest_at = self._on_the_way[0][0] if self._on_the_way else math.inf
            if (arrived_at or time.monotonic()) - oldest_at > _ON_THE_WAY_SECONDS:
                return []
            if self._restart or (stale and newest.number > self._next):
                jump = self._skip_to(newest)
        elif self._restart:
            jump = spool.start_from(self._next)
            self.backlog.lost_seconds += (
                0 if self._photos else max(jump.seconds - self._sent_seconds, 0)
            )
        number, self._restart = jump.number if jump else self._next, False
        frame, poses = spool.frame(number), spool.poses(number, jump.seconds if jump else None)
        if self._video_done and not jump:
            self.backlog.add(self.settled_seconds, (frame.pts_seconds, frame.pts_seconds))
        frame.after_gap = self._fresh and bool(jump or self._video_done)
        self._next, self._sent, self._sent_seconds = number + 1, self._sent + 1, frame.pts_seconds
        self._video_done = False
        if self._fresh:
            self._on_the_way.append((spool.arrived_at(number) or 0, time.monotonic()))
        return [*(PatrolRequest(pose=pose) for pose in poses), PatrolRequest(frame=frame)]

    def _skip_to(self, start: Start) -> Start:
        gap = max(self._sent_seconds, self._first_seconds), start.seconds
        self.backlog.add(self.settled_seconds, gap)
        self._jump_seconds = start.seconds
        return start
