"""Events as people read them, and their evidence as files."""

from collections import Counter
from pathlib import Path
from urllib.parse import quote

import click

from pylonsight.cli.output import clock, count, print_json, say
from pylonsight_proto.v1.events_pb2 import (
    DefectFound,
    PatrolEvent,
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
    if tower.tower_id:
        return f"{noun} {tower.tower_id} ({tower.confidence:.0%}, by {', '.join(tower.basis)})"
    likely = [f"{c.tower_id} {c.confidence:.0%}" for c in tower.candidates if c.confidence >= 0.1]
    return f"unknown {noun}" + (f" (perhaps {', '.join(likely)})" if likely else "")


def _defect(defect: DefectFound) -> str:
    tower = f"on tower {defect.tower_id}" if defect.tower_id else "tower unknown"
    text = f"DEFECT {defect.kind} ({defect.severity}, score {defect.confidence:.2f}), {tower}"
    if defect.HasField("position"):
        text += f", seen from {defect.position.latitude:.6f}, {defect.position.longitude:.6f}"
    return f"{text} [{defect.defect_id}]"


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
    return f"passed {passed.tower_id or 'unknown tower'}: {outcome}"


class EventPrinter:
    """Prints each event, and keeps what a summary needs."""

    def __init__(self, as_json: bool, evidence: Path | None) -> None:
        self._as_json, self._evidence = as_json, evidence
        if evidence:
            evidence.mkdir(parents=True, exist_ok=True)
        self._names: dict[str, str] = {}
        self._defects: Counter[str] = Counter()
        self._passes_inspected: Counter[bool] = Counter()
        self._checked: set[str] = set()

    def show(self, event: PatrolEvent) -> None:
        text, colour = "", None
        match event.WhichOneof("detail"):
            case "tower_identified":
                tower = event.tower_identified
                self._names[tower.pass_id] = tower.tower_id
                text = ("correction: " if event.supersedes else "") + _identity(tower)
                colour = "green" if tower.tower_id else None
            case "defect_found":
                defect = event.defect_found
                self._defects[defect.kind] += 1
                text, colour = _defect(defect), "red"
                if self._evidence:
                    name = f"{quote(defect.defect_id, safe='')}.jpg"
                    (self._evidence / name).write_bytes(defect.evidence.jpeg)
            case "tower_passed":
                passed = event.tower_passed
                self._passes_inspected[bool(passed.classes_checked)] += 1
                self._checked.update(passed.classes_checked)
                text, colour = _pass(passed), None if passed.classes_checked else "yellow"
        if self._as_json:
            print_json(event)
        elif text:
            say(f"{event.frame_name or clock(event.pts_seconds)}  {text}", colour)

    def summarise(self, flight_id: str, status: Status | None = None) -> None:
        if self._as_json:
            return
        named = sorted(set(self._names.values()) - {""})
        unknown = sum(not name for name in self._names.values())
        kinds = ", ".join(f"{n} {kind}" for kind, n in self._defects.most_common())
        say("")
        say(f"Flight {flight_id}")
        if status:
            say(
                f"  Frames   {status.frames_received} received, {status.frames_analysed} analysed, "
                f"{status.frames_shed} shed, {status.frames_damaged} damaged"
            )
        listed = f" ({', '.join(named)})" if 0 < len(named) <= 20 else ""
        say(f"  Towers   {len(named)} named{listed}; {count(unknown, 'sighting')} unknown")
        checked = f" for {', '.join(sorted(self._checked))}" if self._checked else ""
        done, undone = self._passes_inspected[True], self._passes_inspected[False]
        say(f"  Passes   {done} inspected{checked}; {undone} not inspected, or only in part")
        say(f"  Defects  {kinds or 'none found'}")
