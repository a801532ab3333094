"""Video that comes at its own pace. It is received on a thread, whatever its reader is doing."""

import logging
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator

from pylonsight.errors import SourceError
from pylonsight.sources.addresses import Address
from pylonsight.sources.clocks import LeastDelay
from pylonsight.sources.container import CODECS
from pylonsight.sources.joining import Joiner
from pylonsight.sources.links import Link, Patience
from pylonsight.sources.live_telemetry import LiveTelemetry
from pylonsight.sources.receivers import Play
from pylonsight.sources.units import Run
from pylonsight.sources.wires import POLL_SECONDS
from pylonsight.telemetry.align import moved
from pylonsight.telemetry.fix import timed
from pylonsight.telemetry.track import Track
from pylonsight_proto.v1.geometry_pb2 import Pose
from pylonsight_proto.v1.patrol_pb2 import Frame, OpenFlight

log = logging.getLogger(__name__)

MOST_QUEUED_BYTES = 64 * 2**20
_MOST_QUEUED = 100_000
_SETTLE_SECONDS = 0.2
"""A connection starts with a burst of frames, and its delay is known only after that."""
_POSE_REACH_SECONDS = 3
_LONG_GOP = 300
_NO_PARAMETER_SETS = (
    "its frames come without parameter sets (SPS); waiting for some. If the sender never repeats "
    "them, give its SDP file as the source"
)

type Receive = Callable[[Link, Play], None]


class _Queue:
    """When it is full the oldest go, and the next frame is marked."""

    def __init__(self) -> None:
        self._items: deque[Frame | Pose | Exception | None] = deque()
        self._bytes, self._overflowed = 0, False
        self._changed = threading.Condition()

    def put(self, item: Frame | Pose | Exception | None) -> None:
        """None is the end."""
        with self._changed:
            self._items.append(item)
            self._bytes += item.ByteSize() if isinstance(item, Frame) else 0
            while self._bytes > MOST_QUEUED_BYTES or len(self._items) > _MOST_QUEUED:
                self._overflowed |= isinstance(self._pop(), Frame)
            self._changed.notify()

    def _pop(self) -> Frame | Pose | Exception | None:
        item = self._items.popleft()
        self._bytes -= item.ByteSize() if isinstance(item, Frame) else 0
        return item

    def get(self) -> Frame | Pose | Exception | None:
        with self._changed:
            if not self._changed.wait_for(lambda: self._items, POLL_SECONDS):
                raise TimeoutError
            if isinstance(item := self._pop(), Frame) and self._overflowed:
                item.damaged, self._overflowed = True, False
            return item


class LiveFeed:
    """`receive` makes one connection.

    A pipe or a file has `lead_seconds`: it may run that far ahead of its pace, and is not retried.
    Positions come from `telemetry` if given, or else from KLV in the stream.
    """

    frame_count: int | None = None

    def __init__(
        self,
        opening: OpenFlight,
        receive: Receive,
        *,
        lead_seconds: float | None,
        telemetry: Address | Track | None,
        gps: bool,
        offset_seconds: float,
        patience: Patience,
    ) -> None:
        self.opening = opening
        opening.segment_id = secrets.token_hex(8)
        self._receive, self._offset_seconds = receive, offset_seconds
        self._lead_seconds = lead_seconds
        self._stopped = threading.Event()
        self._link = Link("video", opening.source_name, patience, self._stopped)
        self._uses_klv = gps and not telemetry
        self._telemetry = None
        if isinstance(telemetry, Address):
            self._telemetry = LiveTelemetry(telemetry, patience, self._stopped)
        self._recorded = deque[Pose]()
        if isinstance(telemetry, Track):
            self._recorded += moved(telemetry.poses, offset_seconds)
            log.warning("the telemetry file is taken to begin with the first frame that arrives")
        self._queue, self._joiner = _Queue(), Joiner(live=True)
        self._delay = LeastDelay(patience.stall)
        self._settled_at = 0.0

    def stop(self) -> None:
        self._stopped.set()

    def items(self) -> Iterator[Frame | Pose]:
        for work in (self._pump, *([self._telemetry.run] if self._telemetry else [])):
            threading.Thread(target=self._guard, args=[work], daemon=True, name="feed").start()
        try:
            while not self._stopped.is_set():
                self._link.check()
                if self._telemetry:
                    self._telemetry.link.check()
                try:
                    item = self._queue.get()
                except TimeoutError:
                    continue
                if item is None:
                    return
                if isinstance(item, Exception):
                    raise item
                if isinstance(item, Frame):
                    yield from self._poses(item.pts_seconds)
                yield item
        finally:
            self.stop()

    def _poses(self, seconds: float) -> Iterator[Pose]:
        while self._recorded and self._recorded[0].pts_seconds < seconds + _POSE_REACH_SECONDS:
            yield self._recorded.popleft()
        if self._telemetry:
            if (wait := self._settled_at - time.monotonic()) > 0:
                self._stopped.wait(wait)
            shift = self._offset_seconds - self._delay.seconds
            for pose in self._telemetry.take():
                if pose.pts_seconds + shift > seconds - 3 * _POSE_REACH_SECONDS:
                    yield timed(pose, pose.pts_seconds + shift)

    def _guard(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception as error:  # noqa: BLE001 (raised again in the reader's thread)
            self._queue.put(error)

    def _pump(self) -> None:
        if self._lead_seconds is None:
            self._link.keep_up(lambda: self._receive(self._link, self._play))
            return
        self._receive(self._link, self._play)
        if not self.opening.codec:
            raise SourceError(f"{self.opening.source_name} holds no video that can be decoded")
        self._queue.put(None)

    def _play(self, run: Run) -> None:
        link, began_at, rejoining, useless = self._link, None, True, 0
        for item in self._joiner.items(run):
            if self._stopped.is_set():
                return
            link.heard_at = link.heard_at if isinstance(item, Pose) else time.monotonic()
            if not self._joiner.decodable:
                useless += isinstance(item, Frame)
                if isinstance(item, Frame) and (item.keyframe or useless > _LONG_GOP):
                    link.report(_NO_PARAMETER_SETS)
                continue
            if isinstance(item, Pose):
                if self._uses_klv:
                    self._open(run, self._joiner.latest_seconds)
                    self._queue.put(timed(item, item.pts_seconds + self._offset_seconds))
                continue
            seconds = self._joiner.latest_seconds
            if self._lead_seconds is not None:
                began_at = began_at or time.monotonic() - seconds - self._lead_seconds
                self._stopped.wait(began_at + seconds - time.monotonic())
            if rejoining:
                self._open(run, seconds)
                self._settled_at, rejoining = time.monotonic() + _SETTLE_SECONDS, False
            self._delay.observe(seconds, time.monotonic())
            link.alive()
            self._queue.put(item)

    def _open(self, run: Run, seconds: float) -> None:
        if not self.opening.codec:
            self.opening.codec = CODECS[run.codec]
            self.opening.start_time.FromNanoseconds(time.time_ns() - round(seconds * 1e9))
        elif self.opening.codec != CODECS[run.codec]:
            raise SourceError(
                f"{self.opening.source_name} changed its codec to {run.codec}, which is not "
                "supported within one stream: start again, with the same --flight"
            )
