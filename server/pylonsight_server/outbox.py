"""From a stream's threads to its call on the event loop."""

import asyncio
import threading
from collections.abc import AsyncIterator
from dataclasses import dataclass

from pylonsight_server.metrics import Metrics
from pylonsight_server.store.records import Record

_MOST_WAITING = 256


@dataclass(frozen=True)
class FrameDone:
    """Follows a frame's results, so that the time until they were sent can be measured."""

    arrived_at: float


class Outbox:
    """Bounded, so that a client that never reads costs no more than one that does.

    `put` is for the call's threads, and all else for the event loop.
    """

    def __init__(self, metrics: Metrics) -> None:
        self._loop = asyncio.get_running_loop()
        self._queue: asyncio.Queue[Record | FrameDone | None] = asyncio.Queue()
        self._room = threading.Semaphore(_MOST_WAITING)
        self._depth = metrics.queue_depth.labels("events")
        self._abandoned = False

    def put(self, item: Record | FrameDone, may_drop: bool = False) -> None:
        if not self._abandoned and self._room.acquire(blocking=not may_drop):
            self._loop.call_soon_threadsafe(self._deliver, item)

    def close(self) -> None:
        self._queue.put_nowait(None)

    def abandon(self) -> None:
        """No one will read any more."""
        self._abandoned = True
        self._room.release(_MOST_WAITING)
        while not self._queue.empty():
            self._depth.dec(self._queue.get_nowait() is not None)

    def _deliver(self, item: Record | FrameDone) -> None:
        if not self._abandoned:
            self._depth.inc()
            self._queue.put_nowait(item)

    async def __aiter__(self) -> AsyncIterator[Record | FrameDone]:
        while item := await self._queue.get():
            self._depth.dec()
            self._room.release()
            yield item
