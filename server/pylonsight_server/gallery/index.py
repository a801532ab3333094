"""Search over the gallery. The shards are a cache of the database, loaded as flights need them."""

import threading
import time
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import h3.api.basic_int as h3

from pylonsight_models.arrays import Array
from pylonsight_server.gallery.shard import EXACT_UP_TO, Shard
from pylonsight_server.geo import Estimate, Position
from pylonsight_server.metrics import Metrics
from pylonsight_server.store.towers import Entry, TowerStore

MAX_RADIUS_M = 2000.0
_RESOLUTION = 6
"""Edges of at least 2.7 km, so a cell and its neighbours hold everything within MAX_RADIUS_M."""
_CELLS_KEPT = 512
_K_NEAR = 400
"""Enough for every tower in range: one that looks different today may still be the right one."""
_K_ANYWHERE = 50


def cell_of(position: Position) -> int:
    return int(h3.latlng_to_cell(position.latitude, position.longitude, _RESOLUTION))


@dataclass(frozen=True)
class Match:
    tower_id: str
    similarity: float
    place: Estimate | None
    """None if the place of the tower, or of the camera, is unknown."""
    rivals: int
    """If `place` is None, the number of towers that appearance alone had to choose from."""


class Gallery:
    """Holds the vectors of one embedder. It sees what other processes enrol, too."""

    def __init__(self, store: TowerStore, model: str, dimensions: int, metrics: Metrics) -> None:
        self._store, self._model, self._dimensions = store, model, dimensions
        self._lock = threading.Lock()
        self._latest_id = store.latest_template_id()
        self._cells: OrderedDict[int | None, Shard] = OrderedDict()
        """By H3 cell. Templates without a position are under None."""
        self._everything: Shard | None = None
        self._everything_lock = threading.Lock()
        self._everything_id = 0
        self._linker = ThreadPoolExecutor(1, "gallery")
        self._closed = False
        metrics.shards.set_function(lambda: len(self._cells) + (self._everything is not None))

    def close(self) -> None:
        self._closed = True
        self._linker.shutdown(cancel_futures=True)

    def is_empty(self) -> bool:
        return not (self._latest_id or self._store.latest_template_id())

    def search(self, vector: Array, sighting: Estimate | None) -> list[Match]:
        if sighting is None:
            shard = self._global_shard()
            return [
                Match(*found, None, shard.towers)
                for found in shard.search(vector, _K_ANYWHERE).items()
            ]
        near = (sighting.position, min(100 + 4 * sighting.error_m, MAX_RADIUS_M))
        unplaced, *shards = self._shards([None, *h3.grid_disk(cell_of(sighting.position), 1)])
        similarities = unplaced.search(vector, _K_ANYWHERE)
        for shard in filter(len, shards):
            for tower_id, similarity in shard.search(vector, _K_NEAR, near).items():
                similarities[tower_id] = max(similarity, similarities.get(tower_id, -1))
        towers = self._store.named(similarities)
        return [
            Match(name, similarity, towers[name].place, unplaced.towers)
            for name, similarity in similarities.items()
        ]

    def _shards(self, cells: list[int | None]) -> list[Shard]:
        with self._lock:
            latest_id = self._store.latest_template_id()
            if latest_id > self._latest_id:
                for entry in self._store.entries_between(self._model, self._latest_id, latest_id):
                    if entry.cell in self._cells:
                        self._add(self._cells[entry.cell], [entry])
                self._latest_id = latest_id
            for cell in cells:
                if cell not in self._cells:
                    shard = Shard(self._dimensions)
                    self._add(shard, self._store.entries_in(self._model, cell, self._latest_id))
                    self._cells[cell] = shard
                self._cells.move_to_end(cell)
            while len(self._cells) > _CELLS_KEPT:
                self._cells.popitem(last=False)
            return [self._cells[cell] for cell in cells]

    def _global_shard(self) -> Shard:
        # Its own lock: loading a whole country must not hold up flights that have GPS.
        with self._everything_lock:
            if self._everything is None:
                self._everything = Shard(self._dimensions)
            latest_id = self._store.latest_template_id()
            while (start := self._everything_id) < latest_id:
                end = min(latest_id, start + 20_000)
                self._add(self._everything, self._store.entries_between(self._model, start, end))
                self._everything_id = end
            return self._everything

    def _add(self, shard: Shard, entries: list[Entry]) -> None:
        def link() -> None:
            while not self._closed and shard.link_some():
                time.sleep(0)  # Locks are not fair: give a waiting search its turn.

        shard.add(entries)
        if len(shard) > EXACT_UP_TO:
            self._linker.submit(link)
