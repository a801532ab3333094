"""How an aircraft flies a line, and where its camera looks."""

import bisect
import itertools
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from scipy.interpolate import PchipInterpolator

from pylonsight_models.arrays import Array
from pylonsight_models.synthetic.camera import Camera, aim
from pylonsight_models.synthetic.choices import (
    DRONE,
    HELICOPTER,
)
from pylonsight_models.synthetic.lines import Support
from pylonsight_models.synthetic.shapes import UP
from pylonsight_models.synthetic.world import World

_WIDEST = np.radians(73.6)
_DRONE_M_PER_S, _HELICOPTER_M_PER_S = 19, 30
_TREMOR = {DRONE: 2.5e-4, HELICOPTER: 5e-4}
"""Radians that the gimbal fails to take out, and that no telemetry reports."""
_DRIFT_M = {DRONE: 0.07, HELICOPTER: 0.5}


@dataclass(frozen=True)
class _Shot:
    """From `start` to `end`, the camera holds `width` metres round `target`."""

    start: float
    end: float
    target: Array
    width: float


class _Wander:
    """Smooth noise with a deviation of 1."""

    def __init__(self, rng: Generator, channels: int, hertz: tuple[float, float]) -> None:
        self._rates = 2 * np.pi * rng.uniform(*hertz, (channels, 8))
        self._phases = rng.uniform(0, 2 * np.pi, (channels, 8))

    def __call__(self, seconds: float) -> Array:
        return np.asarray(np.sin(self._rates * seconds + self._phases).sum(1) / 2)


def station(support: Support, along: float, aside: float, above: float) -> Array:
    """A place by a tower: from the tip of its near arm, at the mean height of its phases."""
    phases = np.array(support.structure.phases)
    return support.place(np.array([along, phases[:, 1].min() - aside, phases[:, 2].mean() + above]))


def overview_width(support: Support) -> float:
    """Of a 16:9 frame that holds the whole tower."""
    return support.structure.height * 2.3


def _drone(world: World, rng: Generator) -> tuple[list[tuple[float, Array]], list[_Shot]]:
    """It slows by each tower, zooms in on each set that is not behind it, and goes on."""
    stops: list[tuple[float, Array]] = []
    shots: list[_Shot] = []
    now = 0.0
    for support in world.patrolled:
        aside, above = rng.uniform(17, 22), rng.uniform(0, 3)
        approach = station(support, -42, aside + 6, above + 4)
        if stops:
            now += float(np.linalg.norm(approach - stops[-1][1])) / _DRONE_M_PER_S + 1
        stops += [(now, approach), (now + 3, station(support, -13, aside, above))]
        turned = shots[-1].end + 2.2 if shots else 0
        shots.append(_Shot(min(turned, now), now + 1.8, support.middle, overview_width(support)))
        now += 3.3
        near = [s for s in support.sets if (s.origin - support.foot) @ support.turn[:, 1] < 0.5]
        # From a few metres short of the tower, the line does not lie behind what is inspected.
        for hung in sorted(near or support.sets, key=lambda s: -s.origin[2]):
            upright = abs((hung.centre - hung.origin)[2]) > 0.5 * np.linalg.norm(
                hung.centre - hung.origin
            )
            width = hung.radius * (3.9 if upright else 2.6) * rng.uniform(1, 1.15)
            shots.append(_Shot(now, now + 1.1, hung.centre, max(width, 3.2)))
            now += 1.9
        stops.append((now - 0.6, station(support, rng.uniform(-11, -6), aside, above)))
        shots.append(_Shot(now + 0.3, now + 0.5, support.middle, overview_width(support) * 0.6))
        now += 0.5
    stops.append((now + 0.1, stops[-1][1] + UP * 0.1))
    return stops, shots


def _helicopter(world: World, rng: Generator) -> tuple[list[tuple[float, Array]], list[_Shot]]:
    """It never slows. The turret finds each tower, closes on its head, and swings to the next."""
    aside, above = rng.uniform(35, 50), rng.uniform(10, 20)
    path = [station(support, 0, aside, above) for support in world.patrolled]
    path = [station(world.patrolled[0], -130, aside, above), *path]
    times = np.cumsum([0, *np.linalg.norm(np.diff(path, axis=0), axis=1)]) / _HELICOPTER_M_PER_S
    shots: list[_Shot] = []
    for (before, abeam), support in zip(itertools.pairwise(times), world.patrolled, strict=True):
        span, centres = abeam - before, np.array([hung.centre for hung in support.sets])
        head = np.ptp(centres, axis=0).max() * 1.9 + 4 * support.sets[0].radius
        start = before + 0.2 * span if shots else 0
        shots.append(_Shot(start, before + 0.5 * span, support.middle, overview_width(support)))
        shots.append(_Shot(before + 0.68 * span, abeam - 0.03 * span, centres.mean(0), head))
    return list(zip(times, path, strict=True)), shots


class Flight:
    def __init__(self, world: World, aircraft: str, size: tuple[int, int], rng: Generator) -> None:
        stops, self._shots = (_drone if aircraft == DRONE else _helicopter)(world, rng)
        self._path = PchipInterpolator(*zip(*stops, strict=True))
        self._size, self._aircraft = size, aircraft
        self._drift, self._tremor = _Wander(rng, 3, (0.05, 0.4)), _Wander(rng, 3, (0.5, 7))
        self.seconds = self._shots[-1].end

    def camera(self, seconds: float, steady: bool = False) -> Camera:
        """`steady` is the camera as its gimbal believes it to be."""
        position = self._path(seconds) + self._drift(seconds) * _DRIFT_M[self._aircraft]

        def view(shot: _Shot) -> Array:
            distance = np.linalg.norm(shot.target - position)
            field = min(2 * np.arctan(shot.width / 2 / distance), _WIDEST)
            return np.array([*aim(shot.target - position), np.log(field), distance])

        number = max(0, bisect.bisect(self._shots, seconds, key=lambda shot: shot.start) - 1)
        shot, following = self._shots[number], self._shots[min(number + 1, len(self._shots) - 1)]
        now, then = view(shot), view(following)
        share = np.clip((seconds - shot.end) / max(following.start - shot.end, 1e-6), 0, 1)
        eased = np.full(4, share * share * (3 - 2 * share))
        if abs(then[2] - now[2]) > 1e-3:
            # A camera that zooms far must be on its target before the frame gets too narrow.
            fields = np.exp([now[2], now[2] + (then[2] - now[2]) * eased[2], then[2]])
            eased[:2] = (fields[1] - fields[0]) / (fields[2] - fields[0])
        yaw, pitch, log_field, distance = now + (then - now) * eased
        shake = self._tremor(seconds) * _TREMOR[self._aircraft] * (not steady)
        return Camera(
            position,
            yaw + shake[0],
            pitch + shake[1],
            np.exp(log_field),
            self._size,
            distance,
            shake[2],
        )
