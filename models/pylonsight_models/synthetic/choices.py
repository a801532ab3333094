"""What a scene and a flight can be asked to be. This imports nothing heavy."""

from dataclasses import dataclass

MATERIALS = GLASS, PORCELAIN, COMPOSITE = ("glass", "porcelain", "composite")
OUTLINES = ("cat_head", "goat_horn", "gan", "shang", "butterfly", "wine_glass", "four", "six")
POLES = ("monopole", "h_frame", "post_pole")
DESIGNS = (*OUTLINES, *POLES)
SEASONS = ("spring", "summer", "autumn", "winter")
AIRCRAFT = DRONE, HELICOPTER = ("drone", "helicopter")
FIRST_TRAINING_SEED = 2**32
"""Patrols take lower seeds, so no patrol flies over a scene that a network was trained on."""


@dataclass(frozen=True)
class Wear:
    """Chances of damage."""

    string: float = 0
    """That a string of discs has lost or broken one."""
    pin: float = 0
    """That a bolt has lost its pin."""


@dataclass(frozen=True)
class Plan:
    """Everything that decides a scene. What is left as None is drawn from the seed."""

    seed: int
    towers: int
    wear: Wear
    design: str | None = None
    material: str | None = None
    discs: int | None = None
    span_m: float | None = None
    parallel_m: float | None = None
    """How far away a second line runs, on the side that aircraft do not fly. 0 for none."""


@dataclass(frozen=True)
class Outing:
    """One flight over a scene."""

    aircraft: str = DRONE
    day: int = 1
    """Another day has other light, perhaps another season, and a slightly different path."""
    season: str | None = None
    size: tuple[int, int] = (1920, 1080)
    fps: int = 30
    quality: int = 23
    """x264's constant rate factor: lower is better, and larger."""
    gps_error_m: float = 1.5
    """The deviation along each axis. It wanders slowly, as a receiver's does."""
    compass_bias_degrees: float = 1
    drop_outs_per_minute: float = 0.5
