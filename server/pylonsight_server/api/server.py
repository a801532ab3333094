"""The gRPC server, with standard health and reflection."""

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from pylonsight_proto import KEEPALIVE_MS, MAX_MESSAGE_BYTES
from pylonsight_proto.v1.flights_pb2_grpc import add_FlightServiceServicer_to_server
from pylonsight_proto.v1.gallery_pb2_grpc import add_GalleryServiceServicer_to_server
from pylonsight_proto.v1.patrol_pb2_grpc import add_PatrolServiceServicer_to_server
from pylonsight_proto.v1.server_pb2_grpc import add_ServerServiceServicer_to_server
from pylonsight_server.api.gallery import GalleryService
from pylonsight_server.api.patrol import PatrolService
from pylonsight_server.api.queries import FlightService, ServerService
from pylonsight_server.services import Services

_NAMES = [f"pylonsight.v1.{name}Service" for name in ("Patrol", "Gallery", "Flight", "Server")]
_OPTIONS = (
    ("grpc.max_receive_message_length", MAX_MESSAGE_BYTES),
    # Otherwise a second server would share the port without a word.
    ("grpc.so_reuseport", 0),
    ("grpc.keepalive_time_ms", KEEPALIVE_MS),
    ("grpc.http2.min_ping_interval_without_data_ms", KEEPALIVE_MS // 2),
    ("grpc.http2.max_pings_without_data", 0),
)
_GRACE_SECONDS = 10


class GrpcServer:
    def __init__(self, services: Services, host: str, port: int, max_streams: int) -> None:
        """Binds the port. Port 0 takes a free one, which `address` then gives."""
        self._server = server = grpc.aio.server(options=_OPTIONS)
        self._patrols = PatrolService(services, max_streams)
        self._feed = services.feed
        self._health = health.aio.HealthServicer()
        add_PatrolServiceServicer_to_server(self._patrols, server)
        add_GalleryServiceServicer_to_server(GalleryService(services), server)
        add_FlightServiceServicer_to_server(FlightService(services), server)
        add_ServerServiceServicer_to_server(ServerService(services), server)
        health_pb2_grpc.add_HealthServicer_to_server(self._health, server)
        reflection.enable_server_reflection(
            [*_NAMES, health.SERVICE_NAME, reflection.SERVICE_NAME], server
        )
        try:
            self.address = f"{host}:{server.add_insecure_port(f'{host}:{port}')}"
        except RuntimeError as error:
            raise OSError(
                f"cannot listen on {host}:{port}: the port is in use, or the host is not ours"
            ) from error

    async def start(self) -> None:
        for name in _NAMES:
            await self._health.set(name, health_pb2.HealthCheckResponse.SERVING)
        await self._server.start()

    async def stop(self) -> None:
        await self._health.enter_graceful_shutdown()
        self._patrols.stop_streams()
        self._feed.close()
        await self._server.stop(_GRACE_SECONDS)
        await self._patrols.wait_until_stored()
