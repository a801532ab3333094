"""The light and the air of one day."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.random import Generator

from pylonsight_models.arrays import Array
from pylonsight_models.synthetic.choices import (
    SEASONS,
)
from pylonsight_models.synthetic.kit import pick


@dataclass(frozen=True, eq=False)
class Day:
    season: str
    sun: Array
    """The unit vector towards it."""
    sunlight: Array
    """RGB, as are the next three. Zero under cloud, when nothing casts a shadow."""
    skylight: Array
    horizon: Array
    zenith: Array
    visibility_m: float
    """The distance at which haze has taken 63% of a thing's contrast."""

    @classmethod
    def drawn(cls, rng: Generator, season: str | None = None) -> Self:
        season = season or pick(rng, SEASONS)
        bearing = rng.uniform(0, 2 * np.pi)
        elevation = np.radians(rng.uniform(20, 45 if season == "winter" else 68))
        level = np.cos(elevation) * np.array([np.cos(bearing), np.sin(bearing)])
        clear = rng.uniform(0.45, 1) * (rng.random() < 0.55)
        warmth = np.array([1, 0, -1]) * rng.uniform(0, 0.14)
        horizon = rng.uniform(0.74, 0.92) * (1 + np.array([-1, 0, 1]) * rng.uniform(-0.01, 0.05))
        return cls(
            season,
            np.array([*level, np.sin(elevation)]),
            sunlight=clear * 1.15 * (1 + warmth),
            skylight=(1.15 - 0.6 * clear) * (1 - warmth * clear) * rng.uniform(0.8, 1.1),
            horizon=horizon,
            zenith=horizon * 0.95 * (1 - clear) + clear * np.array([0.36, 0.55, 0.84]),
            visibility_m=float(np.exp(rng.uniform(np.log(700), np.log(4000))) * (1 + clear)),
        )
