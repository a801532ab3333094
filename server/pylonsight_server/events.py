"""What the pipeline reports. Fields mirror `events.proto`, where each is described."""

from dataclasses import dataclass
from typing import ClassVar, TypeAlias

from pylonsight_models.arrays import Boxes
from pylonsight_server.geo import Position


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def of(cls, xyxy: Boxes) -> "Box":
        left, top, right, bottom = xyxy.tolist()
        return cls(*(round(value, 1) for value in (left, top, right - left, bottom - top)))


@dataclass(frozen=True)
class Candidate:
    tower_id: str
    confidence: float
    similarity: float
    distance_m: float | None


@dataclass(frozen=True)
class TowerIdentified:
    KIND: ClassVar = "tower_identified"
    pass_id: str
    tower_id: str
    confidence: float
    box: Box
    candidates: list[Candidate]
    basis: list[str]
    tower_type: str = ""


@dataclass(frozen=True)
class Evidence:
    jpeg: bytes
    box: Box


@dataclass(frozen=True)
class DefectFound:
    KIND: ClassVar = "defect_found"
    defect_id: str
    kind: str
    severity: str
    confidence: float
    box: Box
    pass_id: str
    tower_id: str
    position: Position | None
    evidence: Evidence


@dataclass(frozen=True)
class TowerPassed:
    KIND: ClassVar = "tower_passed"
    pass_id: str
    tower_id: str
    first_pts_seconds: float
    last_pts_seconds: float
    classes_checked: list[str]
    strings_seen: int
    strings_inspected: int
    sides_seen: list[str]
    defect_ids: list[str]
    model_versions: dict[str, str]
    position: Position | None


@dataclass(frozen=True)
class Detection:
    kind: str
    confidence: float
    box: Box


@dataclass(frozen=True)
class FrameResult:
    KIND: ClassVar = "frame_result"
    width: int
    height: int
    detections: list[Detection]


@dataclass(frozen=True)
class Status:
    KIND: ClassVar = "status"
    frames_received: int
    frames_analysed: int
    frames_shed: int
    frames_damaged: int
    frames_skipped: int
    frames_done: int
    lag_seconds: float
    has_gps: bool
    acknowledged_pts_seconds: float | None
    last_sequence: int
    finished: bool


Finding: TypeAlias = TowerIdentified | DefectFound | TowerPassed
"""The kinds of event that are stored."""


@dataclass(frozen=True)
class Moment:
    """Which frame something happened in."""

    pts_seconds: float = 0
    unix_seconds: float | None = None
    frame_name: str = ""


@dataclass(frozen=True)
class Event:
    moment: Moment
    detail: Finding | FrameResult | Status
