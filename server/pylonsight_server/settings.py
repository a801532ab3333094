"""How a server is to listen, and what it does besides."""

from dataclasses import dataclass, field

from pylonsight_server.tls import Tls

type Address = tuple[str, int]


@dataclass(frozen=True)
class Settings:
    listen: Address = ("127.0.0.1", 0)
    http: Address | None = None
    max_streams: int = 8
    tls: Tls | None = None
    tiles: str = ""
    webhooks: tuple[str, ...] = ()
    webhook_secret: str = field(default="", repr=False)
    keep_evidence_days: float | None = None
    shares_port: bool = False


@dataclass(frozen=True)
class Ready:
    listen: str
    http: str
    backend: str
    precisions: dict[str, str]
