"""The points of GeoJSON, KML and KMZ files, as rows."""

import json
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from defusedxml import ElementTree

from pylonsight.errors import SourceError
from pylonsight.tables import Columns, Row, check_size, read_text


@dataclass(frozen=True)
class Feature:
    where: str
    label: str
    """The format's own id or name, which serves if no property does."""
    properties: dict[str, str]
    xy: tuple[str, str] | None
    """None if it has no geometry."""
    folder: str = ""
    """Where there are several, they are taken for lines."""


@dataclass
class Map:
    features: list[Feature]
    others: int = 0
    """Lines and areas."""
    crs: str = ""

    def rows(self, path: Path, columns: Columns) -> Iterator[Row]:
        headings = list(dict.fromkeys(k for feature in self.features for k in feature.properties))
        taken = {n: headings[i] for n, i in columns.take(headings, str(path)).items()}
        for name in ("latitude", "longitude", "x", "y", "point"):
            taken.pop(name, None)
            columns.used.pop(name, None)
        folders = {feature.folder for feature in self.features}
        for feature in self.features:
            cells = {name: feature.properties.get(key, "").strip() for name, key in taken.items()}
            if "tower_id" not in taken:
                cells["tower_id"] = feature.label.strip()
            if len(folders) > 1 and "line" not in taken:
                cells["line"] = feature.folder
            cells |= zip("xy", feature.xy or ("", ""), strict=True)
            filled = {name: cell for name, cell in cells.items() if cell}
            yield Row(path, feature.where, filled, columns.used)


def _text(value: Any) -> str:
    """Some programs write every number with a fraction, even an id."""
    whole = isinstance(value, float) and value.is_integer()
    return "" if value is None else str(int(value) if whole else value)


def read_geojson(path: Path) -> Map:
    check_size(path)
    try:
        document = json.loads(read_text(path))
        found = Map([], crs=(document.get("crs") or {}).get("properties", {}).get("name", ""))
        features = [document] if document["type"] == "Feature" else document["features"]
        for number, feature in enumerate(features, 1):
            geometry, xy = feature.get("geometry") or {}, None
            if geometry.get("type") == "MultiPoint" and len(geometry["coordinates"]) == 1:
                geometry = {"type": "Point", "coordinates": geometry["coordinates"][0]}
            if geometry and geometry["type"] != "Point":
                found.others += 1
                continue
            if geometry.get("coordinates"):
                xy = str(geometry["coordinates"][0]), str(geometry["coordinates"][1])
            properties = {k: _text(v) for k, v in (feature.get("properties") or {}).items()}
            found.features.append(
                Feature(f"feature {number}", _text(feature.get("id")), properties, xy)
            )
    except (ValueError, RecursionError) as error:
        raise SourceError(f"{path} is not valid JSON: {error}") from error
    except (LookupError, TypeError, AttributeError) as error:
        raise SourceError(f"{path} is not a GeoJSON FeatureCollection") from error
    return found


def _placemark(element: Element, where: str, folder: str) -> Feature | None:
    point = element.findtext(".//{*}Point/{*}coordinates")
    shapes = (element.find(f".//{{*}}{tag}") for tag in ("LineString", "Polygon", "Track", "Model"))
    if point is None and any(shape is not None for shape in shapes):
        return None
    properties = {
        d.get("name", ""): d.findtext("{*}value", "") for d in element.iterfind(".//{*}Data")
    }
    properties |= {d.get("name", ""): d.text or "" for d in element.iterfind(".//{*}SimpleData")}
    name = element.findtext("{*}name", "")
    x, y, *_ = *(part.strip() for part in (point or "").split(",")), ""
    if name:
        # The name is what people see. Programs that write KML add a running number.
        properties = {k: v for k, v in properties.items() if k.lower() != "id"} | {"name": name}
    return Feature(where, name, properties, (x, y), folder)


def read_kml(path: Path) -> Map:
    check_size(path)
    found = Map([])
    try:
        documents = [path.read_bytes()]
        if path.suffix.lower() == ".kmz":
            with zipfile.ZipFile(path) as archive:
                names = [n for n in archive.namelist() if n.lower().endswith(".kml")]
                documents = [archive.read(name) for name in names if "__MACOSX" not in name]
        for document in documents:
            root = ElementTree.fromstring(document.strip())
            folders = {
                mark: folder.findtext("{*}name", "").strip()
                for folder in root.iterfind(".//{*}Folder")
                for mark in folder.iterfind("{*}Placemark")
            }
            for element in root.iterfind(".//{*}Placemark"):
                number = len(found.features) + found.others + 1
                if feature := _placemark(element, f"placemark {number}", folders.get(element, "")):
                    found.features.append(feature)
                else:
                    found.others += 1
    except (zipfile.BadZipFile, SyntaxError, ValueError, RuntimeError) as error:
        raise SourceError(f"{path} is not readable KML or KMZ: {error}") from error
    return found
