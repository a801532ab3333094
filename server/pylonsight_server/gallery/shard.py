"""The vectors of one part of the gallery, and their HNSW graph."""

import threading
from collections.abc import Sequence

import hnswlib
import numpy as np

from pylonsight_models.arrays import Array
from pylonsight_server.geo import Position
from pylonsight_server.store.towers import Entry

EXACT_UP_TO = 1000
"""A plain scan is as fast as the graph up to here, and an empty graph costs 2.5 MiB."""
_LINKED_AT_ONCE = 64


class Shard:
    """Safe for any number of threads. Vectors that are not in the graph yet are scanned."""

    def __init__(self, dimensions: int) -> None:
        self._lock = threading.Lock()
        self._tower_ids: list[str] = []
        self._distinct: set[str] = set()
        self._vectors = np.zeros((0, dimensions), np.float32)
        self._places = np.zeros((0, 2))
        self._graph: hnswlib.Index | None = None
        self._linked = 0

    def __len__(self) -> int:
        return len(self._tower_ids)

    @property
    def towers(self) -> int:
        return len(self._distinct)

    def add(self, entries: Sequence[Entry]) -> None:
        if not entries:
            return
        with self._lock:
            start, end = len(self), len(self) + len(entries)
            if end > len(self._vectors):
                spare = ((0, max(end, start * 3 // 2) - len(self._vectors)), (0, 0))
                self._vectors, self._places = (
                    np.pad(self._vectors, spare),
                    np.pad(self._places, spare),
                )
            self._vectors[start:end] = [entry.vector for entry in entries]
            self._places[start:end] = [(entry.latitude, entry.longitude) for entry in entries]
            self._tower_ids += [entry.tower_id for entry in entries]
            self._distinct.update(self._tower_ids[start:])

    def link_some(self) -> bool:
        """Put a few more vectors in the graph, briefly enough not to stall a search.

        Returns whether there are more.
        """
        with self._lock:
            if len(self) <= EXACT_UP_TO or self._linked == len(self):
                return False
            if self._graph is None:
                self._graph = hnswlib.Index("ip", self._vectors.shape[1])
                self._graph.init_index(len(self._vectors), M=16, ef_construction=100)
                self._graph.set_ef(128)
            if self._graph.max_elements < len(self):
                self._graph.resize_index(len(self._vectors))
            rows = np.arange(self._linked, min(len(self), self._linked + _LINKED_AT_ONCE))
            self._graph.add_items(self._vectors[rows], rows, num_threads=1)
            self._linked += len(rows)
            return self._linked < len(self)

    def search(
        self, vector: Array, k: int, near: tuple[Position, float] | None = None
    ) -> dict[str, float]:
        """The best similarity of each tower among the `k` most alike templates, or all that exist.

        `near` is a place and a radius in metres.
        """
        if vector.shape != self._vectors.shape[1:]:
            raise ValueError(f"a vector of shape {vector.shape} does not belong in this gallery")
        with self._lock:
            if near is None:
                rows = self._likely_rows(vector, k, None)
            else:
                offsets = near[0].offset_m(*self._places[: len(self)].T)
                allowed = np.hypot(*offsets.T) <= near[1]
                many = allowed.sum() > EXACT_UP_TO
                rows = self._likely_rows(vector, k, allowed) if many else np.flatnonzero(allowed)
            similarities = (
                self._vectors[: len(self)] if len(rows) == len(self) else self._vectors[rows]
            ) @ vector
            best = np.argsort(similarities)[-k:]
            return {self._tower_ids[rows[i]]: float(similarities[i]) for i in best}

    def _likely_rows(self, vector: Array, k: int, allowed: Array | None) -> Array:
        """In rising order: the graph's answer, and everything that it does not hold yet."""
        rows = np.arange(self._linked, len(self))
        if self._graph is not None:
            keep = None if allowed is None else allowed.__getitem__
            try:
                found = np.sort(self._graph.knn_query(vector, k, num_threads=1, filter=keep)[0][0])
            except RuntimeError:  # Fewer than k could be reached.
                found = np.arange(self._linked)
            rows = np.concatenate([found.astype(int), rows])
        return rows if allowed is None else rows[allowed[rows]]
