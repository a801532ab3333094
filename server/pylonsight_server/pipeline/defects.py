"""From sightings in several frames to one event for each physical defect."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np

from pylonsight_models.arrays import Boxes
from pylonsight_models.detections import (
    centres,
    grown,
    share_inside,
    sides,
)
from pylonsight_server.events import Box, DefectFound, Evidence, Moment
from pylonsight_server.pipeline.motion import Motion
from pylonsight_server.pipeline.passes import Defect, Pass
from pylonsight_server.pipeline.sites import (
    CHANCES,
    Sighting,
    Site,
    at_one_height,
    on_other_strings,
    one_disc,
    paired,
    slack_px,
    slipped,
)
from pylonsight_server.pipeline.tracking import boxes_of, carry

SUSPECT_SHARE = 0.6
"""A sighting this near its threshold is worth another look."""
_BAR_IN_VIDEO = {1: 1.8, 2: 1.1, 3: 1.0}
"""By the number of looks, as a multiple of the threshold, which is set for one photo. Video shows
each healthy part many times, and each time is a chance of a false alarm."""
_HIGHEST_BAR = 0.75
_CLEAR_PX = 24
"""In video, a smaller sighting counts for less."""
REMEMBERED_SECONDS = 120
_NO_BOXES = np.zeros((0, 4))
_MOST_SITES = 200
_DRIFT = 0.04
"""The error of camera motion, as a share of the distance moved."""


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
        self._sites: list[Site] = []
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
            for i, site in paired(xyxy, kinds, sure, drift_px).items():
                self._marks[i].found_as = site.defect_id
            self._marks = [mark for mark in self._marks if not mark.found_as]

    def carry(self, motion: Motion) -> None:
        places: list[Site | Mark] = [*self._sites, *self._marks]
        before = boxes_of(places)
        carry(places, motion)
        moved = np.linalg.norm(centres(boxes_of(places)) - centres(before), axis=1)
        for site, distance in zip(places, moved, strict=True):
            site.drift_px = min(
                site.drift_px * motion.zoom + _DRIFT * distance, 2 * sides(site.xyxy).max()
            )

    @property
    def unreported(self) -> list[Moment]:
        """The frames that may yet be given as evidence."""
        return [s.best.moment for s in self._sites if not (s.reported or s.owner.closed)]

    def wanted(self) -> Boxes:
        """The sites that another look could decide."""
        sites = [site for site in self._sites if self._undecided(site)]
        return grown(boxes_of(sites), slack_px(sites))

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
        site_of = paired(xyxy, [s.kind for s in sightings], placed)
        for i, (sighting, owner) in enumerate(zip(sightings, owners, strict=True)):
            # A faint sighting where the picture expects a disc must not keep a clear one from it.
            taken = [
                s for j, s in site_of.items() if sightings[j].score > SUSPECT_SHARE * sighting.score
            ]
            taken += on_other_strings(placed, xyxy[i], strings, seconds)
            known_here = i in site_of and self._is_sure(site_of[i])
            if not known_here and (site := self._met_before(sighting, owner, taken)):
                site_of = {j: s for j, s in site_of.items() if s is not site} | {i: site}
            elif i not in site_of:
                free = (s for s in placed if s not in taken and s not in site_of.values())
                if site := next((s for s in free if slipped(s, sighting, xyxy[i], seconds)), None):
                    site_of[i] = site
        for site, covered in zip(
            self._sites, (share_inside(known, looked) > 0.99).sum(1), strict=True
        ):
            site.chances -= 1
            if covered and site not in site_of.values():
                site.scores.append(0)
        for i, (sighting, owner) in enumerate(zip(sightings, owners, strict=True)):
            if i not in site_of:
                site_of[i] = Site(xyxy[i], sighting, owner, seconds)
                self._sites.append(site_of[i])
            site = site_of[i]
            site.xyxy, site.seen_seconds, site.drift_px, site.chances = (
                xyxy[i],
                seconds,
                0,
                CHANCES,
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

    def _stayed_through_a_cut(self, site: Site) -> bool:
        """If the pass goes on, the cut may have been only a jolt."""
        lost = (s for s in self._sites if not s.in_place and s.owner is site.owner)
        alike = [other for other in lost if at_one_height(site, other)]
        return bool(paired(site.xyxy[None], [site.best.kind], alike))

    def _weight(self, sighting: Sighting) -> float:
        clarity = min(float(sides(sighting.xyxy).max()) / _CLEAR_PX, 1)
        return sighting.score * (1 if self._still else clarity)

    def _standing(self, site: Site) -> float:
        """1 is enough."""
        bar = self._thresholds[site.best.kind]
        if not self._still:
            glimpse = len(site.scores) == 1 and site.best.at_edge
            raised = _HIGHEST_BAR if glimpse else bar * _BAR_IN_VIDEO[len(site.scores)]
            bar = max(bar, min(raised, _HIGHEST_BAR))
        return fmean(site.scores) / bar

    def _is_sure(self, site: Site) -> bool:
        return bool(site.confidence) or self._standing(site) >= 1

    def _met_before(self, seen: Sighting, owner: Pass, taken: Collection[Site]) -> Site | None:
        sure = (s for s in self._sites if s.owner is owner and s not in taken and self._is_sure(s))
        return next((s for s in sure if any(one_disc(seen, v, owner) for v in s.views)), None)

    def _undecided(self, site: Site) -> bool:
        close_call = len(site.scores) == 2 and SUSPECT_SHARE <= self._standing(site) < 1
        return not site.confidence and site.chances > 0 and (len(site.scores) == 1 or close_call)

    def _report(self, site: Site, confidence: float) -> None:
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


def _without_pictures(sighting: Sighting) -> Sighting:
    return replace(sighting, evidence=Evidence(b"", sighting.evidence.box), frame=None)
