"""Which photos teach, which calibrate, and which judge."""

import logging
import zlib
from collections import Counter, defaultdict

import numpy as np

from pylonsight_models.datasets.photos import Photo

log = logging.getLogger(__name__)

_FEWEST_SITES_TO_HOLD_OUT = 10


def _of(photos: list[Photo], *splits: str) -> list[Photo]:
    return [photo for photo in photos if photo.split in splits]


def for_training(photos: list[Photo]) -> list[Photo]:
    if chosen := _of(photos, "train", ""):
        return chosen
    if chosen := _of(photos, "test"):
        log.warning("there are no training photos, so those marked as test are used")
        return chosen
    raise ValueError("every photo is marked as val, and those are never trained on")


def for_evaluation(photos: list[Photo]) -> list[Photo]:
    if chosen := _of(photos, "val") or _of(photos, "test"):
        return chosen
    log.warning("no photo is marked as val or test, so all are used, even any that were trained on")
    return photos


def hold_out(photos: list[Photo], share: float) -> tuple[list[Photo], list[Photo]]:
    """The photos to teach, and about `share` of the real sites. Too few sites are not divided."""
    sites = {photo.group for photo in photos if not photo.synthetic}
    count = round(len(sites) * share) if len(sites) >= _FEWEST_SITES_TO_HOLD_OUT else 0
    held = set(sorted(sites, key=lambda site: zlib.crc32(site.encode()))[:count])
    return [p for p in photos if p.group not in held], [p for p in photos if p.group in held]


def site_folds(photos: list[Photo], folds: int) -> dict[str, int]:
    """The fold of each group. Sites are dealt out largest first, so folds come out alike."""
    sizes = Counter((photo.source, photo.group) for photo in photos)
    loads: dict[str, list[int]] = defaultdict(lambda: [0] * folds)
    fold_of = {}
    for (source, group), size in sizes.most_common():
        fold_of[group] = int(np.argmin(loads[source]))
        loads[source][fold_of[group]] += size
    return fold_of
