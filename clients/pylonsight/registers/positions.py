"""A row's position, in degrees as people write them, or in a projection."""

import re
from collections.abc import Callable
from dataclasses import replace

from pylonsight.errors import SourceError
from pylonsight.tables import Row

_NUMBER = r"(\d{1,3}(?:[.,]\d+)?)"
_MARKS = r"[\s:\u00b0\u00ba'\"\u2019\u201d\u2032\u2033]"
_DEGREES = re.compile(
    rf"([-+NSEW]?)\s*{_NUMBER}(?:{_MARKS}+{_NUMBER})?(?:{_MARKS}+{_NUMBER})?{_MARKS}*([NSEW]?)"
)
_WKT = re.compile(r"(?:SRID=\d+;)?POINT\s*Z?\s*\(\s*(\S+)\s+([^\s)]+)[^)]*\)")


def _degrees(row: Row, column: str, hemispheres: str) -> float:
    parts = _DEGREES.fullmatch(row.cells.get(column, "")[:100].upper())
    if not parts:
        return row.number(column)
    before, *numbers, after = parts.groups()
    whole, minutes, seconds = (float((n or "0").replace(",", ".")) for n in numbers)
    if max(minutes, seconds) > 60 or {before, after} - {"", "+", "-", *hemispheres}:
        raise row.fault(column, f"degrees, perhaps with {hemispheres[0]} or {hemispheres[1]}")
    return (whole + minutes / 60 + seconds / 3600) * (-1 if {before, after} & {*"-SW"} else 1)


def _split(row: Row) -> Row:
    """One cell that holds both coordinates."""
    text = row.cells["point"][:200].upper()
    if point := _WKT.fullmatch(text):
        return replace(row, cells={"x": point[1], "y": point[2]})
    for separator in (";", r",\s+", ",", r"(?<=[NS])\s+", r"\s+"):
        if len(parts := re.split(separator, text.strip("()[]"))) == 2:
            return replace(row, cells={"latitude": parts[0].strip(), "longitude": parts[1].strip()})
    raise row.fault("point", "latitude, longitude")


def _projection(crs: str) -> Callable[[float, float], tuple[float, float]]:
    import pyproj

    pyproj.network.set_network_enabled(False)  # type: ignore[attr-defined]
    try:
        return pyproj.Transformer.from_crs(crs, "EPSG:4326", always_xy=True).transform
    except pyproj.exceptions.ProjError as error:
        raise SourceError(f"{crs[:80]!r} is not a coordinate system, such as EPSG:25832") from error


class Positions:
    def __init__(self, crs: str) -> None:
        self._project = _projection(crs) if crs else None

    def of(self, row: Row) -> tuple[float, float] | None:
        """Latitude and longitude, which may yet be out of range. None if the cells are empty."""
        degrees, plane = (
            bool(row.cells.keys() & pair) for pair in ({"latitude", "longitude"}, {*"xy"})
        )
        if not (degrees or plane):
            return self.of(_split(row)) if "point" in row.cells else None
        if degrees and not (plane and self._project):
            x, y = _degrees(row, "longitude", "EW"), _degrees(row, "latitude", "NS")
        else:
            x, y = row.number("x"), row.number("y")
        if self._project and (x or y):
            x, y = self._project(x, y)
        elif max(abs(x), abs(y)) > 360:
            raise SourceError(
                f"{row.path}, {row.where}: {x:.10g}, {y:.10g} is not in degrees; "
                "name the projection, as in --crs EPSG:25832"
            )
        return y, x - 360 * (180 < x <= 360)
