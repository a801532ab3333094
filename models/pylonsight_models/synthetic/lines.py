"""A power line: supports in a row, their insulator sets, and the wires between them."""

import itertools
import math
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from pylonsight_models.arrays import Array
from pylonsight_models.classes import TOWER
from pylonsight_models.synthetic import sets
from pylonsight_models.synthetic.choices import (
    OUTLINES,
    Wear,
)
from pylonsight_models.synthetic.fittings import Fitter
from pylonsight_models.synthetic.kit import Kit
from pylonsight_models.synthetic.lattice import Structure, lattice
from pylonsight_models.synthetic.poles import pole
from pylonsight_models.synthetic.shapes import UP, axes, block, tube, unit
from pylonsight_models.synthetic.sketch import Model, Sketch

_SAG = 0.022
"""Of the span."""
_DOWN = axes(-UP, (0, -1, 0))


@dataclass
class Support:
    tower_id: str
    line: str
    outline: str
    foot: Array
    turn: Array
    """From its own axes, in which x is along the line."""
    structure: Structure
    steel: Model = field(init=False)
    sets: list[Model] = field(default_factory=list)
    wire_ends: dict[int, list[Array]] = field(default_factory=dict)
    """Towards the tower before (-1) and after (1): every conductor, then the earth wires."""

    def place(self, point: Array) -> Array:
        return np.asarray(self.foot + self.turn @ point)

    @property
    def middle(self) -> Array:
        return self.place(UP * self.structure.height / 2)


def _hanging(start: Array, end: Array, sag: float, points: int) -> Array:
    share = np.linspace(0, 1, points)[:, None]
    return np.asarray(start + (end - start) * share - UP * 4 * sag * share * (1 - share))


def _departure(start: Array, end: Array) -> Array:
    """The direction in which a wire leaves `start`."""
    return unit(end - start - UP * 4 * _SAG * np.linalg.norm(end - start))


class Line:
    def __init__(
        self, name: str, feet: Array, outline: str, kit: Kit, wear: Wear, seed: list[int]
    ) -> None:
        """Its towers are of one design, and differ only in height and in how they hold wires."""
        self.kit, self._wear, self._seed = kit, wear, seed
        self.models: list[Model] = []
        self.supports: list[Support] = []
        rng = np.random.default_rng(seed)
        clearance = float(np.max(sets.ends_of(sets.suspension, kit).conductors) + 1.1)
        build = lattice if outline in OUTLINES else pole
        lowest = rng.uniform(11, 18) + clearance * (1.5 if outline in OUTLINES else 0.5)
        steps = unit(np.diff(feet, axis=0) * (1, 1, 0))
        before, after = np.vstack([steps[:1], steps]), np.vstack([steps, steps[-1:]])
        for number, foot in enumerate(feet):
            waist = lowest + 3 * rng.integers(3)
            structure = build(outline, clearance, waist, np.random.default_rng(kit.seed))
            turn = axes(before[number] + after[number])
            self.supports.append(
                Support(f"{name}-{number + 1:03}", name, outline, foot, turn, structure)
            )
        for number, support in enumerate(self.supports):
            bends = before[number] @ after[number] < 0.998
            strained = (bends or rng.random() < 0.25) and not support.structure.posts
            self._dress(support, {-1: -before[number], 1: after[number]}, strained)
        for first, second in itertools.pairwise(self.supports):
            self._span(first, second)

    def _dress(self, support: Support, towards: dict[int, Array], strained: bool) -> None:
        structure, kit = support.structure, self.kit

        def draw(sketch: Sketch) -> None:
            with sketch.at(turn=support.turn), sketch.thing(TOWER):
                structure.draw(sketch, kit.steel)

        name, radius = support.tower_id, structure.height * 0.62 + 4
        support.steel = Model(name, name, support.foot, support.middle, radius, draw)
        self.models.append(support.steel)
        support.wire_ends = {-1: [], 1: []}
        for number, phase in enumerate(structure.phases):
            anchor = support.place(phase)
            if strained:
                lugs = []
                for way, along in towards.items():
                    turn = axes(_departure(anchor, anchor + along * 200))
                    ends = self._hang(support, sets.tension, anchor + along * 0.15, turn)
                    support.wire_ends[way] += ends.conductors
                    lugs.append(ends.jumpers)
                self._jumpers(support, anchor, *lugs)
                continue
            kind, turn = sets.suspension, _DOWN
            if structure.posts:
                kind, turn = sets.post, axes(structure.posts[number])
            elif structure.window and not phase[1] and kit.seed % 3:
                kind = sets.vee
            ends = self._hang(support, kind, anchor, support.turn @ turn)
            for ends_that_way in support.wire_ends.values():
                ends_that_way += ends.conductors
        for ends_that_way in support.wire_ends.values():
            ends_that_way += map(support.place, structure.earths)

    def _hang(self, support: Support, kind: sets.Kind, anchor: Array, turn: Array) -> sets.Ends:
        """Add a set. Returns its ends in the scene, conductors in one order all along the line."""
        ends = sets.ends_of(kind, self.kit)
        seed = [*self._seed, len(self.models)]

        def draw(sketch: Sketch) -> None:
            with sketch.at(turn=turn):
                sets.fit(sketch, kind, self.kit, self._wear, seed)

        length = float(np.max(ends.conductors))
        name = f"{support.tower_id}/set-{len(support.sets) + 1}"
        radius = length * (1.1 if kind is sets.vee else 0.5) + 0.25
        centre = anchor + turn[:, 0] * length / 2
        support.sets.append(Model(name, support.tower_id, anchor, centre, radius, draw, 0.5))
        self.models.append(support.sets[-1])

        def placed(points: list[Array]) -> list[Array]:
            offsets = np.reshape(points, (-1, 3)) @ turn.T
            across = offsets @ support.turn[:, 1]
            order = np.lexsort((offsets[:, 2], across > across.sum() / max(len(across), 1)))
            return list(anchor + offsets[order])

        return sets.Ends(placed(ends.conductors), placed(ends.jumpers))

    def _wire(self, sketch: Sketch, path: Array) -> None:
        sketch.add(tube(path, self.kit.wire.wire_radius, 6), self.kit.wire)

    def _jumpers(self, support: Support, anchor: Array, lugs: list[Array], to: list[Array]) -> None:
        drop = self.kit.string_length * 0.7 + 0.4

        def draw(sketch: Sketch) -> None:
            for start, end in zip(lugs, to, strict=True):
                angles = np.linspace(0, np.pi, 24)[:, None]
                path = (start + end + (start - end) * np.cos(angles)) / 2
                self._wire(sketch, path - UP * drop * np.sin(angles) ** 1.3 - anchor)

        radius = float(np.linalg.norm(lugs[0] - anchor) + drop + 1)
        self.models.append(Model("jumpers", support.tower_id, anchor, anchor, radius, draw, 0.3))

    def _span(self, first: Support, second: Support) -> None:
        pairs = list(zip(first.wire_ends[1], second.wire_ends[-1], strict=True))
        length = float(np.linalg.norm(second.foot - first.foot))
        bundle = 1 if first.structure.posts else self.kit.bundle
        conductors = len(first.structure.phases) * bundle

        def wires(sketch: Sketch) -> None:
            paths = [_hanging(*pair, _SAG * length, 33) - first.foot for pair in pairs]
            for path in paths:
                self._wire(sketch, path)
            for phase in np.reshape(paths[:conductors], (-1, bundle, 33, 3)) if bundle > 1 else []:
                for spacer in phase[:, 3::9].swapaxes(0, 1):
                    for a, b in itertools.combinations(spacer, 2):
                        bar = block((round(math.dist(a, b), 2) + 0.06, 0.05, 0.035))
                        sketch.add(bar.copies((a + b) / 2, axes(b - a)), self.kit.fittings)

        middle = (first.middle + second.middle) / 2
        self.models.append(Model("wires", "", first.foot, middle, length / 2 + 30, wires))
        for support, ways in ((first, pairs), (second, [pair[::-1] for pair in pairs])):
            name = f"{support.tower_id}/{'ahead' if support is first else 'behind'}"
            centre = np.mean([start for start, _ in ways], axis=0)
            radius = float(max(np.linalg.norm(start - centre) for start, _ in ways) + 4)
            draw = partial(self._dampers, [(a - centre, _departure(a, b)) for a, b in ways])
            self.models.append(Model(name, support.tower_id, centre, centre, radius, draw, 0.1))

    def _dampers(self, departures: list[tuple[Array, Array]], sketch: Sketch) -> None:
        luck = np.random.default_rng(self._seed)
        for start, along in departures:
            for number in range(1 + self.kit.seed % 2):
                style = np.random.default_rng(self.kit.seed)
                distance = style.uniform(0.8, 1.4) * (number + 1)
                with sketch.at(start + along * distance, axes(along)):
                    Fitter(sketch, self.kit, self._wear, style, luck).damper()
