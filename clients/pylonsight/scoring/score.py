"""Matching events to the truth."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from pylonsight.scoring.truth import TOWER, Sighting, Thing, Truth
from pylonsight_proto.v1.events_pb2 import PatrolEvent
from pylonsight_proto.v1.geometry_pb2 import Box

LEAST_DEFECT_PX = 24
SLACK_SECONDS = 5.0
TOWER_RESULTS = ("right", "wrong", "missed", "corrected")
DEFECT_RESULTS = ("found", "missed", "repeated", "false", "misplaced", "extra")


@dataclass(frozen=True)
class Outcome:
    result: str
    """One of TOWER_RESULTS or DEFECT_RESULTS."""
    kind: str
    truth: str = ""
    """What was really there."""
    said: str = ""
    """The tower that the event named."""
    sequence: int | None = None
    pts_seconds: float | None = None
    frame_name: str = ""
    delay_seconds: float | None = None
    """Of video, from when the thing could first be seen until the server had decided."""


@dataclass
class Score:
    outcomes: list[Outcome] = field(default_factory=list)

    def _counts(self, results: tuple[str, ...], towers: bool) -> dict[str, int]:
        counts = Counter(o.result for o in self.outcomes if (o.kind == TOWER) == towers)
        return {result: counts[result] for result in results}

    @property
    def towers(self) -> dict[str, int]:
        return self._counts(TOWER_RESULTS, towers=True)

    @property
    def defects(self) -> dict[str, int]:
        return self._counts(DEFECT_RESULTS, towers=False)

    def add(
        self,
        result: str,
        event: PatrolEvent,
        said: str,
        thing: Thing | None,
        due: Sighting | None = None,
    ) -> None:
        delay = None
        if due and due.start is not None and event.HasField("decided_pts_seconds"):
            delay = round(max(event.decided_pts_seconds - due.start, 0), 2)
        self.outcomes.append(
            Outcome(
                result,
                thing.kind if thing else event.defect_found.kind or TOWER,
                thing.name if thing else "",
                said,
                event.sequence,
                event.pts_seconds,
                event.frame_name,
                delay,
            )
        )


def _shared(a: Box, b: Box) -> float:
    width = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    return max(width, 0) * max(min(a.y + a.height, b.y + b.height) - max(a.y, b.y), 0)


def _iou(a: Box, b: Box) -> float:
    return _shared(a, b) / max(a.width * a.height + b.width * b.height - _shared(a, b), 1e-9)


def _offset(found: Box, true: Box) -> float:
    """Between centres; under 1 is a hit. A crew needs the right disc, not a tight box."""
    margin = 0.3 * max(true.width, true.height)
    return max(
        abs(2 * (found.x - true.x) + found.width - true.width) / (true.width + margin + 1e-9),
        abs(2 * (found.y - true.y) + found.height - true.height) / (true.height + margin + 1e-9),
    )


def _tower_of(event: PatrolEvent, truth: Truth, slack: float) -> Thing | None:
    """The tower in the event's box. The named one has the benefit of any doubt."""
    said, fits = event.tower_identified, []
    for thing in truth.things:
        if thing.kind == TOWER and (seen := truth.at(thing, event, slack)):
            named, (gap, box) = thing.tower_id == said.tower_id, seen
            if box is not None:
                fits.append((_iou(box, said.box) * (1 + named), thing))
            elif named or gap < slack:
                fits.append((1.0 if named else 0.2 / (1 + gap), thing))
    fit, thing_found = max(fits, key=lambda pair: pair[0], default=(0, None))
    return thing_found if fit > 0.05 else None


def _score_towers(
    events: list[PatrolEvent], truth: Truth, slack: float, result: Score
) -> set[Thing]:
    superseded, named = {event.supersedes for event in events}, set()
    for event in events:
        if said := event.tower_identified.tower_id:
            thing = _tower_of(event, truth, slack)
            if not thing or thing.tower_id != said:
                result.add(
                    "corrected" if event.sequence in superseded else "wrong", event, said, thing
                )
            elif thing not in named and event.sequence not in superseded:
                named.add(thing)
                due = thing.due(0)
                result.add("right", event, said, thing, due)
    return named


def _family(kind: str) -> str:
    """Whether a disc is broken or missing is a matter of opinion."""
    return "disc" if kind.startswith("disc_") else kind


def _defects_at(event: PatrolEvent, tower_id: str, truth: Truth, slack: float) -> list[Thing]:
    """What the event may be about, likeliest first."""
    said, fits = event.defect_found, []
    for thing in truth.things:
        if _family(thing.kind) == _family(said.kind) and (seen := truth.at(thing, event, slack)):
            gap, box = seen
            if box is not None:
                fits.append((_offset(said.box, box), thing))
            elif gap < slack or thing.tower_id == tower_id or not thing.tower_id:
                fits.append(((gap / (slack + 1) + (thing.tower_id != tower_id)) / 2, thing))
    return [thing for fit, thing in sorted(fits, key=lambda pair: pair[0]) if fit < 1]


def _score_defects(
    events: list[PatrolEvent], truth: Truth, slack: float, least_px: float, result: Score
) -> set[Thing]:
    names = {e.tower_passed.pass_id: e.tower_passed.tower_id for e in events}
    reports: dict[str, list[PatrolEvent]] = {}
    for event in events:
        if event.HasField("defect_found"):
            reports.setdefault(event.defect_found.defect_id, []).append(event)
    found = set()
    for first, *corrections in reports.values():
        last = [first, *corrections][-1].defect_found
        said = names.get(last.pass_id, last.tower_id)
        likely = _defects_at(first, said, truth, slack)
        if thing := next((thing for thing in likely if thing not in found), None):
            found.add(thing)
            due = thing.due(least_px)
            result.add("found" if due else "extra", first, said, thing, due)
            if said and thing.tower_id and said != thing.tower_id:
                result.add("misplaced", first, said, thing)
        else:
            result.add(
                "repeated" if likely else "false", first, said, likely[0] if likely else None
            )
    return found


def score(
    events: Iterable[PatrolEvent],
    truth: Truth,
    *,
    least_defect_px: float = LEAST_DEFECT_PX,
    slack_seconds: float = SLACK_SECONDS,
) -> Score:
    """`events` are those of one video, or of photos.

    A defect whose box never reaches `least_defect_px` cannot be missed. A time in the truth may be
    out by `slack_seconds`, unless the truth has boxes frame by frame.
    """
    stored, result = [event for event in events if event.sequence], Score()
    found = _score_towers(stored, truth, slack_seconds, result)
    found |= _score_defects(stored, truth, slack_seconds, least_defect_px, result)
    for thing in truth.things:
        due = thing.due(0 if thing.kind == TOWER else least_defect_px)
        if due and thing not in found and (thing.tower_id or thing.kind != TOWER):
            result.outcomes.append(
                Outcome("missed", thing.kind, thing.name, "", None, due.start, due.frame_name)
            )
    result.outcomes.sort(key=lambda o: math.inf if o.pts_seconds is None else o.pts_seconds)
    return result
