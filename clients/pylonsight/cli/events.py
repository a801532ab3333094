"""Events as people read them, and their evidence as files."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

import click

from pylonsight.cli.output import clock, count, print_json, say
from pylonsight_proto.v1.events_pb2 import (
    DefectFound,
    PatrolEvent,
    PlaceOnTower,
    PlanProgress,
    Status,
    TowerIdentified,
    TowerPassed,
)

evidence_option = click.option(
    "--evidence",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Save each defect's photo in this folder, as <defect id>.jpg.",
)


def _identity(tower: TowerIdentified) -> str:
    noun = f"{tower.tower_type} tower".lstrip()
    if name := tower.tower_id or tower.provisional_id:
        noun = noun if tower.tower_id else f"unregistered {noun}"
        return f"{noun} {name} ({tower.confidence:.0%}, by {', '.join(tower.basis)})"
    likely = [
        f"{c.tower_id or c.provisional_id} {c.confidence:.0%}"
        for c in tower.candidates
        if c.confidence >= 0.1
    ]
    brief = "too few views: " * any(c.confidence >= 0.9 for c in tower.candidates)
    return f"unknown {noun}" + (f" ({brief}perhaps {', '.join(likely)})" if likely else "")


def place_in_words(place: PlaceOnTower) -> str:
    height = f"{place.height_share:.0%} of the way up" if place.HasField("height_share") else ""
    height = f"{place.height_m:.0f} m up" if place.HasField("height_m") else height
    side = place.side and f"from {'' if place.side == 'above' else 'the '}{place.side}"
    return ", ".join(
        filter(None, (height, f"{place.across} {side or 'as seen'}" if place.across else side))
    )


def _defect(defect: DefectFound) -> str:
    name = defect.tower_id or defect.provisional_id
    parts = [
        f"DEFECT {defect.kind} ({defect.severity}, score {defect.confidence:.2f})",
        f"on tower {name}" if name else "tower unknown",
        place_in_words(defect.place),
        "SEEN BEFORE" if defect.first_defect_id else "",
    ]
    if defect.HasField("position") and not name:
        parts.append(f"seen from {defect.position.latitude:.6f}, {defect.position.longitude:.6f}")
    return f"{', '.join(filter(None, parts))} [{defect.defect_id}]"


def _listed(names: Sequence[str], most: int = 20) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")


def _pass(passed: TowerPassed) -> str:
    strings = f"{passed.strings_inspected} of {count(passed.strings_seen, 'string')}"
    found = count(len(passed.defect_ids), "defect")
    if passed.classes_checked:
        outcome = f"{strings} inspected, {found}"
    elif passed.strings_inspected:
        outcome = f"PARTLY INSPECTED, {strings}, {found} there"
    elif passed.strings_seen:
        outcome = (
            f"NOT INSPECTED, {count(passed.strings_seen, 'string')} too small, blurred or brief"
        )
    else:
        outcome = "NOT INSPECTED, no insulator string seen"
    if passed.defects_not_seen:
        outcome += f"; {count(len(passed.defects_not_seen), 'earlier defect')} not seen again"
    return f"passed {passed.tower_id or passed.provisional_id or 'unknown tower'}: {outcome}"


class EventPrinter:
    """Prints each event, and keeps what a summary needs."""

    def __init__(self, as_json: bool, evidence: Path | None, names_flights: bool = False) -> None:
        self._as_json, self._evidence, self._names_flights = as_json, evidence, names_flights
        if evidence:
            evidence.mkdir(parents=True, exist_ok=True)
        self._names: dict[str, str] = {}
        self._unregistered: set[str] = set()
        self._defects: dict[str, str] = {}
        self._inspected: dict[str, bool] = {}
        self._checked: set[str] = set()

    def show(self, event: PatrolEvent) -> None:
        text, colour = "", None
        match event.WhichOneof("detail"):
            case "tower_identified":
                tower = event.tower_identified
                self._names[tower.pass_id] = tower.tower_id or tower.provisional_id
                self._unregistered.add(tower.provisional_id)
                text = _identity(tower)
                colour = "green" if tower.tower_id else None
            case "defect_found":
                defect = event.defect_found
                self._defects[defect.defect_id] = defect.kind
                text, colour = _defect(defect), "red"
                if self._evidence:
                    name = f"{quote(defect.defect_id, safe='')}.jpg"
                    (self._evidence / name).write_bytes(defect.evidence.jpeg)
            case "tower_passed":
                passed = event.tower_passed
                self._names.setdefault(passed.pass_id, passed.tower_id or passed.provisional_id)
                self._unregistered.add(passed.provisional_id)
                self._inspected[passed.pass_id] = bool(passed.classes_checked)
                self._checked.update(passed.classes_checked)
                text, colour = _pass(passed), None if passed.classes_checked else "yellow"
        if self._as_json:
            print_json(event)
        elif text:
            text = f"correction: {text}" if event.supersedes else text
            flight = f"{event.flight_id}  " if self._names_flights else ""
            say(f"{flight}{event.frame_name or clock(event.pts_seconds)}  {text}", colour)

    def summarise(self, flight_id: str, plan: PlanProgress, status: Status | None = None) -> None:
        if self._as_json:
            return
        named = sorted({*self._names.values()} - self._unregistered - {""})
        new = sorted({*self._names.values()} & self._unregistered - {""})
        unknown = sum(not name for name in self._names.values())
        kinds = ", ".join(
            f"{n} {kind}" for kind, n in Counter(self._defects.values()).most_common()
        )
        say("")
        say(f"Flight {flight_id}")
        if status:
            say(
                f"  Frames   {status.frames_received} received, {status.frames_analysed} analysed, "
                f"{status.frames_shed} shed, {status.frames_damaged} damaged"
                + f"; {status.backfill_frames_done} backfilled"
                * bool(status.backfill_frames_done)
            )
        told = [f"{len(named)} named" + (f" ({_listed(named)})" if named else "")]
        told += [f"{len(new)} in no register ({_listed(new)})"] if new else []
        say(f"  Towers   {'; '.join(told)}; {count(unknown, 'sighting')} unknown")
        checked = f" for {', '.join(sorted(self._checked))}" if self._checked else ""
        done, undone = (list(self._inspected.values()).count(flag) for flag in (True, False))
        say(f"  Passes   {done} inspected{checked}; {undone} not inspected, or only in part")
        say(f"  Defects  {kinds or 'none found'}")
        if plan.towers:
            missed, uninspected = plan.missed_tower_ids, plan.uninspected_tower_ids
            told = [f"{plan.towers - len(missed)} of {count(plan.towers, 'tower')} passed"]
            told += [f"MISSED, or seen only from afar: {_listed(missed)}"] if missed else []
            told += [f"not inspected in full: {_listed(uninspected)}"] if uninspected else []
            say(f"  Plan     {'; '.join(told)}", "yellow" if told[1:] else None)
