"""A recorded run of positions, on the clock that the device kept."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import Enum
from typing import Protocol, Self

from pylonsight.telemetry.fix import is_fix
from pylonsight_proto.v1.geometry_pb2 import Pose

DAY_SECONDS = 86_400
NO_FIX = "without a GPS fix"
BAD_CHECKSUM = "with a wrong checksum"
CUT_OFF = "cut off"


class Clock(Enum):
    VIDEO = "the video's own"
    UTC = "UTC"
    LOCAL = "a time zone that the log does not state"
    TIME_OF_DAY = "the time of day, with no date"
    ELAPSED = "time since the log began"


class Parser(Protocol):
    """Of a stream of bytes, which may arrive in pieces of any size."""

    kind: str
    left_out: Counter[str]
    """Records that gave no fix, by cause."""

    def feed(self, data: bytes) -> list[Pose]:
        """`pts_seconds` is the device's own stamp. A pose with no position is a lost fix."""


def is_date(unix_seconds: float) -> bool:
    """From 1990 to 2100. A device that does not know the date counts from 1970 or 1980."""
    return 6.3e8 < unix_seconds < 4.1e9


def as_datetime(unix_seconds: float) -> datetime:
    return datetime.fromtimestamp(round(unix_seconds, 3), UTC)


def nearest_turn(value: float, near: float, period: float) -> float:
    """`value`, moved by whole periods to lie as close to `near` as it can."""
    return value + round((near - value) / period) * period


@dataclass
class Track:
    kind: str
    poses: list[Pose]
    """`pts_seconds` counts from `start_seconds`. A pose with no position is a lost fix."""
    clock: Clock = Clock.VIDEO
    start_seconds: float = 0
    """On `clock`: Unix time where that has a date."""
    left_out: Counter[str] = field(default_factory=Counter)
    """Records that gave no fix, by cause."""
    recordings: list[tuple[float, float]] = field(default_factory=list)
    """From when to when the camera ran, if the log says."""
    notes: list[str] = field(default_factory=list)

    @property
    def fixes(self) -> list[Pose]:
        return list(filter(is_fix, self.poses))

    @property
    def causes(self) -> str:
        return ", ".join(
            f"{number} record{'s' * (number > 1)} {cause}"
            for cause, number in self.left_out.most_common()
        )

    @property
    def why_empty(self) -> str:
        return f"holds no GPS fix ({self.kind}: {self.causes or 'no position record'})"

    def counted_from(self, start_seconds: float | None = None) -> Self:
        """Rebase the device's stamps, by default on the first fix."""
        if start_seconds is None:
            start_seconds = next((pose.pts_seconds for pose in self.poses if is_fix(pose)), 0)
        for pose in self.poses:
            pose.pts_seconds -= start_seconds
        self.start_seconds = start_seconds
        if self.clock in (Clock.UTC, Clock.LOCAL) and not is_date(start_seconds):
            self.clock = Clock.ELAPSED
        return self
