"""A flight's report in each format."""

import base64
import re
import time
from collections.abc import Iterator
from typing import Any

import jinja2

from pylonsight_proto.sheets import Row, as_csv, as_geojson, as_kml
from pylonsight_server.errors import InvalidError
from pylonsight_server.reports.file import File
from pylonsight_server.reports.sketch import sketch
from pylonsight_server.reports.summary import COLUMNS, Summary, utc
from pylonsight_server.services import Services

_TYPES = {
    "html": "text/html; charset=utf-8",
    "csv": "text/csv; charset=utf-8",
    "geojson": "application/geo+json",
    "kml": "application/vnd.google-earth.kml+xml",
}
_KML_COLOURS = {"defect": "ff2626dc", "not inspected in full": "ff0b9ef5", "inspected": "ff4aa316"}
_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("pylonsight_server.reports", "."),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
)


def _html(services: Services, summary: Summary) -> Iterator[bytes]:
    def photo(defect_id: str) -> str:
        return base64.b64encode(services.reviews.crop(defect_id)).decode()

    by_tower: dict[str, list[Any]] = {}
    rows = list(summary.defect_rows())
    for defect, row in rows:
        if defect.is_open:
            by_tower.setdefault(defect.tower_id, []).append((defect, row))
    page = _TEMPLATES.get_template("report.html").stream(
        summary=summary,
        by_tower=by_tower,
        closed=[row for defect, row in rows if not defect.is_open],
        sketch=sketch(summary.track, summary.towers),
        photo=photo,
        utc=utc,
        now=time.time(),
    )
    page.enable_buffering(500)
    return (part.encode() for part in page)


def _pin_name(row: Row) -> str:
    return f"{row['tower_id'] or 'unknown tower'}: {row['kind'] or row['status']}"


def _pin_colour(row: Row) -> str:
    closed = row["verdict"] in ("rejected", "repaired")
    return _KML_COLOURS.get("" if closed else row["status"], "ff999999")


def report(services: Services, flight_id: str, extension: str) -> File:
    if extension not in _TYPES:
        raise InvalidError(f"a report's format is one of {', '.join(_TYPES)}")
    summary = Summary.of(services, flight_id)
    writers = {
        "html": lambda: _html(services, summary),
        "csv": lambda: [as_csv(COLUMNS, summary.rows())],
        "geojson": lambda: [as_geojson(summary.rows())],
        "kml": lambda: [as_kml(summary.rows(), _pin_name, _pin_colour)],
    }
    name = re.sub(r"[^\w-]+", "_", flight_id)[:60]
    return File(f"flight-{name}.{extension}", _TYPES[extension], writers[extension]())  # type: ignore[no-untyped-call]
