"""Making templates from photos."""

import hashlib
import logging
from dataclasses import dataclass

from pylonsight_models.arrays import Boxes
from pylonsight_models.classes import TOWER
from pylonsight_models.crops import tower_region
from pylonsight_models.detections import areas
from pylonsight_models.picture import Picture, jpeg
from pylonsight_models.vision import Vision
from pylonsight_server.errors import PreconditionError
from pylonsight_server.gallery.index import cell_of
from pylonsight_server.geo import Pose
from pylonsight_server.store.towers import Template, Tower, TowerStore, View

log = logging.getLogger(__name__)

_TOWER_SCORE = 0.2
"""Lower than on patrol, since the user says that there is a tower."""
_STORED_PX = 512
"""Larger than the embedder needs, so that a later one can use the same crops."""


@dataclass(frozen=True)
class Enrolled:
    tower: Tower
    xyxy: Boxes
    added: bool


def enrol(
    store: TowerStore, vision: Vision, model: str, tower_id: str, photo: bytes, pose: Pose | None
) -> Enrolled:
    picture = Picture.from_photo(photo)
    overview = vision.detect(picture)
    towers = overview.above({TOWER: _TOWER_SCORE})
    if not towers:
        towers = vision.slice(picture, overview)[0].above({TOWER: _TOWER_SCORE})
    if not towers:
        raise PreconditionError("no tower can be seen in the photo")
    xyxy = towers.xyxy[(towers.scores * areas(towers.xyxy) ** 0.5).argmax()]
    view = View(pose, xyxy.tolist(), picture.width, picture.height)
    sighting = view.locate()
    template = Template(
        tower_id,
        hashlib.sha256(photo).hexdigest(),
        view,
        cell=cell_of(sighting.position) if sighting else None,
        jpeg=jpeg(picture.region(tower_region(xyxy, picture.width, picture.height), _STORED_PX)),
    )
    added = store.add(template, model, vision.embed([vision.tower_crop(picture, xyxy)])[0])
    return Enrolled(store.named([tower_id])[tower_id], xyxy, added)


def embed_again(store: TowerStore, vision: Vision, model: str) -> None:
    """Give each template a vector from this embedder. Two embedders' vectors do not compare."""
    after_id = 0
    while crops := store.lacking_vectors(model, after_id):
        if not after_id:
            log.info("the embedder has changed: embedding the gallery again")
        pictures = [Picture.from_photo(crop) for crop in crops.values()]
        store.add_vectors(
            model, list(crops), vision.embed([vision.tower_crop(p, p.xyxy) for p in pictures])
        )
        after_id = max(crops)
