"""Lattice towers in eight outlines. x is along the line and y across it."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.random import Generator

from pylonsight_models.arrays import Array
from pylonsight_models.synthetic.shapes import angle_bars, axes, block, rod, unit
from pylonsight_models.synthetic.sketch import Finish, Sketch


@dataclass
class Structure:
    """A tower or pole, with no hardware on it."""

    draw: Callable[[Sketch, Finish], None]
    phases: list[Array]
    """Where insulator sets hang."""
    earths: list[Array]
    height: float
    window: bool = False
    """Whether a beam spans the middle phase, so that it can hang from a V."""
    posts: list[Array] = field(default_factory=list)
    """If the phases stand on rigid insulators, the direction of each."""


def _level(y: float, z: float, half_x: float, half_y: float) -> Array:
    """(4, 3): a horizontal section."""
    return np.array([(a * half_x, y + b * half_y, z) for a, b in _CORNERS])


def _upright(y: float, z: float, half_x: float, rise: float) -> Array:
    """(4, 3): a section that faces across the line, from `z` upwards."""
    return np.array([(a * half_x, y, z + (b + 1) / 2 * rise) for a, b in _CORNERS])


_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


class _Tower:
    def __init__(self, clearance: float, waist: float, rng: Generator) -> None:
        """`waist` is the height at which the head begins."""
        self.gap, self.waist = clearance, waist
        self.half = clearance * rng.uniform(0.2, 0.3)
        self.phases: list[Array] = []
        self.earths: list[Array] = []
        self.window = False
        self._gauge = 0.045 + clearance * rng.uniform(0.008, 0.016)
        self._crossed, self._slender = rng.random() < 0.6, rng.uniform(0.9, 1.3)
        self._bars: list[tuple[Array, Array, float, Array]] = []
        self._joints: list[tuple[Array, Array, Array]] = []
        foot = self.half + waist * rng.uniform(0.07, 0.12)
        self.truss(_level(0, -2, foot, foot), _level(0, waist, self.half, self.half), 1.35)

    def truss(self, start: Array, end: Array, weight: float = 1) -> None:
        """Four chords between two sections, braced in panels about as long as they are wide."""
        length = float(np.linalg.norm(end.mean(0) - start.mean(0)))
        widths = [max(np.linalg.norm(s[0] - s[2]) / 1.41, self.half) for s in (start, end)]
        panels = max(2, round(2 * length / sum(widths) / self._slender))
        steps = np.cumsum([0, *np.linspace(widths[0], widths[1], panels)])
        sections = start + (end - start) * (steps / steps[-1])[:, None, None]
        gauge = self._gauge * weight
        for corner in range(4):
            self._bar(start[corner], end[corner], gauge * 1.6, start[corner] - start.mean(0))
        for number, (low, high) in enumerate(itertools.pairwise(sections)):
            for left, right in itertools.pairwise([0, 1, 2, 3, 0]):
                a, b, c, d = low[left], low[right], high[left], high[right]
                out = (a + b) / 2 - low.mean(0)
                diagonals = [(a, d), (b, c)]
                for ends in diagonals if self._crossed or weight > 1 else [diagonals[number % 2]]:
                    self._bar(*ends, gauge * 0.8, out)
                if number % 2 or number == panels - 1:
                    self._bar(c, d, gauge * 0.8, out)
                if np.linalg.norm(a - b) > 2.6:
                    for foot, head in ((a, c), (b, d)):
                        for tip in (foot, head):
                            brace = (tip + (a + b + c + d) / 4) / 2
                            self._bar((foot + head) / 2, brace, gauge * 0.55, out)
                self._joints.append((c + unit(d - c) * gauge, c - a, out))

    def _bar(self, start: Array, end: Array, width: float, outwards: Array) -> None:
        self._bars.append((start, end, width, outwards))

    def mast(self, top: float) -> None:
        slim = self.half * 0.75
        self.truss(_level(0, self.waist, self.half, self.half), _level(0, top, slim, slim))

    def arm(self, root: float, tip: float, z: float, lift: float = 0) -> Array:
        """A tapering cross-arm between two y. Returns its tip."""
        self.truss(
            _upright(root, z, self.half * 0.85, self.gap * 0.4),
            _upright(tip, z + lift, 0.12, 0.1),
            0.8,
        )
        return np.array([0, tip, z + lift])

    def arms(self, reach: float, z: float, sides: tuple[int, ...] = (-1, 1)) -> None:
        for side in sides:
            self.phases.append(self.arm(side * self.half * 0.8, side * reach, z))

    def peak(self, y: float, z: float, half: float, lean: float, rise: float) -> None:
        self.truss(_level(y, z, half, half), _level(y + lean, z + rise, 0.06, 0.06), 0.75)
        self.earths.append(np.array([0, y + lean, z + rise]))

    def beam(self, half_span: float, z: float) -> None:
        left, right = (
            _upright(y, z, self.half * 0.6, self.gap * 0.3) for y in (-half_span, half_span)
        )
        self.truss(left, right, 0.9)
        self.phases.append(np.array([0, 0, z]))
        self.window = True

    def fork(self, knee: tuple[float, float], top: tuple[float, float]) -> None:
        """Two limbs from the waist, by way of (y, z) `knee`, to the ends of a beam."""
        for side in (-1, 1):
            root = _level(side * self.half / 2, self.waist, self.half, self.half / 2)
            bend = _level(side * knee[0], knee[1], self.half * 0.8, self.half * 0.3)
            self.truss(root, bend)
            self.truss(bend, _level(side * top[0], top[1], self.half * 0.6, self.half * 0.45))
        self.beam(*top)

    def draw(self, sketch: Sketch, steel: Finish) -> None:
        starts, ends, widths, outwards = map(np.array, zip(*self._bars, strict=True))
        for batch, shade in enumerate((0.9, 1, 1.08)):
            chosen = (part[batch::3] for part in (starts, ends, widths, outwards))
            sketch.add(angle_bars(*chosen), steel.shaded(shade))
        places, alongs, outs = map(np.array, zip(*self._joints, strict=True))
        turns, size = axes(alongs, outs), self._gauge * 3
        if sketch.fine:
            sketch.add(block((size * 1.6, size, 0.016)).copies(places, turns), steel)
            # These have nuts and no pins, and are sound.
            studs = [(x * size, y * size, 0) for x in (-0.55, 0, 0.55) for y in (-0.25, 0.25)]
            bolts = rod(-0.025, 0.025, 0.015, 6).copies(studs, axes((0, 0, 1)))
            high = places[:, 2] > self.waist - 3
            sketch.add(bolts.copies(places[high], turns[high]), steel.shaded(0.75))


def _cat_head(tower: _Tower) -> None:
    gap, z = tower.gap, tower.waist
    knee, top = (gap * 1.05, z + gap * 1.3), (gap * 0.8, z + gap * 2.6)
    tower.fork(knee, top)
    for side in (-1, 1):
        tower.phases.append(tower.arm(side * knee[0], side * gap * 1.85, knee[1]))
        tower.peak(side * top[0], top[1], tower.half * 0.55, side * gap * 0.3, gap * 0.75)


def _wine_glass(tower: _Tower) -> None:
    """The tower paper's "line": all three phases hang from one beam."""
    gap, z = tower.gap, tower.waist
    top = (gap * 1.2, z + gap * 2.1)
    tower.fork((gap * 0.95, z + gap * 1.1), top)
    for side in (-1, 1):
        tower.phases.append(tower.arm(side * top[0], side * gap * 2.3, top[1]))
        tower.peak(side * top[0], top[1], tower.half * 0.55, side * gap * 0.35, gap * 0.9)


def _tiers(tower: _Tower, *tiers: tuple[float, tuple[int, ...]]) -> float:
    """A mast with a pair of arms, or one, at each (reach, sides). Returns its top."""
    heights = tower.waist + tower.gap * 1.35 * np.arange(len(tiers))
    top = float(heights[-1] + tower.gap * 0.4)
    tower.mast(top)
    for z, (reach, sides) in zip(heights, tiers, strict=True):
        tower.arms(tower.gap * reach, z, sides)
    return top


def _earth_arms(tower: _Tower, z: float, reach: float, lift: float) -> None:
    for side in (-1, 1):
        tower.earths.append(tower.arm(side * tower.half * 0.7, side * reach, z, lift))


def _goat_horn(tower: _Tower) -> None:
    top = _tiers(tower, (1.3, (-1, 1)), (1.0, (1,)))
    for side in (-1, 1):
        tower.peak(side * tower.half * 0.3, top, tower.half * 0.6, side * tower.gap, tower.gap)


def _gan(tower: _Tower) -> None:
    """干: a long arm under a short one, which carries the earth wires and the middle phase."""
    gap, z = tower.gap, tower.waist + tower.gap * 1.7
    tower.mast(z + gap * 0.4)
    tower.arms(gap * 1.6, tower.waist)
    _earth_arms(tower, z, gap * 1.2, gap * 0.3)
    tower.phases.append(np.array([0, gap * 0.85, z + gap * 0.19]))


def _shang(tower: _Tower) -> None:
    """上: one arm above two."""
    top = _tiers(tower, (1.25, (-1, 1)), (1.05, (-1,)))
    tower.peak(0, top, tower.half * 0.75, 0, tower.gap)


def _butterfly(tower: _Tower) -> None:
    top = _tiers(tower, (2.1, (-1, 1)), (1.4, (-1, 1)))
    tower.phases += [np.array([0, side * tower.gap * 1.05, tower.waist]) for side in (-1, 1)]
    _earth_arms(tower, top - tower.gap * 0.4, tower.gap * 1.5, tower.gap * 1.1)


def _four(tower: _Tower) -> None:
    top = _tiers(tower, (1.35, (-1, 1)), (1.1, (-1, 1)))
    tower.peak(0, top, tower.half * 0.75, 0, tower.gap * 1.1)


def _six(tower: _Tower) -> None:
    top = _tiers(tower, (1.15, (-1, 1)), (1.4, (-1, 1)), (1.05, (-1, 1)))
    _earth_arms(tower, top - tower.gap * 0.4, tower.gap * 1.1, tower.gap * 0.9)


_HEADS = {
    "cat_head": _cat_head,
    "goat_horn": _goat_horn,
    "gan": _gan,
    "shang": _shang,
    "butterfly": _butterfly,
    "wine_glass": _wine_glass,
    "four": _four,
    "six": _six,
}


def lattice(outline: str, clearance: float, waist: float, rng: Generator) -> Structure:
    """`clearance` is the air that a phase needs round it, which sets the size of the head."""
    tower = _Tower(clearance, waist, rng)
    _HEADS[outline](tower)
    height = max(point[2] for point in tower.earths)
    return Structure(tower.draw, tower.phases, tower.earths, height, tower.window)
