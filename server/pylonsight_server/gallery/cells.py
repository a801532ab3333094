"""Towers by place, and their vectors: a cache of the database, loaded as flights need it."""

import threading
from collections import OrderedDict
from collections.abc import Collection
from dataclasses import dataclass, field

import numpy as np

from pylonsight_models.arrays import Array
from pylonsight_models.likeness import likeness
from pylonsight_server.geo import MAX_RADIUS_M, Position, cell_of, cells_around
from pylonsight_server.store.towers import Tower, TowerStore, in_parts

_CELLS_KEPT = 512
_VECTORS_KEPT = 4096
"""Of this many towers."""
_MOST_PATCHED = 200
"""After a larger change, such as an import, cells are read again as they are needed."""


@dataclass
class _Cell:
    towers: list[Tower]
    degrees: Array = field(init=False)

    def __post_init__(self) -> None:
        places = [tower.place.position for tower in self.towers if tower.place]
        self.degrees = np.reshape([(p.latitude, p.longitude) for p in places], (-1, 2))


class Cells:
    """Safe for any number of threads. It sees what other processes change, too."""

    def __init__(self, store: TowerStore, model: str) -> None:
        self._store, self._model = store, model
        self._lock = threading.Lock()
        self._change = store.latest_change()
        self._cells: OrderedDict[int, _Cell] = OrderedDict()
        self._cell_of: dict[str, int] = {}
        self._vectors: OrderedDict[str, Array | None] = OrderedDict()

    def __len__(self) -> int:
        return len(self._cells)

    def catch_up(self, change: int) -> None:
        with self._lock:
            if change <= self._change:
                return
            if change - self._change > _MOST_PATCHED:
                for cache in (self._cells, self._cell_of, self._vectors):
                    cache.clear()
            else:
                self._patch(self._store.changed(self._change, change))
            self._change = change

    def _patch(self, changed: set[str]) -> None:
        arrivals: dict[int, list[Tower]] = {}
        for tower_id in changed:
            self._vectors.pop(tower_id, None)
            if tower_id in self._cell_of:
                arrivals[self._cell_of.pop(tower_id)] = []
        for tower in self._store.named(changed).values():
            if tower.place and (cell := cell_of(tower.place.position)) in self._cells:
                arrivals.setdefault(cell, []).append(tower)
                self._cell_of[tower.tower_id] = cell
        for cell, new in arrivals.items():
            stayed = [t for t in self._cells[cell].towers if t.tower_id not in changed]
            self._cells[cell] = _Cell(stayed + new)

    def _cell(self, cell: int) -> _Cell:
        if cell not in self._cells:
            self._cells[cell] = _Cell(self._store.in_cell(cell))
            self._cell_of.update((tower.tower_id, cell) for tower in self._cells[cell].towers)
            if len(self._cells) > _CELLS_KEPT:
                for tower in self._cells.popitem(last=False)[1].towers:
                    self._cell_of.pop(tower.tower_id, None)
        self._cells.move_to_end(cell)
        return self._cells[cell]

    def near(self, position: Position, radius_m: float) -> list[Tower]:
        """Nearest first."""
        with self._lock:
            cells = [self._cell(cell) for cell in cells_around(position)]
        towers = [tower for cell in cells for tower in cell.towers]
        distances = np.hypot(*position.offset_m(*np.vstack([c.degrees for c in cells]).T).T)
        rows = np.flatnonzero(distances <= min(radius_m, MAX_RADIUS_M))
        return [towers[row] for row in rows[distances[rows].argsort(kind="stable")]]

    def similarities(self, vector: Array, tower_ids: Collection[str]) -> dict[str, float]:
        """Of each tower that has a template."""
        with self._lock:
            for part in in_parts([name for name in tower_ids if name not in self._vectors]):
                looks = self._store.looks(self._model, part)
                self._vectors.update((n, looks[n].vectors if n in looks else None) for n in part)
            held = {name: self._vectors[name] for name in tower_ids}
            for name in held:
                self._vectors.move_to_end(name)
            while len(self._vectors) > _VECTORS_KEPT:
                self._vectors.popitem(last=False)
        return {name: float(likeness(v, vector)) for name, v in held.items() if v is not None}
