"""Labelled photos, read from COCO files whose labels may be partial."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from pylonsight_models.arrays import Array, Boxes, Image
from pylonsight_models.classes import CLASSES


@dataclass(frozen=True, eq=False)
class Photo:
    path: Path
    source: str
    group: str
    """Photos of one site share a group, and stay on one side of any split."""
    width: int
    height: int
    xyxy: Boxes
    labels: Array
    """(n,) indices into CLASSES."""
    identities: tuple[str | None, ...]
    ignore: Boxes
    """Regions that could not be judged."""
    labelled: Array
    """(classes,) bool: the classes that this photo's source marks in full."""

    def read(self) -> Image:
        image = cv2.imread(str(self.path), cv2.IMREAD_COLOR_RGB)
        if image is None:
            raise ValueError(f"{self.path} is missing or is not a picture")
        return image

    @cached_property
    def pyramid(self) -> list[Image]:
        """The photo at full size, half size and so on, kept in memory."""
        levels = [self.read()]
        while max(levels[-1].shape) > 400:
            levels.append(
                cv2.resize(levels[-1], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
            )
        return levels

    def boxes_of(self, *names: str) -> Boxes:
        return self.xyxy[np.isin(self.labels, [CLASSES.index(name) for name in names])]


def _corners(xywh: list[list[float]]) -> Boxes:
    boxes = np.array(xywh, np.float32).reshape(-1, 4)
    boxes[:, 2:] += boxes[:, :2]
    return boxes


def read_coco(path: Path) -> list[Photo]:
    coco = json.loads(path.read_text(encoding="utf-8"))
    names = {category["id"]: category["name"] for category in coco["categories"]}
    labelled = np.isin(CLASSES, coco.get("info", {}).get("labelled", list(names.values())))
    marks: dict[int, list[dict[str, Any]]] = defaultdict(list)
    for mark in coco["annotations"]:
        marks[mark["image_id"]].append(mark)
    return [
        Photo(
            path=path.parent / image["file_name"],
            source=path.parent.name,
            group=image.get("group", image["file_name"]),
            width=image["width"],
            height=image["height"],
            xyxy=_corners([m["bbox"] for m in marks[image["id"]]]),
            labels=np.array(
                [CLASSES.index(names[m["category_id"]]) for m in marks[image["id"]]], int
            ),
            identities=tuple(m.get("identity") for m in marks[image["id"]]),
            ignore=_corners(image.get("ignore", [])),
            labelled=labelled,
        )
        for image in coco["images"]
    ]


def read_split(folder: Path, split: str) -> list[Photo]:
    """The photos of `folder/<source>/<split>.json`, for every source."""
    files = sorted(folder.glob(f"*/{split}.json"))
    if not files:
        raise ValueError(f"{folder} holds no <source>/{split}.json")
    return [photo for file in files for photo in read_coco(file)]


def site_folds(photos: list[Photo], folds: int) -> dict[str, int]:
    """The fold of each group. Sites are dealt out largest first, so folds come out alike."""
    sizes = Counter((photo.source, photo.group) for photo in photos)
    loads: dict[str, list[int]] = defaultdict(lambda: [0] * folds)
    fold_of = {}
    for (source, group), size in sizes.most_common():
        fold_of[group] = int(np.argmin(loads[source]))
        loads[source][fold_of[group]] += size
    return fold_of
