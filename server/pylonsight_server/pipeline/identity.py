"""Which tower a track is, from appearance, geometry and time."""

import math
from collections import defaultdict, deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from pylonsight_server.events import Candidate
from pylonsight_server.gallery.index import Match
from pylonsight_server.geo import Estimate, Pose

NAMING_CONFIDENCE = 0.8
_STRANGERS_PER_M2 = 2e-5
"""How densely towers that are not enrolled are taken to stand: one in a square of 220 m."""
_APPEARANCE_WITH_GPS = (-1.0, 2.0)
"""Bounds on its log odds: a tower looks different from behind, and its neighbours look alike."""
_ABSENT = -5.0
_REMEMBERED = 5


@dataclass(frozen=True)
class Calibration:
    """The embedder's, from its bundle."""

    slope: float
    even: float
    """The similarity that says nothing either way."""
    match: float
    """The similarity below which appearance alone names no tower."""


@dataclass(frozen=True)
class Clue:
    """What one frame says for one tower."""

    log_odds: float
    """Against a tower that is not enrolled."""
    similarity: float
    distance_m: float | None
    basis: tuple[str, ...]
    sufficient: bool


def weigh(
    matches: Sequence[Match], pose: Pose | None, sighting: Estimate | None, calibration: Calibration
) -> dict[str, Clue]:
    clues = {}
    for match in matches:
        looks = calibration.slope * (match.similarity - calibration.even)
        if pose and sighting and match.place:
            stands = sighting.log_agreement(match.place) - math.log(_STRANGERS_PER_M2)
            distance_m = math.hypot(*pose.position.towards(match.place.position))
            if distance_m + match.place.error_m < sighting.least_distance_m:
                stands += _ABSENT
            clues[match.tower_id] = Clue(
                stands + float(np.clip(looks, *_APPEARANCE_WITH_GPS)),
                match.similarity,
                round(distance_m, 1),
                ("appearance", "position", *(() if pose.heading_degrees is None else ("bearing",))),
                # Looking alike must not outvote standing in the wrong place.
                sufficient=stands > 0,
            )
        else:
            clues[match.tower_id] = Clue(
                looks - math.log(max(match.rivals, 1)),
                match.similarity,
                None,
                ("appearance",),
                sufficient=match.similarity >= calibration.match,
            )
    return clues


@dataclass(frozen=True)
class Verdict:
    tower_id: str
    confidence: float
    candidates: list[Candidate]
    basis: list[str]
    log_odds: float


class Belief:
    """The evidence along one track.

    Frames share their errors, so the log odds are averaged: a sum would make any guess certain.
    """

    def __init__(self) -> None:
        self._frames: deque[dict[str, Clue]] = deque(maxlen=_REMEMBERED)

    def __len__(self) -> int:
        return len(self._frames)

    def add(self, clues: dict[str, Clue]) -> None:
        self._frames.append(clues)

    def verdict(self, taken: Collection[str] = ()) -> Verdict:
        """Towers in `taken` stand elsewhere in this frame, and cannot be named here."""
        seen: dict[str, list[Clue]] = defaultdict(list)
        for clues in self._frames:
            for tower_id, clue in clues.items():
                seen[tower_id].append(clue)
        if not seen:
            return Verdict("", 0, [], [], -math.inf)
        odds = {
            tower_id: (sum(c.log_odds for c in clues) + _ABSENT * (len(self) - len(clues)))
            / len(self)
            for tower_id, clues in seen.items()
        }
        total = np.logaddexp.reduce([0, *odds.values()])
        candidates = [
            Candidate(
                name,
                round(math.exp(odds[name] - total), 3),
                round(max(clue.similarity for clue in seen[name]), 3),
                seen[name][-1].distance_m,
            )
            for name in sorted(odds, key=lambda name: (-odds[name], name))[:3]
        ]
        best = candidates[0]
        clues_for = seen[best.tower_id]
        basis = [
            *max((clue.basis for clue in clues_for), key=len),
            *(["track"] if len(self) > 1 else []),
        ]
        sufficient = 2 * sum(clue.sufficient for clue in clues_for) > len(self)
        if best.confidence < NAMING_CONFIDENCE or not sufficient or best.tower_id in taken:
            return Verdict("", 0, candidates, basis, odds[best.tower_id])
        return Verdict(best.tower_id, best.confidence, candidates, basis, odds[best.tower_id])


def assign(beliefs: Sequence[Belief], taken: Collection[str] = ()) -> list[Verdict]:
    """One verdict for each belief, with no name used twice. The strongest claim goes first."""
    verdicts, names = [belief.verdict() for belief in beliefs], set(taken)
    for i in sorted(range(len(beliefs)), key=lambda i: -verdicts[i].log_odds):
        if verdicts[i].tower_id in names:
            verdicts[i] = beliefs[i].verdict(names)
        elif verdicts[i].tower_id:
            names.add(verdicts[i].tower_id)
    return verdicts
