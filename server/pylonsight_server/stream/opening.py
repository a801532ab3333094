"""What a call's messages ask for."""

from dataclasses import dataclass

from pylonsight_server.ingest.frames import Encoding, Fix, Packet
from pylonsight_server.store.records import Segment


@dataclass(frozen=True)
class Opening:
    segment: Segment
    source_name: str
    encoding: Encoding
    live: bool
    frame_results: bool
    exhaustive: bool
    start_unix_seconds: float | None
    resume_after_sequence: int | None
    planned_lines: list[str]
    planned_tower_ids: list[str]
    enrols: bool
    station_key: str
    replay_from_seconds: float | None
    status_every_seconds: float

    @property
    def mode(self) -> str:
        return "live" if self.live else "recorded"


@dataclass(frozen=True)
class AfterGap:
    packet: Packet
    until_seconds: float
    """The backfill decides the passes that begin by this time."""


@dataclass(frozen=True)
class Stretch:
    """Begins a stretch of backfill, which is for the passes that begin by this time."""

    until_seconds: float


@dataclass(frozen=True)
class Backfill:
    item: Packet | Fix | None
    """None ends the stretch."""
