"""The synchronous and asynchronous clients. They offer the same calls."""

import asyncio
import os
import time
from collections.abc import AsyncGenerator, AsyncIterator, Generator, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self, Unpack

import grpc

from pylonsight._upload import PatrolOptions, Upload
from pylonsight.errors import ServerError
from pylonsight.sources import Source
from pylonsight.sources.photos import read_photo
from pylonsight_proto import KEEPALIVE_MS, MAX_MESSAGE_BYTES
from pylonsight_proto.v1 import gallery_pb2
from pylonsight_proto.v1.events_pb2 import PatrolEvent
from pylonsight_proto.v1.flights_pb2 import (
    Flight,
    GetFlightRequest,
    ListEventsRequest,
    ListFlightsRequest,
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
from pylonsight_proto.v1.patrol_pb2 import PatrolRequest
from pylonsight_proto.v1.patrol_pb2_grpc import PatrolServiceStub
from pylonsight_proto.v1.server_pb2 import GetServerInfoRequest, ServerInfo
from pylonsight_proto.v1.server_pb2_grpc import ServerServiceStub

DEFAULT_ADDRESS = "127.0.0.1:50051"

_OPTIONS = (
    ("grpc.max_receive_message_length", MAX_MESSAGE_BYTES),
    ("grpc.keepalive_time_ms", KEEPALIVE_MS),
    ("grpc.http2.max_pings_without_data", 0),
    # A web proxy in the environment is not a host that the user named for their video.
    ("grpc.enable_http_proxy", 0),
)


@contextmanager
def _plain_errors(address: str) -> Iterator[None]:
    try:
        yield
    except grpc.RpcError as error:
        message = error.details() or error.code().name
        if error.code() == grpc.StatusCode.UNAVAILABLE:
            cause = message.rpartition(": ")[2].rstrip("]")
            message = f"the server at {address} is not available ({cause})"
        raise ServerError(error.code(), message) from error


def _enrolment(tower_id: str, photo: str | os.PathLike[str], gps: bool) -> EnrollRequest:
    frame = read_photo(Path(photo), gps)
    return EnrollRequest(tower_id=tower_id, photo=frame.data, pose=frame.pose)


class Client:
    """A connection to a server. Use it in a `with` block; it may be shared between threads."""

    def __init__(self, address: str = DEFAULT_ADDRESS) -> None:
        self.address = address
        self._channel = grpc.insecure_channel(address, _OPTIONS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._channel.close()

    def patrol(self, source: Source, **options: Unpack[PatrolOptions]) -> Generator[PatrolEvent]:
        """Stream `source` and yield events as they come. Closing the iterator ends the call."""
        upload = Upload(source, **options)

        def requests() -> Iterator[PatrolRequest]:
            for wait_seconds, request in upload:
                if wait_seconds > 0:
                    time.sleep(wait_seconds)
                yield request

        call = PatrolServiceStub(self._channel).Patrol(requests())
        try:
            with upload.reporting_errors(), _plain_errors(self.address):
                yield from call
        finally:
            call.cancel()

    def enroll(
        self, tower_id: str, photo: str | os.PathLike[str], *, gps: bool = True
    ) -> EnrollResponse:
        """Make the main tower of a photo a template of `tower_id`."""
        with _plain_errors(self.address):
            return GalleryServiceStub(self._channel).Enroll(_enrolment(tower_id, photo, gps))

    def towers(self) -> Iterator[Tower]:
        with _plain_errors(self.address):
            yield from GalleryServiceStub(self._channel).ListTowers(ListTowersRequest())

    def tower(self, tower_id: str) -> TowerHistory:
        """With its passes and defects. Here and below, a provisional id will do."""
        request = gallery_pb2.GetTowerRequest(tower_id=tower_id)
        with _plain_errors(self.address):
            return GalleryServiceStub(self._channel).GetTower(request)

    def import_towers(self, towers: Iterable[Tower]) -> ImportTowersResponse:
        """Add or update them all, or none."""
        request = gallery_pb2.ImportTowersRequest(towers=towers)
        with _plain_errors(self.address):
            return GalleryServiceStub(self._channel).ImportTowers(request)

    def rename_tower(self, tower_id: str, new_tower_id: str) -> Tower:
        request = gallery_pb2.RenameTowerRequest(tower_id=tower_id, new_tower_id=new_tower_id)
        with _plain_errors(self.address):
            return GalleryServiceStub(self._channel).RenameTower(request)

    def merge_towers(self, tower_id: str, into_tower_id: str) -> Tower:
        request = gallery_pb2.MergeTowersRequest(tower_id=tower_id, into_tower_id=into_tower_id)
        with _plain_errors(self.address):
            return GalleryServiceStub(self._channel).MergeTowers(request)

    def remove_towers(self, *tower_ids: str) -> Removed:
        request = gallery_pb2.RemoveTowersRequest(tower_ids=tower_ids)
        with _plain_errors(self.address):
            return GalleryServiceStub(self._channel).RemoveTowers(request)

    def undo_enrolment(self, flight_id: str) -> Removed:
        """Take back the templates and provisional towers that a flight stored."""
        request = gallery_pb2.UndoEnrolmentRequest(flight_id=flight_id)
        with _plain_errors(self.address):
            return GalleryServiceStub(self._channel).UndoEnrolment(request)

    def flight(self, flight_id: str) -> Flight:
        """With what its plan still lacks."""
        request = GetFlightRequest(flight_id=flight_id)
        with _plain_errors(self.address):
            return FlightServiceStub(self._channel).GetFlight(request)

    def flights(self) -> Iterator[Flight]:
        with _plain_errors(self.address):
            yield from FlightServiceStub(self._channel).ListFlights(ListFlightsRequest())

    def events(self, flight_id: str, *, after_sequence: int = 0) -> Iterator[PatrolEvent]:
        request = ListEventsRequest(flight_id=flight_id, after_sequence=after_sequence)
        with _plain_errors(self.address):
            yield from FlightServiceStub(self._channel).ListEvents(request)

    def info(self) -> ServerInfo:
        """The server's version, back end and models."""
        with _plain_errors(self.address):
            return ServerServiceStub(self._channel).GetServerInfo(GetServerInfoRequest())


class AsyncClient:
    """`Client` for asyncio. Use it in an `async with` block."""

    def __init__(self, address: str = DEFAULT_ADDRESS) -> None:
        self.address = address
        self._channel = grpc.aio.insecure_channel(address, _OPTIONS)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._channel.close()

    async def patrol(
        self, source: Source, **options: Unpack[PatrolOptions]
    ) -> AsyncGenerator[PatrolEvent]:
        upload = Upload(source, **options)

        async def requests() -> AsyncIterator[PatrolRequest]:
            steps = iter(upload)
            while step := await asyncio.to_thread(next, steps, None):
                await asyncio.sleep(step[0])
                yield step[1]

        call = PatrolServiceStub(self._channel).Patrol(requests())
        try:
            with upload.reporting_errors(), _plain_errors(self.address):
                async for event in call:
                    yield event
        finally:
            call.cancel()

    async def enroll(
        self, tower_id: str, photo: str | os.PathLike[str], *, gps: bool = True
    ) -> EnrollResponse:
        request = await asyncio.to_thread(_enrolment, tower_id, photo, gps)
        with _plain_errors(self.address):
            return await GalleryServiceStub(self._channel).Enroll(request)

    async def towers(self) -> AsyncIterator[Tower]:
        with _plain_errors(self.address):
            async for tower in GalleryServiceStub(self._channel).ListTowers(ListTowersRequest()):
                yield tower

    async def tower(self, tower_id: str) -> TowerHistory:
        request = gallery_pb2.GetTowerRequest(tower_id=tower_id)
        with _plain_errors(self.address):
            return await GalleryServiceStub(self._channel).GetTower(request)

    async def import_towers(self, towers: Iterable[Tower]) -> ImportTowersResponse:
        request = gallery_pb2.ImportTowersRequest(towers=towers)
        with _plain_errors(self.address):
            return await GalleryServiceStub(self._channel).ImportTowers(request)

    async def rename_tower(self, tower_id: str, new_tower_id: str) -> Tower:
        request = gallery_pb2.RenameTowerRequest(tower_id=tower_id, new_tower_id=new_tower_id)
        with _plain_errors(self.address):
            return await GalleryServiceStub(self._channel).RenameTower(request)

    async def merge_towers(self, tower_id: str, into_tower_id: str) -> Tower:
        request = gallery_pb2.MergeTowersRequest(tower_id=tower_id, into_tower_id=into_tower_id)
        with _plain_errors(self.address):
            return await GalleryServiceStub(self._channel).MergeTowers(request)

    async def remove_towers(self, *tower_ids: str) -> Removed:
        request = gallery_pb2.RemoveTowersRequest(tower_ids=tower_ids)
        with _plain_errors(self.address):
            return await GalleryServiceStub(self._channel).RemoveTowers(request)

    async def undo_enrolment(self, flight_id: str) -> Removed:
        request = gallery_pb2.UndoEnrolmentRequest(flight_id=flight_id)
        with _plain_errors(self.address):
            return await GalleryServiceStub(self._channel).UndoEnrolment(request)

    async def flight(self, flight_id: str) -> Flight:
        request = GetFlightRequest(flight_id=flight_id)
        with _plain_errors(self.address):
            return await FlightServiceStub(self._channel).GetFlight(request)

    async def flights(self) -> AsyncIterator[Flight]:
        with _plain_errors(self.address):
            async for flight in FlightServiceStub(self._channel).ListFlights(ListFlightsRequest()):
                yield flight

    async def events(
        self, flight_id: str, *, after_sequence: int = 0
    ) -> AsyncIterator[PatrolEvent]:
        request = ListEventsRequest(flight_id=flight_id, after_sequence=after_sequence)
        with _plain_errors(self.address):
            async for event in FlightServiceStub(self._channel).ListEvents(request):
                yield event

    async def info(self) -> ServerInfo:
        with _plain_errors(self.address):
            return await ServerServiceStub(self._channel).GetServerInfo(GetServerInfoRequest())
