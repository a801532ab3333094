"""Stored events as they come, for whoever watches."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator

from pylonsight_server.store.flights import FlightStore
from pylonsight_server.store.records import Record

_OTHER_NODES_SECONDS = 0.5
"""Nodes share only the database, so that is how soon their events are noticed."""


class EventFeed:
    def __init__(self, store: FlightStore) -> None:
        self._store = store
        self._watchers: dict[asyncio.Event, asyncio.AbstractEventLoop] = {}
        self._closed = False

    @property
    def watchers(self) -> int:
        return len(self._watchers)

    def wake(self) -> None:
        """From any thread: this node has stored events."""
        for event, loop in self._watchers.copy().items():
            loop.call_soon_threadsafe(event.set)

    def close(self) -> None:
        self._closed = True
        self.wake()

    async def pages(
        self, serial: int, flight_id: str = "", kind: str = ""
    ) -> AsyncGenerator[list[Record]]:
        """Until the server stops. An empty page comes after each wait."""
        woken = asyncio.Event()
        self._watchers[woken] = asyncio.get_running_loop()
        try:
            while not self._closed:
                woken.clear()
                page, serial = await asyncio.to_thread(self._store.since, serial, flight_id, kind)
                yield page
                if not page:
                    with contextlib.suppress(TimeoutError):
                        await asyncio.wait_for(woken.wait(), _OTHER_NODES_SECONDS)
        finally:
            del self._watchers[woken]
