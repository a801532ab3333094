"""A call's one way to the store, which its video and its backfill share."""

import math
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import replace

from pylonsight_server.outbox import Outbox
from pylonsight_server.replay.merger import Merger
from pylonsight_server.replay.passes import unvouched
from pylonsight_server.replay.told import Told
from pylonsight_server.services import Services
from pylonsight_server.store.flights import Step
from pylonsight_server.store.leases import BEAT_SECONDS, Lease
from pylonsight_server.store.records import Record
from pylonsight_server.stream.opening import Opening


class Journal:
    """Holds the flight's lease from its creation until `close`."""

    def __init__(self, services: Services, opening: Opening, outbox: Outbox) -> None:
        self._services, self._opening, self._outbox = services, opening, outbox
        self._segment = segment = opening.segment
        self._planned = services.towers.planned(opening.planned_lines, opening.planned_tower_ids)
        """Until the flight exists, and they can be stored."""
        self._lease = Lease(segment.flight_id, opening.station_key)
        services.leases.take(self._lease)
        self._beat_at = time.monotonic()
        last, self.marks = services.flights.progress(segment)
        self.last_sequence = last or 0
        stored = services.flights.outline(**vars(segment)) if last else []
        self._told = Told(stored, self.marks.acknowledged_pts_seconds)
        self.lock = threading.RLock()
        """Guards the mergers, and keeps events in the order of their numbers."""
        if last is not None:
            self._store_plan()

    def merger(self, until_seconds: float = math.inf) -> Merger:
        return Merger(self._told, self._segment, until_seconds)

    def send_stored(self, after_sequence: int, cancelled: Callable[[], bool]) -> None:
        while after_sequence < self.last_sequence and not cancelled():
            for record in self._services.flights.events(self._segment.flight_id, after_sequence):
                self._outbox.put(record)
                after_sequence = record.sequence

    def store(self, step: Step, decided_seconds: float | None) -> None:
        services = self._services
        decided = [replace(r, decided_pts_seconds=decided_seconds) for r in step.records]
        with self.lock:
            with services.metrics.stage.labels("store").time():
                records = services.flights.append(
                    self._lease,
                    self._segment,
                    self._opening.source_name,
                    replace(step, records=decided),
                )
            self._beat_at = time.monotonic()
            self._store_plan()
            if records:
                services.feed.wake()
            for record in records:
                services.metrics.events.labels(record.kind).inc()
                self._outbox.put(record)
            self.last_sequence += len(records)
            self.marks = step.marks or self.marks

    def end_broken_passes(self) -> None:
        """Those that a killed server left open must not pass for inspected, or go unrecorded."""
        with self.lock:
            if records := list(self._unvouched(self._told.never_ended())):
                self.store(Step(records), self.marks.acknowledged_pts_seconds)

    def _unvouched(self, broken: Iterable[Record]) -> Iterable[Record]:
        for about in broken:
            defect_ids = [defect.subject for defect in self._told.defects_of(about.pass_id)]
            yield unvouched(about, self._told.span(about.pass_id), defect_ids)

    def beat(self) -> None:
        """Show other nodes that this call lives, even while it has nothing to store."""
        if time.monotonic() - self._beat_at > 1.5 * BEAT_SECONDS:
            self._beat_at = time.monotonic()
            self._services.leases.beat(self._lease)

    def show_if_watched(self, preview: Callable[[], bytes]) -> None:
        if self._services.leases.is_watched(self._lease):
            self._services.leases.show(self._lease, preview())

    def close(self) -> None:
        self._services.leases.release(self._lease)

    def _store_plan(self) -> None:
        if self._planned:
            self._services.history.add_to_plan(self._segment.flight_id, self._planned)
            self._planned = set()
