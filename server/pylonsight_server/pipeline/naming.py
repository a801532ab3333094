"""When to ask about a tower, and when to tell the client its name, or another."""

from collections.abc import Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

from pylonsight_models.arrays import Boxes
from pylonsight_models.detections import areas
from pylonsight_server.events import Box, Candidate, Event, TowerIdentified
from pylonsight_server.geo import is_close_up, is_whole
from pylonsight_server.ingest.frames import Frame
from pylonsight_server.pipeline.identity import (
    DISTANT_CONFIDENCE,
    PHOTO_CONFIDENCE,
    UNPLACED_PHOTO_CONFIDENCE,
    VIDEO_CONFIDENCE,
    Verdict,
    assign,
)
from pylonsight_server.pipeline.inquiry import Inquirer, Inquiry, followed
from pylonsight_server.pipeline.learning import Album, Learner
from pylonsight_server.pipeline.ledger import Ledger
from pylonsight_server.pipeline.passes import Pass
from pylonsight_server.pipeline.reporting import Reporter
from pylonsight_server.pipeline.route import Route, Stop

_FRAMES_TO_SETTLE = 2
_FRAMES_FOR_A_STOP = 3
_EAGER_ASKS = 12
_UNKNOWN_AFTER_SECONDS = 1.5
_MOST_ASKED_PER_FRAME = 4
_MOST_IN_VIEW = 9
_DISTANT_SHARE = 0.3
"""Of the frame's height."""
_SLIPPED = 0.02
"""A track has slid on to another tower if a whole view gives its own no more chance than this."""


class Namer:
    """One for each stream: what one tower teaches serves the next, even across a cut."""

    def __init__(
        self,
        inquirer: Inquirer,
        route: Route,
        reporter: Reporter,
        learner: Learner | None,
        still: bool,
    ) -> None:
        self._inquirer, self._route, self._reporter = inquirer, route, reporter
        self._learner, self._still, self.whose = learner, still, inquirer.whose
        self._inquiries: WeakKeyDictionary[Pass, Inquiry] = WeakKeyDictionary()

    def step(
        self, frame: Frame, visible: Sequence[tuple[Pass, Boxes]], ledger: Ledger
    ) -> list[Event]:
        """`visible` is the towers detected in this frame."""
        self._inquirer.follow(frame)
        visible = sorted(visible, key=lambda pair: -areas(pair[1]).item())
        due: dict[int, Inquiry] = {}
        boxes = [xyxy for _, xyxy in visible]
        ahead = followed(boxes, frame) if boxes and not frame.pose else None
        for i, (tower, xyxy) in enumerate(visible):
            if tower not in self._inquiries:
                close = is_close_up(xyxy, frame.picture.height)
                self._inquiries[tower] = Inquiry(frame.moment, xyxy, close)
            inquiry = self._inquiries[tower]
            if tower.announced or areas(xyxy) >= areas(inquiry.xyxy):
                inquiry.moment, inquiry.xyxy = frame.moment, xyxy
            room = len(due) < _MOST_ASKED_PER_FRAME and i < _MOST_IN_VIEW
            # A whole view may last only a second, and the order of towers needs several.
            brief = i == ahead and not inquiry.placed and len(inquiry.views) < _FRAMES_FOR_A_STOP
            if self._still or (room and (brief or self._is_due(frame, tower, xyxy))):
                due[i] = inquiry
        if not due:
            return []
        self._inquirer.ask(frame, boxes[: max(_MOST_IN_VIEW, len(due))], due)
        for i, inquiry in list(due.items()):
            tower, xyxy = visible[i]
            settled = tower.name and tower.name == inquiry.sure_of
            whole = frame.pose and is_whole(xyxy, frame.picture.height)
            slipped = inquiry.latest.get(tower.name, 0) < _SLIPPED or inquiry.denies(tower.name)
            if settled and whole and slipped:
                ledger.split(tower)
                del due[i]
        taken = {tower.name for i, (tower, _) in enumerate(visible) if i not in due} - {""}
        verdicts = assign([self._verdict(inquiry) for inquiry in due.values()], taken)
        events = []
        for i, verdict in zip(due, verdicts, strict=True):
            events += self._consider(visible[i][0], verdict, frame.moment.pts_seconds, ledger)
        if not self._still and [i for i in due if self._note_stop(visible[i][0])]:
            events += self._reorder(ledger)
        return events

    def _verdict(self, inquiry: Inquiry) -> Verdict:
        least = PHOTO_CONFIDENCE if inquiry.placed else UNPLACED_PHOTO_CONFIDENCE
        if not self._still:
            distant = inquiry.placed and inquiry.tallest < _DISTANT_SHARE
            least = DISTANT_CONFIDENCE if distant else VIDEO_CONFIDENCE
        return inquiry.belief.verdict(least)

    def _is_due(self, frame: Frame, tower: Pass, xyxy: Boxes) -> bool:
        inquiry = self._inquiries[tower]
        # A close-up says little about which tower it shows.
        if (
            is_close_up(xyxy, frame.picture.height)
            and tower.name
            and (inquiry.sure_of or inquiry.views)
        ):
            return False
        eager = inquiry.asks < _EAGER_ASKS and not (tower.name and inquiry.sure_of)
        doubted = bool(inquiry.sure_of) and inquiry.latest.get(tower.name, 1) < VIDEO_CONFIDENCE
        waited_seconds = frame.moment.pts_seconds - inquiry.asked_seconds
        return waited_seconds >= (0.3 if eager or doubted else 0.8)

    def _consider(
        self, tower: Pass, verdict: Verdict, seconds: float, ledger: Ledger
    ) -> list[Event]:
        inquiry = self._inquiries[tower]
        if tower.by_order and not inquiry.placed:
            return []
        if verdict.tower:
            # Towers that stand together share their surroundings, and so their looks.
            steady = max(len(inquiry.views), inquiry.alone) >= _FRAMES_FOR_A_STOP
            ready = len(inquiry.belief) >= _FRAMES_TO_SETTLE and (steady or bool(inquiry.placed))
            # The tracks of towers that overlap swap boxes, and the event shows this frame's.
            ready &= not inquiry.denies(verdict.name)
        else:
            # A name is withdrawn when the evidence turns, not when it merely wavers.
            ready = seconds - tower.first.pts_seconds >= _UNKNOWN_AFTER_SECONDS
            ready &= verdict.chances.get(tower.name, 0) < 0.3
        if self._still:
            # An unknown tower waits for `conclude`, which may find it a provisional id.
            ready = bool(verdict.tower)
        return self._settle(tower, verdict, ledger) if ready else []

    def _settle(self, tower: Pass, verdict: Verdict, ledger: Ledger) -> list[Event]:
        fresh = verdict.tower and not tower.announced
        if fresh and (earlier := ledger.rejoin(tower, verdict.name)):
            old, new = self._inquiries[earlier], self._inquiries[tower]
            old.placed, old.unplaced = new.placed, new.unplaced
            return []
        return (
            self._announce(tower, verdict)
            if not tower.announced or verdict.name != tower.name
            else []
        )

    def _note_stop(self, tower: Pass) -> bool:
        """Whether the route has learnt anything."""
        inquiry = self._inquiries[tower]
        fixed = tower.tower if inquiry.placed and inquiry.leads >= _FRAMES_FOR_A_STOP else None
        if tower.joined or not (fixed or len(inquiry.views) >= _FRAMES_FOR_A_STOP):
            return False
        views = [] if fixed else list(inquiry.views)
        return self._route.add(Stop(tower, fixed, views, inquiry.began_close))

    def _reorder(self, ledger: Ledger) -> list[Event]:
        events = []
        for tower, likeliest, chances in self._route.guesses():
            verdict = self._verdict(self._inquiries[tower])
            chance = round(chances[likeliest.tower_id], 3)
            if self._inquiries[tower].placed:
                continue
            if chance >= VIDEO_CONFIDENCE and not ledger.in_view_with(tower, likeliest.tower_id):
                rest = [
                    c
                    for c in verdict.candidates
                    if likeliest.tower_id not in (c.tower_id, c.provisional_id)
                ]
                first = next(
                    (c for c in verdict.candidates if c not in rest),
                    Candidate(confidence=0, similarity=0, distance_m=None, **likeliest.ids),
                )
                candidates = [
                    replace(c, confidence=round(chances.get(c.tower_id or c.provisional_id, 0), 3))
                    for c in (first, *rest[:2])
                ]
                tower.by_order = True
                events += self._settle(
                    tower, Verdict(likeliest, chance, candidates, [*verdict.basis, "order"]), ledger
                )
            elif tower.by_order and chances.get(tower.name, 0) < 0.5:
                tower.by_order = False
                events += self._announce(tower, verdict.withheld())
        return events

    def conclude(self, tower: Pass) -> list[Event]:
        """The last word on a pass that has ended, and what the gallery can learn from it."""
        if tower not in self._inquiries:
            return []
        inquiry, events = self._inquiries[tower], []
        verdict, album = self._verdict(inquiry), inquiry.album
        inquiry.album, pictured = Album(), tower.name
        if inquiry.lesson and verdict.chances:
            likeliest = max(verdict.chances, key=verdict.chances.__getitem__)
            self._inquirer.surveyor.learn(likeliest, inquiry.lesson[1])
        if not tower.name and (adopted := self._adopt(verdict, album)):
            events = self._announce(tower, adopted)
        elif not tower.announced:
            events = self._announce(tower, verdict.withheld())
        if self._learner and tower.tower and (not pictured or pictured in album.sure_of):
            self._learner.remember(
                tower.tower, [s for name, s in album.snapshots if name == pictured]
            )
        return events

    def _adopt(self, verdict: Verdict, album: Album) -> Verdict | None:
        stranger = 1 - sum(verdict.chances.values())
        seen = len(album.sightings) >= (1 if self._still else _FRAMES_FOR_A_STOP)
        if (
            self._learner
            and seen
            and stranger >= 0.9
            and (new := self._learner.adopt(album.sightings))
        ):
            return Verdict(new, round(stranger, 3), verdict.candidates, ["position", "bearing"])
        return None

    def _announce(self, tower: Pass, verdict: Verdict) -> list[Event]:
        tower.name_as(verdict.tower)
        tower.announced, inquiry = True, self._inquiries[tower]
        moment, xyxy = (not inquiry.placed and inquiry.led) or (inquiry.moment, inquiry.xyxy)
        detail = TowerIdentified(
            pass_id=tower.pass_id,
            confidence=verdict.confidence,
            box=Box.of(xyxy),
            candidates=verdict.candidates,
            basis=verdict.basis,
            tower_type=max(tower.types, key=tower.types.__getitem__, default=""),
            **tower.ids,
        )
        return [Event(moment, detail, span=tower.span), *self._reporter.news(tower)]
