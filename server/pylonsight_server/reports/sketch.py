"""A flight on a plain sheet, with north up."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pylonsight_server.geo import Position
from pylonsight_server.reports.maps import TowerState

_WIDTH, _TALLEST, _MARGIN = 720, 300, 36
_LEAST_M = 200


@dataclass(frozen=True)
class Sketch:
    width: int
    height: int
    lines: list[str]
    """The `points` of SVG polylines."""
    towers: list[tuple[TowerState, list[float]]]
    bar: float
    bar_m: int


def sketch(track: Sequence[Sequence[Position]], towers: Sequence[TowerState]) -> Sketch | None:
    placed = {tower: tower.position for tower in towers if tower.position}
    if not (points := [*placed.values(), *(point for line in track for point in line)]):
        return None
    offsets = {point: points[0].towards(point) * (1, -1) for point in points}
    low, high = (extreme(list(offsets.values()), axis=0) for extreme in (np.min, np.max))
    scale = min((np.array([_WIDTH, _TALLEST]) - 2 * _MARGIN) / np.maximum(high - low, _LEAST_M))
    height = round((high - low)[1] * scale) + 3 * _MARGIN

    def xy(point: Position) -> list[float]:
        on_sheet = (offsets[point] - (low + high) / 2) * scale + (_WIDTH / 2, height / 2)
        return [round(value, 1) for value in on_sheet.tolist()]

    lines = [" ".join("{},{}".format(*xy(point)) for point in line) for line in track]
    bar_m = 10 ** int(np.log10(_WIDTH / 4 / scale))
    marks = [(tower, xy(position)) for tower, position in placed.items()]
    return Sketch(_WIDTH, height, lines, marks, round(bar_m * scale, 1), bar_m)
