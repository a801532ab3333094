"""What has been told of one segment of video, by any call."""

import bisect
from collections.abc import Iterable, Iterator
from dataclasses import replace
from operator import attrgetter

from pylonsight_server.events import DefectFound, TowerIdentified, TowerPassed
from pylonsight_server.store.records import Record

type Span = tuple[float, float]
_SLACK_SECONDS = 2
_time = attrgetter("pts_seconds")


def covers(outer: Span, inner: Span) -> bool:
    return outer[0] <= inner[0] + _SLACK_SECONDS and outer[1] >= inner[1] - _SLACK_SECONDS


def span_of(passed: Record) -> Span:
    return passed.detail["first_pts_seconds"], passed.detail["last_pts_seconds"]


class Told:
    """The latest event of each kind on each pass and defect, without its pictures."""

    def __init__(self, stored: Iterable[Record], acknowledged_seconds: float | None) -> None:
        self.identities: dict[str, Record] = {}
        self.passes: dict[str, Record] = {}
        self.defects: dict[str, Record] = {}
        self._boxed: list[Record] = []
        for record in stored:
            self.add(record)
        self._broken_off_seconds = acknowledged_seconds or 0
        self._broken_off = {record.pass_id for record in self._boxed} - self.passes.keys()

    def add(self, record: Record) -> None:
        record = replace(record, evidence_jpeg=None, frame=None, findings=())
        if record.kind == TowerPassed.KIND:
            self.passes[record.subject] = record
        else:
            latest = self.identities if record.kind == TowerIdentified.KIND else self.defects
            if record.kind != DefectFound.KIND or record.subject not in latest:
                bisect.insort(self._boxed, record, key=_time)
            latest[record.subject] = record

    def boxed(self, after_seconds: float, up_to_seconds: float) -> list[Record]:
        """The identities and defects whose boxes are in the frames of this time."""
        start, end = (
            bisect.bisect(self._boxed, t, key=_time) for t in (after_seconds, up_to_seconds)
        )
        return self._boxed[start:end]

    def about(self, pass_id: str) -> Record | None:
        """The event that has the pass's name."""
        return self.identities.get(pass_id) or self.passes.get(pass_id)

    def defects_of(self, pass_id: str) -> list[Record]:
        return [defect for defect in self.defects.values() if defect.pass_id == pass_id]

    def span(self, pass_id: str) -> Span:
        """As far as it is known: a pass that has not ended may have lasted longer."""
        if passed := self.passes.get(pass_id):
            return span_of(passed)
        seconds = (self.identities.get(pass_id) or self.defects_of(pass_id)[0]).pts_seconds
        broken = pass_id in self._broken_off
        return seconds, max(seconds, self._broken_off_seconds) if broken else seconds

    def never_ended(self) -> Iterator[Record]:
        """An event of each pass that a killed server left open, and nothing has ended since."""
        for pass_id in sorted(self._broken_off - self.passes.keys()):
            identity = self.identities.get(pass_id)
            yield from [identity] if identity else self.defects_of(pass_id)[:1]
