"""Insulator strings along the x axis, whole and damaged."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from pylonsight_models.arrays import Array
from pylonsight_models.synthetic.choices import (
    COMPOSITE,
    GLASS,
)
from pylonsight_models.synthetic.kit import Kit
from pylonsight_models.synthetic.shapes import Mesh, lathe, revolved, rod, sheet, turn
from pylonsight_models.synthetic.sketch import Finish, Sketch

_NOMINAL_PITCH = 0.146
_RIBS = [(0.86, 0.5), (0.76, 0.3), (0.7, 1), (0.62, 0.2), (0.5, 0.15), (0.44, 1), (0.36, 0.1)]
"""The underside of a shell, rim to pin: a share of its radius, and of its skirt's depth."""
_DOME_AND_SKIRT = {
    "ribbed": (0.024, 0.016),
    "fog": (0.022, 0.042),
    "bell": (0.042, 0.014),
    "open": (0.014, 0.005),
    "twin": (0.018, 0.04),
}
_SHELL_X = 0.084
_SIDES = 24
_FRACTURE = Finish((1.15, 1.13, 1.08), 0.05, 0.1)


def _scaled(kit: Kit, profile: list[tuple[float, float]]) -> Array:
    return np.asarray(np.array(profile) * (kit.pitch / _NOMINAL_PITCH, 1))


def _shell(kit: Kit, fine: bool) -> Array:
    dome, skirt = _DOME_AND_SKIRT[kit.shell]
    radius, rim = kit.disc_radius, _SHELL_X + dome
    shares = (0.6, 0.85, 0.96) if fine else (0.9,)
    top = [(_SHELL_X, kit.cap_radius), *((_SHELL_X + dome * s**3, radius * s) for s in shares)]
    if kit.shell == "twin":
        below = [(rim + 0.008, radius), (rim + 0.004, radius * 0.5), (rim + 0.022, radius * 0.5)]
        below += [(rim + skirt - 0.006, radius * 0.9), (rim + skirt, radius * 0.9)]
    else:
        below = [(rim + skirt, radius), (rim + skirt + 0.003, radius * 0.95)]
        ribs = [(rim - 0.012 + (skirt + 0.016) * depth, radius * s) for s, depth in _RIBS]
        below += ribs * fine
    return _scaled(kit, [*top, (rim + 0.003, radius), *below, (rim, 0.015)])


def _crown(kit: Kit, sides: int) -> Mesh:
    """The socket end of a cap."""
    r = kit.cap_radius
    profile = [(0, 0), (0, r * 0.62), (0.005, r * 0.76), (0.028, r * 0.8), (0.04, r * 0.94)]
    return lathe(_scaled(kit, profile), sides)


def _barrel(kit: Kit, sides: int) -> Mesh:
    """The rest of a cap, and the pin that hangs from it."""
    r = kit.cap_radius
    profile = [(0.04, r * 0.94), (0.08, r), (0.088, r * 1.05), (0.09, r * 0.9), (0.092, 0.016)]
    return lathe(_scaled(kit, [*profile, (0.115, 0.015), (0.118, 0.01), (0.148, 0.01)]), sides)


def _stub(sketch: Sketch, kit: Kit, rng: Generator) -> None:
    """What is left of a shell: crumbs of glass round the pin, or a collar of porcelain."""
    reach = rng.uniform(0.5, 1.0 if kit.material == GLASS else 1.35)
    ragged = rng.uniform(0.75, 1.15, (4, 12))[:, [*range(12), 0]]
    profile = _scaled(kit, [(0.088, 0.9), (0.094, reach), (0.104, reach * 0.7), (0.116, 0.3)])
    x, radius = profile.T[..., None]
    finish = _FRACTURE.shaded(rng.uniform(0.35, 0.9))
    sketch.add(sheet(revolved(x, radius * ragged * kit.cap_radius, 12)), finish)


def _broken(sketch: Sketch, kit: Kit, finish: Finish, rng: Generator) -> None:
    """A shell cut along a ragged chord, which shows the white body under the glaze."""
    sides = 48
    x, radius = _shell(kit, fine=True).T
    angles = np.linspace(-np.pi, np.pi, sides + 1)
    chord = kit.disc_radius * rng.uniform(0.25, 0.72)
    ragged = np.interp(angles, np.linspace(-np.pi, np.pi, 20), rng.uniform(0.82, 1.18, 20))
    limit = np.maximum(chord * ragged / np.cos(angles * 0.9).clip(0.02), kit.cap_radius * 1.1)
    lost = radius[:, None] > limit
    rim = int(radius.argmax())
    top = np.interp(limit, radius[: rim + 1], x[: rim + 1])
    depth = np.clip((np.arange(len(x)) - rim + 1) / 3, 0, 1)[:, None] * rng.uniform(0.018, 0.034)
    grid = revolved(
        np.where(lost, top + depth, x[:, None]), np.minimum(radius[:, None], limit), sides
    )
    shell = sheet(grid)
    broken = lost.ravel()[shell.triangles].all(1)
    sketch.add(replace(shell, triangles=shell.triangles[~broken]), finish)
    used, triangles = np.unique(shell.triangles[broken], return_inverse=True)
    with sketch.thing("disc_broken"):
        sketch.add(Mesh(shell.points[used], shell.normals[used], triangles), _FRACTURE)


def disc_string(sketch: Sketch, kit: Kit, discs: int, damaged: bool, rng: Generator) -> None:
    sides = sketch.sides(_SIDES)
    faults: set[int] = set()
    if damaged:
        # The discs at the ends carry most of the voltage, and fail most.
        first = rng.integers(discs) if rng.random() < 0.92 else rng.choice([0, discs - 1])
        faults = {int(first), *rng.integers(discs, size=int(rng.random() < 0.15)).tolist()}
    shattered = kit.material == GLASS or rng.random() < 0.3
    shell = lathe(_shell(kit, sketch.fine), sides)
    crown, barrel = _crown(kit, sides * 2 // 3), _barrel(kit, sides * 2 // 3)
    # Some lines mark every fifth disc with another glaze, which is no defect.
    marker = kit.insulation.shaded(0.5) if kit.seed % 9 == 0 else kit.insulation
    for number in range(discs):
        shade, spin = rng.normal(1, 0.025), rng.uniform(0, 2 * np.pi)
        finish = (marker if number % 5 == 4 else kit.insulation).shaded(shade)
        with sketch.at((number * kit.pitch, 0, 0), turn(0, spin)):
            if not (shattered and number - 1 in faults):
                sketch.add(crown, kit.caps)
            if sketch.fine:
                mouth = rod(0, kit.cap_radius * 0.82, 0.011, 6)
                sketch.add(mouth.copies((0.016, 0, 0), turn(2, np.pi / 2)), kit.caps.shaded(0.25))
            if number in faults and shattered:
                with sketch.thing("disc_missing"):
                    sketch.add(barrel, kit.caps)
                    _stub(sketch, kit, rng)
                    sketch.add(crown.copies((kit.pitch, 0, 0)), kit.caps)
                continue
            sketch.add(barrel, kit.caps)
            if number in faults:
                _broken(sketch, kit, finish, rng)
            else:
                sketch.add(shell, finish)


def shed_rod(sketch: Sketch, kit: Kit, length: float, core: float = 0.016) -> None:
    """A composite long rod or, with a thick core, a post."""
    ferrule = min(0.13, length / 8)
    pitch, wide = kit.pitch * 0.3, core + kit.disc_radius * 0.45
    profile, opaque = [], replace(kit.insulation, opacity=1)
    for number, x in enumerate(np.arange(ferrule, length - ferrule - pitch / 2, pitch)):
        radius = wide if number % (2 + kit.seed % 2) == 0 else wide * 0.76
        profile += [(x, core), (x + 0.014, radius), (x + 0.018, radius), (x + 0.017, core)]
    sketch.add(lathe([*profile, (length - ferrule, core)], sketch.sides(16)), opaque)
    ends = rod(0, ferrule, core + 0.008, sketch.sides(12))
    sketch.add(ends.copies([(0, 0, 0), (length - ferrule, 0, 0)]), kit.caps)


def string(sketch: Sketch, kit: Kit, damaged: bool, rng: Generator) -> None:
    if kit.material == COMPOSITE:
        shed_rod(sketch, kit, kit.string_length)
    else:
        disc_string(sketch, kit, kit.discs, damaged, rng)
