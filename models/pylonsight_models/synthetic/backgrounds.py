"""Parts of the user's photos, to put behind rendered hardware."""

from pathlib import Path

import numpy as np
from numpy.random import Generator

from pylonsight_models.arrays import Boxes, Image
from pylonsight_models.classes import TOWER
from pylonsight_models.datasets import NoLabelsError, for_training, read_folders
from pylonsight_models.detections import intersections
from pylonsight_models.picture import BadPictureError, Picture
from pylonsight_models.predict import find_photos

_TRIES = 40


class Backgrounds:
    def __init__(self, folder: Path) -> None:
        """Of a labelled set, only training photos are used, and only where they hold no box."""
        self._photos: list[tuple[Path, Boxes, tuple[int, int] | None]]
        try:
            labelled = [p for p in for_training(read_folders([folder])) if not p.synthetic]
        except NoLabelsError:
            self._photos = [(path, np.zeros((0, 4)), None) for path in find_photos(folder)]
        else:
            # A source that leaves towers unmarked would teach them as background.
            usable = [photo for photo in labelled if TOWER in photo.labelled] or labelled
            self._photos = [
                (p.path, np.vstack([p.xyxy, p.ignore]), (p.width, p.height)) for p in usable
            ]
        self._folder = folder

    def draw(self, rng: Generator, size: tuple[int, int]) -> Image:
        for _ in range(_TRIES * bool(self._photos)):
            path, taken, known = self._photos[rng.integers(len(self._photos))]
            picture = None if known else _open(path)
            bounds = np.array(known or picture.xyxy[2:])  # type: ignore[union-attr]
            extents = np.multiply(size, (bounds / size).min()) * rng.uniform(0.3, 1, (_TRIES, 1))
            corners = rng.uniform(0, bounds - extents)
            regions = np.hstack([corners, corners + extents])
            free = regions[~intersections(regions, taken).any(1)]
            if len(free):
                return (picture or _open(path)).crop(free[0], *size)[:, :: rng.choice([-1, 1])]
        raise ValueError(f"no photo in {self._folder} has a part that is free of labelled boxes")


def _open(path: Path) -> Picture:
    try:
        return Picture.from_photo(path.read_bytes())
    except BadPictureError as error:
        raise ValueError(f"{path}: {error}") from error
