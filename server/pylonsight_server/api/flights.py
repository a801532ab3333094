"""Questions about flights, past and present."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing
from dataclasses import asdict

from pylonsight_proto.v1 import flights_pb2 as messages
from pylonsight_proto.v1.events_pb2 import PatrolEvent
from pylonsight_proto.v1.files_pb2 import Chunk
from pylonsight_proto.v1.flights_pb2_grpc import FlightServiceServicer
from pylonsight_server.access import caller
from pylonsight_server.api import files, responses
from pylonsight_server.api.previews import Previews
from pylonsight_server.api.recent import Recent
from pylonsight_server.api.status import Context, answer, reporting
from pylonsight_server.errors import LimitError, StoppingError
from pylonsight_server.reports.formats import report
from pylonsight_server.reports.maps import flight_map
from pylonsight_server.services import Services

MOST_WATCHERS = 100
_MAP_SECONDS = 2


class FlightService(FlightServiceServicer):
    def __init__(self, services: Services, previews: Previews) -> None:
        self._services, self._store, self._previews = services, services.flights, previews
        self._maps = Recent(self._map, _MAP_SECONDS)

    async def GetFlight(
        self, request: messages.GetFlightRequest, context: Context
    ) -> messages.Flight:
        def work() -> messages.Flight:
            flight, services = self._store.one(request.flight_id), self._services
            active = flight.flight_id in services.leases.active()
            return responses.flight(flight, active, services.history.plan(flight.flight_id))

        return await answer(context, messages.Flight, work)

    async def ListFlights(
        self, request: messages.ListFlightsRequest, context: Context
    ) -> AsyncIterator[messages.Flight]:
        def work() -> list[messages.Flight]:
            active = self._services.leases.active()
            among = active if request.only_active else None
            flights = self._store.flights(request.most or None, request.skip, among)
            return [responses.flight(flight, flight.flight_id in active) for flight in flights]

        async with reporting(context):
            for flight in await asyncio.to_thread(work):
                yield flight

    async def ListEvents(
        self, request: messages.ListEventsRequest, context: Context
    ) -> AsyncIterator[PatrolEvent]:
        async with reporting(context):
            after = request.after_sequence
            while page := await asyncio.to_thread(self._store.events, request.flight_id, after):
                for record in page:
                    yield responses.event(record)
                after = page[-1].sequence

    async def WatchEvents(  # type: ignore[override]
        self, request: messages.WatchEventsRequest, context: Context
    ) -> None:
        """Writes through the context: a generator would not unwind when its client vanishes."""
        feed, cursor = self._services.feed, min(request.after_cursor, 2**62)
        async with reporting(context):
            if feed.watchers >= MOST_WATCHERS:
                raise LimitError(f"the server is at its limit of {MOST_WATCHERS} watchers")
            if not (request.flight_id or request.HasField("after_cursor")):
                cursor = await asyncio.to_thread(self._store.latest_serial)
            await context.write(messages.WatchedEvent(cursor=cursor))
            async with aclosing(feed.pages(cursor, request.flight_id)) as pages:
                async for page in pages:
                    await asyncio.to_thread(self._services.access.confirm, caller.get())
                    for record in page:
                        event = responses.event(record)
                        await context.write(
                            messages.WatchedEvent(cursor=record.serial, event=event)
                        )
            raise StoppingError("it is stopping")

    def _map(self, flight_id: str) -> messages.FlightMap:
        track, towers = flight_map(self._services, flight_id)
        message = messages.FlightMap()
        for line in track:
            message.track.add(points=[vars(point) for point in line])
        for tower in towers:
            message.towers.add(**asdict(tower))
        return message

    async def GetFlightMap(
        self, request: messages.GetFlightRequest, context: Context
    ) -> messages.FlightMap:
        async with reporting(context):
            return await self._maps.get(request.flight_id)
        return messages.FlightMap()

    async def GetPreview(
        self, request: messages.GetFlightRequest, context: Context
    ) -> messages.Preview:
        async with reporting(context):
            return await self._previews.get(request.flight_id)
        return messages.Preview()

    async def GetReport(
        self, request: messages.GetReportRequest, context: Context
    ) -> AsyncIterator[Chunk]:
        services, flight_id = self._services, request.flight_id
        async for chunk in files.chunks(
            context, lambda: report(services, flight_id, request.format)
        ):
            yield chunk
