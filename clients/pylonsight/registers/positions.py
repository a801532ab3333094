"""A row's position, in degrees as people write them, or in a projection."""

import re
from dataclasses import replace

from pylonsight.errors import SourceError
from pylonsight.tables import Row

_NUMBER = r"(\d{1,3}(?:[.,]\d+)?)"
_MARKS = r"[\s:\u00b0\u00ba'\"\u2019\u201d\u2032\u2033]"
_DEGREES = re.compile(
    rf"([-+NSEW]?)\s*{_NUMBER}(?:{_MARKS}+{_NUMBER})?(?:{_MARKS}+{_NUMBER})?{_MARKS}*([NSEW]?)"
)
_WKT = re.compile(r"(?:SRID=\d+;)?(?:MULTI)?POINT\s*Z?[\s(]+(\S+)\s+([^\s),]+)[^),]*\)+")
_BEYOND_ITS_AREA_DEGREES = 6
"""A country often keeps to one zone of a projection where it reaches into the next."""


def _degrees(row: Row, column: str, hemispheres: str) -> float:
    parts = _DEGREES.fullmatch(row.cells.get(column, "")[:100].upper())
    if not parts:
        return row.number(column)
    before, *numbers, after = parts.groups()
    whole, minutes, seconds = (float((n or "0").replace(",", ".")) for n in numbers)
    signs = {before, after} - {""}
    if max(minutes, seconds) > 60 or len(signs) > 1 or signs - {"+", "-", *hemispheres}:
        raise row.fault(column, f"degrees, perhaps with {hemispheres[0]} or {hemispheres[1]}")
    if not signs and re.search(rf"[(\[]\W*{hemispheres[1]}[)\]]", row.headings.get(column, "")):
        signs = {"-"}
    return (whole + minutes / 60 + seconds / 3600) * (-1 if signs & {*"-SW"} else 1)


def _metres(row: Row, column: str) -> float:
    """No grid has its origin under a power line, so 356.634 has its thousands marked."""
    grouped = re.fullmatch(r"-?[1-9]\d{0,2}[.,]\d{3}", row.cells.get(column, ""))
    return round(row.number(column) * 1000) if grouped else row.number(column)


def _split(row: Row) -> Row:
    """One cell that holds both coordinates."""
    text = row.cells["point"][:200].upper()
    if point := _WKT.fullmatch(text):
        return replace(row, cells={"x": point[1], "y": point[2]})
    for separator in (";", r",\s+", ",", r"(?<=[NS])\s+", r"\s+"):
        if len(parts := re.split(separator, text.strip("()[]"))) == 2:
            return replace(row, cells={"latitude": parts[0].strip(), "longitude": parts[1].strip()})
    raise row.fault("point", "latitude, longitude")


class _Projection:
    def __init__(self, name: str) -> None:
        import pyproj

        pyproj.network.set_network_enabled(False)  # type: ignore[attr-defined]
        try:
            crs = pyproj.CRS.from_user_input(name)
            self._transformer = pyproj.Transformer.from_crs(crs, "EPSG:4326", always_xy=True)
        except pyproj.exceptions.ProjError as error:
            raise SourceError(
                f"{name[:80]!r} is not a coordinate system, such as EPSG:25832"
            ) from error
        self._name, self._area, self.in_degrees = crs.name, crs.area_of_use, crs.is_geographic

    def _covers(self, longitude: float, latitude: float) -> bool:
        west, south, east, north = self._area.bounds if self._area else (-180, -90, 180, 90)
        slack, width = _BEYOND_ITS_AREA_DEGREES, (east - west) % 360 or 360
        within = south - slack <= latitude <= north + slack
        return within and (longitude - west + slack) % 360 <= width + 2 * slack

    def degrees(self, row: Row, x: float, y: float) -> tuple[float, float]:
        longitude, latitude = self._transformer.transform(x, y)
        if self.in_degrees or self._covers(longitude, latitude):
            return longitude, latitude
        swapped = self._covers(*self._transformer.transform(y, x))
        cause = "its axes are swapped" if swapped else "it, or the coordinate system, is wrong"
        raise SourceError(
            f"{row.path}, {row.where}: {x:.10g}, {y:.10g} is outside {self._name}: {cause}"
        )


class Positions:
    def __init__(self, crs: str) -> None:
        self._projection = _Projection(crs) if crs else None

    def of(self, row: Row) -> tuple[float, float] | None:
        """Latitude and longitude, which may yet be out of range. None if the cells are empty."""
        pairs = ("longitude", "latitude"), ("x", "y")
        degrees, plane = (bool(row.cells.keys() & pair) for pair in pairs)
        if not (degrees or plane):
            return self.of(_split(row)) if "point" in row.cells else None
        across, up = pairs[plane and not (degrees and self._projection is None)]
        x, y = _degrees(row, across, "EW"), _degrees(row, up, "NS")
        if max(abs(x), abs(y)) <= 360:
            if self._projection and self._projection.in_degrees and (x or y):
                x, y = self._projection.degrees(row, x, y)
        elif self._projection:
            x, y = self._projection.degrees(row, _metres(row, across), _metres(row, up))
        else:
            raise SourceError(
                f"{row.path}, {row.where}: {x:.10g}, {y:.10g} is not in degrees; "
                "name the projection, as in --crs EPSG:25832"
            )
        return y, x - 360 * (180 < x <= 360)
