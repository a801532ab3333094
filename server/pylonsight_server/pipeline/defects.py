"""From sightings in several frames to one event for each physical defect."""

from collections import deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

import numpy as np
from scipy.optimize import linear_sum_assignment

from pylonsight_models.arrays import Array, Boxes
from pylonsight_models.classes import family
from pylonsight_models.detections import (
    Detections,
    centres,
    grown,
    intersections,
    points_in,
    share_inside,
    sides,
)
from pylonsight_models.looking import same_place
from pylonsight_server.events import Box, DefectFound, Evidence, Moment, Spot, WholeFrame
from pylonsight_server.geo import Position
from pylonsight_server.pipeline.motion import Motion
from pylonsight_server.pipeline.passes import Defect, Pass, new_id
from pylonsight_server.pipeline.spots import same_spot
from pylonsight_server.pipeline.tracking import boxes_of, carry

SUSPECT_SHARE = 0.6
"""A sighting this near its threshold is worth another look."""
_CHANCES = 3
"""Inspections after which a sighting that none could repeat has to stand alone."""
_BAR_IN_VIDEO = {1: 1.8, 2: 1.1, 3: 1.0}
"""By the number of looks, as a multiple of the threshold, which is set for one photo. Video shows
each healthy part many times, and each time is a chance of a false alarm."""
_HIGHEST_BAR = 0.75
_CLEAR_PX = 24
"""In video, a smaller sighting counts for less."""
_SAME_SHARE_OF_STRING = 0.09
_SAME_HEIGHT_SHARE = 0.08
REMEMBERED_SECONDS = 120
_FOLLOWED_SECONDS = 2
_NO_BOXES = np.zeros((0, 4))
_MOST_SITES = 200
_DRIFT = 0.04
"""The error of camera motion, as a share of the distance moved."""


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
class Mark:
    """Where an earlier run over the same video reported a defect."""

    defect_id: str
    kind: str
    xyxy: Boxes
    seconds: float
    drift_px: float = 0
    found_as: str = ""
    """This run's id for it, once it has found it too."""


@dataclass(eq=False)
class _Site:
    """A place where a defect is, or may be."""

    xyxy: Boxes
    best: Sighting
    owner: Pass
    seen_seconds: float
    scores: deque[float] = field(default_factory=lambda: deque(maxlen=3))
    """From the latest looks that covered it; 0 where they saw nothing."""
    views: deque[Sighting] = field(default_factory=lambda: deque(maxlen=8))
    drift_px: float = 0
    chances: int = _CHANCES
    confidence: float | None = None
    """Set when it is confirmed. Later looks cannot take that back."""
    reported: bool = False
    defect_id: str = field(default_factory=new_id)
    in_place: bool = True
    """False after a cut, until it is met again: `xyxy` then says nothing."""


def _one_disc(a: Sighting, b: Sighting, owner: Pass) -> bool:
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


def _slipped(site: _Site, seen: Sighting, xyxy: Boxes, now: float) -> bool:
    """A camera that circles a string holds it still, while the land behind carries its site off."""
    return bool(
        abs(now - site.seen_seconds) < _FOLLOWED_SECONDS
        and family(site.best.kind) == family(seen.kind)
        and np.linalg.norm(centres(site.xyxy) - centres(xyxy)) < seen.string_px
        and any(_as_far_along(seen, view) for view in (site.best, *site.views))
    )


def _at_one_height(a: _Site, b: _Site) -> bool:
    """Or it cannot be told."""
    first, second = a.best.spot.height_share, b.best.spot.height_share
    return first is None or second is None or abs(first - second) < _SAME_HEIGHT_SHARE


class Confirmer:
    """A defect is confirmed when its mean score over two or three looks is high enough.

    One look is enough in a photo, and a sure one in video if no other could be had: missing a
    defect costs more than checking a false one. Reported sites are remembered, even out of frame,
    so as not to repeat.
    """

    def __init__(
        self, thresholds: dict[str, float], severities: dict[str, str], still: bool = False
    ) -> None:
        self._thresholds, self._severities, self._still = thresholds, severities, still
        self._sites: list[_Site] = []
        self._marks: list[Mark] = []

    def successor(self, linked: bool) -> "Confirmer":
        """For the scene after a cut. Unless its picture is `linked` to the last, a defect is known
        again only on its own tower: pilots put each string in the middle of the frame."""
        successor = Confirmer(self._thresholds, self._severities)
        successor._sites = [
            replace(
                site,
                scores=site.scores.copy(),
                views=site.views.copy(),
                reported=True,
                in_place=site.in_place and linked,
            )
            for site in self._sites
            if site.confidence
        ]
        successor._marks = self._marks if linked else []
        return successor

    def recall(self, marks: Sequence[Mark]) -> None:
        """Marks in the latest frame."""
        self._marks = [*self._marks, *marks]
        self._find_marks()

    def _find_marks(self) -> None:
        if self._marks:
            sure = [site for site in self._sites if site.in_place and self._is_sure(site)]
            xyxy, kinds = boxes_of(self._marks), [mark.kind for mark in self._marks]
            drift_px = max(mark.drift_px for mark in self._marks)
            for i, site in _paired(xyxy, kinds, sure, drift_px).items():
                self._marks[i].found_as = site.defect_id
            self._marks = [mark for mark in self._marks if not mark.found_as]

    def carry(self, motion: Motion) -> None:
        places: list[_Site | Mark] = [*self._sites, *self._marks]
        before = boxes_of(places)
        carry(places, motion)
        moved = np.linalg.norm(centres(boxes_of(places)) - centres(before), axis=1)
        for site, distance in zip(places, moved, strict=True):
            site.drift_px = min(
                site.drift_px * motion.zoom + _DRIFT * distance, 2 * sides(site.xyxy).max()
            )

    def wanted(self) -> Boxes:
        """The sites that another look could decide."""
        sites = [site for site in self._sites if self._undecided(site)]
        return grown(boxes_of(sites), _slack_px(sites))

    def observe(
        self,
        sightings: Sequence[Sighting],
        xyxy: Boxes,
        owners: Sequence[Pass],
        looked: Boxes,
        seconds: float,
        strings: Boxes = _NO_BOXES,
    ) -> None:
        """Take in one inspection. `xyxy`, `looked` and all `strings` in view are carried to the
        latest frame."""
        self._sites = [
            s for s in self._sites if abs(seconds - s.seen_seconds) < REMEMBERED_SECONDS
        ][-_MOST_SITES:]
        known = boxes_of(self._sites)
        self._marks = [m for m in self._marks if abs(seconds - m.seconds) < REMEMBERED_SECONDS]
        placed = [site for site in self._sites if site.in_place]
        site_of = _paired(xyxy, [s.kind for s in sightings], placed)
        for i, (sighting, owner) in enumerate(zip(sightings, owners, strict=True)):
            # A faint sighting where the picture expects a disc must not keep a clear one from it.
            taken = [
                s for j, s in site_of.items() if sightings[j].score > SUSPECT_SHARE * sighting.score
            ]
            taken += _on_other_strings(placed, xyxy[i], strings, seconds)
            known_here = i in site_of and self._is_sure(site_of[i])
            if not known_here and (site := self._met_before(sighting, owner, taken)):
                site_of = {j: s for j, s in site_of.items() if s is not site} | {i: site}
            elif i not in site_of:
                free = (s for s in placed if s not in taken and s not in site_of.values())
                if site := next((s for s in free if _slipped(s, sighting, xyxy[i], seconds)), None):
                    site_of[i] = site
        for site, covered in zip(
            self._sites, (share_inside(known, looked) > 0.99).sum(1), strict=True
        ):
            site.chances -= 1
            if covered and site not in site_of.values():
                site.scores.append(0)
        for i, (sighting, owner) in enumerate(zip(sightings, owners, strict=True)):
            if i not in site_of:
                site_of[i] = _Site(xyxy[i], sighting, owner, seconds)
                self._sites.append(site_of[i])
            site = site_of[i]
            site.xyxy, site.seen_seconds, site.drift_px, site.chances = (
                xyxy[i],
                seconds,
                0,
                _CHANCES,
            )
            site.in_place = True
            site.scores.append(self._weight(sighting))
            site.best = max(site.best, sighting, key=self._weight)
            if sighting.score >= self._thresholds[sighting.kind]:
                site.views.append(_without_pictures(sighting))
            if owner.track or not site.owner.track or site.owner.closed:
                site.owner = owner
        self._find_marks()

    def release(self, ending: Pass | None = None) -> list[Pass]:
        """Give newly confirmed defects to their passes, and name those.

        The defects of a pass that is `ending` get no further look.
        """
        owners = []
        for site in self._sites:
            site.owner = site.owner.joined or site.owner
            decided = len(site.scores) > 1 or site.chances <= 0 or site.owner is ending
            if site.confidence is None and decided and self._standing(site) >= 1:
                site.confidence = fmean(site.scores)
            # The tower's name, or the lack of one, goes out first.
            introduced = site.owner.announced or not site.owner.track
            if site.confidence and introduced and not (site.reported or site.owner.closed):
                site.reported = self._stayed_through_a_cut(site)
                if not site.reported:
                    self._report(site, site.confidence)
                    owners.append(site.owner)
        return owners

    def _stayed_through_a_cut(self, site: _Site) -> bool:
        """If the pass goes on, the cut may have been only a jolt."""
        lost = (s for s in self._sites if not s.in_place and s.owner is site.owner)
        alike = [other for other in lost if _at_one_height(site, other)]
        return bool(_paired(site.xyxy[None], [site.best.kind], alike))

    def _weight(self, sighting: Sighting) -> float:
        clarity = min(float(sides(sighting.xyxy).max()) / _CLEAR_PX, 1)
        return sighting.score * (1 if self._still else clarity)

    def _standing(self, site: _Site) -> float:
        """1 is enough."""
        bar = self._thresholds[site.best.kind]
        if not self._still:
            glimpse = len(site.scores) == 1 and site.best.at_edge
            raised = _HIGHEST_BAR if glimpse else bar * _BAR_IN_VIDEO[len(site.scores)]
            bar = max(bar, min(raised, _HIGHEST_BAR))
        return fmean(site.scores) / bar

    def _is_sure(self, site: _Site) -> bool:
        return bool(site.confidence) or self._standing(site) >= 1

    def _met_before(self, seen: Sighting, owner: Pass, taken: Collection[_Site]) -> _Site | None:
        sure = (s for s in self._sites if s.owner is owner and s not in taken and self._is_sure(s))
        return next((s for s in sure if any(_one_disc(seen, v, owner) for v in s.views)), None)

    def _undecided(self, site: _Site) -> bool:
        close_call = len(site.scores) == 2 and SUSPECT_SHARE <= self._standing(site) < 1
        return not site.confidence and site.chances > 0 and (len(site.scores) == 1 or close_call)

    def _report(self, site: _Site, confidence: float) -> None:
        site.reported, best = True, site.best
        detail = DefectFound(
            site.defect_id,
            best.kind,
            self._severities[best.kind],
            round(confidence, 3),
            Box.of(best.xyxy),
            site.owner.pass_id,
            "",
            best.position,
            best.evidence,
        )
        site.owner.defects.append(Defect(best.moment, detail, best.spot, best.frame))
        site.best = _without_pictures(best)


def _on_other_strings(sites: list[_Site], xyxy: Boxes, strings: Boxes, now: float) -> list[_Site]:
    """The two strings of one arm may each have lost the same disc."""
    others = strings[intersections(xyxy[None], strings)[0] == 0]
    on_one = points_in(centres(boxes_of(sites)), others).sum(1)
    followed = (abs(now - site.seen_seconds) < _FOLLOWED_SECONDS for site in sites)
    return [s for s, on, lately in zip(sites, on_one, followed, strict=True) if on and lately]


def _as_detections(xyxy: Boxes, kinds: list[str]) -> Detections:
    return Detections(xyxy, np.ones(len(kinds)), np.array(kinds, str))


def _without_pictures(sighting: Sighting) -> Sighting:
    return replace(sighting, evidence=Evidence(b"", sighting.evidence.box), frame=None)


def _slack_px(sites: Sequence[_Site], drift_px: float = 0) -> Array:
    drifts = np.array([max(site.drift_px, drift_px) for site in sites])
    return np.asarray(drifts + sides(boxes_of(sites)).min(1) / 2)


def _paired(
    xyxy: Boxes, kinds: list[str], sites: Sequence[_Site], drift_px: float = 0
) -> dict[int, _Site]:
    """The site of each box that has one. No two share a site."""
    known = boxes_of(sites)
    slack = _slack_px(sites, drift_px)
    same = same_place(
        _as_detections(xyxy, kinds), _as_detections(known, [s.best.kind for s in sites]), slack
    )
    distances = np.linalg.norm(centres(xyxy)[:, None] - centres(known), axis=-1)
    pairs = zip(*linear_sum_assignment(np.where(same, distances**2, 1e12)), strict=True)
    return {i: sites[j] for i, j in pairs if same[i, j]}
