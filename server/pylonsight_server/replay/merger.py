"""Turns one run's events into news.

A run is one unbroken analysis: a call's video, or a stretch of backfill. Where it meets what other
runs have told, it takes over their ids, and says only what they did not.
"""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from pylonsight_models.arrays import Boxes
from pylonsight_models.classes import family
from pylonsight_models.detections import iou
from pylonsight_server.events import NEW, NOT_SEEN, DefectFound, Event, TowerIdentified
from pylonsight_server.pipeline.defects import REMEMBERED_SECONDS, Mark
from pylonsight_server.pipeline.passes import Pass
from pylonsight_server.replay.passes import joined
from pylonsight_server.replay.told import Span, Told, covers
from pylonsight_server.store.records import Record, Segment

_AHEAD_SECONDS = 60
"""An event waits until the run has seen the boxes that others reported this long after it."""
_TO_FIND_SECONDS = 3
"""A run has this long after a defect's frame to find it too."""
_SAME_PASS_SECONDS = 60
_FRAME_SECONDS = 0.2


def _xyxy(record: Record) -> Boxes:
    box = record.detail["box"]
    return np.array([box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]])


def _apart(a: Span, b: Span) -> float:
    """Less than 0 if they overlap."""
    return max(a[0], b[0]) - min(a[1], b[1])


def _alike(a: Record, b: Record) -> bool:
    return family(a.detail["kind"]) == family(b.detail["kind"])


class Merger:
    """Its methods share `told` with other runs' mergers, so one lock must guard them all."""

    def __init__(self, told: Told, segment: Segment, until_seconds: float = math.inf) -> None:
        """Passes that begin after `until_seconds` are another run's business."""
        self._told, self._segment, self._until_seconds = told, segment, until_seconds
        self.deferred_until_seconds = -math.inf
        """Passes that begin by this time will be gone over again, from before a gap."""
        self._start_seconds, self._seconds = math.inf, -math.inf
        self._own: set[str] = set()
        """The passes and defects that this run was the first to tell of."""
        self._waiting: deque[tuple[float, Record]] = deque()
        self._spans: dict[str, Span] = {}
        self._overlaid: dict[str, list[str]] = {}
        """For a pass of this run, the others' passes whose boxes were on it."""
        self._marks: list[Mark] = []
        self._ids: dict[str, str] = {}
        """What this run's passes and defects are told as. Empty for one that is left out."""
        self._unnamed: dict[str, Record] = {}
        """Identities that are held back, because they may only be the stump of a known pass."""

    @property
    def waiting_since(self) -> list[float]:
        held = [*(record for _, record in self._waiting), *self._unnamed.values()]
        return [self._spans[record.pass_id][0] for record in held]

    def _others(self, after_seconds: float, up_to_seconds: float, kind: str = "") -> list[Record]:
        boxed = self._told.boxed(after_seconds, up_to_seconds)
        return [r for r in boxed if r.subject not in self._own and kind in ("", r.kind)]

    def _in_frame(self, seconds: float, kind: str) -> list[Record]:
        after = max(seconds - _FRAME_SECONDS, self._seconds)
        return self._others(after + 1e-3, seconds + 1e-3, kind)

    def marks(self, seconds: float) -> list[Mark]:
        """Before a frame is analysed: where others reported defects in it."""
        marks = [
            Mark(r.subject, r.detail["kind"], _xyxy(r), seconds)
            for r in self._in_frame(seconds, DefectFound.KIND)
        ]
        self._marks += marks
        return marks

    def follow(self, seconds: float, visible: Sequence[tuple[Pass, Boxes]]) -> None:
        """After a frame is analysed."""
        self._spans |= {tower.pass_id: tower.span for tower, _ in visible}
        for other in self._in_frame(seconds, TowerIdentified.KIND) if visible else ():
            overlaps = iou(_xyxy(other)[None], np.array([xyxy for _, xyxy in visible]))[0]
            if overlaps.max() > 0.5:
                tower = visible[int(overlaps.argmax())][0]
                self._overlaid.setdefault(tower.pass_id, []).append(other.subject)
        self._seconds = seconds
        self._start_seconds = min(seconds, self._start_seconds)

    def news(self, events: Sequence[Event], last: bool = False) -> list[Record]:
        for event in events:
            record = Record.of(self._segment, event)
            self._spans[record.pass_id] = event.span
            self._waiting.append((self._seconds, record))
        news = []
        while self._waiting and not self._has_to_wait(self._waiting[0][0], last):
            record = self._waiting.popleft()[1]
            if record.kind == TowerIdentified.KIND:
                record = self._last_word(record)
            for new in self._translated(record):
                self._told.add(new)
                news.append(new)
        return news

    def _has_to_wait(self, since_seconds: float, last: bool) -> bool:
        """At its end a stretch has seen all that it needs. A replay that was cut short has not."""
        if last and self._until_seconds < math.inf:
            return False
        after_seconds = self._seconds - (0 if last else _TO_FIND_SECONDS)
        return bool(self._others(after_seconds, since_seconds + _AHEAD_SECONDS))

    def _last_word(self, identity: Record) -> Record:
        """A replay's second thoughts are no news to anyone."""
        if identity.pass_id in self._own or not self._others(self._start_seconds, math.inf):
            return identity
        same = (r for _, r in reversed(self._waiting) if r.kind == identity.kind)
        return next((r for r in same if r.subject == identity.subject), identity)

    def _translated(self, record: Record) -> Iterator[Record]:
        ours = record.pass_id
        if self._spans[ours][0] > self._until_seconds:
            return
        if record.kind == DefectFound.KIND and not self._defect_id(record):
            return
        if ours not in self._ids:
            if not (known := self._known_pass(record)) and self._is_stump(record):
                if record.kind == TowerIdentified.KIND:
                    self._unnamed[ours] = record
                else:
                    self._unnamed.pop(ours, None)
                return
            self._ids[ours] = known or ours
            self._own.add(ours)
            if (held := self._unnamed.pop(ours, None)) and record.kind != held.kind:
                yield from self._identity(held)
        if record.kind == TowerIdentified.KIND:
            yield from self._identity(record)
        elif record.kind == DefectFound.KIND:
            yield from self._defect(record)
        else:
            yield from self._pass(record)

    def _known_pass(self, record: Record) -> str:
        told, span = self._told, self._spans[record.pass_id]
        theirs = (told.identities.keys() | told.passes.keys()) - self._own
        apart = {
            other: _apart(span, told.span(other))
            for other in theirs
            if record.name and (about := told.about(other)) and about.name == record.name
        }
        near = [other for other, seconds in apart.items() if seconds < _SAME_PASS_SECONDS]
        overlaid = self._overlaid.get(record.pass_id, [])
        unclaimed = (other for other in overlaid if other not in self._ids.values())
        return min(near, key=apart.__getitem__, default=next(unclaimed, ""))

    def _is_stump(self, record: Record) -> bool:
        """Nameless, and in a time that another run has recorded, or that the backfill will."""
        if record.name or (record.kind == DefectFound.KIND and record.subject in self._own):
            return False
        span, theirs = self._spans[record.pass_id], self._told.passes.keys() - self._own
        recorded = any(covers(self._told.span(other), span) for other in theirs)
        return recorded or span[0] <= self.deferred_until_seconds

    def _identity(self, record: Record) -> Iterator[Record]:
        ours, told = record.pass_id, self._told
        old = told.identities.get(self._ids[ours])
        if old and old.subject != ours:
            yield from self._renamed(record, old.subject)
        elif not old or old.ids != record.ids:
            yield record.under(self._ids[ours])

    def _renamed(self, identity: Record, other: str) -> Iterator[Record]:
        """Another run's pass takes this name if it had none, or saw less of the tower."""
        told, old = self._told, self._told.identities[other]
        fuller = covers(self._spans[identity.pass_id], told.span(other))
        if identity.name and identity.name != old.name and (fuller or not old.name):
            yield identity.under(other)
            if identity.ids["tower_id"] != old.ids["tower_id"]:
                yield from (d.with_detail(**identity.ids) for d in told.defects_of(other))
            if passed := told.passes.get(other):
                yield passed.with_detail(**identity.ids)

    def _defect_id(self, defect: Record) -> str:
        ours = defect.subject
        if ours not in self._ids:
            known = next((mark.defect_id for mark in self._marks if mark.found_as == ours), "")
            new = not (known or self._left_to_backfill(defect) or self._watched_before(defect))
            self._ids[ours] = ours if new else known
            if new:
                self._own.add(ours)
        return self._ids[ours]

    def _left_to_backfill(self, defect: Record) -> bool:
        until = self.deferred_until_seconds
        if self._spans[defect.pass_id][0] > until:
            return False
        return any(
            _alike(defect, other)
            and other.pts_seconds < until
            and (other.name == defect.name or not (other.name and defect.name))
            and self._told.span(other.pass_id)[1] > defect.pts_seconds - REMEMBERED_SECONDS
            for other in self._told.defects.values()
        )

    def _watched_before(self, defect: Record) -> bool:
        """Whether it may be one that was reported before this run's first frame, and stayed."""
        from_the_start = self._spans[defect.pass_id][0] < self._start_seconds + _TO_FIND_SECONDS
        return from_the_start and any(
            _alike(defect, other) and defect.pts_seconds <= self._told.span(other.pass_id)[1]
            for other in self._others(-math.inf, self._start_seconds - 1e-3, DefectFound.KIND)
        )

    def _stamped(self, record: Record) -> Record:
        pass_id = self._ids[record.pass_id]
        about = self._told.identities.get(pass_id, record)
        return record.under(pass_id).with_detail(**about.ids)

    def _defect(self, record: Record) -> Iterator[Record]:
        ours, record = record.subject, self._stamped(record)
        old = self._told.defects.get(self._ids[ours])
        if old is None:
            yield record
        elif old.ids["tower_id"] != record.ids["tower_id"]:
            if ours in self._own:
                yield record
            elif record.name and not old.name:
                yield old.with_detail(**record.ids, pass_id=record.pass_id)

    def _pass(self, record: Record) -> Iterator[Record]:
        ours, told = record.pass_id, self._told
        if identity := told.identities.get(self._ids[ours]):
            for other in dict.fromkeys(self._overlaid.get(ours, [])):
                yield from self._renamed(identity.under(ours), other)
        found = record.detail["defect_ids"]
        record = self._without_repeats(record)
        if any(not self._ids.get(defect_id) for defect_id in found):
            record = record.with_detail(classes_checked=[])
        old = told.passes.get(self._ids[ours])
        record = self._stamped(joined(old, record).under(ours) if old else record)
        record = record.with_detail(defect_ids=[d.subject for d in told.defects_of(record.pass_id)])
        if not old or old.detail != record.detail:
            yield record

    def _without_repeats(self, passed: Record) -> Record:
        """A defect of another part of this pass is neither new again, nor missing."""
        theirs = {d.subject for d in self._told.defects_of(self._ids[passed.pass_id])}
        findings = [
            replace(f, first_defect_id=first, state=NEW if first in theirs else f.state)
            for f in passed.findings
            if (first := self._ids.get(f.first_defect_id, f.first_defect_id))
            and not (f.state == NOT_SEEN and first in theirs)
        ]
        gone = [finding.first_defect_id for finding in findings if finding.state == NOT_SEEN]
        return replace(passed, findings=tuple(findings)).with_detail(defects_not_seen=gone)
