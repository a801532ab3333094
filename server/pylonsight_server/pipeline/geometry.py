"""Which of the towers that stand nearby each box in a frame can be.

The compass and the GPS are wrong by the same amount for every box in a frame, and for much of a
flight. So each guess at those errors is tried on all boxes together, one box to a tower.
"""

import itertools
import math
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from pylonsight_models.arrays import Array
from pylonsight_server.geo import COMPASS_ERROR_RADIANS, TAILS, USUAL_TOWER_M, Pose, Position, Sight
from pylonsight_server.store.towers import Tower

type SightOf = Callable[[float | None], Sight]
"""Where a box puts its tower, if that is so many metres high."""

_STRANGERS_PER_M2 = 2e-5
"""How densely towers that are not known are taken to stand: one in a square of 220 m."""
_TOO_NEAR = math.exp(-5)
_SELDOM_OVERLOOKED = 3
"""If a box in plain view is a stranger, the detector has also missed the tower that is there."""
_CROWDING, _CROWDING_RATE = 40, 0.2
"""Where a line runs alongside that no register holds, strangers stand up to this much thicker."""
_CONFUSING_M = 80
"""From about here on, a tower of such a line fits its neighbour's place as well as its own."""
_HIDING_IN_FRONT = 0.1
"""For a tower to have no box, although it is in view and nearer than one that has."""
_BOXES_AT_ONCE = 3
_CANDIDATES = 4
_PROVISIONAL_TRUST = 0.5
_SAME_LINE = 4
"""A patrol keeps to one line, so of two, the tower that it follows now is likelier on that."""
_VOTES_KEPT = 0.95

_BIASES = np.radians(np.r_[-175:-20:10, -18, -12.5:13:2.5, 18, 25:180:10])
_BIAS_STEPS = np.gradient(_BIASES)
_RINGS = ((0, 1, 2.5, 0.4), (5, 6, 2.5, 0.45), (10, 10, 3, 0.12), (17, 10, 5, 0.03))
"""Errors of the GPS: metres, directions, the spread round each guess, and the ring's chance."""
_SHIFTS, _SHIFT_BLURS, _SHIFT_CHANCES = map(
    np.array,
    zip(
        *(
            (metres * np.exp(2j * np.pi * i / n), blur, chance / n)
            for metres, n, blur, chance in _RINGS
            for i in range(n)
        ),
        strict=True,
    ),
)
_REGISTER_ERRORS_M = np.array([0, 14])
"""A register is as good as it says, or was read off a map."""
_KEPT = (0.9, 0.6, 0.9)
"""From tower to tower, of what is known about the compass, the GPS and the register."""
_COURSE_M, _COURSE_SECONDS = 15, 10


def _around_zero(deviation_radians: float, anywhere: float) -> Array:
    peak = (1 + (_BIASES / deviation_radians) ** 2 / TAILS) ** -3 * _BIAS_STEPS
    return np.asarray((1 - anywhere) * peak / peak.sum() + anywhere * _BIAS_STEPS / (2 * np.pi))


_COMPASS = _around_zero(COMPASS_ERROR_RADIANS, 0.02)
_ALONG_THE_TRACK = _around_zero(math.radians(20), 0.5)
_ANY_HEADING = _around_zero(1, 1)


@dataclass(frozen=True)
class Fit:
    log_odds: list[dict[str, float]]
    """For each box, by tower, against a tower that is not known."""
    lesson: tuple[Array, ...] | None
    """What the frame says about the compass, the GPS and the register: log likelihoods."""


def _shortlist(sight: Sight, heading: float | None, offsets: Array, heights: Array) -> Array:
    scale = heights / USUAL_TOWER_M
    misfit = (abs(offsets) - sight.distance_m * scale) ** 2 / (
        (sight.range_error_m * scale) ** 2 + 200
    )
    if heading is not None:
        turns = np.angle(offsets * np.exp(-1j * (heading + sight.turn_radians)))
        misfit += (turns * abs(offsets)) ** 2 / ((0.2 * abs(offsets)) ** 2 + 200)
    return np.asarray(misfit.argsort(kind="stable")[:_CANDIDATES])


def _ratios(sight: Sight, heading: float, offset: complex, tower: Tower, crowding: float) -> Array:
    """For each guess at the errors: how much likelier the box is from this tower than a stranger.

    Places are complex, north + i east, so that an angle is a bearing.
    """
    assert tower.place
    seen = np.outer(np.exp(-1j * (heading + sight.turn_radians - _BIASES)), offset + _SHIFTS)
    blur = tower.place.error_m**2 + _SHIFT_BLURS[:, None] ** 2
    blur = blur + _REGISTER_ERRORS_M**2 * tower.surveyed
    along = sight.range_error_m**2 + sight.aim_error_m**2 + blur
    aside = (sight.aim_error_m**2 + (0.4 * sight.distance_m * _BIAS_STEPS) ** 2)[
        :, None, None
    ] + blur
    misfit = (seen.real[..., None] - sight.distance_m) ** 2 / along + seen.imag[
        ..., None
    ] ** 2 / aside
    density = np.exp(-(TAILS + 2) / 2 * np.log1p(misfit / TAILS)) / (
        2 * np.pi * np.sqrt(along * aside)
    )
    trust: float = _TOO_NEAR if abs(offset) + tower.place.error_m < sight.least_distance_m else 1
    if sight.plain:
        trust *= _SELDOM_OVERLOOKED / crowding ** min(sight.distance_m / _CONFUSING_M, 2)
    trust *= _PROVISIONAL_TRUST if tower.provisional else 1
    return np.asarray(density.ravel() * (trust / _STRANGERS_PER_M2))


def _together(
    chances: Array, boxes: list[dict[str, Array]], in_view: dict[str, float]
) -> tuple[list[dict[str, float]], Array]:
    """Each box's log odds, and each guess's chance after these boxes.

    `in_view` gives the distance of each tower that the camera should see.
    """

    def plausibility(choice: tuple[object, ...]) -> float:
        if len({*choice}) < len(choice):
            return 0
        furthest_m = max((m for name, m in in_view.items() if name in choice), default=0)
        unseen = (name not in choice and m < 0.9 * furthest_m for name, m in in_view.items())
        return _HIDING_IN_FRONT ** min(sum(unseen), 2)

    options = [np.stack([np.ones_like(chances), *box.values()]) for box in boxes]
    joint = chances[None]
    for option in options:
        joint = (joint[:, None] * option).reshape(-1, len(chances))
    choices = itertools.product(*([number, *box] for number, box in enumerate(boxes)))
    possible = np.array(list(map(plausibility, choices)))
    totals = (joint.sum(1) * possible).reshape([len(option) for option in options])
    odds = []
    for axis, box in enumerate(boxes):
        marginal = np.log(np.moveaxis(totals, axis, 0).reshape(len(box) + 1, -1).sum(1) + 1e-300)
        odds.append(dict(zip(box, (marginal[1:] - marginal[0]).tolist(), strict=True)))
    after = possible @ joint
    return odds, after / after.sum()


class Surveyor:
    """One for each stream. It learns a constant bias from the towers that have been passed."""

    def __init__(self) -> None:
        self._learnt = [np.zeros(len(part)) for part in (_BIASES, _SHIFTS, _REGISTER_ERRORS_M)]
        self._unexplained = 0.0
        """The share of recent frames in which two near boxes had only one tower to be."""
        self._votes: dict[str, float] = {}
        self._teachers: deque[str] = deque(maxlen=16)
        self._track: deque[tuple[float, Position]] = deque()

    def follow(self, seconds: float, position: Position) -> None:
        self._track.append((seconds, position))
        while not 0 <= seconds - self._track[0][0] <= _COURSE_SECONDS:
            self._track.popleft()

    @property
    def line(self) -> str:
        """The one that the camera has lately followed most."""
        return max(self._votes, key=self._votes.__getitem__, default="")

    def vote(self, line: str) -> None:
        """One tower must not decide it: a track may slide from one line to the other."""
        self._votes = {name: _VOTES_KEPT * votes for name, votes in self._votes.items()}
        self._votes[line] = self._votes.get(line, 0) + 1

    def learn(self, tower_id: str, lesson: tuple[Array, ...]) -> None:
        """Views of one tower share its error in the register, so each tower teaches once."""
        if tower_id not in self._teachers:
            self._teachers.append(tower_id)
            parts = zip(_KEPT, self._learnt, lesson, strict=True)
            self._learnt = [kept * old + new for kept, old, new in parts]

    def _heading(self, pose: Pose) -> tuple[float, Array]:
        """In radians, with the chance of each bias."""
        if pose.heading_degrees is not None:
            return math.radians(pose.heading_degrees), _COMPASS
        for _, earlier in reversed(self._track):
            if earlier.distance_m(pose.position) > _COURSE_M:
                return math.radians(earlier.bearing_degrees(pose.position)), _ALONG_THE_TRACK
        return 0, _ANY_HEADING

    def _count_strangers(self, largest: list[Sight], offsets: Array, heights: Array) -> None:
        """By distances alone, so that no guess at a name can talk it round."""
        if len(largest) == 2 and all(sight.plain for sight in largest):
            reach_m = 1.25 * max(sight.distance_m for sight in largest) * heights / USUAL_TOWER_M
            ahead = abs(np.angle(offsets)) < math.radians(60)
            too_few = (ahead & (abs(offsets) < reach_m)).sum() < 2
            self._unexplained += _CROWDING_RATE * (too_few - self._unexplained)

    def fit(
        self,
        pose: Pose,
        sights: Sequence[SightOf],
        towers: Sequence[Tower],
        leader: int | None = None,
    ) -> Fit:
        """Give the largest boxes first, and which the camera follows. All `towers` have a place."""
        if not towers:
            return Fit([{} for _ in sights], None)
        aimed, (heading, biases) = pose.heading_degrees is not None, self._heading(pose)
        priors = [biases, _SHIFT_CHANCES, np.array([0.5, 0.5])]
        for n in range(not aimed, len(priors)):
            informed = priors[n] * np.exp(self._learnt[n] - self._learnt[n].max())
            priors[n] = 0.9 * informed / informed.sum() + 0.1 * priors[n]
        places = [tower.place.position for tower in towers if tower.place]
        degrees = np.array([(place.latitude, place.longitude) for place in places]).T
        offsets = pose.position.offset_m(*degrees) @ (1j, 1)
        heights = np.array([tower.height_m or USUAL_TOWER_M for tower in towers])
        if aimed:
            largest = [sight(None) for sight in sights[:2]]
            self._count_strangers(largest, offsets * np.exp(-1j * heading), heights)
        crowding = 1 + _CROWDING * self._unexplained**2
        boxes = [
            {
                towers[i].tower_id: _ratios(
                    sight(towers[i].height_m), heading, offsets[i], towers[i], crowding
                )
                for i in _shortlist(sight(None), heading if aimed else None, offsets, heights)
            }
            for sight in sights
        ]
        if leader is not None and self.line and any(t.line != self.line for t in towers):
            for tower in towers:
                if tower.line == self.line and tower.tower_id in boxes[leader]:
                    boxes[leader][tower.tower_id] *= _SAME_LINE
        in_view = {}
        if aimed and pose.field_of_view_degrees:
            turns = np.degrees(abs(np.angle(offsets * np.exp(-1j * heading))))
            rows = np.flatnonzero(turns < pose.field_of_view_degrees / 2)[: 2 * _CANDIDATES]
            in_view = {towers[i].tower_id: float(abs(offsets[i])) for i in rows}
        chances = np.einsum("i,j,k->ijk", *priors).ravel()
        odds: list[dict[str, float]] = []
        for start in range(0, len(boxes), _BOXES_AT_ONCE):
            more, chances = _together(chances, boxes[start : start + _BOXES_AT_ONCE], in_view)
            odds, in_view = odds + more, {}
        after = chances.reshape([len(prior) for prior in priors])
        marginals = after.sum((1, 2)), after.sum((0, 2)), after.sum((0, 1))
        lesson = tuple(np.log(m / p + 0.02) for m, p in zip(marginals, priors, strict=True))
        return Fit(odds, lesson if aimed else None)
