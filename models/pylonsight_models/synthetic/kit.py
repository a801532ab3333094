"""The hardware that one line is built from, and how much of it is damaged."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.random import Generator

from pylonsight_models.synthetic.choices import (
    COMPOSITE,
    GLASS,
    PORCELAIN,
)
from pylonsight_models.synthetic.sketch import Finish

_COLOURS = {
    GLASS: [
        (0.45, 0.72, 0.68), (0.58, 0.76, 0.72), (0.33, 0.66, 0.70), (0.62, 0.70, 0.64),
        (0.30, 0.52, 0.46), (0.68, 0.78, 0.78), (0.66, 0.68, 0.60),
    ],
    PORCELAIN: [
        (0.82, 0.82, 0.80), (0.66, 0.66, 0.68), (0.50, 0.20, 0.13), (0.30, 0.16, 0.14),
        (0.66, 0.42, 0.36), (0.42, 0.50, 0.58), (0.72, 0.70, 0.74), (0.36, 0.33, 0.33),
    ],
    COMPOSITE: [
        (0.58, 0.27, 0.22), (0.66, 0.42, 0.38), (0.55, 0.56, 0.58), (0.30, 0.24, 0.26),
        (0.36, 0.44, 0.62),
    ],
}  # fmt: skip
_SHELLS = {
    GLASS: ("ribbed", "ribbed", "fog", "fog", "open"),
    PORCELAIN: ("ribbed", "bell", "fog", "twin"),
    COMPOSITE: ("ribbed",),
}
"""Composite lines use discs too, on their earth wires."""


def pick[T](rng: Generator, choices: Sequence[T]) -> T:
    return choices[int(rng.integers(len(choices)))]


def _tinted(rng: Generator, rgb: Sequence[float], spread: float) -> tuple[float, ...]:
    tint = np.exp(rng.normal(0, spread, 3) + rng.normal(0, 2 * spread))
    return tuple((rgb * tint).clip(0, 0.92).tolist())


def _zinc(rng: Generator) -> Finish:
    grey = rng.uniform(0.42, 0.78)
    warmth = rng.normal(0.01, 0.03)
    return Finish((grey * (1 + warmth), grey, grey * (1 - warmth)), 0.15, rng.uniform(0.2, 0.9))


@dataclass(frozen=True)
class Kit:
    material: str
    shell: str
    """The profile of a disc."""
    discs: int
    """In a string. A composite insulator is as long as this many."""
    pitch: float
    disc_radius: float
    cap_radius: float
    bundle: int
    """Conductors in a phase."""
    twin_tension: bool
    twin_suspension: bool
    rings: bool
    insulation: Finish
    caps: Finish
    fittings: Finish
    steel: Finish
    wire: Finish
    seed: int
    """For the shapes and order of fittings, which are the same all along a line."""

    @property
    def string_length(self) -> float:
        return self.discs * self.pitch

    @classmethod
    def drawn(cls, rng: Generator, material: str, discs: int) -> Self:
        heavy = discs >= 20
        glass = material == GLASS
        wire_grey, wire_radius = rng.uniform(0.2, 0.7), rng.uniform(0.011, 0.017)
        caps = _zinc(rng)
        return cls(
            material,
            pick(rng, _SHELLS[material]),
            discs,
            pitch=rng.uniform(0.14, 0.175),
            disc_radius=rng.uniform(0.122, 0.16),
            cap_radius=rng.uniform(0.043, 0.056),
            bundle=4 if heavy else 1 + int(discs >= 12 and rng.random() < 0.6),
            twin_tension=heavy or rng.random() < 0.65,
            twin_suspension=rng.random() < 0.3,
            rings=heavy or (material == COMPOSITE and rng.random() < 0.8),
            insulation=Finish(
                _tinted(rng, pick(rng, _COLOURS[material]), 0.04),
                gloss=0.1 if material == COMPOSITE else rng.uniform(0.3 + 0.3 * glass, 1),
                grime=rng.uniform(0.05, 0.35),
                opacity=rng.uniform(0.35, 0.75) if glass else 1,
            ),
            caps=caps if rng.random() < 0.75 else Finish(_tinted(rng, (0.48, 0.41, 0.36), 0.06)),
            fittings=_zinc(rng),
            steel=_zinc(rng),
            wire=Finish((wire_grey,) * 3, 0.2, 0.1, wire_radius=wire_radius),
            seed=int(rng.integers(2**31)),
        )
