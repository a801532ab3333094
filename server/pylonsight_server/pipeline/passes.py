"""A pass: the time during which one tower, or hardware with no tower, is in view."""

import secrets
from collections import deque
from dataclasses import dataclass, field

import numpy as np

from pylonsight_models.arrays import Boxes
from pylonsight_models.classes import TYPE_PREFIX
from pylonsight_models.detections import Detections, areas, grown, iou, share_inside, sides
from pylonsight_server.events import DefectFound, Finding, Moment, Spot, WholeFrame
from pylonsight_server.geo import Pose, Position
from pylonsight_server.pipeline.spots import Gauge, Look
from pylonsight_server.pipeline.tracking import Track
from pylonsight_server.store.towers import Tower

_SIDES = ("north", "east", "south", "west")
_LEFT_BEHIND_M = 25
_AWAITED_SECONDS, _OUTAGE_SECONDS = 30, 10
_LOOKS_KEPT = 200


def new_id() -> str:
    return secrets.token_hex(8)


@dataclass
class StringRecord:
    """An insulator string's greatest length, as a share of the frame's width."""

    seen: float = 0
    looked_at: float = 0
    """While a second look covered it."""

    @property
    def inspected(self) -> bool:
        """Not if only its tip was in frame for the look, or it was then much further away."""
        return bool(self.looked_at > 0.6 * self.seen)


@dataclass(eq=False)
class Defect:
    moment: Moment
    found: DefectFound
    spot: Spot
    frame: WholeFrame | None = None
    """Until it is sent."""
    finding: Finding | None = None
    judged_as: str | None = None
    """The tower whose past `finding` was held against."""
    sent_as: str | None = None


@dataclass(eq=False)
class Pass:
    first: Moment
    last: Moment
    track: Track | None
    pass_id: str = field(default_factory=new_id)
    tower: Tower | None = None
    by_order: bool = False
    """Whether the name rests on the towers before and after it."""
    announced: bool = False
    """Whether a TowerIdentified has been sent."""
    closed: bool = False
    recorded_as: str | None = None
    """The name in the latest TowerPassed."""
    strings: dict[Track, StringRecord] = field(default_factory=dict)
    defects: list[Defect] = field(default_factory=list)
    gauge: Gauge = field(default_factory=Gauge)
    looks: deque[Look] = field(default_factory=lambda: deque(maxlen=_LOOKS_KEPT))
    sides_seen: set[str] = field(default_factory=set)
    position: Position | None = None
    largest_share: float = 0
    types: dict[str, float] = field(default_factory=dict)
    """The sum of the detector's scores for each type of tower."""
    nearest_m: float | None = None
    joined: "Pass | None" = None
    """The earlier pass that this turned out to continue."""

    @property
    def name(self) -> str:
        """The tower's id, which may be provisional."""
        return self.tower.tower_id if self.tower else ""

    @property
    def ids(self) -> dict[str, str]:
        return (self.tower or Tower("")).ids

    @property
    def span(self) -> tuple[float, float]:
        return self.first.pts_seconds, self.last.pts_seconds

    @property
    def height_m(self) -> float | None:
        return self.tower.height_m if self.tower else None

    def name_as(self, tower: Tower | None) -> None:
        self.tower, self.nearest_m = tower, None
        if self.position:
            self._approach(self.position)

    def _approach(self, position: Position) -> float | None:
        if not (self.tower and self.tower.place):
            return None
        distance_m = position.distance_m(self.tower.place.position)
        self.nearest_m = min(self.nearest_m or distance_m, distance_m)
        return distance_m

    def see_type(self, xyxy: Boxes, found: Detections) -> None:
        typed = found[np.char.startswith(found.labels, TYPE_PREFIX)]
        typed = typed[iou(typed.xyxy, xyxy[None])[:, 0] > 0.5]
        for label, score in zip(typed.labels.tolist(), typed.scores.tolist(), strict=True):
            kind = label.removeprefix(TYPE_PREFIX)
            self.types[kind] = self.types.get(kind, 0) + score

    def awaited(self, seconds: float, pose: Pose | None) -> bool:
        """Whether the aircraft is still on its way to the tower, or by it. Call it each frame."""
        unseen_seconds = seconds - self.last.pts_seconds
        if not pose:
            return self.nearest_m is not None and 0 <= unseen_seconds < _OUTAGE_SECONDS
        if (distance_m := self._approach(pose.position)) is None:
            return False
        by_it = distance_m < (self.nearest_m or 0) + _LEFT_BEHIND_M
        return by_it and 0 <= unseen_seconds < _AWAITED_SECONDS

    def absorb(self, later: "Pass") -> None:
        later.joined, self.last = self, later.last
        self.strings |= later.strings
        self.looks += later.looks
        self.sides_seen |= later.sides_seen
        if later.largest_share > self.largest_share:
            self.position, self.largest_share = later.position, later.largest_share

    def see(self, moment: Moment, pose: Pose | None, share_of_frame: float) -> None:
        self.last = moment
        if pose is None:
            return
        self._approach(pose.position)
        if share_of_frame >= self.largest_share:
            self.position, self.largest_share = pose.position, share_of_frame
        if pose.pitch_degrees is not None and pose.pitch_degrees < -65:
            self.sides_seen.add("above")
        elif pose.heading_degrees is not None:
            self.sides_seen.add(_SIDES[round((pose.heading_degrees + 180) / 90) % 4])


def owner_of(string: Boxes, towers: Boxes, frame_xyxy: Boxes) -> int | None:
    """The tower that a string hangs on, if any in view can be.

    In a close-up the string's own tower is out of frame, and one on the horizon is too small.
    """
    length = sides(string).max()
    fills_frame = sides(towers)[:, 1] > 0.85 * frame_xyxy[3]
    big_enough = fills_frame | (sides(towers).max(1) > 1.5 * length)
    reach = np.maximum(1.5 * length, 0.6 * sides(towers).max(1))
    fit = share_inside(string[None], grown(towers, reach))[0]
    claims = np.where(
        big_enough & (fit > 0.5),
        (fit + share_inside(string[None], towers)[0]) * areas(towers) ** 0.5,
        0,
    )
    return int(claims.argmax()) if claims.any() else None
