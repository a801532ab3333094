"""Crops of labelled insulator strings, as the second look is trained on them."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from pylonsight_models.arrays import Array, Boxes, Image
from pylonsight_models.classes import DISC_DEFECTS, INSULATOR, STRING_DEFECTS
from pylonsight_models.crops import StringCrop
from pylonsight_models.datasets import Photo
from pylonsight_models.detections import centres, points_in, sides
from pylonsight_models.looking import part_crop
from pylonsight_models.sizes import NEAR_CROP_SIZE
from pylonsight_models.training import augment

_SHORTEST_STRING_PX = 90
_SMALLEST_CLOSE_PX = 16
_TRIMMED = 0.5
"""The share of views that are cut as in video."""
_PLENTY = 0.35
"""A source's kind of view is drawn as often as its number of subjects to this power."""

type Framing = Callable[[Boxes, Generator], StringCrop]


@dataclass(frozen=True)
class StringView:
    photo: Photo
    image: Image
    xyxy: Boxes
    """The defects, in the crop's pixels."""
    kinds: Array
    """(n,) indices into STRING_DEFECTS."""
    ignore: Boxes


def _stretch(string: Boxes, most_cut: float, rng: Generator) -> Boxes:
    along = np.arange(4) % 2 == sides(string).argmax()
    cuts = along * np.array([1, 1, -1, -1]) * rng.uniform(0, most_cut, 4)
    return np.asarray(string + cuts * sides(string).max())


def _whole(string: Boxes, rng: Generator) -> StringCrop:
    """A frame often cuts a string short, and the detector's boxes are loose."""
    string = _stretch(string, 0.3, rng) if rng.random() < 0.35 else string
    string = string + rng.normal(0, 0.04, 4) * np.tile(sides(string), 2)
    if rng.random() < _TRIMMED:
        return part_crop(string, _stretch(string, 0.45, rng) if rng.random() < 0.3 else string)
    return StringCrop.around(string)


def _close(disc: Boxes, rng: Generator) -> StringCrop:
    half = sides(disc) * augment.log_uniform(rng, 0.7, 1.4) / 2
    centre = centres(disc) + rng.normal(0, 1.5, 2) * half
    crop = StringCrop.close_to(np.hstack([centre - half, centre + half]))
    crop = replace(crop, transposed=rng.random() < 0.5)
    return crop.trimmed(NEAR_CROP_SIZE) if rng.random() < _TRIMMED else crop


def _along(string: Boxes, rng: Generator) -> StringCrop:
    """Close to a place that is most likely sound. At an end, a bare socket is no lost disc."""
    size = sides(string)
    offset = rng.uniform(-0.3, 0.3, 2)
    if rng.random() < 0.6:
        offset[size.argmax()] = rng.choice([-0.5, 0.5])
    place, half = centres(string) + offset * size, size.max() * rng.uniform(0.015, 0.05)
    return _close(np.hstack([place - half, place + half]), rng)


def _elsewhere(string: Boxes, rng: Generator) -> StringCrop:
    """Beside a string: the detector takes steel and other fittings for strings now and then."""
    return _whole(string + np.tile(rng.normal(0, 0.6, 2) * sides(string).max(), 2), rng)


_WEIGHTS: dict[Framing, float] = {_whole: 1, _close: 0.6, _along: 0.35, _elsewhere: 0.12}


class StringViews:
    """Draws views so that rare sources and damaged strings come up often."""

    def __init__(self, photos: list[Photo]) -> None:
        pools: dict[tuple[Framing, str, bool], list[tuple[Photo, Boxes]]] = defaultdict(list)
        for photo in photos:
            discs, strings = photo.boxes_of(*DISC_DEFECTS), photo.boxes_of(INSULATOR)
            for string in strings[sides(strings).max(1) >= _SHORTEST_STRING_PX]:
                damaged = bool(points_in(centres(discs), string[None]).any())
                pools[_whole, photo.source, damaged].append((photo, string))
                pools[_elsewhere, photo.source, False].append((photo, string))
                if sides(string).max() > 200:
                    pools[_along, photo.source, False].append((photo, string))
            for disc in discs[sides(discs).max(1) >= _SMALLEST_CLOSE_PX]:
                pools[_close, photo.source, True].append((photo, disc))
        if not pools:
            raise ValueError(
                f"the second look needs strings of {_SHORTEST_STRING_PX} pixels or more"
            )
        self._pools = [(framing, subjects) for (framing, _, _), subjects in pools.items()]
        self._odds = np.cumsum(
            [_WEIGHTS[framing] * len(subjects) ** _PLENTY for framing, subjects in self._pools]
        )

    def draw(self, rng: Generator) -> StringView:
        framing, subjects = self._pools[self._odds.searchsorted(rng.random() * self._odds[-1])]
        photo, box = subjects[rng.integers(len(subjects))]
        return _view(photo, framing(box, rng), rng)


def _view(photo: Photo, crop: StringCrop, rng: Generator) -> StringView:
    zoom = augment.log_uniform(rng, 0.75, 1.15) * rng.uniform(0.9, 1.1, 2) * rng.choice([-1, 1], 2)
    centre, degrees = centres(crop.xyxy), rng.normal(0, 3)
    if crop.size[0] == crop.size[1] and rng.random() < 0.4:
        degrees = rng.uniform(0, 180)
    matrix = augment.view_matrix(centre, tuple(zoom * crop.scale), degrees, crop.size)
    if crop.transposed:
        linear = matrix[::-1, :2]
        matrix = np.column_stack([linear, np.array(crop.size) / 2 - linear @ centre])
    image = augment.render(photo, matrix, crop.size)
    if rng.random() < 0.25:
        augment.draw_markup(image, np.array([0, 0, *crop.size]), rng)
    image = augment.relight(image, rng)
    if rng.random() < 0.25:
        image = augment.as_video(image, rng)
    defects = np.isin(photo.labels, STRING_DEFECTS)
    xyxy = augment.move_boxes(photo.xyxy[defects], matrix)
    seen = points_in(centres(xyxy), np.array([[0, 0, *crop.size]]))[:, 0]
    kinds = np.array([STRING_DEFECTS.index(name) for name in photo.labels[defects]], int)
    ignore = np.vstack([xyxy[~seen], augment.move_boxes(photo.ignore, matrix)])
    return StringView(photo, image, xyxy[seen], kinds[seen], ignore)
