"""Fittings. Each starts at the origin, runs along x, and returns its length where it has one."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from pylonsight_models.arrays import Array
from pylonsight_models.synthetic.choices import (
    Wear,
)
from pylonsight_models.synthetic.kit import Kit
from pylonsight_models.synthetic.shapes import (
    Circle,
    arc,
    axes,
    block,
    lathe,
    plate,
    rod,
    tube,
    turn,
)
from pylonsight_models.synthetic.sketch import TELLTALE, Finish, Sketch

_PIN = Finish((0.8, 0.8, 0.78), 0.4, 0.1)
_ACROSS = turn(0, np.pi / 2)


@dataclass(frozen=True)
class Fitter:
    sketch: Sketch
    kit: Kit
    wear: Wear
    style: Generator
    """Gives the same numbers for every set of one kind on a line, so that they match."""
    luck: Generator
    """Gives what differs from one set to the next."""

    def metal(self) -> Finish:
        return self.kit.fittings.shaded(self.luck.normal(1, 0.1))

    def bolt(self, x: float, y: float, grip: float) -> None:
        """Through the plane z = 0, with a nut and a split pin that it may have lost."""
        sketch, luck, metal = self.sketch, self.luck, self.metal()
        side, spin, spread = int(luck.choice([-1, 1])), luck.uniform(0, 6.3), luck.uniform(0.1, 1.1)
        pinned, shine = luck.random() >= self.wear.pin, float(luck.choice([0.3, 0.45, 1, 1.2]))
        r = self.style.uniform(0.009, 0.0125)
        nut_end = grip + 1.6 * r
        hole = nut_end + r * luck.uniform(0.45, 1.1)
        with sketch.at((x, y, 0), axes((0, 0, side)) @ turn(0, spin)):
            if sketch.fine:
                sketch.add(rod(-grip - 1.2 * r, -grip, 1.8 * r, 6), metal)
                sketch.add(rod(-grip, grip, r, 8), metal)
            with sketch.thing("pin_normal" if pinned else "pin_missing"):
                if not sketch.fine:
                    return
                sketch.add(rod(grip, nut_end, 1.8 * r, 6), metal)
                threads = np.arange(nut_end, hole + 0.8 * r, 0.0015)
                profile = [(x, r * (1 - 0.12 * (n % 2))) for n, x in enumerate(threads)]
                tip = lathe(
                    [*profile, (threads[-1] + 0.001, 0.8 * r), (threads[-1] + 0.001, 0)], 10
                )
                if pinned:
                    sketch.add(tip, metal)
                with sketch.thing(TELLTALE):
                    if pinned:
                        self._pin(hole, r, spread, _PIN.shaded(shine))
                    else:
                        sketch.add(tip, metal)
                        bore = rod(-1.02 * r, 1.02 * r, 0.22 * r, 6)
                        sketch.add(bore.copies((hole, 0, 0), axes((0, 1, 0))), metal.shaded(0.2))

    def _pin(self, x: float, r: float, spread: float, finish: Finish) -> None:
        with self.sketch.at((x, 0, 0), axes((0, 1, 0), (1, 0, 0))):
            eye = arc(0.42 * r, 0, 360, 9) + np.array([-1.5 * r, 0, 0])
            self.sketch.add(tube(eye, 0.17 * r, 5), finish)
            for sign in (-1, 1):
                bend = 1.7 * r * np.array([np.cos(spread), sign * np.sin(spread), 0])
                out = np.array([1.1 * r, sign * 0.14 * r, 0])
                leg = [
                    (-1.1 * r, sign * 0.14 * r, 0),
                    out,
                    out + bend / 2 + (r / 5, 0, 0),
                    out + bend,
                ]
                self.sketch.add(tube(np.array(leg), 0.17 * r, 5), finish)

    def shackle(self) -> float:
        """A U whose bow is at the origin, closed by a bolt."""
        length, gap, bar = self.style.uniform(0.08, 0.12), 0.027, self.style.uniform(0.009, 0.012)
        bow = arc(gap, 90, 270, 7) + np.array([gap * 0.4, 0, 0])
        path = np.vstack([(length, gap, 0), bow, (length, -gap, 0)]) @ _ACROSS.T
        metal = self.metal()
        self.sketch.add(tube(path, bar, self.sketch.sides(8)), metal)
        eye = rod(-bar * 0.8, bar * 0.8, 0.025, self.sketch.sides(12))
        self.sketch.add(eye.copies([(length, 0, gap), (length, 0, -gap)], axes((0, 0, 1))), metal)
        self.bolt(length, 0, gap + bar * 0.8)
        return length

    def link(self) -> float:
        """An oval ring, or two straps between bolts."""
        length = self.style.uniform(0.09, 0.26)
        if self.style.random() < 0.4:
            ends = [arc(0.02, 90, 270, 6), arc(0.02, -90, 90, 6) + np.array([length, 0, 0])]
            self.sketch.add(tube(np.vstack([*ends, ends[0][0]]), 0.01, 6), self.metal())
            return length
        strap = plate([(0, 0, 0.026), (length, 0, 0.026)], 0.008)
        self.sketch.add(strap.copies([(0, 0, 0.016), (0, 0, -0.016)]), self.metal())
        self.bolt(length, 0, 0.02)
        return length

    def ball_eye(self) -> float:
        """The bare forging between a bolt and the first cap of a string."""
        length = self.style.uniform(0.07, 0.14)
        self.sketch.add(plate([(0, 0, 0.026), (0.04, 0, 0.012)], 0.018), self.metal())
        self.sketch.add(rod(0.03, length + 0.005, 0.011, 6), self.metal())
        return length

    def socket(self) -> float:
        """Takes the last pin of a string. It looks much like a cap that has lost its disc."""
        length, r = self.style.uniform(0.085, 0.13), self.style.uniform(0.028, 0.04)
        metal = self.metal()
        cup = [(-0.005, 0), (-0.005, r * 0.8), (0.003, r), (0.036, r), (0.052, r * 0.5), (0.054, 0)]
        self.sketch.add(lathe(cup, self.sketch.sides(12)), metal)
        cheek = plate([(0.045, 0, 0.018), (length, 0, 0.027)], 0.011)
        self.sketch.add(cheek.copies([(0, 0, 0.016), (0, 0, -0.016)]), metal)
        self.bolt(length, 0, 0.022)
        return length

    def adjusting_plate(self) -> float:
        """A fan with a row of holes, each a little further from the first."""
        near, step = self.style.uniform(0.08, 0.15), self.style.uniform(0.018, 0.03)
        fan = self.style.uniform(0.16, 0.26)
        used, side = int(self.style.integers(5)), self.luck.choice([-1, 1])
        holes = [
            (r * np.cos(angle), r * np.sin(angle), 0.011)
            for n in range(5)
            for r, angle in [(near + n * step, side * (n - used) * fan)]
        ]
        corners = [(x, y, 0.026) for x, y, _ in [(0, 0, 0), *holes]]
        with self.sketch.thing("adjusting_plate"):
            self.sketch.add(plate(corners, 0.016, holes * self.sketch.fine), self.metal())
        self.bolt(holes[used][0], 0, 0.022)
        return float(holes[used][0])

    def yoke(self, before: list[float], after: list[float]) -> float:
        """A plate from bolts at the y of `before` to bolts at the y of `after`."""
        length, margin = self.style.uniform(0.08, 0.2), self.style.uniform(0.036, 0.05)
        corners = [(0.0, y, margin) for y in before] + [(length, y, margin) for y in after]
        holes: list[Circle] = [(length / 2, y, 0.011) for y in (-0.05, 0.05)]
        holes *= self.style.random() < 0.6 and self.sketch.fine
        with self.sketch.thing("yoke_plate"):
            self.sketch.add(plate(corners, 0.018, holes), self.metal())
        for y in after:
            self.bolt(length, y, 0.024)
        return length

    def strain_clamp(self) -> tuple[float, Array]:
        """A pressed sleeve or a bolted snail. Also gives where its jumper leaves, below it."""
        sketch, style, sides = self.sketch, self.style, self.sketch.sides(10)
        length, r = style.uniform(0.42, 0.62), style.uniform(0.02, 0.027)
        metal = self.metal().shaded(style.uniform(0.9, 1.2))
        slant = style.uniform(-0.35, 0.6)
        down = axes((np.sin(slant), 0, -np.cos(slant)), (0, 1, 0))
        with sketch.thing("strain_clamp"):
            if style.random() < 0.2 and self.kit.bundle == 1:
                length = 0.26
                bend = (arc(0.12, 90, 200, 7) + np.array([length, -0.12, 0])) @ _ACROSS.T
                lug = bend[-1] + (0.05, 0, -0.2)
                sketch.add(tube([*bend, lug], r, sides), metal)
                web = plate([(0.02, 0, 0.025), (0.2, -0.012, 0.02), (0.14, -0.12, 0.02)], 0.02)
                sketch.add(web.copies((0, 0, 0), _ACROSS), metal)
                clips = np.linspace(bend[-1], lug, 4)
                sketch.add(block((0.1, 0.06, 0.018)).copies(clips), metal.shaded(0.8))
                return length, lug
            sketch.add(tube(arc(0.022, 0, 360, 9) * (1.5, 1, 1), 0.009, 6), metal)
            sketch.add(rod(0.03, 0.12, 0.013, sides), metal)
            taper = [(0.1, 0), (0.1, r), (length - 0.06, r), (length, r * 0.6), (length, 0)]
            sketch.add(lathe(taper, sides), metal)
            reach = style.uniform(0.26, 0.4)
            with sketch.at((0.15, 0, 0), down):
                sketch.add(block((0.15, 0.062, 0.028)).copies((0.085, 0, 0)), metal)
                studs = rod(-0.032, 0.032, 0.013, 6)
                sketch.add(
                    studs.copies([(0.07, 0, 0), (0.12, 0, 0)], axes((0, 0, 1))), metal.shaded(0.7)
                )
                sketch.add(rod(0.15, reach, r * 0.9, sides), metal)
        return length, down[:, 0] * reach + (0.15, 0, 0)

    def suspension_clamp(self) -> float:
        """A boat along y, in which the conductor lies."""
        drop, half = self.style.uniform(0.07, 0.11), self.style.uniform(0.1, 0.15)
        metal = self.metal()
        keel = [(drop + 0.02 * y * y + 0.008, y * half, 0) for y in np.linspace(-1, 1, 5)]
        self.sketch.add(tube(keel, 0.027, self.sketch.sides(8)), metal)
        strap = plate([(0, 0, 0.022), (drop, 0, 0.026)], 0.008)
        self.sketch.add(strap.copies([(0, 0, 0.03), (0, 0, -0.03)]), metal)
        clips = [(drop + 0.01, y * half, 0) for y in (-0.45, 0.45)]
        self.sketch.add(block((0.1, 0.016, 0.066)).copies(clips), metal.shaded(0.8))
        return drop

    def ring(self, radius: float, stretch: float = 0, dished: bool = False) -> None:
        """A grading ring in the xy plane, with `stretch` of straight between its two halves."""
        bar = radius * self.style.uniform(0.07, 0.1) * (1.6 if radius < 0.2 else 1)
        shift = np.array([stretch / 2, 0, 0])
        halves = [arc(radius, -90, 90, 10) + shift, arc(radius, 90, 270, 10) - shift]
        metal = self.metal()
        with self.sketch.thing("grading_ring"):
            path = np.vstack([*halves, halves[0][0]])
            self.sketch.add(tube(path, bar, self.sketch.sides(8)), metal)
            if dished:
                dish = lathe([(0.03, 0.02), (0, radius)], 18)
                self.sketch.add(dish.copies((0, 0, 0), axes((0, 0, 1))), metal)
            else:
                stay = [
                    (0, -radius, 0),
                    (0, -0.02, radius / 4),
                    (0, 0.02, radius / 4),
                    (0, radius, 0),
                ]
                self.sketch.add(tube(stay, bar * 0.55, 5), metal)

    def damper(self) -> None:
        """A Stockbridge damper, hanging in -z from a conductor along x."""
        style, sides = self.style, self.sketch.sides(10)
        half, drop, r = (
            style.uniform(0.18, 0.27),
            style.uniform(0.06, 0.1),
            style.uniform(0.022, 0.034),
        )
        weight, waist = half * style.uniform(0.45, 0.75), style.choice([1, 1, 0.55])
        metal, droop = self.metal().shaded(0.85), abs(self.luck.normal(0, 0.07))
        profile = [(0, 0), (0, r * 0.8), (0.1, r), (0.3, r), (0.45, r * waist), (0.7, r * waist)]
        profile += [(0.82, r), (0.95, r * 0.85), (1, 0)]
        mass = lathe(np.array(profile) * (weight, 1) + (half - weight, 0), sides)
        with self.sketch.thing("damper"):
            clamp = block((0.05, 0.036, drop + 0.045)).copies((0, 0, -drop / 2 + 0.005))
            self.sketch.add(clamp, metal)
            for sign in (-1, 1):
                with self.sketch.at((0, 0, -drop), axes((sign, 0, -droop))):
                    self.sketch.add(rod(0, half * 0.9, 0.006, 5), metal)
                    self.sketch.add(mass, metal)
