"""The patrol stream."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator

from google.protobuf.message import DecodeError

from pylonsight_proto.v1.patrol_pb2 import PatrolRequest
from pylonsight_proto.v1.patrol_pb2_grpc import PatrolServiceServicer
from pylonsight_server.access import caller
from pylonsight_server.api import requests, responses
from pylonsight_server.api.previews import Previews
from pylonsight_server.api.status import Context, is_refusal, reporting
from pylonsight_server.errors import (
    BusyError,
    InvalidError,
    LimitError,
    RefusedError,
    SilentError,
    StoppingError,
    TakenOverError,
)
from pylonsight_server.logs import flight_in_hand
from pylonsight_server.outbox import FrameDone
from pylonsight_server.services import Services
from pylonsight_server.store.database import first_line
from pylonsight_server.stream.call import Call
from pylonsight_server.stream.opening import Opening

log = logging.getLogger(__name__)

_OPEN_WITHIN_SECONDS = 30
_HAND_OVER_SECONDS = 15
_STOPPING = "it is stopping"
_GARBLED = "a message is not a PatrolRequest"


class PatrolService(PatrolServiceServicer):
    def __init__(self, services: Services, max_streams: int) -> None:
        self._services, self._metrics, self._max_streams = services, services.metrics, max_streams
        self._streams: dict[str, Call] = {}
        """By flight id, until everything is stored, which may be after the call has ended."""
        self._watchers: set[asyncio.Task[None]] = set()
        self._stopping = False
        self.previews = Previews(self._streams, services.leases)
        calls = self._streams.copy
        self._metrics.stalled.set_function(lambda: sum(c.is_stalled for c in calls().values()))
        self._metrics.lost_gps.set_function(lambda: sum(c.has_lost_gps for c in calls().values()))

    async def Patrol(  # type: ignore[override]
        self, request_iterator: AsyncIterator[PatrolRequest], context: Context
    ) -> None:
        """Writes through the context: a generator would not unwind when its client vanishes."""
        outcome = "broken"
        async with reporting(context):
            try:
                stream = await self._open(await _opening(request_iterator))
                await self._relay(stream, request_iterator, context)
                outcome = "finished"
            except Exception as error:
                if context.cancelled() or context.done():
                    return
                outcome = "refused" if is_refusal(error) else "failed"
                raise
            finally:
                self._metrics.streams_ended.labels(outcome).inc()

    def stop_streams(self) -> None:
        """Each client gets its last events, and then UNAVAILABLE."""
        self._stopping = True
        for stream in self._streams.values():
            stream.interrupt(StoppingError(_STOPPING))

    async def wait_until_stored(self) -> None:
        await asyncio.gather(*self._watchers)
        self.previews.close()

    async def _open(self, opening: Opening) -> Call:
        flight_in_hand.set(flight_id := opening.segment.flight_id)
        engine = await asyncio.to_thread(self._services.engine)
        earlier = self._streams.get(flight_id)
        if earlier and opening.station_key and opening.station_key == earlier.opening.station_key:
            del self._streams[flight_id]
            earlier.interrupt(TakenOverError(f"a later call has taken flight {flight_id} over"))
            earlier.abandon()
        elif earlier:
            # A client that reconnects may be here before we learn that its last call broke.
            for seconds in (0.5, _HAND_OVER_SECONDS):
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(earlier.done.wait(), seconds)
                if not earlier.abandoned:
                    break
        if (current := self._streams.get(flight_id)) and not current.done.is_set():
            raise BusyError(f"flight {flight_id} is being streamed by another call")
        if self._stopping:
            raise StoppingError(_STOPPING)
        if len(self._streams) >= self._max_streams:
            raise LimitError(f"the server is at its limit of {self._max_streams} streams")
        stream = Call(self._services, engine, opening, caller.get(), self.previews.for_other_nodes)
        self._streams[flight_id] = stream
        watcher = asyncio.create_task(self._watch(stream))
        self._watchers.add(watcher)
        watcher.add_done_callback(self._watchers.discard)
        return stream

    async def _watch(self, stream: Call) -> None:
        flight_id, mode = stream.opening.segment.flight_id, stream.opening.mode
        log.info("%s stream opened", mode)
        with self._metrics.streams.labels(mode).track_inprogress():
            await stream.done.wait()
        if self._streams.get(flight_id) is stream:
            del self._streams[flight_id]
        cause = f": {first_line(stream.error)}" if stream.error else ""
        log.info("stream ended%s", cause)

    async def _relay(
        self, stream: Call, incoming: AsyncIterator[PatrolRequest], context: Context
    ) -> None:
        feeder = asyncio.create_task(_feed(stream, incoming))
        latency = self._metrics.frame_latency.labels(stream.opening.mode)
        try:
            async for item in stream.outbox:
                if isinstance(item, FrameDone):
                    latency.observe(time.monotonic() - item.arrived_at)
                else:
                    await context.write(responses.event(item))
        finally:
            feeder.cancel()
            stream.abandon()
        if stream.error:
            raise stream.error


async def _opening(incoming: AsyncIterator[PatrolRequest]) -> Opening:
    try:
        async with asyncio.timeout(_OPEN_WITHIN_SECONDS):
            return requests.opening(await anext(incoming, None))
    except TimeoutError:
        raise SilentError(f"no `open` message within {_OPEN_WITHIN_SECONDS} seconds") from None
    except DecodeError:
        raise InvalidError(_GARBLED) from None


async def _feed(stream: Call, incoming: AsyncIterator[PatrolRequest]) -> None:
    try:
        async for request in incoming:
            await stream.put(requests.item(request, stream.opening))
    except RefusedError as error:
        stream.end(error)
    except DecodeError:
        stream.end(InvalidError(_GARBLED))
    except asyncio.CancelledError:
        stream.interrupt()
        raise
    finally:
        stream.end()
