"""A pass: the time during which one tower, or hardware with no tower, is in view."""

import math
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from pylonsight_models.arrays import Boxes
from pylonsight_models.classes import TYPE_PREFIX
from pylonsight_models.detections import Detections, areas, grown, iou, share_inside, sides
from pylonsight_server.events import Event, Moment, TowerPassed
from pylonsight_server.geo import Pose, Position
from pylonsight_server.pipeline.tracking import Track

_SIDES = ("north", "east", "south", "west")
_LEFT_BEHIND_M = 25
_AWAITED_SECONDS = 30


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
class Pass:
    first: Moment
    last: Moment
    track: Track | None
    pass_id: str = field(default_factory=new_id)
    tower_id: str = ""
    announced: bool = False
    """Whether a TowerIdentified has been sent."""
    closed: bool = False
    strings: dict[Track, StringRecord] = field(default_factory=dict)
    defect_ids: list[str] = field(default_factory=list)
    sides_seen: set[str] = field(default_factory=set)
    position: Position | None = None
    largest_share: float = 0
    types: dict[str, float] = field(default_factory=dict)
    """The sum of the detector's scores for each type of tower."""
    place: Position | None = None
    """Where the tower of that name stands."""
    nearest_m: float = math.inf
    joined: "Pass | None" = None
    """The earlier pass that this turned out to continue."""

    def see_type(self, xyxy: Boxes, found: Detections) -> None:
        typed = found[np.char.startswith(found.labels, TYPE_PREFIX)]
        typed = typed[iou(typed.xyxy, xyxy[None])[:, 0] > 0.5]
        for label, score in zip(typed.labels.tolist(), typed.scores.tolist(), strict=True):
            kind = label.removeprefix(TYPE_PREFIX)
            self.types[kind] = self.types.get(kind, 0) + score

    def awaited(self, seconds: float, pose: Pose | None) -> bool:
        """Whether the aircraft is still on its way to the tower, or by it. Call it each frame."""
        if not (pose and self.place):
            return False
        distance_m = math.hypot(*pose.position.towards(self.place))
        self.nearest_m = min(self.nearest_m, distance_m)
        recent = seconds - self.last.pts_seconds < _AWAITED_SECONDS
        return recent and distance_m < self.nearest_m + _LEFT_BEHIND_M

    def absorb(self, later: "Pass") -> None:
        later.joined, self.last = self, later.last
        self.strings |= later.strings
        self.sides_seen |= later.sides_seen
        if later.largest_share > self.largest_share:
            self.position, self.largest_share = later.position, later.largest_share

    def see(self, moment: Moment, pose: Pose | None, share_of_frame: float) -> None:
        self.last = moment
        if pose is None:
            return
        if share_of_frame >= self.largest_share:
            self.position, self.largest_share = pose.position, share_of_frame
        if pose.pitch_degrees is not None and pose.pitch_degrees < -65:
            self.sides_seen.add("above")
        elif pose.heading_degrees is not None:
            self.sides_seen.add(_SIDES[round((pose.heading_degrees + 180) / 90) % 4])

    def record(self, classes: Sequence[str], model_versions: dict[str, str]) -> Event:
        inspected = sum(string.inspected for string in self.strings.values())
        detail = TowerPassed(
            self.pass_id,
            self.tower_id,
            self.first.pts_seconds,
            self.last.pts_seconds,
            classes_checked=list(classes) if 0 < inspected == len(self.strings) else [],
            strings_seen=len(self.strings),
            strings_inspected=inspected,
            sides_seen=sorted(self.sides_seen),
            defect_ids=self.defect_ids,
            model_versions=model_versions,
            position=self.position,
        )
        return Event(self.last, detail)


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
