"""Towers as a file that `read_register`, spreadsheets and map programs can open."""

import io
import os
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path

from pylonsight.files import write_whole
from pylonsight_proto.sheets import as_csv, as_geojson, as_kml
from pylonsight_proto.v1.gallery_pb2 import Tower

type _Fields = dict[str, str | float | None]
_HEADER = (
    *("tower_id", "provisional_id", "line", "latitude", "longitude"),
    *("position_error_m", "height_m", "tower_type", "templates"),
)


def _fields(tower: Tower) -> _Fields:
    placed, numbers = tower.HasField("position"), ("position_error_m", "height_m")
    fields: _Fields = dict.fromkeys(_HEADER)
    fields |= {n: getattr(tower, n) for n in (*_HEADER[:3], "tower_type", "templates")}
    fields |= {n: getattr(tower.position, n) for n in ("latitude", "longitude") if placed}
    return fields | {n: round(getattr(tower, n), 2) for n in numbers if tower.HasField(n)}  # type: ignore[arg-type]


def _csv(rows: list[_Fields]) -> bytes:
    return as_csv(_HEADER, rows)


def _xlsx(rows: list[_Fields]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book, file = Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet("Towers")

    def inert(value: str | float | None) -> object:
        if not (isinstance(value, str) and value.startswith(("=", "#"))):
            return value
        cell = WriteOnlyCell(sheet, value)
        cell.data_type = "s"
        return cell

    for row in (_HEADER, *(row.values() for row in rows)):
        sheet.append(list(map(inert, row)))
    book.save(file)
    return file.getvalue()


def _kml(rows: list[_Fields]) -> bytes:
    return as_kml(rows, lambda row: row["tower_id"] or row["provisional_id"])


def _kmz(rows: list[_Fields]) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("doc.kml", _kml(rows))
    return file.getvalue()


_WRITERS: dict[str, Callable[[list[_Fields]], bytes]] = {
    ".csv": _csv,
    ".xlsx": _xlsx,
    ".geojson": as_geojson,
    ".kml": _kml,
    ".kmz": _kmz,
}


def write_register(towers: Iterable[Tower], path: str | os.PathLike[str]) -> int:
    """In the format of its extension. Gives the number of towers."""
    path = Path(path)
    if not (write := _WRITERS.get(path.suffix.lower())):
        raise ValueError(f"{path}: name a file that ends in {', '.join(_WRITERS)}")
    rows = list(map(_fields, towers))
    write_whole(path, [write(rows)])
    return len(rows)
