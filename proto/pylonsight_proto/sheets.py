"""Rows as CSV, GeoJSON and KML, for the files that either end writes.

A row may have a `latitude` and a `longitude`. Whatever text it holds stays text.
"""

import csv
import html
import io
import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any
from xml.etree import ElementTree

type Row = Mapping[str, Any]
FORMULA = r"(?=['\s]*[-+=@])"
"""The start of a CSV cell that needs an apostrophe, or a spreadsheet would run it."""
_PLACE = ("longitude", "latitude")


def as_csv(header: Sequence[str], rows: Iterable[Row]) -> bytes:
    def inert(value: object) -> object:
        return re.sub(f"^{FORMULA}", "'", value) if isinstance(value, str) else value

    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(header)
    writer.writerows([inert(row[name]) for name in header] for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _split(row: Row) -> tuple[list[float] | None, dict[str, Any]]:
    xy = [row[name] for name in _PLACE]
    return None if None in xy else xy, {k: v for k, v in row.items() if k not in _PLACE}


def as_geojson(rows: Iterable[Row]) -> bytes:
    features = [
        {
            "type": "Feature",
            "geometry": xy and {"type": "Point", "coordinates": xy},
            "properties": rest,
        }
        for xy, rest in map(_split, rows)
    ]
    return json.dumps({"type": "FeatureCollection", "features": features}).encode()


def as_kml(
    rows: Iterable[Row],
    name_of: Callable[[Row], str],
    colour_of: Callable[[Row], str] = lambda row: "ffffffff",
) -> bytes:
    """A colour is alpha, blue, green and red in hexadecimal."""
    root = ElementTree.Element("kml", xmlns="http://www.opengis.net/kml/2.2")
    child = ElementTree.SubElement
    document = child(root, "Document")
    for row in rows:
        mark, (xy, rest) = child(document, "Placemark"), _split(row)
        child(mark, "name").text = name_of(row)
        style = child(mark, "Style")
        child(child(style, "IconStyle"), "color").text = colour_of(row)
        # A balloon is HTML. Left to itself, a viewer would put the values in as they are.
        lines = (html.escape(f"{k}: {v}").replace("$", "&#36;") for k, v in rest.items() if v)
        child(child(style, "BalloonStyle"), "text").text = "<br>".join(lines)
        data = child(mark, "ExtendedData")
        for name, value in rest.items():
            child(child(data, "Data", name=name), "value").text = (
                "" if value is None else str(value)
            )
        if xy:
            child(child(mark, "Point"), "coordinates").text = ",".join(map(str, xy))
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True))
