"""The gRPC server, with standard health and reflection."""

from collections.abc import Callable
from typing import Any

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from pylonsight_proto import KEEPALIVE_MS, MAX_MESSAGE_BYTES
from pylonsight_proto.v1.flights_pb2_grpc import add_FlightServiceServicer_to_server
from pylonsight_proto.v1.gallery_pb2_grpc import add_GalleryServiceServicer_to_server
from pylonsight_proto.v1.patrol_pb2_grpc import add_PatrolServiceServicer_to_server
from pylonsight_proto.v1.review_pb2_grpc import add_ReviewServiceServicer_to_server
from pylonsight_proto.v1.server_pb2_grpc import add_ServerServiceServicer_to_server
from pylonsight_proto.v1.tokens_pb2_grpc import add_TokenServiceServicer_to_server
from pylonsight_server.api.flights import FlightService
from pylonsight_server.api.gallery import GalleryService
from pylonsight_server.api.guard import Guard
from pylonsight_server.api.info import ServerService
from pylonsight_server.api.patrol import PatrolService
from pylonsight_server.api.reviews import ReviewService
from pylonsight_server.api.tokens import TokenService
from pylonsight_server.services import Services
from pylonsight_server.tls import Tls

_ADDERS: dict[str, Callable[[Any, Any], None]] = {
    "PatrolService": add_PatrolServiceServicer_to_server,
    "GalleryService": add_GalleryServiceServicer_to_server,
    "FlightService": add_FlightServiceServicer_to_server,
    "ReviewService": add_ReviewServiceServicer_to_server,
    "TokenService": add_TokenServiceServicer_to_server,
    "ServerService": add_ServerServiceServicer_to_server,
}
_NAMES = [f"pylonsight.v1.{name}" for name in _ADDERS]
_OPTIONS = (
    ("grpc.max_receive_message_length", MAX_MESSAGE_BYTES),
    ("grpc.keepalive_time_ms", KEEPALIVE_MS),
    ("grpc.http2.min_ping_interval_without_data_ms", KEEPALIVE_MS // 2),
    ("grpc.http2.max_pings_without_data", 0),
)
_GRACE_SECONDS = 3
"""Then a flight is better off at another node than waiting for its last events here."""


def _credentials(tls: Tls) -> grpc.ServerCredentials:
    clients = tls.client_ca.read_bytes() if tls.client_ca else None
    own = tls.key.read_bytes(), tls.certificate.read_bytes()
    return grpc.ssl_server_credentials([own], clients, require_client_auth=bool(clients))


def cannot_listen(host: str, port: int) -> OSError:
    return OSError(f"cannot listen on {host}:{port}: the port is in use, or the host is not ours")


class GrpcServer:
    def __init__(self, services: Services, max_streams: int, shares_port: bool = False) -> None:
        # Unless told not to, a second server would share the port without a word.
        options = [*_OPTIONS, ("grpc.so_reuseport", int(shares_port))]
        self._server = grpc.aio.server(options=options, interceptors=[Guard(services.access)])
        self._patrols, self._feed = PatrolService(services, max_streams), services.feed
        self.servicers: list[object] = [
            self._patrols,
            GalleryService(services),
            FlightService(services, self._patrols.previews),
            ReviewService(services),
            TokenService(services),
            ServerService(services),
        ]
        for servicer in self.servicers:
            _ADDERS[type(servicer).__name__](servicer, self._server)
        self._health = health.aio.HealthServicer()
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self._server)
        reflection.enable_server_reflection(
            [*_NAMES, health.SERVICE_NAME, reflection.SERVICE_NAME], self._server
        )

    def bind(self, host: str, port: int, tls: Tls | None) -> str:
        """Gives its address. Port 0 takes a free one."""
        try:
            if tls:
                return f"{host}:{self._server.add_secure_port(f'{host}:{port}', _credentials(tls))}"
            return f"{host}:{self._server.add_insecure_port(f'{host}:{port}')}"
        except RuntimeError as error:
            raise cannot_listen(host, port) from error

    async def start(self) -> None:
        await self._server.start()

    async def set_ready(self, ready: bool) -> None:
        answers = health_pb2.HealthCheckResponse
        for name in ("", *_NAMES):
            await self._health.set(name, answers.SERVING if ready else answers.NOT_SERVING)

    async def stop(self) -> None:
        await self._health.enter_graceful_shutdown()
        self._patrols.stop_streams()
        self._feed.close()
        await self._server.stop(_GRACE_SECONDS)
        await self._patrols.wait_until_stored()
