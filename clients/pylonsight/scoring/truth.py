"""Ground truth: which towers and defects a flight showed, when, and perhaps where in the frame."""

import bisect
import itertools
import os
import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from pylonsight.errors import SourceError
from pylonsight.tables import Columns, Row, read_table
from pylonsight_proto.v1.events_pb2 import PatrolEvent
from pylonsight_proto.v1.geometry_pb2 import Box

TOWER = "tower"
SOUND = frozenset(
    ("insulator", "damper", "grading_ring", "yoke_plate", "strain_clamp", "adjusting_plate")
) | {"pin_normal"}
"""Fittings that a file may list. They raise no event, so they are not scored."""
_COLUMNS = {
    "id": ("defect_id",),
    "kind": ("class", "defect", "defect_type", "label"),
    "tower_id": ("tower", "structure", "structure_id", "pylon"),
    "frame_name": ("photo", "image", "file", "file_name"),
    "seconds": ("time", "start", "from", "start_seconds", "start_time", "pts_seconds"),
    "end_seconds": ("end", "to", "until", "end_time"),
    "x": ("left",),
    "y": ("top",),
    "width": ("w",),
    "height": ("h",),
    "required": (),
}
_BOX = ("x", "y", "width", "height")
_ANSWERS = dict.fromkeys(("yes", "y", "true", "1"), True) | dict.fromkeys(
    ("no", "n", "false", "0"), False
)
_CLOCK = re.compile(r"(?:(\d{1,3}):)?(\d{1,4}):([0-5]?\d(?:[.,]\d+)?)")
_NEXT_FRAME_SECONDS = 0.5
_SAME_FRAME_SECONDS = 0.02


@dataclass(frozen=True)
class Sighting:
    frame_name: str
    start: float | None
    end: float | None
    box: Box | None
    required: bool
    """If not, finding the thing here is right, and overlooking it is not wrong."""


@dataclass(eq=False)
class Thing:
    name: str
    kind: str
    tower_id: str
    """Empty if it has none, or should stay unknown."""
    sightings: list[Sighting] = field(default_factory=list)

    @cached_property
    def timed(self) -> list[Sighting]:
        return sorted((s for s in self.sightings if s.start is not None), key=_start)

    def due(self, least_px: float) -> Sighting | None:
        """The first sighting at which it should have been found."""
        return next(
            (
                s
                for s in self.timed or self.sightings
                if s.required and (s.box is None or max(s.box.width, s.box.height) >= least_px)
            ),
            None,
        )


def _start(sighting: Sighting) -> float:
    return sighting.start or 0


@dataclass(frozen=True)
class Truth:
    things: list[Thing]

    @cached_property
    def frame_by_frame(self) -> bool:
        """Whether boxes follow things through the video, so that no box means not in view."""
        return any(
            a.box is not None and 0 < _start(b) - _start(a) <= _NEXT_FRAME_SECONDS
            for thing in self.things
            for a, b in itertools.pairwise(thing.timed)
        )

    def at(self, thing: Thing, event: PatrolEvent, slack: float) -> tuple[float, Box | None] | None:
        """If the thing may be in the event's frame: how many seconds off, and its box if known."""
        seconds = event.pts_seconds
        if self.frame_by_frame and thing.timed:
            number = bisect.bisect(thing.timed, seconds - _SAME_FRAME_SECONDS, key=_start)
            close = [s for s in thing.timed[number:][:1] if _gap(s, seconds) < _SAME_FRAME_SECONDS]
            return (0, close[0].box) if close else None
        fits = []
        for sighting in thing.sightings:
            if sighting.frame_name:
                if _same_photo(sighting.frame_name, event.frame_name):
                    fits.append((0.0, sighting.box))
            elif sighting.start is None:
                if sighting.required or not self.frame_by_frame:
                    fits.append((slack, None))
            elif (gap := _gap(sighting, seconds)) <= slack:
                fits.append((gap, sighting.box if gap < _SAME_FRAME_SECONDS else None))
        return min(fits, key=lambda fit: fit[0], default=None)


def _gap(sighting: Sighting, seconds: float) -> float:
    return max(_start(sighting) - seconds, seconds - (sighting.end or _start(sighting)), 0)


def _same_photo(written: str, sent: str) -> bool:
    """People leave out folders and extensions, and Windows does not keep to one case."""
    written, sent = (f"/{name.casefold()}".replace("\\", "/") for name in (written, sent))
    return written.endswith(sent) or any(
        name.endswith(written) for name in (sent, sent.rpartition(".")[0])
    )


def _seconds(row: Row, column: str) -> float | None:
    if column not in row.cells:
        return None
    if ":" not in row.cells[column]:
        return row.number(column)
    if not (clock := _CLOCK.fullmatch(row.cells[column])):
        raise row.fault(column, "the time into the video, as seconds, M:SS or H:MM:SS")
    return int(clock[1] or 0) * 3600 + int(clock[2]) * 60 + float(clock[3].replace(",", "."))


def _sighting(row: Row) -> Sighting:
    start, end = _seconds(row, "seconds"), _seconds(row, "end_seconds")
    if end is not None and (start is None or end < start):
        raise row.fault("end_seconds", "a time after the start")
    if (required := _ANSWERS.get(row.cells.get("required", "yes").casefold())) is None:
        raise row.fault("required", "yes or no")
    boxed = any(name in row.cells for name in _BOX)
    box = Box(**{name: row.number(name) for name in _BOX}) if boxed else None
    return Sighting(row.cells.get("frame_name", ""), start, end, box, required)


def read_truth(path: str | os.PathLike[str]) -> Truth:
    things: dict[tuple[str, str], Thing] = {}
    columns = Columns(
        _COLUMNS, lambda c: bool({"tower_id", "kind"} & c), "a tower_id or a kind column"
    )
    for row in read_table(Path(path), columns):
        kind = re.sub(r"[\s-]+", "_", row.cells.get("kind", TOWER).casefold())
        tower_id = row.cells.get("tower_id", "")
        if kind in SOUND:
            continue
        sighting = _sighting(row)
        if kind == TOWER and not tower_id and sighting.box is None:
            continue
        tower_id = "" if tower_id.casefold() == "unknown" else tower_id
        name = row.cells.get("id") or row.where
        if kind == TOWER and tower_id:
            name = f"{tower_id} in {sighting.frame_name}" if sighting.frame_name else tower_id
        things.setdefault((kind, name), Thing(name, kind, tower_id)).sightings.append(sighting)
    if not things:
        raise SourceError(f"{path} lists no tower and no defect")
    return Truth(list(things.values()))
