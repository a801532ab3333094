"""The server's detections for photo files, without a server."""

import glob
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2

from pylonsight_models.backends import Network, direct_run, start
from pylonsight_models.backends.base import cores
from pylonsight_models.bundle import Bundle
from pylonsight_models.detections import Detections, sides
from pylonsight_models.picture import PHOTO_SUFFIXES, BadPictureError, Picture
from pylonsight_models.vision import Inspection, Vision


@dataclass(frozen=True)
class Prediction:
    path: Path
    width: int
    height: int
    inspection: Inspection


def files_under(folder: Path) -> list[Path]:
    """Unlike Path.rglob, this follows links to folders, once, and leaves out hidden files."""
    names = sorted(glob.glob("**", root_dir=folder, recursive=True), key=len, reverse=True)  # noqa: PTH207
    unique = {(folder / name).resolve(): folder / name for name in names}
    return sorted(p for p in unique.values() if not p.is_dir() and "__MACOSX" not in p.parts)


def find_photos(folder: Path) -> list[Path]:
    paths = [path for path in files_under(folder) if path.suffix.lower() in PHOTO_SUFFIXES]
    if not paths:
        raise ValueError(f"{folder} holds no JPEG, PNG or WebP photo")
    return paths


@contextmanager
def open_vision(
    bundles: dict[str, Bundle],
    backend_name: str,
    exhaustive: bool = False,
    slicing: str | None = None,
    video: bool = False,
    **replaced: Network,
) -> Iterator[Vision]:
    """`replaced` gives networks, by role, to use in place of the back end's."""
    cv2.setNumThreads(0)
    started = start(backend_name, {r: b for r, b in bundles.items() if r not in replaced}, video)
    with ThreadPoolExecutor(started.backend.workers) as threads:
        run = direct_run(lambda t: replaced.get(t.role) or started.network(t, video), threads)
        yield Vision(bundles, run, exhaustive, slicing)


def predict(vision: Vision, paths: Iterable[Path]) -> Iterator[Prediction | ValueError]:
    """In order. A photo that cannot be read gives its error, and the others go on."""

    def one(path: Path) -> Prediction | ValueError:
        try:
            picture = Picture.from_photo(path.read_bytes())
        except (BadPictureError, OSError) as error:
            return ValueError(f"{path}: {error}")
        return Prediction(
            path, picture.width, picture.height, vision.inspect(picture, vision.detect(picture))
        )

    with ThreadPoolExecutor(min(cores(), 4)) as threads:
        yield from threads.map(one, paths)


def coco_annotations(
    found: Detections, image_id: int, classes: Sequence[str]
) -> list[dict[str, Any]]:
    return [
        {
            "image_id": image_id,
            "category_id": classes.index(label) + 1,
            "bbox": [round(float(value), 1) for value in (*xyxy[:2], *sides(xyxy))],
            "area": round(float(sides(xyxy).prod()), 1),
            "iscrowd": 0,
            "score": round(float(score), 4),
        }
        for xyxy, score, label in zip(found.xyxy, found.scores, found.labels, strict=True)
    ]


def coco_file(
    images: list[dict[str, Any]], annotations: list[dict[str, Any]], classes: Sequence[str]
) -> dict[str, Any]:
    return {
        "info": {"description": "Pylonsight detections"},
        "images": [{"id": number} | image for number, image in enumerate(images, 1)],
        "categories": [{"id": number, "name": name} for number, name in enumerate(classes, 1)],
        "annotations": [{"id": number} | mark for number, mark in enumerate(annotations, 1)],
    }


def to_coco(
    predictions: Sequence[Prediction], folder: Path, classes: Sequence[str]
) -> dict[str, Any]:
    images = [
        {"file_name": p.path.relative_to(folder).as_posix(), "width": p.width, "height": p.height}
        for p in predictions
    ]
    annotations = [
        mark
        for number, prediction in enumerate(predictions, 1)
        for mark in coco_annotations(prediction.inspection.detections, number, classes)
    ]
    return coco_file(images, annotations, classes)
