"""What a flight adds to the gallery: views of towers that geometry named, and new towers."""

import secrets
import threading
from dataclasses import dataclass, field

import numpy as np

from pylonsight_models.vision import Vision
from pylonsight_server.gallery.enrolment import Snapshot
from pylonsight_server.gallery.index import Gallery
from pylonsight_server.geo import Estimate, triangulate
from pylonsight_server.store.templates import MOST_FROM_ONE_FLIGHT, Template, TemplateStore
from pylonsight_server.store.towers import Tower

_SNAPSHOTS = 8
_SIGHTINGS = 24
_ALIKE = 0.95
"""A view that is this similar to one that is kept adds nothing."""
_WORST_ERROR_M = 25
_WAITING_TOWERS = 50


@dataclass
class Album:
    """What one pass has seen. It thins itself, and so covers the whole pass."""

    snapshots: list[tuple[str, Snapshot]] = field(default_factory=list)
    """With the tower that geometry alone favoured in that frame; empty for a stranger."""
    sure_of: set[str] = field(default_factory=set)
    """The towers that it was sure of in any frame."""
    sightings: list[Estimate] = field(default_factory=list)
    taken_seconds: float = -np.inf
    every_seconds: float = 0.6

    def keep(self, seconds: float, name: str, snapshot: Snapshot) -> None:
        self.snapshots.append((name, snapshot))
        self.taken_seconds = seconds
        if len(self.snapshots) > _SNAPSHOTS:
            self.snapshots, self.every_seconds = self.snapshots[::2], 2 * self.every_seconds

    def sight(self, estimate: Estimate) -> None:
        self.sightings = sorted([*self.sightings, estimate], key=lambda s: s.error_m)[:_SIGHTINGS]


def diverse(templates: list[Template]) -> list[Template]:
    """The most typical, then each time the one that is least like those chosen."""
    vectors = np.array([template.vector for template in templates])
    alike = vectors @ vectors.T
    chosen = [int(alike.sum(1).argmax())]
    while len(chosen) < MOST_FROM_ONE_FLIGHT and (nearest := alike[chosen].max(0)).min() < _ALIKE:
        chosen.append(int(nearest.argmin()))
    return [templates[i] for i in chosen]


class Learner:
    """Templates are stored once their towers are far behind. A flight must not meet its own: in
    the same light, the last tower would look more like the next than that one's own templates."""

    def __init__(
        self, store: TemplateStore, gallery: Gallery, vision: Vision, flight_id: str
    ) -> None:
        self._store, self._gallery, self._vision = store, gallery, vision
        self._flight_id = flight_id
        self._waiting: dict[str, list[Template]] = {}
        self._lock = threading.Lock()
        """The live video and its backfill share a learner."""

    def remember(self, tower: Tower, snapshots: list[Snapshot]) -> None:
        new = [snapshot.template(self._vision) for snapshot in snapshots]
        with self._lock:
            if new:
                self._waiting[tower.tower_id] = diverse(self._waiting.pop(tower.tower_id, []) + new)
            if len(self._waiting) > _WAITING_TOWERS:
                oldest = next(iter(self._waiting))
                self._store.learn(self._flight_id, {oldest: self._waiting.pop(oldest)})

    def adopt(self, sightings: list[Estimate]) -> Tower | None:
        """A provisional tower, if these place it well, and clear of every known one."""
        place = triangulate(sightings)
        self._gallery.refresh()
        near = self._gallery.near(place.position, 200)
        if place.error_m > _WORST_ERROR_M or any(tower.may_be(place) for tower in near):
            return None
        tower = Tower(f"P-{secrets.token_hex(5)}", place=place, provisional=True)
        self._store.add_provisional(tower.tower_id, self._flight_id, place)
        return tower

    def finish(self) -> None:
        if self._waiting:
            self._store.learn(self._flight_id, self._waiting)
        self._waiting = {}
