"""The places where defects were seen, and which of them a new sighting is of."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy.optimize import linear_sum_assignment

from pylonsight_models.arrays import Array, Boxes
from pylonsight_models.classes import family
from pylonsight_models.detections import (
    Detections,
    centres,
    intersections,
    iou,
    points_in,
    sides,
)
from pylonsight_models.looking import same_place
from pylonsight_server.events import Evidence, Moment, Spot, WholeFrame
from pylonsight_server.geo import Position
from pylonsight_server.pipeline.passes import Pass, new_id
from pylonsight_server.pipeline.spots import same_spot
from pylonsight_server.pipeline.tracking import boxes_of

CHANCES = 3
"""Inspections after which a sighting that none could repeat has to stand alone."""
_SAME_SHARE_OF_STRING = 0.09
_SAME_HEIGHT_SHARE = 0.08
_FOLLOWED_SECONDS = 2
_HELD_SECONDS = 0.8
"""From one inspection to the next."""


@dataclass(frozen=True)
class Sighting:
    kind: str
    score: float
    xyxy: Boxes
    """In the frame of `moment`."""
    moment: Moment
    position: Position | None
    evidence: Evidence
    along: tuple[int, float] | None = None
    """The axis on which its string is longest, and how far along that it is, if all of it shows."""
    string_px: float = 0
    """That string's length."""
    at_edge: bool = False
    """Of the frame, which may hide the neighbours that a disc is judged against."""
    spot: Spot = field(default_factory=Spot)
    frame: WholeFrame | None = None


@dataclass(eq=False)
class Site:
    """A place where a defect is, or may be."""

    xyxy: Boxes
    best: Sighting
    owner: Pass
    seen_seconds: float
    scores: deque[float] = field(default_factory=lambda: deque(maxlen=3))
    """From the latest looks that covered it; 0 where they saw nothing."""
    views: deque[Sighting] = field(default_factory=lambda: deque(maxlen=8))
    drift_px: float = 0
    chances: int = CHANCES
    confidence: float | None = None
    """Set when it is confirmed. Later looks cannot take that back."""
    reported: bool = False
    defect_id: str = field(default_factory=new_id)
    in_place: bool = True
    """False after a cut, until it is met again: `xyxy` then says nothing."""


def one_disc(a: Sighting, b: Sighting, owner: Pass) -> bool:
    """By its place on the tower and on its string, for when the picture has swung away and back."""
    if a.kind != b.kind:  # When in doubt, a repeat costs less than a miss.
        return False
    if (level := _as_far_along(a, b)) is not None:
        return level and same_spot(a.spot, b.spot, owner.height_m, across_slack_m=4)
    return same_spot(a.spot, b.spot, owner.height_m, across_slack_m=-1)


def _as_far_along(a: Sighting, b: Sighting) -> bool | None:
    if a.along and b.along and a.along[0] == b.along[0]:
        return abs(a.along[1] - b.along[1]) < _SAME_SHARE_OF_STRING
    return None


def slipped(site: Site, seen: Sighting, xyxy: Boxes, now: float) -> bool:
    """A camera that circles a string holds it still, while the land behind carries its site off.
    The string's box may hold only a part of it, so the same pixels will do too."""
    views = (site.best, *site.views)
    held = abs(seen.moment.pts_seconds - views[-1].moment.pts_seconds) < _HELD_SECONDS
    held &= iou(views[-1].xyxy[None], seen.xyxy[None]).item() > 0.5
    return bool(
        abs(now - site.seen_seconds) < _FOLLOWED_SECONDS
        and family(site.best.kind) == family(seen.kind)
        and np.linalg.norm(centres(site.xyxy) - centres(xyxy)) < seen.string_px
        and (held or any(_as_far_along(seen, view) for view in views))
    )


def at_one_height(a: Site, b: Site) -> bool:
    """Or it cannot be told."""
    first, second = a.best.spot.height_share, b.best.spot.height_share
    return first is None or second is None or abs(first - second) < _SAME_HEIGHT_SHARE


def on_other_strings(sites: list[Site], xyxy: Boxes, strings: Boxes, now: float) -> list[Site]:
    """The two strings of one arm may each have lost the same disc."""
    others = strings[intersections(xyxy[None], strings)[0] == 0]
    on_one = points_in(centres(boxes_of(sites)), others).sum(1)
    followed = (abs(now - site.seen_seconds) < _FOLLOWED_SECONDS for site in sites)
    return [s for s, on, lately in zip(sites, on_one, followed, strict=True) if on and lately]


def _as_detections(xyxy: Boxes, kinds: list[str]) -> Detections:
    return Detections(xyxy, np.ones(len(kinds)), np.array(kinds, str))


def slack_px(sites: Sequence[Site], drift_px: float = 0) -> Array:
    drifts = np.array([max(site.drift_px, drift_px) for site in sites])
    return np.asarray(drifts + sides(boxes_of(sites)).min(1) / 2)


def paired(
    xyxy: Boxes, kinds: list[str], sites: Sequence[Site], drift_px: float = 0
) -> dict[int, Site]:
    """The site of each box that has one. No two share a site."""
    known = boxes_of(sites)
    slack = slack_px(sites, drift_px)
    same = same_place(
        _as_detections(xyxy, kinds), _as_detections(known, [s.best.kind for s in sites]), slack
    )
    distances = np.linalg.norm(centres(xyxy)[:, None] - centres(known), axis=-1)
    pairs = zip(*linear_sum_assignment(np.where(same, distances**2, 1e12)), strict=True)
    return {i: sites[j] for i, j in pairs if same[i, j]}
