"""Insulator sets: the whole chain from a tower's steel to its conductors."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from pylonsight_models.arrays import Array
from pylonsight_models.classes import INSULATOR
from pylonsight_models.synthetic import insulators
from pylonsight_models.synthetic.choices import (
    COMPOSITE,
    Wear,
)
from pylonsight_models.synthetic.fittings import Fitter
from pylonsight_models.synthetic.kit import Kit
from pylonsight_models.synthetic.shapes import axes, rod, turn
from pylonsight_models.synthetic.sketch import Sketch

V_SPREAD = np.radians(42)
"""Of each leg of a V from the vertical."""
_TWIN = 0.22
_QUARTER = turn(0, np.pi / 2)


@dataclass
class Ends:
    """Where wires leave a set, in the set's own axes: x is along it, from the tower."""

    conductors: list[Array] = field(default_factory=list)
    jumpers: list[Array] = field(default_factory=list)


def _chain(fitter: Fitter, x: float, *links: Callable[[], float]) -> float:
    """Links end to end from `x`, each turned a quarter from the last. Returns where they end."""
    for number, link in enumerate(links):
        with fitter.sketch.at((x, 0, 0), _QUARTER if (len(links) - number) % 2 == 0 else None):
            x += link()
    return x


def _abreast(fitter: Fitter, x: float, offsets: list[float], *links: Callable[[], float]) -> float:
    """The same chain at each y."""
    state = fitter.style.bit_generator.state
    for y in offsets:
        fitter.style.bit_generator.state = state
        with fitter.sketch.at((0, y, 0)):
            end = _chain(fitter, x, *links)
    return end


def _strings(fitter: Fitter, x: float, offsets: list[float]) -> float:
    """Strings side by side share one box, as they do in the photos."""
    sketch, kit, luck = fitter.sketch, fitter.kit, fitter.luck
    x = _abreast(fitter, x, offsets, *[fitter.link] * (len(offsets) > 1), fitter.ball_eye)
    damaged = luck.integers(len(offsets)) if luck.random() < fitter.wear.string else -1
    with sketch.thing(INSULATOR):
        for number, y in enumerate(offsets):
            with sketch.at((x, y, 0)):
                insulators.string(sketch, kit, bool(number == damaged), luck)
    if kit.rings and kit.material == COMPOSITE:
        radius, dished = fitter.style.uniform(0.12, 0.19), fitter.style.random() < 0.5
        ends = ((x + 0.14, -1), (x + kit.string_length - 0.14, 1))
        for place, outwards in ends[fitter.style.integers(2) :]:
            for y in offsets:
                with sketch.at((place, y, 0), axes((0, 1, 0), (outwards, 0, 0))):
                    fitter.ring(radius, dished=dished)
    return _abreast(fitter, x + kit.string_length, offsets, fitter.socket)


def _from_steel(fitter: Fitter, twin: bool, adjustable: bool) -> tuple[float, list[float]]:
    links = [fitter.shackle, *[fitter.link] * int(fitter.style.integers(2 + adjustable))]
    if adjustable:
        links += [fitter.adjusting_plate, fitter.link]
    x = _chain(fitter, 0, *links, fitter.shackle)
    offsets = [-_TWIN, _TWIN] if twin else [0.0]
    if twin:
        with fitter.sketch.at((x, 0, 0)):
            x += fitter.yoke([0], offsets)
    return _strings(fitter, x, offsets), offsets


def _bundle(kit: Kit) -> list[tuple[float, float]]:
    """Each conductor's place across the line, and below the first."""
    rows = {1: [0.0], 2: [0.0], 4: [0.0, 0.44]}[kit.bundle]
    return [(y, z) for z in rows for y in ([0.0] if kit.bundle == 1 else [-_TWIN, _TWIN])]


def tension(fitter: Fitter) -> Ends:
    """x is along the conductor and z is up."""
    sketch, kit, ends = fitter.sketch, fitter.kit, Ends()
    x, offsets = _from_steel(fitter, kit.twin_tension, fitter.style.random() < 0.65)
    across = sorted({y for y, _ in _bundle(kit)})
    if kit.rings and kit.material != COMPOSITE:
        for sign in (-1, 1):
            with sketch.at((x + 0.25, sign * 0.46, 0), _QUARTER if sign > 0 else _QUARTER.T):
                fitter.ring(0.34, stretch=0.75)
    if len(offsets) > 1 or len(across) > 1:
        with sketch.at((x, 0, 0)):
            x += fitter.yoke(offsets, across)
    if kit.bundle == 4:
        x = _abreast(fitter, x, across, lambda: fitter.yoke([0], across), lambda: 0)
    adjustable, state = fitter.style.random() < 0.6, fitter.style.bit_generator.state
    for y, below in _bundle(kit):
        fitter.style.bit_generator.state = state
        with sketch.at((0, y, _TWIN * (kit.bundle == 4) - below)):
            links = [fitter.adjusting_plate] * (adjustable and kit.bundle > 1)
            start = _chain(fitter, x, fitter.link, *links, fitter.shackle)
            with sketch.at((start + 0.02, 0, 0)):
                length, lug = fitter.strain_clamp()
                ends.conductors.append(sketch.locate((length, 0, 0)))
                ends.jumpers.append(sketch.locate(lug))
    return ends


def _clamps(fitter: Fitter, x: float, before: list[float]) -> Ends:
    """`before` is where the strings end, across the line."""
    sketch, ends = fitter.sketch, Ends()
    across = sorted({y for y, _ in _bundle(fitter.kit)})
    if len(across) > 1 or len(before) > 1:
        with sketch.at((x, 0, 0), _QUARTER):
            x += fitter.yoke(before, across)
    for z, below in _bundle(fitter.kit):
        with sketch.at((x, 0, z)):
            if below:
                sketch.add(rod(0.1, below, 0.012, 6), fitter.metal())
            drop = _chain(fitter, below, fitter.shackle, fitter.suspension_clamp)
            ends.conductors.append(sketch.locate((drop, 0, 0)))
    return ends


def suspension(fitter: Fitter) -> Ends:
    """x is down and y is along the line."""
    kit = fitter.kit
    x, offsets = _from_steel(fitter, kit.twin_suspension, adjustable=False)
    if kit.rings and kit.material != COMPOSITE:
        with fitter.sketch.at((x - 0.3, 0, 0), axes((0, 1, 0), (1, 0, 0))):
            fitter.ring(0.3, stretch=np.ptp(offsets))
    if len(offsets) > 1:
        with fitter.sketch.at((x, 0, 0)):
            x += fitter.yoke(offsets, [0])
    return _clamps(fitter, x, [0])


def vee(fitter: Fitter) -> Ends:
    """Two strings from a beam above the origin's level, which meet over one phase."""
    kit, state = fitter.kit, fitter.style.bit_generator.state
    spare = Fitter(Sketch("", False), kit, Wear(), fitter.style, np.random.default_rng(0))
    length, _ = _from_steel(spare, twin=False, adjustable=False)
    for sign in (-1, 1):
        fitter.style.bit_generator.state = state
        start = (0, 0, sign * (length * np.sin(V_SPREAD) + 0.12))
        with fitter.sketch.at(start, turn(1, sign * V_SPREAD)):
            _from_steel(fitter, twin=False, adjustable=False)
    return _clamps(fitter, length * np.cos(V_SPREAD), [-0.12, 0.12])


def post(fitter: Fitter) -> Ends:
    """A rigid insulator, with the conductor on its tip."""
    length = min(fitter.kit.string_length, 1.4)
    with fitter.sketch.thing(INSULATOR):
        insulators.shed_rod(fitter.sketch, fitter.kit, length, core=0.04)
    return Ends([np.array([length + 0.02, 0, 0])])


Kind = Callable[[Fitter], Ends]


def fit(sketch: Sketch, kind: Kind, kit: Kit, wear: Wear, seed: list[int]) -> Ends:
    rngs = np.random.default_rng(kit.seed), np.random.default_rng(seed)
    return kind(Fitter(sketch, kit, wear, *rngs))


@lru_cache(32)
def ends_of(kind: Kind, kit: Kit) -> Ends:
    """The same for every set of one kind, so wires can be strung before any set is drawn."""
    return fit(Sketch("", fine=False), kind, kit, Wear(), [0])
