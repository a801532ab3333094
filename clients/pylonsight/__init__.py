"""The Pylonsight SDK: stream a patrol to a server, and ask it about towers and flights."""

from pylonsight.client import DEFAULT_ADDRESS, AsyncClient, Client
from pylonsight.errors import PylonsightError, ServerError, SourceError
from pylonsight.link.patrol import Link, Patrol
from pylonsight.registers import read_register, write_register
from pylonsight.sources import Source, open_source, open_sources
from pylonsight_proto.v1.events_pb2 import PatrolEvent
from pylonsight_proto.v1.gallery_pb2 import Tower
from pylonsight_proto.v1.geometry_pb2 import Pose

__all__ = [
    "DEFAULT_ADDRESS",
    "AsyncClient",
    "Client",
    "Link",
    "Patrol",
    "PatrolEvent",
    "Pose",
    "PylonsightError",
    "ServerError",
    "Source",
    "SourceError",
    "Tower",
    "open_source",
    "open_sources",
    "read_register",
    "write_register",
]
