"""Questions about flights, and about the server itself."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing
from importlib.metadata import version

from pylonsight_proto.v1.events_pb2 import PatrolEvent
from pylonsight_proto.v1.flights_pb2 import (
    Flight,
    GetFlightRequest,
    ListEventsRequest,
    ListFlightsRequest,
    WatchedEvent,
    WatchEventsRequest,
)
from pylonsight_proto.v1.flights_pb2_grpc import FlightServiceServicer
from pylonsight_proto.v1.server_pb2 import GetServerInfoRequest, Model, ServerInfo
from pylonsight_proto.v1.server_pb2_grpc import ServerServiceServicer
from pylonsight_server.api import responses
from pylonsight_server.api.status import Context, reporting
from pylonsight_server.errors import StoppingError
from pylonsight_server.services import Services


class FlightService(FlightServiceServicer):
    def __init__(self, services: Services) -> None:
        self._store, self._history, self._feed = services.flights, services.history, services.feed

    async def WatchEvents(  # type: ignore[override]
        self, request: WatchEventsRequest, context: Context
    ) -> None:
        async with reporting(context):
            cursor = min(request.after_cursor, 2**62)
            if not (request.flight_id or request.HasField("after_cursor")):
                cursor = await asyncio.to_thread(self._store.latest_serial)
            await context.write(WatchedEvent(cursor=cursor))
            async with aclosing(self._feed.pages(cursor, request.flight_id)) as pages:
                async for page in pages:
                    for record in page:
                        event = responses.event(record)
                        await context.write(WatchedEvent(cursor=record.serial, event=event))
            raise StoppingError("it is stopping")

    async def GetFlight(self, request: GetFlightRequest, context: Context) -> Flight:
        async with reporting(context):
            flight = await asyncio.to_thread(self._store.one, request.flight_id)
            plan = await asyncio.to_thread(self._history.plan, request.flight_id)
            return responses.flight(flight, plan)
        return Flight()

    async def ListFlights(
        self, request: ListFlightsRequest, context: Context
    ) -> AsyncIterator[Flight]:
        async with reporting(context):
            for flight in await asyncio.to_thread(self._store.flights):
                yield responses.flight(flight)

    async def ListEvents(
        self, request: ListEventsRequest, context: Context
    ) -> AsyncIterator[PatrolEvent]:
        async with reporting(context):
            after = request.after_sequence
            while page := await asyncio.to_thread(self._store.events, request.flight_id, after):
                for record in page:
                    yield responses.event(record)
                after = page[-1].sequence


class ServerService(ServerServiceServicer):
    def __init__(self, services: Services) -> None:
        self._services = services

    async def GetServerInfo(self, request: GetServerInfoRequest, context: Context) -> ServerInfo:
        engine = await asyncio.to_thread(self._services.engine)
        return ServerInfo(
            version=version("pylonsight"),
            backend=engine.backend_name,
            models=[
                Model(role=role, version=v, precision=engine.precisions[role])
                for role, v in engine.versions.items()
            ],
            defect_classes=engine.defect_thresholds,
        )
