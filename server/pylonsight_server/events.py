"""What the pipeline reports. Fields mirror `events.proto`, where each is described."""

from dataclasses import dataclass, field
from typing import ClassVar

from pylonsight_models.arrays import Boxes
from pylonsight_server.geo import Position

_POINTS = (
    *("north", "north-east", "east", "south-east"),
    *("south", "south-west", "west", "north-west"),
)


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
    provisional_id: str = ""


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
    provisional_id: str = ""


@dataclass(frozen=True)
class Evidence:
    jpeg: bytes
    box: Box


@dataclass(frozen=True)
class PlaceOnTower:
    side: str = ""
    across: str = ""
    height_share: float | None = None
    height_m: float | None = None


@dataclass(frozen=True)
class Spot:
    """A point on a tower, as one frame shows it. It is kept to know a defect again."""

    bearing_degrees: float | None = None
    """From the camera."""
    from_above: bool = False
    across_m: float | None = None
    """To the right of the tower's axis."""
    across_is_exact: bool = False
    """Whether that was read off the tower's box, and not worked out from the GPS."""
    height_share: float | None = None
    altitude_m: float | None = None

    def place(self, tower_height_m: float | None) -> PlaceOnTower:
        side = across = ""
        if self.from_above:
            side = "above"
        elif self.bearing_degrees is not None:
            side = _POINTS[round((self.bearing_degrees + 180) / 45) % 8]
        if self.across_m is not None and self.across_is_exact:
            across = ("left", "middle", "right")[(self.across_m > -1.5) + (self.across_m > 1.5)]
        share = self.height_share
        if share is None:
            return PlaceOnTower(side, across)
        height_m = round(share * tower_height_m, 1) if tower_height_m else None
        return PlaceOnTower(side, across, round(share, 2), height_m)


NEW, SEEN_AGAIN, NOT_SEEN = "new", "seen_again", "not_seen"


@dataclass(frozen=True)
class Finding:
    """What one pass has to say about one physical defect."""

    first_defect_id: str
    kind: str
    state: str
    spot: Spot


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
    provisional_id: str = ""
    place: PlaceOnTower = field(default_factory=PlaceOnTower)
    history: str = NEW
    first_defect_id: str = ""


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
    provisional_id: str
    defects_not_seen: list[str]
    nearest_m: float | None


@dataclass(frozen=True)
class PlanProgress:
    towers: int
    missed_tower_ids: list[str]
    uninspected_tower_ids: list[str]


@dataclass(frozen=True)
class Detection:
    kind: str
    confidence: float
    box: Box
    tower_id: str = ""
    provisional_id: str = ""


@dataclass(frozen=True)
class FrameResult:
    KIND: ClassVar = "frame_result"
    width: int
    height: int
    detections: list[Detection]


@dataclass(frozen=True)
class InView:
    tower_id: str
    provisional_id: str
    hindrance: str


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
    plan: PlanProgress | None
    settled_pts_seconds: float | None
    backfill_frames_received: int
    backfill_frames_done: int
    backfill_stretches_done: int
    backfill_settled_pts_seconds: float | None
    in_view: InView | None


@dataclass(frozen=True)
class Moment:
    """Which frame something happened in."""

    pts_seconds: float = 0
    unix_seconds: float | None = None
    frame_name: str = ""


@dataclass(frozen=True)
class WholeFrame:
    """What a reviewer sees round a defect's crop."""

    jpeg: bytes
    width: int
    height: int
    """Of the source frame, which boxes are in. The JPEG may be smaller."""
    strings: list[Box]


@dataclass(frozen=True)
class Event:
    moment: Moment
    detail: TowerIdentified | DefectFound | TowerPassed | FrameResult | Status
    findings: tuple[Finding, ...] = ()
    """Of a pass, for its tower's history."""
    span: tuple[float, float] = (0, 0)
    """The times of the first and the latest frame of its pass."""
    frame: WholeFrame | None = None
