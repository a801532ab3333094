"""Search over the gallery, by place and by appearance. The database is the truth."""

import threading
import time
from collections.abc import Collection, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass

from pylonsight_models.arrays import Array
from pylonsight_server.gallery.cells import Cells
from pylonsight_server.gallery.shard import EXACT_UP_TO, Shard
from pylonsight_server.geo import Position
from pylonsight_server.metrics import Metrics
from pylonsight_server.store.towers import Tower, TowerStore, in_parts

_TEMPLATES_COMPARED = 100


@dataclass(frozen=True)
class Likenesses:
    """What appearance says about a tower in view."""

    towers: dict[str, Tower]
    similarities: dict[str, float]
    """Of the most alike."""
    rivals: int
    """The number of towers that there were to choose from."""


def _twin_of(tower: Tower, others: Sequence[Tower]) -> Tower | None:
    if not (tower.provisional and (place := tower.place)):
        return None
    return next((other for other in others if not other.provisional and other.may_be(place)), None)


class _Index:
    """A shard that follows the database: of all towers, or of those with no position."""

    def __init__(
        self, store: TowerStore, model: str, dimensions: int, unplaced: bool, linker: Executor
    ) -> None:
        self._store, self._model, self._unplaced, self._linker = store, model, unplaced, linker
        self.shard, self.closed = Shard(dimensions), False
        self.change: int | None = None
        self.linking: Future[None] | None = None
        self._lock = threading.Lock()

    def catch_up(self, change: int) -> Shard:
        with self._lock:
            if self.change is not None:
                if change > self.change:
                    self._load(self._store.changed(self.change, change))
            elif self._unplaced:
                self._load([tower.tower_id for tower in self._store.in_cell(None)])
            else:
                self._load(self._store.with_templates())
            self.change = max(change, self.change or 0)
        return self.shard

    def _load(self, tower_ids: Collection[str]) -> None:
        for part in in_parts(tower_ids):
            wanted = self._store.unplaced(part) if self._unplaced else part
            self.shard.update(part, self._store.looks(self._model, wanted) if wanted else {})
        if len(self.shard) > EXACT_UP_TO:
            self.linking = self._linker.submit(self._link)

    def _link(self) -> None:
        while not self.closed and self.shard.link_some():
            time.sleep(0)  # Locks are not fair: give a waiting search its turn.


class Gallery:
    """Holds the vectors of one embedder. `refresh` shows it what any process has changed."""

    def __init__(self, store: TowerStore, model: str, dimensions: int, metrics: Metrics) -> None:
        self._store, self._cells = store, Cells(store, model)
        self._linker = ThreadPoolExecutor(1, "gallery")
        # Each has its own lock: loading a whole country must not hold up flights that have GPS.
        self._unplaced, self._everything = (
            _Index(store, model, dimensions, unplaced, self._linker) for unplaced in (True, False)
        )
        self._change, self._lock = store.latest_change(), threading.Lock()
        metrics.shards.set_function(
            lambda: len(self._cells) + (self._everything.change is not None)
        )

    def close(self) -> None:
        self._unplaced.closed = self._everything.closed = True
        self._linker.shutdown(cancel_futures=True)

    def refresh(self) -> None:
        change = self._store.latest_change()
        with self._lock:  # Another thread may have read a later one meanwhile.
            self._change = max(self._change, change)
        self._cells.catch_up(change)

    def near(self, position: Position, radius_m: float) -> list[Tower]:
        """Nearest first. A provisional tower gives way to a named one that it may be."""
        towers = self._cells.near(position, radius_m)
        return [tower for tower in towers if not _twin_of(tower, towers)]

    def provisional_twins(self) -> dict[str, str]:
        self.refresh()
        return {
            tower.tower_id: twin.tower_id
            for tower in self._store.provisional()
            if tower.place
            and (twin := _twin_of(tower, self._cells.near(tower.place.position, 200)))
        }

    def similarities(self, vector: Array, towers: Collection[Tower]) -> dict[str, float]:
        return self._cells.similarities(vector, [t.tower_id for t in towers if t.templates])

    def has_templates(self, unplaced: bool) -> bool:
        return bool(len((self._unplaced if unplaced else self._everything).catch_up(self._change)))

    def alike(self, vector: Array, unplaced: bool) -> Likenesses:
        """Among all towers, or only those with no position, which could be anywhere."""
        shard = (self._unplaced if unplaced else self._everything).catch_up(self._change)
        similarities = shard.search(vector, _TEMPLATES_COMPARED)
        towers = self._store.named(similarities)
        return Likenesses(towers, {name: similarities[name] for name in towers}, shard.towers)

    def wait_until_linked(self) -> None:
        """Until then, a search without a position scans, which is exact but slower."""
        if linking := self._everything.linking:
            linking.result()
