"""The ground under a line: hills, fields, woods, roads and water, in each season."""

from dataclasses import dataclass
from functools import cache, cached_property

import cv2
import numpy as np
from numpy.random import Generator

from pylonsight_models.arrays import Array, Image
from pylonsight_models.synthetic.shapes import Mesh, sheet

COVER_M = 1536.0
"""The side of the map of fields, which repeats in mirror image."""
_COVER_PX = 1536
_HORIZON_M = 9000
_TREE_REACH_M = 320
_WOOD, _ROAD, _TRACK, _WATER = 252, 253, 254, 255
"""In the map. Lower numbers are fields."""
_CROPS = {
    "spring": [(96, 128, 62), (124, 144, 76), (138, 118, 92), (78, 112, 58), (150, 150, 84)],
    "summer": [(78, 108, 52), (104, 126, 64), (166, 150, 96), (64, 94, 52), (128, 116, 84)],
    "autumn": [(152, 130, 86), (110, 114, 66), (128, 100, 74), (170, 146, 100), (92, 104, 62)],
    "winter": [(140, 126, 106), (118, 106, 90), (104, 108, 84), (160, 150, 132), (184, 182, 178)],
}
_LEAVES = {
    "spring": [(88, 124, 58), (60, 92, 52), (116, 140, 66)],
    "summer": [(58, 92, 44), (44, 72, 42), (84, 112, 50)],
    "autumn": [(140, 108, 50), (58, 80, 48), (128, 78, 44)],
    "winter": [(104, 92, 80), (50, 68, 52), (122, 110, 96)],
}


def _noise(rng: Generator, side: int, slope: float) -> Array:
    """Clouds that tile, with a mean of 0 and a deviation of 1. A greater `slope` is smoother."""
    frequency = np.hypot(np.fft.fftfreq(side)[:, None], np.fft.rfftfreq(side)) + 2 / side
    field = np.fft.irfft2(np.fft.rfft2(rng.normal(size=(side, side))) / frequency**slope)
    return np.asarray((field - field.mean()) / field.std(), np.float32)


@cache
def grain() -> Array:
    """(512, 512, 4) uint8: four clouds, rough to smooth, for soil, leaves, rust and sky."""
    rng = np.random.default_rng(0)
    layers = np.dstack([_noise(rng, 512, slope) for slope in (0.6, 1.0, 1.5, 1.9)])
    return np.asarray((128 + 42 * layers).clip(0, 255), np.uint8)


@cache
def crowns() -> Array:
    """(256, 1024, 2) uint8: the brightness and the outline of four trees, made of leaf clumps."""
    rng, trees = np.random.default_rng(0), []
    for pointed in (0, 0, 0.35, 0.8):
        tree = np.zeros((256, 256, 2), np.uint8)
        boughs = rng.normal(0, 0.36, (46, 2)).clip(-0.68, 0.68)
        boughs[:, 0] *= 1 - pointed * (boughs[:, 1] + 0.7) / 1.5
        for bough in boughs[np.argsort(-np.hypot(*boughs.T))]:
            for leaf in rng.normal(0, 0.085, (90, 2)):
                light = 140 + 55 * bough[1] + 420 * leaf[1] + rng.normal(0, 20)
                centre = (128 + 127 * (bough + leaf).clip(-0.96, 0.96)).astype(int).tolist()
                cv2.circle(
                    tree, centre, int(rng.integers(1, 4)), (np.clip(light, 30, 255), 255), -1
                )
        tree[tree[..., 1] == 0, 0] = 110
        trees.append(tree)
    return np.hstack(trees)


@dataclass(frozen=True, eq=False)
class Land:
    seed: int
    length: float
    """Of the corridor, which runs along x from the origin."""

    def _rng(self, purpose: int) -> Generator:
        return np.random.default_rng([self.seed, purpose])

    @cached_property
    def _waves(self) -> tuple[Array, Array, Array]:
        rng = self._rng(0)
        lengths, headings = np.geomspace(350, 6000, 12), rng.uniform(0, 2 * np.pi, 12)
        numbers = 2 * np.pi / lengths * np.array([np.cos(headings), np.sin(headings)])
        return numbers, rng.uniform(0, 2 * np.pi, 12), lengths * rng.uniform(0.0004, 0.003)

    def height(self, xy: Array) -> Array:
        numbers, phases, heights = self._waves
        mountains = 1 + 4 * np.clip((np.abs(xy[..., 1]) - 1200) / 3000, 0, 1)
        return np.asarray(np.sin(xy @ numbers + phases) @ heights * mountains)

    def on_ground(self, xy: Array) -> Array:
        return np.concatenate([xy, self.height(xy)[..., None]], -1)

    def surface(self) -> Mesh:
        beyond = np.geomspace(40, _HORIZON_M, 22)
        x = np.hstack([-beyond[::-1], np.arange(0, self.length, 40), self.length + beyond])
        y = np.hstack([-beyond[::-1], 0, beyond])
        return sheet(self.on_ground(np.stack(np.meshgrid(x, y, indexing="ij"), -1)))

    @cached_property
    def _plots(self) -> Array:
        rng, side = self._rng(1), _COVER_PX
        plots = np.zeros((side * 3 // 2,) * 2, np.uint8)

        def divide(x: int, y: int, width: int, height: int, usual: float) -> None:
            if max(width, height) < usual * rng.uniform(0.6, 2.2):
                plots[y : y + height, x : x + width] = _WOOD if rng.random() < 0.5 else _TRACK
                plots[y + 2 : y + height, x + 2 : x + width] = rng.integers(_WOOD)
                return
            cut = int(max(width, height) * rng.uniform(0.3, 0.7))
            if width > height:
                divide(x, y, cut, height, usual)
                divide(x + cut, y, width - cut, height, usual)
            else:
                divide(x, y, width, cut, usual)
                divide(x, y + cut, width, height - cut, usual)

        divide(0, 0, *plots.shape, rng.uniform(45, 110))
        matrix: Array = cv2.getRotationMatrix2D((side * 0.75,) * 2, rng.uniform(0, 90), 1)
        matrix[:, 2] -= side / 4
        plots = np.asarray(cv2.warpAffine(plots, matrix, (side, side), flags=cv2.INTER_NEAREST))
        wild, wet = (cv2.resize(_noise(rng, 192, 1.7), (side, side)) for _ in range(2))
        plots[wild > rng.uniform(-0.1, 1.2)] = _WOOD
        plots[wet > rng.uniform(1.7, 2.6)] = _WATER
        for kind, width in ((_TRACK, 3), (_TRACK, 4), (_ROAD, 6), (_ROAD, 7), (_ROAD, 9)):
            along = np.linspace(0, side, 120)
            across = rng.uniform(0, side) + np.cumsum(np.cumsum(rng.normal(0, 0.5, 120)))
            path = np.column_stack([along, across][:: rng.choice([-1, 1])])
            cv2.polylines(plots, [path.astype(np.int32)], False, (kind,), width)
        return plots

    def cover(self, season: str) -> Image:
        """RGBA: the colour of the ground, and how rough it is."""
        rng, crops = self._rng(2), np.array(_CROPS[season])
        colours = crops[rng.integers(len(crops), size=256)] * rng.normal(1, 0.08, (256, 1))
        table = np.column_stack([colours + rng.normal(0, 4, (256, 3)), rng.uniform(70, 220, 256)])
        table[_WOOD] = *np.mean(_LEAVES[season], axis=0) * 0.8, 255
        table[_ROAD:] = (142, 140, 138, 30), (164, 148, 122, 90), (104, 120, 118, 8)
        return np.asarray(table.clip(0, 255).astype(np.uint8)[self._plots])

    def trees(self, season: str, route: Array) -> Array:
        """(n, 8) float32: foot, radius, colour and crown. Trees under the line are kept low."""
        rng = self._rng(3)
        low, high = (-_TREE_REACH_M,) * 2, (self.length + _TREE_REACH_M, _TREE_REACH_M)
        xy = rng.uniform(low, high, (int(np.prod(np.subtract(high, low)) / 42), 2))
        folded = np.abs(xy / COVER_M % 2 - 1)
        column, row = np.minimum(folded * _COVER_PX, _COVER_PX - 1).astype(int).T
        plots = self._plots[row, column]
        xy = xy[(plots == _WOOD) | ((plots < _WOOD) & (rng.random(len(xy)) < 0.012))]
        aside = np.abs(xy[:, 1] - np.interp(xy[:, 0], *route[:, :2].T))
        radius = rng.uniform(3, 6.5, len(xy)) * np.clip(aside / 60, 0.4, 1)
        leaves = np.array(_LEAVES[season])[rng.integers(3, size=len(xy))] / 255
        leaves = leaves * rng.normal(1, 0.1, (len(xy), 1))
        crown = rng.integers(4, size=len(xy))
        return np.column_stack([self.on_ground(xy), radius, leaves, crown]).astype(np.float32)
