"""Meshes gathered into one model, with the things that each belongs to."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

import numpy as np

from pylonsight_models.arrays import Array
from pylonsight_models.synthetic.shapes import Mesh, Point

TELLTALE = "telltale"
"""The part of a thing without which no one could say what it is, such as a bolt's pin."""
_OUTLINE_POINTS = 120


@dataclass(frozen=True)
class Finish:
    rgb: tuple[float, ...]
    gloss: float = 0.1
    grime: float = 0.3
    opacity: float = 1
    wire_radius: float = 0
    """A wire is drawn wider and fainter from afar, so that it does not break into dashes."""

    def shaded(self, factor: float) -> "Finish":
        return replace(self, rgb=tuple(value * factor for value in self.rgb))


@dataclass(eq=False)
class Thing:
    """What gets a box."""

    kind: str
    name: str
    parent: "Thing | None"
    """Its box holds this one, as a string's holds its damaged disc."""
    outline: Array = field(default_factory=lambda: np.zeros((0, 3)))
    """Some of its points, in the model's own axes."""


class Sketch:
    def __init__(self, name: str, fine: bool) -> None:
        """A sketch that is not `fine` is for seeing from afar. Both hold the same things."""
        self.name, self.fine = name, fine
        self.things: list[Thing] = []
        self._meshes: list[tuple[Mesh, Finish, int]] = []
        self._turn, self._offset = np.eye(3), np.zeros(3)
        self._open: list[Thing] = []

    def sides(self, when_fine: int) -> int:
        return when_fine if self.fine else max(4, when_fine // 3)

    def locate(self, point: Point) -> Array:
        """From the present axes to the model's."""
        return np.asarray(self._turn @ point + self._offset)

    @contextmanager
    def at(self, offset: Point = (0, 0, 0), turn: Array | None = None) -> Iterator[None]:
        before = self._turn, self._offset
        self._offset = self.locate(offset)
        self._turn = self._turn if turn is None else self._turn @ turn
        yield
        self._turn, self._offset = before

    @contextmanager
    def thing(self, kind: str) -> Iterator[None]:
        number = 1 + sum(thing.kind == kind for thing in self.things)
        parent = self._open[-1] if self._open else None
        self.things.append(Thing(kind, f"{self.name}/{kind}-{number}", parent))
        self._open.append(self.things[-1])
        yield
        self._open.pop()

    def add(self, mesh: Mesh, finish: Finish) -> None:
        mesh = mesh.copies(self._offset, self._turn)
        for thing in self._open:
            some = mesh.points[:: 1 + len(mesh.points) // _OUTLINE_POINTS]
            thing.outline = np.vstack([thing.outline, some])
        number = self.things.index(self._open[-1]) + 1 if self._open else 0
        self._meshes.append((mesh, finish, number))

    def buffers(self) -> tuple[Array, Array, int]:
        """Vertices as the shader reads them, triangles, and how many of those are opaque.

        A vertex is its place, normal, colour, the rest of its finish, and its thing from 1.
        """
        parts = sorted(self._meshes, key=lambda part: _is_clear(part[1]))
        whole = Mesh.joined([mesh for mesh, _, _ in parts])
        looks = np.repeat(
            [(*f.rgb, f.gloss, f.grime, f.opacity, f.wire_radius, n) for _, f, n in parts],
            [len(mesh.points) for mesh, _, _ in parts],
            axis=0,
        )
        return (
            np.hstack([whole.points, whole.normals, looks], dtype=np.float32),
            whole.triangles.astype(np.uint32),
            sum(len(mesh.triangles) for mesh, finish, _ in parts if not _is_clear(finish)),
        )


def _is_clear(finish: Finish) -> bool:
    return finish.opacity < 1 or finish.wire_radius > 0


@dataclass(frozen=True, eq=False)
class Model:
    """A part of the scene. It is drawn only when a camera can see it, as lines are long."""

    name: str
    tower_id: str
    origin: Array
    centre: Array
    radius: float
    """It lies within this of `centre`."""
    draw: Callable[[Sketch], object]
    """About `origin`. It gives the same result each time."""
    bulk: float = 5
    """It is not drawn where this length is under a pixel."""

    def sketched(self, fine: bool) -> Sketch:
        sketch = Sketch(self.name, fine)
        self.draw(sketch)
        return sketch
