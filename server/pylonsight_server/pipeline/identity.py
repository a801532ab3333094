"""Which tower a track is, from appearance, geometry and time."""

import math
from collections import defaultdict, deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from pylonsight_server.events import Candidate
from pylonsight_server.gallery.index import Likenesses
from pylonsight_server.geo import Pose
from pylonsight_server.store.towers import Tower

PHOTO_CONFIDENCE, VIDEO_CONFIDENCE = 0.8, 0.9
"""For a name. Video can wait for a better view."""
DISTANT_CONFIDENCE = 0.98
"""Far down a line towers overlap, and a small box's range is worse than its odds allow for."""
UNPLACED_PHOTO_CONFIDENCE = 0.7
"""Lower, because the likeness must pass the embedder's `match` as well."""
_APPEARANCE_WITH_GPS = 0.7
"""A bound on its log odds: a tower looks different from behind, and its neighbours look alike."""
_ABSENT = -5.0
_REMEMBERED = 8
_GAIN_PER_FRAME, _MOST_GAIN = 0.12, 1.6


@dataclass(frozen=True)
class Calibration:
    """The embedder's, from its bundle."""

    slope: float
    even: float
    """The similarity that says nothing either way."""
    match: float
    """The similarity below which appearance alone names no tower."""
    contrast: float = 0
    """The slope between rivals, which is steeper, as the day's light affects them all alike."""

    @property
    def between(self) -> float:
        return max(self.slope, self.contrast)


@dataclass(frozen=True)
class Clue:
    """What one frame says for one tower."""

    tower: Tower
    log_odds: float
    """Against a tower that is not known."""
    similarity: float
    distance_m: float | None
    basis: tuple[str, ...]
    sufficient: bool


def chances(log_odds: dict[str, float]) -> dict[str, float]:
    """What is left over is the chance of a tower that is not known."""
    total = np.logaddexp.reduce([0, *log_odds.values()])
    return {name: math.exp(odds - total) for name, odds in log_odds.items()}


def by_place(
    stands: dict[str, float],
    towers: dict[str, Tower],
    similarities: dict[str, float],
    pose: Pose,
    calibration: Calibration,
) -> dict[str, Clue]:
    """`stands` is geometry's log odds. Looking alike must not outvote the wrong place."""
    clues = {}
    for name, odds in stands.items():
        tower, looks = towers[name], 0.0
        basis = ["position", *([] if pose.heading_degrees is None else ["bearing"])]
        if name in similarities:
            looks = calibration.slope * (similarities[name] - calibration.even)
            basis.insert(0, "appearance")
        clues[name] = Clue(
            tower,
            odds + min(max(looks, -_APPEARANCE_WITH_GPS), _APPEARANCE_WITH_GPS),
            similarities.get(name, 0),
            round(pose.position.distance_m(tower.place.position), 1) if tower.place else None,
            tuple(basis),
            sufficient=odds > 0,
        )
    return clues


def by_looks(alike: Likenesses, calibration: Calibration) -> dict[str, Clue]:
    best = max(alike.similarities.values(), default=0)
    known = calibration.slope * (best - calibration.even)
    # A tower with no template cannot be ruled out, and may look just like its neighbour.
    comparable = all(tower.templates or tower.provisional for tower in alike.towers.values())
    return {
        name: Clue(
            alike.towers[name],
            known + calibration.between * (similarity - best) - _dilution(alike.rivals),
            similarity,
            None,
            ("appearance",),
            sufficient=comparable and similarity >= calibration.match,
        )
        for name, similarity in alike.similarities.items()
    }


def _dilution(rivals: int) -> float:
    """The more towers there are, the likelier it is that one looks alike by chance."""
    return math.log(max(rivals / 10, 1))


@dataclass(frozen=True)
class Verdict:
    tower: Tower | None = None
    confidence: float = 0
    candidates: list[Candidate] = field(default_factory=list)
    basis: list[str] = field(default_factory=list)
    log_odds: float = -math.inf
    chances: dict[str, float] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """The tower's id, which may be provisional."""
        return self.tower.tower_id if self.tower else ""

    def withheld(self) -> "Verdict":
        return replace(self, tower=None, confidence=0)


class Belief:
    """The evidence along one track.

    Frames share most of their errors, so the log odds are averaged, and more frames add only a
    little: a sum would make any guess certain.
    """

    def __init__(self) -> None:
        self._frames: deque[dict[str, Clue]] = deque(maxlen=_REMEMBERED)

    def __len__(self) -> int:
        return len(self._frames)

    def add(self, clues: dict[str, Clue]) -> None:
        self._frames.append(clues)

    def verdict(self, least_confidence: float) -> Verdict:
        seen: dict[str, list[Clue]] = defaultdict(list)
        for clues in self._frames:
            for name, clue in clues.items():
                seen[name].append(clue)
        if not seen:
            return Verdict()
        odds = {
            name: (sum(max(c.log_odds, _ABSENT) - _ABSENT for c in clues)) / len(self) + _ABSENT
            for name, clues in seen.items()
        }
        # The gain is for telling known towers apart. It makes no stranger likelier to be one.
        gain, top = min(1 + _GAIN_PER_FRAME * (len(self) - 1), _MOST_GAIN), max(odds.values())
        odds = {name: top + gain * (value - top) for name, value in odds.items()}
        likely = chances(odds)
        names = sorted(seen, key=lambda name: (-odds[name], -seen[name][-1].log_odds, name))[:3]
        candidates = [
            Candidate(
                confidence=round(likely[name], 3),
                similarity=round(max(clue.similarity for clue in seen[name]), 3),
                distance_m=seen[name][-1].distance_m,
                **seen[name][-1].tower.ids,
            )
            for name in names
        ]
        best, confidence = seen[names[0]], candidates[0].confidence
        basis = [*max((clue.basis for clue in best), key=len), *["track"] * (len(self) > 1)]
        verdict = Verdict(best[-1].tower, confidence, candidates, basis, odds[names[0]], likely)
        sufficient = 2 * sum(clue.sufficient for clue in best) > len(self)
        return verdict if sufficient and confidence >= least_confidence else verdict.withheld()


def assign(verdicts: Sequence[Verdict], taken: Collection[str] = ()) -> list[Verdict]:
    """No name is used twice, or if it is `taken`. The strongest claim goes first."""
    settled, names = list(verdicts), set(taken)
    for i in sorted(range(len(settled)), key=lambda i: -settled[i].log_odds):
        if settled[i].name in names:
            settled[i] = settled[i].withheld()
        elif settled[i].name:
            names.add(settled[i].name)
    return settled
