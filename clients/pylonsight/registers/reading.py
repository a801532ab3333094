"""From a register's file to towers, with every doubtful row named."""

import math
import os
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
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
_METRES_PER_FOOT = 0.3048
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


def _text(row: Row, column: str) -> str:
    text = " ".join(row.cells.get(column, "").split())
    if len(text) > 128 or not text.isprintable():
        raise row.fault(column, "at most 128 printable characters")
    return text


def _metres(row: Row, column: str, low: float, high: float) -> float | None:
    text = row.cells.get(column, "-").lower()
    if text in _NO_VALUE:
        return None
    feet = column.endswith("_ft") or text.endswith("ft")
    metres = row.number(column, "ft" if feet else "m") * (_METRES_PER_FOOT if feet else 1)
    if metres and not low <= metres <= high:
        raise row.fault(column, f"from {low:g} to {high:g} metres")
    return metres or None


def _tower(row: Row, positions: Positions, qualify: bool) -> Tower:
    tower_id, line = _text(row, "tower_id"), _text(row, "line")
    if not tower_id:
        raise row.fault("tower_id", "the tower's id")
    tower = Tower(
        tower_id=f"{line}/{tower_id}" if qualify and line else tower_id,
        line=line,
        tower_type=_text(row, "tower_type"),
        height_m=_metres(row, "height_m", 1, 500) or _metres(row, "height_ft", 1, 500),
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
    return tower


def _swapped(towers: list[Tower]) -> set[str]:
    """Those that stand apart, and would stand among many more with their axes the other way."""
    squares = {
        t.tower_id: (math.floor(t.position.latitude), math.floor(t.position.longitude))
        for t in towers
        if t.HasField("position")
    }
    counts = Counter(squares.values())

    def around(a: int, b: int) -> int:
        return sum(counts[a + i, b + j] for i in (-1, 0, 1) for j in (-1, 0, 1))

    odd = {(a, b) for a, b in counts if abs(a - b) > 2 and around(b, a) > around(a, b)}
    return {tower_id for tower_id, square in squares.items() if square in odd}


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
    register = Register(columns=known.used)
    rows, own_crs = _rows(path, known, register)
    positions, doubted = Positions(crs or own_crs), set()
    read: dict[str, tuple[Row, Tower]] = {}
    for number, row in enumerate(rows, 1):
        if number > MAX_TOWERS:
            raise SourceError(f"{path} is over the limit of {MAX_TOWERS:,} towers")
        if "provisional_id" in row.cells and "tower_id" not in row.cells:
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
            register.suspects.append(f"{told} is repeated from {first.where}, and differs{hint}")
        elif first is not row:
            register.remarks.append(f"{told} is repeated from {first.where}")
        elif not tower.HasField("position"):
            register.remarks.append(f"{told} has no position")
    if lacking := [h for name, h in (columns or {}).items() if name not in known.used]:
        raise SourceError(f"{path} has no column or property called {lacking[0]!r}")
    for tower_id in sorted(_swapped([tower for _, tower in read.values()])):
        doubted.add(tower_id)
        where = f"{path}, {read[tower_id][0].where}: tower {tower_id}"
        register.suspects.append(f"{where} is far from the others, with its axes swapped")
    register.towers = [tower for name, (_, tower) in read.items() if name not in doubted]
    if not (register.towers or register.suspects):
        raise SourceError(f"{path} lists no tower")
    return register
