"""The synchronous and asynchronous clients. They offer the same calls."""

import asyncio
import math
import os
import time
import weakref
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Self, Unpack

import grpc

from pylonsight.errors import ServerError
from pylonsight.files import write_whole
from pylonsight.link.connection import Connection
from pylonsight.link.patrol import Patrol, PatrolOptions
from pylonsight.link.retries import Retries, is_break
from pylonsight.sources import Source
from pylonsight.sources.photos import read_photo
from pylonsight_proto.v1 import gallery_pb2
from pylonsight_proto.v1.events_pb2 import PatrolEvent
from pylonsight_proto.v1.flights_pb2 import (
    Flight,
    GetFlightRequest,
    GetReportRequest,
    ListEventsRequest,
    ListFlightsRequest,
    WatchEventsRequest,
)
from pylonsight_proto.v1.flights_pb2_grpc import FlightServiceStub
from pylonsight_proto.v1.gallery_pb2 import (
    EnrollRequest,
    EnrollResponse,
    ImportTowersResponse,
    ListTowersRequest,
    Removed,
    Tower,
    TowerHistory,
)
from pylonsight_proto.v1.gallery_pb2_grpc import GalleryServiceStub
from pylonsight_proto.v1.server_pb2 import GetServerInfoRequest, ServerInfo
from pylonsight_proto.v1.server_pb2_grpc import ServerServiceStub

DEFAULT_ADDRESS = "127.0.0.1:50051"


def _enrolment(tower_id: str, photo: str | os.PathLike[str], gps: bool) -> EnrollRequest:
    frame = read_photo(Path(photo), gps)
    return EnrollRequest(tower_id=tower_id, photo=frame.data, pose=frame.pose)


class _Base:
    _grpc: Any

    def __init__(
        self,
        address: str = DEFAULT_ADDRESS,
        *,
        token: str = "",
        ca: str | os.PathLike[str] | None = None,
        certificate: str | os.PathLike[str] | None = None,
    ) -> None:
        """`ca` is the authority that signed the server's certificate, if the system does not know
        it. `certificate` is a PEM file with a client's certificate and key, for mutual TLS."""
        self.address, self._connection = address, Connection(address, token, ca, certificate)
        self._channel = self._connection.channel(self._grpc)
        self._patrols: weakref.WeakSet[Patrol] = weakref.WeakSet()

    @contextmanager
    def stub[S](self, kind: Callable[[Any], S]) -> Iterator[S]:
        """A generated stub on this connection, for the rest of the protocol."""
        with self._connection.plain_errors():
            yield kind(self._channel)

    def _patrol(self, source: Source, options: PatrolOptions) -> Patrol:
        self._patrols.add(patrol := Patrol(self._connection, source, **options))
        return patrol

    def _break_off(self) -> None:
        for patrol in list(self._patrols):
            patrol.close()


class Client(_Base):
    """A connection to a server. Use it in a `with` block; it may be shared between threads."""

    _grpc = grpc
    _channel: grpc.Channel

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._break_off()
        self._channel.close()

    def patrol(self, source: Source, **options: Unpack[PatrolOptions]) -> Patrol:
        """Stream `source`, through any breaks in the link, and give events as they come."""
        return self._patrol(source, options)

    def watch(self, flight_id: str = "") -> Iterator[PatrolEvent]:
        """One flight's events from its start, or all flights' from now on. It rides out breaks."""
        request, retries = WatchEventsRequest(flight_id=flight_id), Retries(math.inf)
        while True:
            try:
                with (
                    closing(self._connection.channel()) as channel,
                    self._connection.plain_errors(),
                ):
                    for watched in FlightServiceStub(channel).WatchEvents(request):
                        retries.connected()
                        request.after_cursor = watched.cursor
                        yield from [watched.event] if watched.HasField("event") else []
            except ServerError as error:
                if not (is_break(error) and request.HasField("after_cursor")):
                    raise
                time.sleep(retries.wait_seconds(error, endless=True) or 0)

    def enroll(
        self, tower_id: str, photo: str | os.PathLike[str], *, gps: bool = True
    ) -> EnrollResponse:
        """Make the main tower of a photo a template of `tower_id`."""
        with self._connection.plain_errors():
            return GalleryServiceStub(self._channel).Enroll(_enrolment(tower_id, photo, gps))

    def towers(self) -> Iterator[Tower]:
        with self._connection.plain_errors():
            yield from GalleryServiceStub(self._channel).ListTowers(ListTowersRequest())

    def tower(self, tower_id: str) -> TowerHistory:
        """With its passes and defects. Here and below, a provisional id will do."""
        request = gallery_pb2.GetTowerRequest(tower_id=tower_id)
        with self._connection.plain_errors():
            return GalleryServiceStub(self._channel).GetTower(request)

    def import_towers(self, towers: Iterable[Tower]) -> ImportTowersResponse:
        """Add or update them all, or none."""
        request = gallery_pb2.ImportTowersRequest(towers=towers)
        with self._connection.plain_errors():
            return GalleryServiceStub(self._channel).ImportTowers(request)

    def rename_tower(self, tower_id: str, new_tower_id: str) -> Tower:
        request = gallery_pb2.RenameTowerRequest(tower_id=tower_id, new_tower_id=new_tower_id)
        with self._connection.plain_errors():
            return GalleryServiceStub(self._channel).RenameTower(request)

    def merge_towers(self, tower_id: str, into_tower_id: str) -> Tower:
        request = gallery_pb2.MergeTowersRequest(tower_id=tower_id, into_tower_id=into_tower_id)
        with self._connection.plain_errors():
            return GalleryServiceStub(self._channel).MergeTowers(request)

    def remove_towers(self, *tower_ids: str) -> Removed:
        request = gallery_pb2.RemoveTowersRequest(tower_ids=tower_ids)
        with self._connection.plain_errors():
            return GalleryServiceStub(self._channel).RemoveTowers(request)

    def undo_enrolment(self, flight_id: str) -> Removed:
        """Take back the templates and provisional towers that a flight stored."""
        request = gallery_pb2.UndoEnrolmentRequest(flight_id=flight_id)
        with self._connection.plain_errors():
            return GalleryServiceStub(self._channel).UndoEnrolment(request)

    def flight(self, flight_id: str) -> Flight:
        """With what its plan still lacks."""
        request = GetFlightRequest(flight_id=flight_id)
        with self._connection.plain_errors():
            return FlightServiceStub(self._channel).GetFlight(request)

    def flights(self) -> Iterator[Flight]:
        with self._connection.plain_errors():
            yield from FlightServiceStub(self._channel).ListFlights(ListFlightsRequest())

    def events(self, flight_id: str, *, after_sequence: int = 0) -> Iterator[PatrolEvent]:
        request = ListEventsRequest(flight_id=flight_id, after_sequence=after_sequence)
        with self._connection.plain_errors():
            yield from FlightServiceStub(self._channel).ListEvents(request)

    def report(self, flight_id: str, path: str | os.PathLike[str]) -> None:
        """Write a flight's report, in the format of the extension: html, csv, geojson or kml."""
        request = GetReportRequest(flight_id=flight_id, format=Path(path).suffix.lower()[1:])
        with self._connection.plain_errors():
            chunks = FlightServiceStub(self._channel).GetReport(request)
            write_whole(Path(path), (chunk.data for chunk in chunks))

    def info(self) -> ServerInfo:
        """The server's version, back end and models."""
        with self._connection.plain_errors():
            return ServerServiceStub(self._channel).GetServerInfo(GetServerInfoRequest())


class AsyncClient(_Base):
    """`Client` for asyncio. Use it in an `async with` block."""

    _grpc = grpc.aio
    _channel: grpc.aio.Channel

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        self._break_off()
        await self._channel.close()

    async def patrol(
        self, source: Source, **options: Unpack[PatrolOptions]
    ) -> AsyncGenerator[PatrolEvent]:
        loop = asyncio.get_running_loop()
        with ThreadPoolExecutor(1) as thread, closing(self._patrol(source, options)) as patrol:
            while event := await loop.run_in_executor(thread, next, patrol, None):
                yield event

    async def watch(self, flight_id: str = "") -> AsyncIterator[PatrolEvent]:
        request, retries = WatchEventsRequest(flight_id=flight_id), Retries(math.inf)
        while True:
            try:
                with self._connection.plain_errors():
                    async for watched in FlightServiceStub(self._channel).WatchEvents(request):
                        retries.connected()
                        request.after_cursor = watched.cursor
                        if watched.HasField("event"):
                            yield watched.event
            except ServerError as error:
                if not (is_break(error) and request.HasField("after_cursor")):
                    raise
                await asyncio.sleep(retries.wait_seconds(error, endless=True) or 0)

    async def enroll(
        self, tower_id: str, photo: str | os.PathLike[str], *, gps: bool = True
    ) -> EnrollResponse:
        request = await asyncio.to_thread(_enrolment, tower_id, photo, gps)
        with self._connection.plain_errors():
            return await GalleryServiceStub(self._channel).Enroll(request)

    async def towers(self) -> AsyncIterator[Tower]:
        with self._connection.plain_errors():
            async for tower in GalleryServiceStub(self._channel).ListTowers(ListTowersRequest()):
                yield tower

    async def tower(self, tower_id: str) -> TowerHistory:
        request = gallery_pb2.GetTowerRequest(tower_id=tower_id)
        with self._connection.plain_errors():
            return await GalleryServiceStub(self._channel).GetTower(request)

    async def import_towers(self, towers: Iterable[Tower]) -> ImportTowersResponse:
        request = gallery_pb2.ImportTowersRequest(towers=towers)
        with self._connection.plain_errors():
            return await GalleryServiceStub(self._channel).ImportTowers(request)

    async def rename_tower(self, tower_id: str, new_tower_id: str) -> Tower:
        request = gallery_pb2.RenameTowerRequest(tower_id=tower_id, new_tower_id=new_tower_id)
        with self._connection.plain_errors():
            return await GalleryServiceStub(self._channel).RenameTower(request)

    async def merge_towers(self, tower_id: str, into_tower_id: str) -> Tower:
        request = gallery_pb2.MergeTowersRequest(tower_id=tower_id, into_tower_id=into_tower_id)
        with self._connection.plain_errors():
            return await GalleryServiceStub(self._channel).MergeTowers(request)

    async def remove_towers(self, *tower_ids: str) -> Removed:
        request = gallery_pb2.RemoveTowersRequest(tower_ids=tower_ids)
        with self._connection.plain_errors():
            return await GalleryServiceStub(self._channel).RemoveTowers(request)

    async def undo_enrolment(self, flight_id: str) -> Removed:
        request = gallery_pb2.UndoEnrolmentRequest(flight_id=flight_id)
        with self._connection.plain_errors():
            return await GalleryServiceStub(self._channel).UndoEnrolment(request)

    async def flight(self, flight_id: str) -> Flight:
        request = GetFlightRequest(flight_id=flight_id)
        with self._connection.plain_errors():
            return await FlightServiceStub(self._channel).GetFlight(request)

    async def flights(self) -> AsyncIterator[Flight]:
        with self._connection.plain_errors():
            async for flight in FlightServiceStub(self._channel).ListFlights(ListFlightsRequest()):
                yield flight

    async def events(
        self, flight_id: str, *, after_sequence: int = 0
    ) -> AsyncIterator[PatrolEvent]:
        request = ListEventsRequest(flight_id=flight_id, after_sequence=after_sequence)
        with self._connection.plain_errors():
            async for event in FlightServiceStub(self._channel).ListEvents(request):
                yield event

    async def report(self, flight_id: str, path: str | os.PathLike[str]) -> None:
        request = GetReportRequest(flight_id=flight_id, format=Path(path).suffix.lower()[1:])
        with self._connection.plain_errors():
            parts = [c.data async for c in FlightServiceStub(self._channel).GetReport(request)]
        await asyncio.to_thread(write_whole, Path(path), parts)

    async def info(self) -> ServerInfo:
        with self._connection.plain_errors():
            return await ServerServiceStub(self._channel).GetServerInfo(GetServerInfoRequest())
