"""Reaching a server: TLS, the token, and gRPC's errors in plain words."""

import functools
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import grpc

from pylonsight.errors import ServerError
from pylonsight_proto import KEEPALIVE_MS, MAX_MESSAGE_BYTES, is_loopback

_OPTIONS = (
    ("grpc.max_receive_message_length", MAX_MESSAGE_BYTES),
    ("grpc.keepalive_time_ms", KEEPALIVE_MS),
    ("grpc.http2.max_pings_without_data", 0),
    # A web proxy in the environment is not a host that the user named for their video.
    ("grpc.enable_http_proxy", 0),
    # A new channel must not inherit a connection that has gone dead.
    ("grpc.use_local_subchannel_pool", 1),
    # Despite its name, this is how long an attempt to connect may take.
    ("grpc.min_reconnect_backoff_ms", 5000),
)
_HINTS = {
    "CERTIFICATE_VERIFY_FAILED": "its certificate is not trusted: check --ca",
    "Hostname": "its certificate is for another name: use one that `secure --host` was given",
    "Failed parsing HTTP/2": "that port is not its gRPC one: it may be the console's",
    "WRONG_VERSION_NUMBER": "it does not speak TLS",
    **dict.fromkeys(
        ("Socket closed", "reset by peer", "Broken pipe"),
        "it hung up: TLS needs --ca, and mutual TLS needs --certificate too",
    ),
}


class Channel:
    """Stands in for a gRPC channel, blocking or not, and puts the token on each call."""

    def __init__(self, channel: Any, token: str) -> None:
        self.close = channel.close
        self._channel = channel
        self._metadata = (("authorization", f"Bearer {token}"),) if token else ()

    def __getattr__(self, kind: str) -> Any:
        def method(*arguments: Any, **options: Any) -> Any:
            call = getattr(self._channel, kind)(*arguments, **options)
            return functools.partial(call, metadata=self._metadata)

        return method


@dataclass(frozen=True)
class Connection:
    address: str
    token: str = field(default="", repr=False)
    ca: str | os.PathLike[str] | None = None
    certificate: str | os.PathLike[str] | None = None

    def __post_init__(self) -> None:
        if not (self.token.isascii() and self.token.isprintable()):
            raise ValueError("that is not a token: copy it again")

    def channel(self, module: Any = grpc) -> Any:
        """`module` is `grpc` or `grpc.aio`. Anything but loopback gets TLS."""
        if is_loopback(self.address.rpartition(":")[0]) and not (self.ca or self.certificate):
            return Channel(module.insecure_channel(self.address, _OPTIONS), self.token)
        roots, own = (Path(p).read_bytes() if p else None for p in (self.ca, self.certificate))
        if self.ca and b"BEGIN CERTIFICATE" not in (roots or b""):
            raise ValueError(f"{self.ca} holds no PEM certificate")
        if self.certificate and not all(
            x in (own or b"") for x in (b"CERTIFICATE", b"PRIVATE KEY")
        ):
            raise ValueError(f"{self.certificate} must hold a PEM certificate and its key")
        credentials = grpc.ssl_channel_credentials(roots, own, own)
        return Channel(module.secure_channel(self.address, credentials, _OPTIONS), self.token)

    def plain(self, error: grpc.RpcError) -> ServerError:
        message = error.details() or error.code().name
        code = error.code()
        if "RST_STREAM" in message or "Stream removed" in message:
            code = grpc.StatusCode.UNAVAILABLE
        if code == grpc.StatusCode.UNAVAILABLE:
            # The server's own reasons begin with "it". Of gRPC's, only the end says much.
            cause = message if message.startswith("it") else message.rpartition(": ")[2].rstrip("]")
            if message.startswith("failed to connect"):
                cause = next((hint for sign, hint in _HINTS.items() if sign in message), cause)
            elif not (message.startswith("it") or "resol" in message.lower()):
                cause = "the connection was closed"
            message = f"the server at {self.address} is not available ({cause})"
        return ServerError(code, message)

    @contextmanager
    def plain_errors(self) -> Iterator[None]:
        try:
            yield
        except grpc.RpcError as error:
            raise self.plain(error) from error
