"""A photo with its boxes."""

import os
import threading
from collections import OrderedDict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np
import psutil

from pylonsight_models.arrays import Array, Boxes, Image

_MEMORY_SHARE = 0.35
_QUICK_PIXELS = 400_000
"""A smaller photo is decoded again each time, which costs about as much as drawing from it."""


@dataclass(frozen=True, eq=False)
class Photo:
    path: Path
    source: str
    split: str
    """ "train", "val" or "test"; empty if its folder does not say."""
    group: str
    """Photos of one site share a group, and stay on one side of any split."""
    width: int
    height: int
    xyxy: Boxes
    labels: Array
    """(n,) class names."""
    identities: tuple[str | None, ...]
    tower_types: tuple[str | None, ...]
    ignore: Boxes
    """Regions that could not be judged."""
    labelled: frozenset[str]
    """The classes that this photo's source marks in full."""
    synthetic: bool = False
    upright: bool = True
    """False if the boxes were drawn without heeding the photo's EXIF orientation."""
    embedded: bytes | None = field(default=None, repr=False)
    """The picture, if it lies inside the label file at `path`."""

    def read(self) -> Image:
        data = np.frombuffer(self.embedded or self.path.read_bytes(), np.uint8)
        flags = cv2.IMREAD_COLOR_RGB | (0 if self.upright else cv2.IMREAD_IGNORE_ORIENTATION)
        if (image := cv2.imdecode(data, flags)) is None:
            raise ValueError(f"{self.path} is damaged")
        return image

    @property
    def pyramid(self) -> list[Image]:
        """The photo at full size, half size and so on."""
        return _PYRAMIDS.of(self)

    def boxes_of(self, *names: str) -> Boxes:
        return self.xyxy[np.isin(self.labels, names)]


def _levels(photo: Photo) -> list[Image]:
    levels = [photo.read()]
    while max(levels[-1].shape) > 400 and min(levels[-1].shape[:2]) > 1:
        levels.append(cv2.resize(levels[-1], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    return levels


def _bytes(photo: Photo) -> int:
    """Three colours, and a third more for the smaller levels."""
    return 4 * photo.width * photo.height


class _Pyramids:
    """Decoded photos, as many as a share of the machine's memory holds."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Photo, list[Image]] = OrderedDict()
        self._room = psutil.virtual_memory().available * _MEMORY_SHARE
        self._lock, self._owner = threading.Lock(), os.getpid()

    def of(self, photo: Photo) -> list[Image]:
        if levels := self._kept.get(photo):
            return levels
        levels = _levels(photo)
        # Each forked process would fill the same share again.
        if photo.width * photo.height >= _QUICK_PIXELS and os.getpid() == self._owner:
            self._keep(photo, levels)
        return levels

    def _keep(self, photo: Photo, levels: list[Image]) -> None:
        with self._lock:
            self._kept[photo] = levels
            self._room -= _bytes(photo)
            while self._room < 0:
                self._room += _bytes(self._kept.popitem(last=False)[0])

    def fill(self, photos: Sequence[Photo]) -> None:
        """Decode now as many as there is room for, the largest first."""
        new = sorted({*photos} - self._kept.keys(), key=_bytes, reverse=True)
        new = new[: np.cumsum([*map(_bytes, new)]).searchsorted(self._room)]
        with ThreadPoolExecutor() as threads:
            for photo, levels in zip(new, threads.map(_levels, new), strict=True):
                self._keep(photo, levels)


_PYRAMIDS = _Pyramids()
keep_decoded = _PYRAMIDS.fill
