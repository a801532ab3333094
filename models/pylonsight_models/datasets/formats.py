"""COCO, LabelMe, VOC and YOLO label files, each read into the same plain records."""

import base64
import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element


@dataclass(frozen=True)
class Mark:
    name: str
    xyxy: tuple[float, ...]
    judged: bool = True
    """False for a crowd, or an object that its labeller called difficult."""
    identity: str | None = None
    tower_type: str | None = None


@dataclass(frozen=True)
class Sheet:
    """What one label file says of one picture."""

    file: Path
    names: list[str]
    """What the picture may be called, likeliest first."""
    size: tuple[float, float] | None
    """Of the picture that was labelled, if stated."""
    marks: list[Mark]
    declared: Sequence[str] | None = None
    """The classes that the file says it marks in full."""
    group: str | None = None
    synthetic: bool = False
    embedded: bytes | None = field(default=None, repr=False)


def _xyxy(xywh: Sequence[Any]) -> tuple[float, ...]:
    x, y, width, height = map(float, xywh)
    return x, y, x + width, y + height


def _around(xs: Sequence[float], ys: Sequence[float]) -> tuple[float, ...]:
    return min(xs), min(ys), max(xs), max(ys)


def _size(width: Any, height: Any) -> tuple[float, float] | None:
    size = float(width or 0), float(height or 0)
    return size if min(size) > 0 else None


def _text(value: Any) -> str | None:
    return None if value is None else str(value)


def coco(file: Path, document: dict[str, Any]) -> Iterator[Sheet]:
    names = {str(category["id"]): str(category["name"]) for category in document["categories"]}
    info = document["info"] if isinstance(document.get("info"), dict) else {}
    marks = defaultdict(list)
    for mark in document["annotations"]:
        if (name := names.get(str(mark["category_id"]))) is None:
            raise ValueError(f"category {mark['category_id']} is not among its categories")
        if mark.get("bbox"):
            xyxy = _xyxy(mark["bbox"])
        else:
            points = [float(value) for polygon in mark["segmentation"] for value in polygon]
            xyxy = _around(points[::2], points[1::2])
        extras = _text(mark.get("identity")), _text(mark.get("tower_type"))
        marks[str(mark["image_id"])].append(Mark(name, xyxy, not mark.get("iscrowd"), *extras))
    for image in document["images"]:
        unjudged = [Mark("", _xyxy(box), judged=False) for box in image.get("ignore", [])]
        yield Sheet(
            file,
            [image["file_name"]],
            _size(image.get("width"), image.get("height")),
            marks[str(image["id"])] + unjudged,
            info.get("labelled"),
            _text(image.get("group")),
            bool(info.get("synthetic")),
        )


def labelme(file: Path, document: dict[str, Any]) -> Sheet:
    """Each shape gives the box round it, and shapes of one label and group give one box."""
    points: dict[tuple[str, Any], list[Sequence[float]]] = defaultdict(list)
    for number, shape in enumerate(document["shapes"]):
        corners = shape["points"]
        if shape.get("shape_type") == "circle":
            (x, y), radius = corners[0], math.dist(*corners)
            corners = [(x - radius, y - radius), (x + radius, y + radius)]
        if shape.get("shape_type") not in ("point", "points"):
            group = shape.get("group_id")
            points[str(shape["label"]), f"#{number}" if group is None else group] += corners
    data = document.get("imageData")
    return Sheet(
        file,
        [file.stem, document.get("imagePath") or ""],
        _size(document.get("imageWidth"), document.get("imageHeight")),
        [
            Mark(name, _around(*zip(*corners, strict=True)), judged=name != "__ignore__")
            for (name, _), corners in points.items()
        ],
        embedded=base64.b64decode(data) if data else None,
    )


def voc(file: Path, root: Element) -> Sheet:
    marks = []
    for thing in root.findall("object"):
        edges = [thing.findtext(f"bndbox/{edge}") for edge in ("xmin", "ymin", "xmax", "ymax")]
        if not all(edges):
            raise ValueError("an object has no whole bndbox")
        xyxy = [float(str(edge).replace(",", ".")) for edge in edges]
        difficult = thing.findtext("difficult", "0").strip().lower() in ("1", "true")
        marks.append(
            Mark(thing.findtext("name", ""), _around(xyxy[::2], xyxy[1::2]), not difficult)
        )
    size = _size(root.findtext("size/width"), root.findtext("size/height"))
    # Photos are often renamed together with their labels, which leaves `filename` stale.
    return Sheet(file, [file.stem, root.findtext("filename", "")], size, marks)


def is_yolo(text: str) -> bool:
    return not text.strip() or bool(
        re.match(r"\s*\d+(\.0*)?([ \t]+[-+.,\deE]+){2,}\s*?(\n|$)", text)
    )


def yolo(file: Path, text: str, classes: dict[int, str]) -> Sheet:
    """A line is a box, perhaps with a score, or a polygon."""
    marks = []
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            continue
        kind, *values = (float(word.replace(",", ".")) for word in line.split())
        if kind not in classes:
            raise ValueError(f"line {number} has class {kind:g}, but {len(classes)} are named")
        if len(values) < 4 or max(values[:4]) > 1.5:
            raise ValueError(f"line {number} is not a class and four shares of the picture's size")
        if len(values) <= 5:
            x, y, width, height = values[:4]
            values = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
        marks.append(Mark(classes[int(kind)], _around(values[::2], values[1::2])))
    return Sheet(file, [file.stem], (1, 1), marks)
