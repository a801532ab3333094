"""Poles of steel, concrete and wood."""

import numpy as np
from numpy.random import Generator

from pylonsight_models.synthetic.lattice import Structure
from pylonsight_models.synthetic.shapes import UP, Mesh, axes, block, lathe, tube, unit
from pylonsight_models.synthetic.sketch import Finish, Sketch

_FINISHES = (
    Finish((0.42, 0.33, 0.25), 0, 0.9),
    Finish((0.62, 0.55, 0.45), 0, 0.7),
    Finish((0.72, 0.71, 0.68), 0, 0.5),
    Finish((0.34, 0.22, 0.17), 0.05, 0.6),
)


def _taper(length: float, root: float, tip: float) -> Mesh:
    return lathe([(0, root), (length - 0.01, tip), (length, tip * 0.9), (length, 0)], 12)


def pole(kind: str, clearance: float, waist: float, rng: Generator) -> Structure:
    choice, girth = int(rng.integers(len(_FINISHES))), rng.uniform(0.8, 1.25)
    phases, posts, feet, meshes = [], [], [0.0], []
    if kind == "h_frame":
        z, reach = waist + clearance, clearance * 1.3
        height, radius, feet = z + clearance * 0.6, 0.2, [-reach / 2, reach / 2]
        meshes.append(block((0.2, 2 * reach + 0.4, 0.26)).copies((0, 0, z + 0.13)))
        for y in feet:
            meshes.append(tube([(0, y, z - clearance), (0, -y, z - 2.2 * clearance)], 0.06, 5))
        phases = [np.array([0, y, z]) for y in (-reach, 0, reach)]
    else:
        height, radius = waist + clearance * 3, 0.5 if kind == "monopole" else 0.22
        twin = kind == "monopole" and rng.random() < 0.5
        for tier in range(3):
            z = waist + clearance * 1.15 * tier
            for side in (-1, 1) if twin else (1 - 2 * (tier % 2),):
                along = unit((0, side, 0.2))
                reach = clearance * 0.85 if kind == "monopole" else 0.14
                phases.append(along * reach + UP * z)
                if kind == "monopole":
                    meshes.append(_taper(reach + 0.1, 0.16, 0.06).copies(UP * z, axes(along)))
                else:
                    posts.append(along)
    shaft = _taper(height + 2, radius * girth, radius * girth * 0.5)
    meshes.append(shaft.copies([(0, y, -2) for y in feet], axes(UP)))

    def draw(sketch: Sketch, steel: Finish) -> None:
        painted = kind == "monopole" and choice < 3
        sketch.add(Mesh.joined(meshes), steel if painted else _FINISHES[choice])

    return Structure(draw, phases, [np.array([0, y, height]) for y in feet], height, posts=posts)
