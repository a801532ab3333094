"""A whole scene: land, the line that is patrolled, and perhaps one beside it."""

from functools import cached_property

import numpy as np

from pylonsight_models.arrays import Array
from pylonsight_models.synthetic.choices import (
    DESIGNS,
    MATERIALS,
    OUTLINES,
    POLES,
    Plan,
    Wear,
)
from pylonsight_models.synthetic.kit import Kit, pick
from pylonsight_models.synthetic.land import Land
from pylonsight_models.synthetic.lines import Line, Support
from pylonsight_models.synthetic.sketch import Model

_METRES_PER_DEGREE = 111_195


class World:
    """The line runs roughly along x, and aircraft keep to its right, where y is less."""

    def __init__(self, plan: Plan) -> None:
        rng = np.random.default_rng([plan.seed, 0])
        design = pick(rng, (*OUTLINES, *DESIGNS))
        material = pick(rng, (*MATERIALS, *MATERIALS[:2], MATERIALS[0]))
        design, material = plan.design or design, plan.material or material
        discs = pick(rng, (6, 7, 8, 9) if design in POLES else (7, 8, 9, 11, 14, 16, 22, 28))
        discs = plan.discs or discs
        span = plan.span_m or (70 if design in POLES else 100) + 8 * discs
        parallel = pick(rng, (0.0, 0, 45, 70))
        parallel = parallel if plan.parallel_m is None else plan.parallel_m
        headings, heading = [], 0.0
        for _ in range(plan.towers + 1):
            if rng.random() < 0.2:
                heading = rng.uniform(-0.22, 0.22)
            headings.append(heading)
        steps = np.column_stack([np.cos(headings), np.sin(headings)])
        xy = np.cumsum(steps * span * rng.uniform(0.85, 1.15, (len(steps), 1)), axis=0)
        xy -= (xy[0, 0], xy[:, 1].mean())
        self.land = Land(plan.seed, float(xy[-1, 0]))
        self.route = self.land.on_ground(xy)
        kit = Kit.drawn(rng, material, discs)
        # One tower more than is patrolled, so that wires run on past the last.
        self.lines = [Line("A", self.route, design, kit, plan.wear, [plan.seed, 1])]
        self.patrolled = self.lines[0].supports[: plan.towers]
        self._origin = rng.uniform((-50, -170), (60, 170))
        self.bearing_of_x = rng.uniform(0, 360)
        if parallel:
            beside = xy + (0, parallel) + steps * rng.uniform(-0.12, 0.12, (len(xy), 1)) * span
            if rng.random() < 0.5:
                design = pick(rng, OUTLINES)
                kit = Kit.drawn(rng, pick(rng, MATERIALS), discs)
            feet = self.land.on_ground(beside)
            self.lines.append(Line("B", feet, design, kit, Wear(), [plan.seed, 2]))

    @cached_property
    def supports(self) -> list[Support]:
        return [support for line in self.lines for support in line.supports]

    @cached_property
    def models(self) -> list[Model]:
        return [model for line in self.lines for model in line.models]

    def degrees(self, point: Array) -> tuple[float, float]:
        """Latitude and longitude."""
        bearing = np.radians(self.bearing_of_x)
        north = point[0] * np.cos(bearing) + point[1] * np.sin(bearing)
        east = point[0] * np.sin(bearing) - point[1] * np.cos(bearing)
        latitude = self._origin[0] + north / _METRES_PER_DEGREE
        shrink = np.cos(np.radians((latitude + self._origin[0]) / 2))
        return float(latitude), float(self._origin[1] + east / _METRES_PER_DEGREE / shrink)
