"""Crops of labelled insulator strings, as the second look is trained on them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from pylonsight_models.arrays import Array, Boxes, Image
from pylonsight_models.classes import DISC_DEFECTS, INSULATOR, STRING_DEFECTS
from pylonsight_models.crops import StringCrop
from pylonsight_models.datasets import Photo
from pylonsight_models.detections import centres, points_in, sides
from pylonsight_models.sizes import NEAR_CROP_SIZE
from pylonsight_models.training import augment

_SHORTEST_STRING_PX = 90
_VIEWS_PER_KIND = 420
"""Rare kinds of damage are drawn more often, up to about this many views of each."""
_HEALTHY_PER_SOURCE = 330
_CLOSE_VIEWS_PER_SOURCE = 400
"""Of damaged discs; and half as many of strings' middles, which are mostly healthy."""
_SYNTHETIC_VIEWS = {True: 1900, False: 900}
"""Of damaged and of healthy strings."""
_TRIMMED = 0.5
"""The share of views that are cut as in video."""


@dataclass(frozen=True)
class StringView:
    photo: Photo
    xyxy: Boxes
    """The defects, in the crop's pixels."""
    kinds: Array
    """(n,) indices into STRING_DEFECTS."""
    ignore: Boxes


def _holds(string: Boxes, defects: Boxes) -> bool:
    return bool(points_in(centres(defects), string[None]).any())


def _view(photo: Photo, string: Boxes, plain: bool, rng: Generator) -> tuple[Image, StringView]:
    discs = photo.boxes_of(*DISC_DEFECTS)
    size = sides(string)
    if not plain:
        # A frame often cuts a string short, and the detector's boxes are loose.
        along = np.arange(4) % 2 == size.argmax()
        cut = string + along * np.array([1, 1, -1, -1]) * rng.uniform(0, 0.3, 4) * size.max()
        if rng.random() < 0.4 and _holds(cut, discs) == _holds(string, discs):
            string = cut
        string = string + rng.normal(0, 0.04, 4) * np.tile(size, 2)
    crop = StringCrop.around(string)
    return _draw(photo, crop.fitted(string) if rng.random() < _TRIMMED else crop, plain, rng)


def _close_view(photo: Photo, disc: Boxes, rng: Generator) -> tuple[Image, StringView]:
    half = sides(disc) * augment.log_uniform(rng, 0.7, 1.4) / 2
    centre = centres(disc) + rng.normal(0, 2, 2) * half
    crop = replace(
        StringCrop.close_to(np.hstack([centre - half, centre + half])),
        transposed=rng.random() < 0.5,
    )
    return _draw(
        photo, crop.trimmed(NEAR_CROP_SIZE) if rng.random() < _TRIMMED else crop, False, rng
    )


def _draw(photo: Photo, crop: StringCrop, plain: bool, rng: Generator) -> tuple[Image, StringView]:
    signs = np.ones(2) if plain else rng.choice([-1, 1], 2) * rng.uniform(0.88, 1.08, 2)
    centre = centres(crop.xyxy)
    degrees = 0.0 if plain else rng.normal(0, 3)
    matrix = augment.view_matrix(centre, tuple(signs * crop.scale), degrees, crop.size)
    if crop.transposed:
        linear = matrix[::-1, :2]
        matrix = np.column_stack([linear, np.array(crop.size) / 2 - linear @ centre])
    image = augment.render(photo, matrix, crop.size)
    if not plain:
        if rng.random() < 0.25:
            augment.draw_markup(image, np.array([0, 0, *crop.size]), rng)
        image = augment.relight(image, rng, 0.8)
    names = photo.labels
    defects = np.isin(names, STRING_DEFECTS)
    xyxy = augment.move_boxes(photo.xyxy[defects], matrix)
    seen = points_in(centres(xyxy), np.array([[0, 0, *crop.size]]))[:, 0]
    kinds = np.array([STRING_DEFECTS.index(name) for name in names[defects]], int)
    ignore = np.vstack([xyxy[~seen], augment.move_boxes(photo.ignore, matrix)])
    return image, StringView(photo, xyxy[seen], kinds[seen], ignore)


def string_views(photos: list[Photo], rng: Generator) -> Iterator[tuple[Image, StringView]]:
    """A plain view of each string chosen, and varied views of the damaged ones."""
    kinds: dict[tuple[str, bool], list[tuple[Photo, Boxes]]] = {}
    for photo in photos:
        for string in photo.boxes_of(INSULATOR):
            if sides(string).max() >= _SHORTEST_STRING_PX:
                damaged = _holds(string, photo.boxes_of(*DISC_DEFECTS))
                kinds.setdefault((photo.source, damaged), []).append((photo, string))
    for (_, damaged), strings in kinds.items():
        order = rng.permutation(len(strings))
        wanted = max(_VIEWS_PER_KIND, len(strings)) if damaged else _HEALTHY_PER_SOURCE
        synthetic = strings[0][0].synthetic
        wanted = _SYNTHETIC_VIEWS[damaged] if synthetic else wanted
        for n in range(min(wanted, 8 * len(strings))):
            photo, string = strings[order[n % len(strings)]]
            plain = n < min(len(strings), wanted if damaged else wanted * 2 // 3) and not synthetic
            yield _view(photo, string, plain, rng)


def _synthetic_close_views(
    photos: list[Photo], rng: Generator
) -> Iterator[tuple[Image, StringView]]:
    """Damaged discs, and the ends of strings, where a bare socket looks like a lost disc."""
    discs = [(p, box) for p in photos for box in p.boxes_of(*DISC_DEFECTS) if sides(box).max() > 20]
    for n in rng.permutation(len(discs))[:_CLOSE_VIEWS_PER_SOURCE]:
        yield _close_view(*discs[int(n)], rng)
    strings = [(p, box) for p in photos for box in p.boxes_of(INSULATOR) if sides(box).max() > 200]
    ends = []
    for photo, string in strings:
        reach = sides(string) * (sides(string) == sides(string).max()) / 2
        for end in (centres(string) - reach, centres(string) + reach):
            if (end > 60).all() and (end < (photo.width - 60, photo.height - 60)).all():
                ends.append((photo, np.hstack([end - 16, end + 16])))
    for n in rng.permutation(len(ends))[:_CLOSE_VIEWS_PER_SOURCE]:
        yield _close_view(*ends[int(n)], rng)


def close_views(photos: list[Photo], rng: Generator) -> Iterator[tuple[Image, StringView]]:
    """Views as the closer look cuts them, of discs that are large enough to get one."""
    for source in sorted({photo.source for photo in photos}):
        ours = [photo for photo in photos if photo.source == source]
        if ours[0].synthetic:
            yield from _synthetic_close_views(ours, rng)
            continue
        discs = [(p, box) for p in ours if p.width > 1000 for box in p.boxes_of(*DISC_DEFECTS)]
        strings = [
            (p, box) for p in ours for box in p.boxes_of(INSULATOR) if sides(box).max() > 600
        ]
        for n in range(min(_CLOSE_VIEWS_PER_SOURCE, 9 * len(discs))):
            yield _close_view(*discs[n % len(discs)], rng)
        for n in range(min(_CLOSE_VIEWS_PER_SOURCE // 2, 2 * len(strings))):
            photo, string = strings[n % len(strings)]
            middle = centres(string) + rng.uniform(-0.3, 0.3, 2) * sides(string)
            half = sides(string).max() * rng.uniform(0.015, 0.04)
            yield _close_view(photo, np.hstack([middle - half, middle + half]), rng)
