"""The two hand-overs inside a stream. They are where live and recorded modes differ."""

import threading
from collections import deque
from collections.abc import Callable, Iterator

from pylonsight_server.ingest.frames import Fix, Frame, Packet
from pylonsight_server.metrics import Metrics

MAX_DECODE_LAG_SECONDS = 0.5
_RECORDED_BYTES, _RECORDED_ITEMS = 16 * 2**20, 256
_LIVE_BYTES, _LIVE_ITEMS = 128 * 2**20, 20_000


class Gap:
    """Packets were shed here."""


class PacketQueue:
    """From the socket to the decoder.

    Recorded, it fills up and the caller waits. Live, when the decoder is too far behind, it drops
    packets up to a keyframe, since none between can be decoded without them. Only a flood far
    faster than any camera fills it then.
    """

    def __init__(self, live: bool, metrics: Metrics, on_room: Callable[[], None]) -> None:
        self.shed = 0
        self._live, self._metrics, self._on_room = live, metrics, on_room
        self._limits = (_LIVE_BYTES, _LIVE_ITEMS) if live else (_RECORDED_BYTES, _RECORDED_ITEMS)
        self._depth = metrics.queue_depth.labels("packets")
        self._changed = threading.Condition()
        self._items: deque[Packet | Fix | Gap] = deque()
        self._bytes = 0
        self._marks_keyframes = self._awaiting_keyframe = self._closed = False

    @property
    def full(self) -> bool:
        return self._bytes >= self._limits[0] or len(self._items) >= self._limits[1]

    def put(self, item: Packet | Fix) -> None:
        with self._changed:
            if self._closed:
                return
            if isinstance(item, Packet) and self._live:
                self._marks_keyframes |= item.keyframe
                self._shed_if_late(item)
                self._awaiting_keyframe &= not item.keyframe
                if self._awaiting_keyframe:
                    self._count_shed(1)
                    return
            self._append(item)
            self._changed.notify()

    def close(self, discard: bool = False) -> None:
        with self._changed:
            self._closed = True
            while discard and self._items:
                self._pop()
            self._changed.notify()

    def __iter__(self) -> Iterator[Packet | Fix | Gap]:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._items or self._closed)
                if not self._items:
                    return
                was_full, item = self.full, self._pop()
            if was_full:
                self._on_room()
            yield item

    def _shed_if_late(self, newest: Packet) -> None:
        oldest = next((item for item in self._items if isinstance(item, Packet)), newest)
        horizon = newest.arrived_at - MAX_DECODE_LAG_SECONDS
        if oldest.arrived_at >= horizon:
            return
        fixes = []
        while self._items:
            head = self._items[0]
            if isinstance(head, Packet) and head.keyframe and head.arrived_at >= horizon:
                break
            if isinstance(self._pop(), Packet):
                self._count_shed(1)
            elif isinstance(head, Fix):
                fixes.append(head)
        # If the client marks no keyframes, the decoder has to find the next one itself.
        self._awaiting_keyframe = not self._items and self._marks_keyframes
        self._items.extendleft([*reversed(fixes), Gap()])
        self._depth.inc(len(fixes) + 1)

    def _count_shed(self, frames: int) -> None:
        self.shed += frames
        self._metrics.shed.labels("decode").inc(frames)

    def _append(self, item: Packet | Fix) -> None:
        self._items.append(item)
        self._depth.inc()
        self._bytes += len(item.data) if isinstance(item, Packet) else 0

    def _pop(self) -> Packet | Fix | Gap:
        item = self._items.popleft()
        self._depth.dec()
        self._bytes -= len(item.data) if isinstance(item, Packet) else 0
        return item


class FrameSlot:
    """From the decoder to analysis. Live, a newer frame replaces one that is still waiting."""

    def __init__(self, live: bool, metrics: Metrics) -> None:
        self.shed = 0
        self._live, self._metrics = live, metrics
        self._changed = threading.Condition()
        self._frame: Frame | None = None
        self._closed = False

    def put(self, frame: Frame) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._live or self._closed or not self._frame)
            if self._closed:
                return
            if self._frame:
                self.shed += 1
                self._metrics.shed.labels("analysis").inc()
            self._frame = frame
            self._changed.notify_all()

    def close(self, discard: bool = False) -> None:
        with self._changed:
            self._closed = True
            if discard:
                self._frame = None
            self._changed.notify_all()

    def take(self, timeout_seconds: float) -> Frame | None:
        """None after the timeout. Raises EOFError when closed and empty."""
        with self._changed:
            self._changed.wait_for(lambda: self._frame or self._closed, timeout_seconds)
            frame, self._frame = self._frame, None
            self._changed.notify_all()
            if frame is None and self._closed:
                raise EOFError
            return frame
