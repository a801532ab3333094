"""From folders of pictures and label files, in any of four formats, to photos."""

import io
import json
import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from PIL import Image as Pillow
from PIL.ExifTags import Base

from pylonsight_models.classes import TOWER, TYPE_PREFIX, class_name
from pylonsight_models.datasets import formats
from pylonsight_models.datasets.files import Files, read_text
from pylonsight_models.datasets.formats import Mark, Sheet
from pylonsight_models.datasets.photos import Photo
from pylonsight_models.detections import sides
from pylonsight_models.picture import check_size

log = logging.getLogger(__name__)


class NoLabelsError(ValueError):
    pass


def _sheets(files: Files, path: Path) -> Iterator[tuple[Sheet, bool]]:
    """Each with whether its file is shared by many pictures."""
    match path.suffix.lower():
        case ".json":
            document = json.loads(path.read_bytes())
            keys = document.keys() if isinstance(document, dict) else set()
            if keys >= {"images", "annotations"}:
                yield from ((sheet, True) for sheet in formats.coco(path, document))
            elif "shapes" in keys:
                yield formats.labelme(path, document), False
        case ".xml":
            root = ElementTree.fromstring(read_text(path))
            if root.tag == "annotation":
                yield formats.voc(path, root), False
        case ".txt":
            text = path.read_text("utf-8-sig", errors="replace")
            if formats.is_yolo(text):
                if (classes := files.classes(path)) is not None:
                    yield formats.yolo(path, text, classes), False
                elif text.strip():
                    raise ValueError("no data.yaml or classes.txt above it names its classes")


def _photo(files: Files, path: Path, sheets: list[tuple[Sheet, bool]]) -> Photo:
    first, shared = sheets[0]
    embedded = first.embedded if path == first.file else None
    try:
        with Pillow.open(io.BytesIO(embedded) if embedded else path) as image:
            stored = np.array(image.size)
            turned = image.format == "JPEG" and image.getexif().get(Base.Orientation, 1) > 4
        check_size(*stored)
    except (OSError, ValueError, LookupError, TypeError, Pillow.DecompressionBombError) as error:
        raise ValueError(f"{path}: {error}") from error
    upright = not (turned and first.size == tuple(stored) and stored[0] != stored[1])
    size = stored[::-1] if turned and upright else stored
    marks: dict[Mark, None] = {}
    for sheet, _ in sheets:
        scale = np.tile(size / (sheet.size or size), 2)
        for mark in sheet.marks:
            xyxy = (scale * mark.xyxy).clip(0, np.tile(size, 2))
            if not np.isfinite(xyxy).all():
                raise ValueError(f"{sheet.file}: a box of {path.name} is not made of numbers")
            if sides(xyxy).min() >= 1:
                marks[replace(mark, xyxy=tuple(xyxy))] = None
    judged = [mark for mark in marks if mark.judged]
    splits = {files.split(sheet.file, path, shared) for sheet, shared in sheets}
    return Photo(
        path,
        files.source(first.file, shared),
        # A photo that is in two splits must not be trained on.
        next((split for split in ("val", "test", "train") if split in splits), ""),
        # Roboflow's augmented copies of one photo differ only after this mark.
        first.group or path.name.partition(".rf.")[0],
        int(size[0]),
        int(size[1]),
        np.array([mark.xyxy for mark in judged], np.float32).reshape(-1, 4),
        np.array([mark.name for mark in judged], str),
        tuple(mark.identity for mark in judged),
        tuple(mark.tower_type for mark in judged),
        np.array([mark.xyxy for mark in marks if not mark.judged], np.float32).reshape(-1, 4),
        frozenset(first.declared or ()),
        first.synthetic,
        upright,
        embedded,
    )


def _renamed(sheet: Sheet, renames: Mapping[str, str]) -> Sheet:
    def name(text: str) -> str:
        return renames.get(class_name(text), class_name(text))

    marks = []
    for mark in sheet.marks:
        kind = name(mark.name)
        if kind.startswith(TYPE_PREFIX):
            marks.append(replace(mark, name=TOWER, tower_type=kind.removeprefix(TYPE_PREFIX)))
        elif kind or not mark.judged:
            marks.append(replace(mark, name=kind))
    return replace(sheet, marks=marks, declared=sheet.declared and list(map(name, sheet.declared)))


def _read_folder(folder: Path, renames: Mapping[str, str], met: set[str]) -> list[Photo]:
    files, absent = Files(folder), []
    labelled: dict[Path, list[tuple[Sheet, bool]]] = defaultdict(list)
    for path in files.paths:
        try:
            for sheet, shared in _sheets(files, path):
                met.update(class_name(mark.name) for mark in sheet.marks)
                picture = path if sheet.embedded else files.picture(sheet.names, path)
                if picture:
                    labelled[picture].append((_renamed(sheet, renames), shared))
                elif sheet.marks:
                    absent.append(f"{sheet.names[0]} in {path}")
        except KeyError as error:
            raise ValueError(f"{path}: {error} is missing") from error
        except (ValueError, TypeError, RecursionError, ElementTree.ParseError) as error:
            raise ValueError(f"{path}: {error}") from error
    if not (labelled or absent):
        raise NoLabelsError(f"{folder} holds no COCO, YOLO, VOC or LabelMe labels")
    if not labelled:
        raise ValueError(f"{folder} holds no picture for its labels, such as {absent[0]}")
    if absent:
        log.warning(
            "left out %d labelled pictures that are absent, such as %s", len(absent), absent[0]
        )
    photos = [_photo(files, path, sheets) for path, sheets in labelled.items()]
    marked = defaultdict(set)
    for photo in photos:
        marked[photo.source].update(photo.labels.tolist())
    # A source is taken to mark in full what it marks at all, unless it says which.
    return [replace(p, labelled=p.labelled or frozenset(marked[p.source])) for p in photos]


def read_folders(folders: Sequence[Path], renames: Mapping[str, str] | None = None) -> list[Photo]:
    """`renames` changes class names, and one that it maps to nothing is left out."""
    renames = {class_name(old): class_name(new) for old, new in (renames or {}).items()}
    met: set[str] = set()
    photos = [photo for folder in folders for photo in _read_folder(folder, renames, met)]
    if unknown := renames.keys() - met:
        raise ValueError(f"no label is called {min(unknown)}: there are {', '.join(sorted(met))}")
    return photos
