"""From a register's file to towers, with every doubtful row named."""

import math
import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from pylonsight.errors import SourceError
from pylonsight.registers import maps
from pylonsight.registers.columns import register_columns
from pylonsight.registers.positions import Positions
from pylonsight.tables import Columns, Row, read_table
from pylonsight_proto import MAX_TOWERS
from pylonsight_proto.v1.gallery_pb2 import Tower
from pylonsight_proto.v1.geometry_pb2 import Position

_MAPS = {
    **dict.fromkeys((".geojson", ".json"), maps.read_geojson),
    **dict.fromkeys((".kml", ".kmz"), maps.read_kml),
}
_METRES = {"ft": 0.3048, "feet": 0.3048, "yd": 0.9144, "cm": 0.01, "mm": 0.001, "m": 1}
_UNIT = re.compile(rf"({'|'.join(_METRES)})\W*$")
_SPOILT = re.compile(r"\d[.,]\d+E\+\d+|#(N/A|[A-Z/0]+[!?])|NULL|[-\d]{10} [:\d]{8}")
"""What a spreadsheet makes of an id: a rounded number, an error or a date."""
_NO_VALUE = {"-", "?", "0", "n/a", "na", "null", "none", "unknown"}


@dataclass
class Register:
    towers: list[Tower] = field(default_factory=list)
    """All but the suspect rows."""
    suspects: list[str] = field(default_factory=list)
    """What is wrong with each of those, and where."""
    remarks: list[str] = field(default_factory=list)
    columns: dict[str, str] = field(default_factory=dict)
    """The heading that was taken for each column."""
    unused: list[str] = field(default_factory=list)
    """The other headings, and sheets with no header."""


def _text(row: Row, column: str) -> str:
    text = " ".join(row.cells.get(column, "").split())
    if "\n" in row.cells.get(column, ""):
        raise row.fault(column, "one line of text; a quote may be left open")
    if len(text) > 128 or not text.isprintable():
        raise row.fault(column, "at most 128 printable characters")
    return text


def _metres(row: Row, column: str, low: float, high: float) -> float | None:
    """In the unit that the cell, or else its heading, ends with."""
    text = row.cells.get(column, "-").lower()
    if text in _NO_VALUE:
        return None
    unit = _UNIT.search(text) or _UNIT.search(row.headings[column].lower())
    metres = row.number(column, unit[1] if unit else "") * _METRES[unit[1] if unit else "m"]
    if metres and not low <= metres <= high:
        raise row.fault(column, f"from {low:g} to {high:g} metres")
    return metres or None


def _tower(row: Row, positions: Positions, qualify: bool) -> Tower:
    tower_id, line = _text(row, "tower_id"), _text(row, "line")
    if not tower_id or _SPOILT.fullmatch(tower_id):
        raise row.fault("tower_id", "the tower's id, as text")
    if qualify and not line:
        raise row.fault("line", "the line, which is to be part of the id")
    tower = Tower(
        tower_id=f"{line}/{tower_id}" if qualify else tower_id,
        line=line,
        tower_type=_text(row, "tower_type"),
        height_m=_metres(row, "height_m", 1, 500),
        position_error_m=_metres(row, "position_error_m", 0, 1000),
    )
    if degrees := positions.of(row):
        latitude, longitude = degrees
        where = f"{row.path}, {row.where}: tower {tower_id} is at {latitude:g}, {longitude:g}"
        if not (latitude or longitude):
            raise SourceError(f"{where}, which is no position")
        if not (abs(latitude) <= 90 and abs(longitude) <= 180):
            swapped = abs(longitude) <= 90 and abs(latitude) <= 180
            raise SourceError(
                f"{where}, " + ("with its axes swapped" if swapped else "off the map")
            )
        tower.position.CopyFrom(Position(latitude=latitude, longitude=longitude))
    elif "provisional_id" not in row.headings:  # An export lists towers that have only photos.
        raise SourceError(f"{row.path}, {row.where}: tower {tower_id} has no position")
    return tower


def _strays(towers: list[Tower]) -> Iterator[tuple[str, str]]:
    """Those that stand apart, each with the slip that would put it among many more, if one does."""
    placed = [
        (t.tower_id, t.position.latitude, t.position.longitude)
        for t in towers
        if t.HasField("position")
    ]
    counts = Counter((math.floor(a), math.floor(b)) for _, a, b in placed)

    @cache
    def around(a: int, b: int) -> int:
        return sum(counts[a + i, b + j] for i in (-1, 0, 1) for j in (-1, 0, 1))

    for tower_id, a, b in placed:
        company = around(math.floor(a), math.floor(b))
        slips = ("its axes swapped", b, a), ("a sign lost", -a, b), ("a sign lost", a, -b)
        for slip, c, d in slips:
            if abs(a - c) + abs(b - d) > 6 and around(math.floor(c), math.floor(d)) > company:
                yield tower_id, slip
                break
        else:
            if company == 1 and len(placed) > 3:
                yield tower_id, ""


def _rows(path: Path, columns: Columns, register: Register) -> tuple[Iterator[Row], str]:
    """With the coordinate system that the file itself names."""
    if path.suffix.lower() not in _MAPS:
        return read_table(path, columns), ""
    found = _MAPS[path.suffix.lower()](path)
    if found.others:
        register.remarks.append(f"lines and areas were left out: {found.others}")
    return found.rows(path, columns), found.crs


def read_register(
    path: str | os.PathLike[str],
    *,
    crs: str = "",
    columns: Mapping[str, str] | None = None,
    qualify: bool = False,
) -> Register:
    """CSV, XLSX, GeoJSON, KML or KMZ. `qualify` makes each id "<line>/<id>"."""
    path, known = Path(path), register_columns(columns or {})
    register = Register()
    rows, own_crs = _rows(path, known, register)
    positions, doubted, provisional = Positions(crs or own_crs), set(), 0
    read: dict[str, tuple[Row, Tower]] = {}
    for number, row in enumerate(rows, 1):
        if number > MAX_TOWERS:
            raise SourceError(f"{path} is over the limit of {MAX_TOWERS:,} towers")
        if "provisional_id" in row.cells and "tower_id" not in row.cells:
            provisional += 1
            continue
        try:
            tower = _tower(row, positions, qualify)
        except SourceError as error:
            register.suspects.append(str(error))
            continue
        first, earlier = read.setdefault(tower.tower_id, (row, tower))
        told = f"{path}, {row.where}: tower {tower.tower_id}"
        if tower != earlier:
            doubted.add(tower.tower_id)
            hint = ", on another line: see --qualify" if tower.line != earlier.line else ""
            hint = hint or f". Ids are read from {row.headings.get('tower_id', 'names')!r}"
            register.suspects.append(f"{told} is repeated from {first.where}, and differs{hint}")
        elif first is not row:
            register.remarks.append(f"{told} is repeated from {first.where}")
    if lacking := [h for name, h in (columns or {}).items() if name not in known.used]:
        raise SourceError(f"{path} has no column or property called {lacking[0]!r}")
    for tower_id, slip in _strays([tower for _, tower in read.values()]):
        told = f"{path}, {read[tower_id][0].where}: tower {tower_id} is far from the others"
        if slip:
            doubted.add(tower_id)
            register.suspects.append(f"{told}, as if written with {slip}")
        else:
            register.remarks.append(told)
    register.towers = [tower for name, (_, tower) in read.items() if name not in doubted]
    register.columns, register.unused = known.used, [*dict.fromkeys(filter(None, known.unused))]
    if 0 < (lineless := sum(not tower.line for tower in register.towers)) < len(register.towers):
        register.remarks.append(f"towers with no line, as under a merged cell: {lineless}")
    if provisional:
        register.remarks.append(f"provisional towers were left as they are: {provisional}")
    if not (register.towers or register.suspects):
        raise SourceError(f"{path} lists no tower")
    return register
