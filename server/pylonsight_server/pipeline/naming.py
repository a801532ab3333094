"""When to ask the gallery about a tower, and when to tell the client."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from pylonsight_models.arrays import Boxes
from pylonsight_models.detections import areas, sides
from pylonsight_models.vision import Vision
from pylonsight_server.events import Box, Event, Moment, TowerIdentified
from pylonsight_server.gallery.index import Gallery
from pylonsight_server.geo import Position, is_close_up, locate
from pylonsight_server.ingest.frames import Frame
from pylonsight_server.pipeline.identity import Belief, Calibration, Verdict, assign, weigh
from pylonsight_server.pipeline.ledger import Ledger
from pylonsight_server.pipeline.passes import Pass

_FRAMES_TO_SETTLE = 2
_UNKNOWN_AFTER_SECONDS = 1.5
_CLOSER = 1.5
_NEAR_SHARE = 0.3
"""A tower that was named at this size has nothing to learn from a close-up."""
_MOST_EMBEDDED_PER_FRAME = 4


@dataclass
class _Inquiry:
    moment: Moment
    xyxy: Boxes
    """The view that an event shows: the largest, or for a correction the latest."""
    belief: Belief = field(default_factory=Belief)
    asked_seconds: float = float("-inf")
    named_share: float = 0
    """How much of the frame's width it spanned when its name was last confirmed."""
    places: dict[str, Position] = field(default_factory=dict)
    """Of the candidates."""


class Namer:
    def __init__(
        self,
        vision: Vision,
        gallery: Gallery,
        calibration: Calibration,
        ledger: Ledger,
        still: bool,
    ) -> None:
        self._vision, self._gallery, self._calibration = vision, gallery, calibration
        self._ledger, self._still = ledger, still
        self._inquiries: WeakKeyDictionary[Pass, _Inquiry] = WeakKeyDictionary()

    def step(self, frame: Frame, visible: Sequence[tuple[Pass, Boxes]]) -> list[Event]:
        """`visible` is the towers detected in this frame."""
        seconds, due = frame.moment.pts_seconds, []
        for tower, xyxy in sorted(visible, key=lambda pair: -areas(pair[1]).item()):
            inquiry = self._inquiries.setdefault(tower, _Inquiry(frame.moment, xyxy))
            if tower.announced or areas(xyxy) >= areas(inquiry.xyxy):
                inquiry.moment, inquiry.xyxy = frame.moment, xyxy
            settled = tower.tower_id and (
                _span(xyxy, frame) < _CLOSER * inquiry.named_share
                or (is_close_up(xyxy, frame.picture.height) and inquiry.named_share > _NEAR_SHARE)
            )
            if not settled and seconds - inquiry.asked_seconds >= (1 if tower.announced else 0.3):
                due.append(tower)
        if not self._still:
            due = due[:_MOST_EMBEDDED_PER_FRAME]
        if not due:
            return []
        boxes = dict(visible)
        self._ask(frame, [self._inquiries[tower] for tower in due], [boxes[tower] for tower in due])
        taken = {tower.tower_id for tower, _ in visible if tower not in due} - {""}
        events = []
        for tower, verdict in zip(
            due, assign([self._inquiries[t].belief for t in due], taken), strict=True
        ):
            inquiry = self._inquiries[tower]
            if verdict.tower_id:
                ready = len(inquiry.belief) >= _FRAMES_TO_SETTLE
                inquiry.named_share = _span(boxes[tower], frame)
            else:
                # A name is withdrawn when the evidence turns, not when it merely wavers.
                ready = seconds - tower.first.pts_seconds >= _UNKNOWN_AFTER_SECONDS and not any(
                    c.tower_id == tower.tower_id and c.confidence > 0.5 for c in verdict.candidates
                )
            if not (ready or self._still):
                continue
            fresh = verdict.tower_id and not tower.announced
            if fresh and (earlier := self._ledger.rejoin(tower, verdict.tower_id)):
                self._inquiries[earlier] = inquiry
            elif not tower.announced or verdict.tower_id != tower.tower_id:
                events.append(self._announce(tower, verdict))
        return events

    def conclude(self, tower: Pass) -> list[Event]:
        """A tower that left before its identity settled is announced as unknown."""
        if tower.announced or tower not in self._inquiries:
            return []
        belief = self._inquiries[tower].belief
        return [self._announce(tower, belief.verdict(taken=[belief.verdict().tower_id]))]

    def _ask(self, frame: Frame, inquiries: list[_Inquiry], boxes: list[Boxes]) -> None:
        picture, pose = frame.picture, frame.pose
        for inquiry in inquiries:
            inquiry.asked_seconds = frame.moment.pts_seconds
        if self._gallery.is_empty():
            return
        vectors = self._vision.embed([self._vision.tower_crop(picture, xyxy) for xyxy in boxes])
        for inquiry, xyxy, vector in zip(inquiries, boxes, vectors, strict=True):
            sighting = locate(pose, xyxy, picture.width, picture.height) if pose else None
            matches = self._gallery.search(vector, sighting)
            inquiry.places |= {m.tower_id: m.place.position for m in matches if m.place}
            inquiry.belief.add(weigh(matches, pose, sighting, self._calibration))

    def _announce(self, tower: Pass, verdict: Verdict) -> Event:
        tower.tower_id, tower.announced = verdict.tower_id, True
        inquiry = self._inquiries[tower]
        tower.place, tower.nearest_m = inquiry.places.get(verdict.tower_id), math.inf
        detail = TowerIdentified(
            tower.pass_id,
            verdict.tower_id,
            verdict.confidence,
            Box.of(inquiry.xyxy),
            verdict.candidates,
            verdict.basis,
            max(tower.types, key=tower.types.__getitem__, default=""),
        )
        return Event(inquiry.moment, detail)


def _span(xyxy: Boxes, frame: Frame) -> float:
    return float(sides(xyxy).max() / frame.picture.width)
