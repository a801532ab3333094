"""Triangle meshes of simple solids."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from scipy.spatial import ConvexHull, Delaunay

from pylonsight_models.arrays import Array

type Point = Sequence[float] | Array
type Circle = tuple[float, float, float]
"""x, y and radius."""

UP = np.array([0.0, 0, 1])
_NEXT, _LAST = np.array([1, 2, 0]), np.array([2, 0, 1])


@dataclass(frozen=True)
class Mesh:
    points: Array
    """(n, 3)"""
    normals: Array
    """(n, 3). Surfaces have two sides, so the sign matters only for wires."""
    triangles: Array
    """(m, 3) indices."""

    @classmethod
    def joined(cls, meshes: Sequence["Mesh"]) -> "Mesh":
        starts = np.cumsum([0, *(len(mesh.points) for mesh in meshes)])
        return cls(
            np.concatenate([mesh.points for mesh in meshes]),
            np.concatenate([mesh.normals for mesh in meshes]),
            np.concatenate([m.triangles + n for m, n in zip(meshes, starts[:-1], strict=True)]),
        )

    def copies(self, offsets: Point | Sequence[Point], turns: Array | None = None) -> "Mesh":
        """One copy for each offset, first turned by one matrix or by one each."""
        places = np.asarray(offsets).reshape(-1, 1, 3)
        turns = (np.eye(3) if turns is None else turns) + np.zeros_like(places)
        starts = np.arange(len(places))[:, None, None] * len(self.points)
        return Mesh(
            (self.points @ turns.swapaxes(1, 2) + places).reshape(-1, 3),
            (self.normals @ turns.swapaxes(1, 2)).reshape(-1, 3),
            (self.triangles + starts).reshape(-1, 3),
        )


def unit(vectors: Point | Sequence[Point]) -> Array:
    array = np.asarray(vectors)
    return np.asarray(array / np.sqrt(np.square(array).sum(-1, keepdims=True) + 1e-30))


def _cross(a: Array, b: Array) -> Array:
    """Several times quicker than NumPy's on small arrays, of which a tower has thousands."""
    return np.asarray(a[..., _NEXT] * b[..., _LAST] - a[..., _LAST] * b[..., _NEXT])


def axes(x: Point, towards_z: Point = UP) -> Array:
    """(..., 3, 3): the turn that takes the x axis to `x`, and z as near `towards_z` as it can."""
    along = unit(x)
    # The nudge settles the case in which the two are parallel.
    y = unit(_cross(np.add(towards_z, (1e-6, 2e-6, 0)), along))
    return np.stack([along, y, _cross(along, y)], -1)


def turn(axis: int, radians: float) -> Array:
    matrix, a, b = np.eye(3), (axis + 1) % 3, (axis + 2) % 3
    matrix[a, a] = matrix[b, b] = math.cos(radians)
    matrix[b, a], matrix[a, b] = math.sin(radians), -math.sin(radians)
    return matrix


@cache
def _grid_triangles(rows: int, columns: int) -> Array:
    corner = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).reshape(-1, 1)
    return np.reshape(corner + np.array([0, 1, columns, 1, columns + 1, columns]), (-1, 3))


def sheet(grid: Array, normals: Array | None = None) -> Mesh:
    """The surface through a (rows, columns, 3) grid of points."""
    if normals is None:
        normals = unit(_cross(*np.gradient(grid, axis=(0, 1))))
    return Mesh(grid.reshape(-1, 3), normals.reshape(-1, 3), _grid_triangles(*grid.shape[:2]))


def revolved(x: Array, radius: Array, sides: int) -> Array:
    """A (points, sides + 1, 3) grid round the x axis. Either argument may vary by side."""
    angles = np.linspace(0, 2 * np.pi, sides + 1)
    return np.stack(np.broadcast_arrays(x, radius * np.cos(angles), radius * np.sin(angles)), -1)


def lathe(profile: Sequence[tuple[float, float]] | Array, sides: int) -> Mesh:
    """A profile of (x, radius), turned about the x axis."""
    x, radius = np.array(profile).T[..., None]
    steps = unit(np.diff(profile, axis=0))
    along, out = unit(np.vstack([steps[:1], steps[:-1] + steps[1:], steps[-1:]])).T[..., None]
    return sheet(revolved(x, radius, sides), revolved(-out, along, sides))


def _faceted(mesh: Mesh) -> Mesh:
    a, b, c = corners = mesh.points[mesh.triangles.T]
    normals = unit(_cross(b - a, c - a) + 1e-12 * UP)
    order = np.arange(3 * len(a)).reshape(3, -1).T
    return Mesh(corners.reshape(-1, 3), np.tile(normals, (3, 1)), order)


@lru_cache(1024)
def rod(start: float, end: float, radius: float, sides: int) -> Mesh:
    """A closed cylinder on the x axis, with bevelled ends. With six sides it is a nut."""
    bevel = min(radius, abs(end - start)) * math.copysign(0.15, end - start)
    half = [(0, 0), (0, radius - abs(bevel)), (bevel, radius)]
    ends = [(start + x, r) for x, r in half] + [(end - x, r) for x, r in reversed(half)]
    mesh = lathe(ends, sides)
    return _faceted(mesh) if sides == 6 else mesh


def tube(path: Sequence[Point] | Array, radius: float, sides: int) -> Mesh:
    """A round bar along a path that lies roughly in one plane."""
    centres = np.array(path, float)
    flat = np.linalg.svd(centres - centres.mean(0))[2][-1]
    frames = axes(np.gradient(centres, axis=0), flat)
    normals = revolved(np.zeros(1), np.ones(1), sides) @ frames.swapaxes(1, 2)
    return sheet(centres[:, None] + radius * normals, normals)


def arc(radius: float, start_degrees: float, end_degrees: float, points: int) -> Array:
    """(points, 3), about the origin in the xy plane."""
    angles = np.radians(np.linspace(start_degrees, end_degrees, points))
    return np.asarray(radius * np.stack([np.cos(angles), np.sin(angles), 0 * angles], -1))


def plate(corners: Sequence[Circle], thickness: float, holes: Sequence[Circle] = ()) -> Mesh:
    """The hull of some circles in the xy plane, with holes through it."""
    return _plate(tuple(corners), thickness, tuple(holes))


@lru_cache(256)
def _plate(corners: tuple[Circle, ...], thickness: float, holes: tuple[Circle, ...]) -> Mesh:
    def rims(circles: Sequence[Circle]) -> Array:
        rings = [arc(r, 0, 330, 12) + np.array([x, y, 0]) for x, y, r in circles]
        return np.reshape(rings, (-1, 3))

    outline = rims(corners)
    outline = outline[ConvexHull(outline[:, :2]).vertices]
    points = np.vstack([outline, rims(holes)])
    triangles = Delaunay(points[:, :2]).simplices
    for x, y, radius in holes:
        middles = points[triangles].mean(1)[:, :2]
        triangles = triangles[np.linalg.norm(middles - (x, y), axis=1) > radius * 0.95]
    half = UP * thickness / 2
    face = Mesh(points, np.tile(UP, (len(points), 1)), triangles)
    rim = np.vstack([outline, outline[:1]])
    return Mesh.joined([face.copies([half, -half]), sheet(np.stack([rim + half, rim - half]))])


@lru_cache(256)
def block(size: tuple[float, float, float]) -> Mesh:
    """A box about the origin."""
    faces = []
    for axis in range(3):
        normal, u, v = np.roll(np.diag(size) / 2, -axis, axis=0)
        faces.append(sheet(np.array([[-u - v, u - v], [v - u, u + v]])).copies([normal, -normal]))
    return Mesh.joined(faces)


def angle_bars(starts: Array, ends: Array, widths: Array, outwards: Array) -> Mesh:
    """Steel of L section. One flange faces `outwards`, and the other points away from there."""
    _, side, out = np.moveaxis(axes(ends - starts, outwards), -1, 0)
    flanges = []
    for edge, normal in ((side, out), (-out, side)):
        reach = edge * widths[:, None]
        points = np.stack([starts, starts + reach, ends, ends + reach], 1).reshape(-1, 3)
        triangles = _grid_triangles(2, 2) + 4 * np.arange(len(starts))[:, None, None]
        flanges.append(Mesh(points, normal.repeat(4, 0), triangles.reshape(-1, 3)))
    return Mesh.joined(flanges)
