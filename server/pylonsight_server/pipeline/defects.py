"""From sightings in several frames to one event for each physical defect."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

import numpy as np
from scipy.optimize import linear_sum_assignment

from pylonsight_models.arrays import Boxes
from pylonsight_models.detections import Detections, centres, share_inside, sides
from pylonsight_models.looking import same_place
from pylonsight_server.events import Box, DefectFound, Evidence, Moment, Spot
from pylonsight_server.geo import Position
from pylonsight_server.pipeline.motion import Motion
from pylonsight_server.pipeline.passes import Defect, Pass, new_id
from pylonsight_server.pipeline.tracking import boxes_of, carry

SUSPECT_SHARE = 0.6
"""A sighting this near its threshold is worth another look."""
_CHANCES = 3
"""Inspections after which a sighting that none could repeat has to stand alone."""
_REMEMBERED_SECONDS = 120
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
    spot: Spot = field(default_factory=Spot)


@dataclass(eq=False)
class _Site:
    """A place where a defect is, or may be."""

    xyxy: Boxes
    best: Sighting
    owner: Pass
    seen_seconds: float
    scores: deque[float] = field(default_factory=lambda: deque(maxlen=3))
    """From the latest looks that covered it; 0 where they saw nothing."""
    drift_px: float = 0
    chances: int = _CHANCES
    confidence: float | None = None
    """Set when it is confirmed. Later looks cannot take that back."""
    reported: bool = False


class Confirmer:
    """A defect is confirmed when its mean score over two or three looks reaches the threshold.

    One look is enough if no other could be had, as in a photo: missing a defect costs more than
    checking a false one. Reported sites are remembered, even out of frame, so as not to repeat.
    """

    def __init__(self, thresholds: dict[str, float], severities: dict[str, str]) -> None:
        self._thresholds, self._severities = thresholds, severities
        self._sites: list[_Site] = []

    def successor(self) -> "Confirmer":
        """For the scene after a cut, which may have been only a jolt: it repeats no defect."""
        successor = Confirmer(self._thresholds, self._severities)
        successor._sites = [
            replace(site, scores=site.scores.copy(), reported=True)
            for site in self._sites
            if site.confidence
        ]
        return successor

    def carry(self, motion: Motion) -> None:
        before = boxes_of(self._sites)
        carry(self._sites, motion)
        moved = np.linalg.norm(centres(boxes_of(self._sites)) - centres(before), axis=1)
        for site, distance in zip(self._sites, moved, strict=True):
            site.drift_px = min(
                site.drift_px * motion.zoom + _DRIFT * distance, 2 * sides(site.xyxy).max()
            )

    def wanted(self) -> Boxes:
        """The sites that another look could decide."""
        return boxes_of([site for site in self._sites if self._undecided(site)])

    def observe(
        self,
        sightings: Sequence[Sighting],
        xyxy: Boxes,
        owners: Sequence[Pass],
        looked: Boxes,
        seconds: float,
    ) -> None:
        """Take in one inspection. `xyxy` and `looked` are carried to the latest frame."""
        self._sites = [
            s for s in self._sites if abs(seconds - s.seen_seconds) < _REMEMBERED_SECONDS
        ][-_MOST_SITES:]
        known = boxes_of(self._sites)
        slack = np.array([site.drift_px for site in self._sites]) + sides(known).min(1) / 2
        same = same_place(
            _as_detections(xyxy, [s.kind for s in sightings]),
            _as_detections(known, [site.best.kind for site in self._sites]),
            slack,
        )
        distances = np.linalg.norm(centres(xyxy)[:, None] - centres(known), axis=-1)
        pairs = zip(*linear_sum_assignment(np.where(same, distances**2, 1e12)), strict=True)
        site_of = {i: self._sites[j] for i, j in pairs if same[i, j]}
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
            site.scores.append(sighting.score)
            site.best = max(site.best, sighting, key=lambda s: s.score)
            if owner.track or not site.owner.track or site.owner.closed:
                site.owner = owner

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
                self._report(site, site.confidence)
                owners.append(site.owner)
        return owners

    def _standing(self, site: _Site) -> float:
        return fmean(site.scores) / self._thresholds[site.best.kind]

    def _undecided(self, site: _Site) -> bool:
        close_call = len(site.scores) == 2 and SUSPECT_SHARE <= self._standing(site) < 1
        return not site.confidence and site.chances > 0 and (len(site.scores) == 1 or close_call)

    def _report(self, site: _Site, confidence: float) -> None:
        site.reported, best = True, site.best
        detail = DefectFound(
            new_id(),
            best.kind,
            self._severities[best.kind],
            round(confidence, 3),
            Box.of(best.xyxy),
            site.owner.pass_id,
            "",
            best.position,
            best.evidence,
        )
        site.owner.defects.append(Defect(best.moment, detail, best.spot))


def _as_detections(xyxy: Boxes, kinds: list[str]) -> Detections:
    return Detections(xyxy, np.ones(len(kinds)), np.array(kinds, str))
