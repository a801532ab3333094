"""Towers as a file that `read_register`, spreadsheets and map programs can open."""

import csv
import io
import json
import os
import re
import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias
from xml.etree import ElementTree

from pylonsight.tables import FORMULA
from pylonsight_proto.v1.gallery_pb2 import Tower

_Fields: TypeAlias = dict[str, str | float | None]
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
    def inert(value: str | float | None) -> str | float | None:
        return re.sub(f"^{FORMULA}", "'", value) if isinstance(value, str) else value

    file = io.StringIO()
    csv.writer(file).writerows([_HEADER, *(map(inert, row.values()) for row in rows)])
    return file.getvalue().encode("utf-8-sig")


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


def _geojson(rows: list[_Fields]) -> bytes:
    features = []
    for row in rows:
        xy = [row.pop("longitude"), row.pop("latitude")]
        point = None if None in xy else {"type": "Point", "coordinates": xy}
        features.append({"type": "Feature", "geometry": point, "properties": row})
    return json.dumps({"type": "FeatureCollection", "features": features}).encode()


def _kml(rows: list[_Fields]) -> bytes:
    root, child = (
        ElementTree.Element("kml", xmlns="http://www.opengis.net/kml/2.2"),
        ElementTree.SubElement,
    )
    document = child(root, "Document")
    for row in rows:
        mark, xy = child(document, "Placemark"), (row.pop("longitude"), row.pop("latitude"))
        child(mark, "name").text = str(row["tower_id"] or row["provisional_id"])
        data = child(mark, "ExtendedData")
        for name, value in row.items():
            child(child(data, "Data", name=name), "value").text = (
                "" if value is None else str(value)
            )
        if None not in xy:
            child(child(mark, "Point"), "coordinates").text = ",".join(map(str, xy))
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True))


def _kmz(rows: list[_Fields]) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("doc.kml", _kml(rows))
    return file.getvalue()


_WRITERS = {".csv": _csv, ".xlsx": _xlsx, ".geojson": _geojson, ".kml": _kml, ".kmz": _kmz}


def write_register(towers: Iterable[Tower], path: str | os.PathLike[str]) -> int:
    """In the format of its extension. Gives the number of towers."""
    path = Path(path)
    if not (write := _WRITERS.get(path.suffix.lower())):
        raise ValueError(f"{path}: name a file that ends in {', '.join(_WRITERS)}")
    rows = list(map(_fields, towers))
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        Path(scratch, "draft").write_bytes(write(rows))
        Path(scratch, "draft").replace(path)
    return len(rows)
