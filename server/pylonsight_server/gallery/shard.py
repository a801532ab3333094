"""Vectors that are searched by appearance alone, and their HNSW graph."""

import threading
from collections.abc import Iterable

import hnswlib
import numpy as np

from pylonsight_models.arrays import Array
from pylonsight_models.likeness import likeness
from pylonsight_server.store.towers import Looks

EXACT_UP_TO = 1000
"""A plain scan is as fast as the graph up to here, and an empty graph costs 2.5 MiB."""
_LINKED_AT_ONCE = 4


class Shard:
    """Safe for any number of threads. Vectors that are not in the graph yet are scanned."""

    def __init__(self, dimensions: int) -> None:
        self._lock = threading.Lock()
        self._owners: list[str] = []
        """For each row; empty if it is free."""
        self._rows: dict[str, dict[int, int]] = {}
        """By tower, then by template."""
        self._free: list[int] = []
        self._vectors = np.zeros((0, dimensions), np.float32)
        self._graph: hnswlib.Index | None = None
        self._linked = 0

    def __len__(self) -> int:
        return len(self._owners) - len(self._free)

    @property
    def towers(self) -> int:
        return len(self._rows)

    def update(self, tower_ids: Iterable[str], looks: dict[str, Looks]) -> None:
        """Make these towers' templates what `looks` says, which for some may be none."""
        with self._lock:
            for tower_id in tower_ids:
                old, new = self._rows.pop(tower_id, {}), looks.get(tower_id)
                for gone in old.keys() - (new.template_ids if new else ()):
                    self._release(old[gone])
                if new:
                    self._rows[tower_id] = {
                        i: old[i] if i in old else self._take(tower_id, vector)
                        for i, vector in zip(new.template_ids, new.vectors, strict=True)
                    }

    def _release(self, row: int) -> None:
        self._owners[row] = ""
        self._free.append(row)
        if self._graph is not None and row < self._linked:
            self._graph.mark_deleted(row)

    def _take(self, tower_id: str, vector: Array) -> int:
        row = self._free.pop() if self._free else len(self._owners)
        self._owners[row : row + 1] = [tower_id]
        if row == len(self._vectors):
            grown = np.empty((row * 3 // 2 + 16, self._vectors.shape[1]), np.float32)
            grown[:row], self._vectors = self._vectors, grown
        self._vectors[row] = vector
        if self._graph is not None and row < self._linked:
            self._graph.add_items(vector[None], [row], num_threads=1)
        return row

    def link_some(self) -> bool:
        """Put a few more vectors in the graph, briefly enough not to stall a search.

        Returns whether there are more.
        """
        with self._lock:
            total = len(self._owners)
            if total <= EXACT_UP_TO or self._linked == total:
                return False
            if self._graph is None:
                self._graph = hnswlib.Index("ip", self._vectors.shape[1])
                self._graph.init_index(len(self._vectors), M=16, ef_construction=120)
                self._graph.set_ef(480)
            if self._graph.max_elements < total:
                self._graph.resize_index(len(self._vectors))
            rows = range(self._linked, min(total, self._linked + _LINKED_AT_ONCE))
            self._graph.add_items(self._vectors[rows.start : rows.stop], rows, num_threads=1)
            for row in rows:
                if not self._owners[row]:
                    self._graph.mark_deleted(row)
            self._linked = rows.stop
            return self._linked < total

    def search(self, vector: Array, k: int) -> dict[str, float]:
        """The likeness of each tower that has one of the `k` most alike templates."""
        if vector.shape != self._vectors.shape[1:]:
            raise ValueError(f"a vector of shape {vector.shape} does not belong in this gallery")
        with self._lock:
            rows, scanned = np.zeros(0, int), self._linked
            if self._graph is not None:
                try:
                    rows = self._graph.knn_query(vector, k, num_threads=1)[0][0].astype(int)
                except RuntimeError:  # Fewer than k could be reached.
                    scanned = 0
            rest = self._vectors[scanned : len(self._owners)] @ vector
            rest[[row - scanned for row in self._free if row >= scanned]] = -np.inf
            best = np.argpartition(rest, -k)[-k:] if len(rest) > k else np.arange(len(rest))
            rows = np.concatenate([rows, best[np.isfinite(rest[best])] + scanned])
            nearest = rows[np.argsort(self._vectors[rows] @ vector)[-k:]]
            return {
                owner: float(likeness(self._vectors[[*self._rows[owner].values()]], vector))
                for owner in dict.fromkeys(self._owners[row] for row in nearest)
            }
