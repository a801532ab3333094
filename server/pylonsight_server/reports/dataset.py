"""Reviewed frames as a COCO folder that `models train` reads."""

import hashlib
import io
import json
import zipfile
from collections.abc import Iterator
from typing import Any

from PIL import Image

from pylonsight_models.classes import DEFECTS, INSULATOR, family
from pylonsight_server.errors import PreconditionError
from pylonsight_server.events import Box, WholeFrame
from pylonsight_server.reports.file import File
from pylonsight_server.store.reviews import REJECTED, Defect, Reviews


class _Pipe(io.RawIOBase):
    """Lets a ZIP file be sent while it is written."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def write(self, data: Any) -> int:
        self._parts.append(bytes(data))
        return len(self._parts[-1])

    def take(self) -> bytes:
        parts, self._parts = self._parts, []
        return b"".join(parts)


def _holds(string: Box, box: Box) -> bool:
    x, y = box.x + box.width / 2 - string.x, box.y + box.height / 2 - string.y
    return 0 <= x <= string.width and 0 <= y <= string.height


def _frame_of(defect: Defect) -> tuple[str, str, float]:
    return defect.event.flight_id, defect.event.segment_id, defect.event.pts_seconds


def _labels(frame: WholeFrame, defects: list[Defect]) -> list[tuple[str, Box]]:
    """What no one has judged has no name: it is neither a defect nor healthy."""
    boxes = [(defect, Box(**defect.event.detail["box"])) for defect in defects]
    labels = [
        (defect.event.detail["kind"] if defect.verdict else "", box)
        for defect, box in boxes
        if defect.verdict != REJECTED
    ]
    for string in frame.strings:
        judged = any(defect.verdict and _holds(string, box) for defect, box in boxes)
        labels.append((INSULATOR if judged else "", string))
    return labels


def _zipped(reviews: Reviews, frames: list[list[Defect]]) -> Iterator[bytes]:
    families = {family(defect.event.detail["kind"]) for defects in frames for defect in defects}
    met = {defect.event.detail["kind"] for defects in frames for defect in defects}
    kinds = [INSULATOR, *sorted(met | {kind for kind in DEFECTS if family(kind) in families})]
    images: list[dict[str, Any]] = []
    marks: list[dict[str, Any]] = []
    with zipfile.ZipFile(pipe := _Pipe(), "w") as archive:
        for defects in frames:
            if not (
                frame := next(filter(None, (reviews.frame(d.defect_id) for d in defects)), None)
            ):
                continue
            name = f"images/{hashlib.sha256(frame.jpeg).hexdigest()[:16]}-{len(images) + 1}.jpg"
            archive.writestr(name, frame.jpeg)
            yield pipe.take()
            width, height = Image.open(io.BytesIO(frame.jpeg)).size
            image = {"id": len(images) + 1, "file_name": name, "width": width, "height": height}
            group = defects[0].tower_id or defects[0].event.flight_id
            images.append(image | {"group": group, "ignore": []})
            for kind, box in _labels(frame, defects):
                xywh = [round(value * width / frame.width, 1) for value in vars(box).values()]
                if not kind:
                    images[-1]["ignore"].append(xywh)
                    continue
                ids = {
                    "id": len(marks) + 1,
                    "image_id": image["id"],
                    "category_id": kinds.index(kind) + 1,
                }
                marks.append(ids | {"bbox": xywh, "area": xywh[2] * xywh[3], "iscrowd": 0})
        about = "Boxes are model-labelled. Reviewers confirmed or rejected the defects."
        document = {
            "info": {"description": about, "labelled": kinds},
            "categories": [{"id": n, "name": kind} for n, kind in enumerate(kinds, 1)],
            "images": images,
            "annotations": marks,
        }
        archive.writestr("train.json", json.dumps(document))
    yield pipe.take()


def dataset(reviews: Reviews) -> File:
    judged = [defect for defect in reviews.judged() if defect.pictured_unix_seconds]
    if not any(reviews.frame(defect.defect_id, with_jpeg=False) for defect in judged):
        raise PreconditionError("no defect with a stored frame has been confirmed or rejected yet")
    frames: dict[tuple[str, str, float], list[Defect]] = {_frame_of(d): [] for d in judged}
    for flight_id in {flight_id for flight_id, _, _ in frames}:
        for defect in reviews.page(flight_id=flight_id):
            frames.get(_frame_of(defect), []).append(defect)
    return File("reviewed.zip", "application/zip", _zipped(reviews, list(frames.values())))
