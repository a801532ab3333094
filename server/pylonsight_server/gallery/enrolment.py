"""Making templates from pictures."""

import hashlib
import io
import logging
from dataclasses import dataclass

import numpy as np
from PIL import Image as Pillow

from pylonsight_models.arrays import Boxes, Image
from pylonsight_models.classes import TOWER
from pylonsight_models.crops import SURROUNDINGS_MARGIN, tower_region
from pylonsight_models.detections import areas, sides
from pylonsight_models.picture import Picture, jpeg
from pylonsight_models.vision import Vision
from pylonsight_server.errors import PreconditionError
from pylonsight_server.geo import Pose
from pylonsight_server.store.templates import Template, TemplateStore, View

log = logging.getLogger(__name__)

_TOWER_SCORE = 0.2
"""Lower than on patrol, since the user says that there is a tower."""
_STORED_PX = 640
"""Larger than the embedder needs, so that a later one can use the same crops."""


@dataclass(frozen=True)
class Snapshot:
    """All that a template needs of a picture."""

    view: View
    stored: Image
    crop: Image
    """The embedder's input."""

    @classmethod
    def of(cls, vision: Vision, picture: Picture, xyxy: Boxes, pose: Pose | None) -> "Snapshot":
        view = View(pose, xyxy.tolist(), picture.width, picture.height, SURROUNDINGS_MARGIN)
        region = tower_region(xyxy, view.width, view.height, view.margin)
        return cls(view, picture.region(region, _STORED_PX), vision.tower_crop(picture, xyxy))

    def template(self, vision: Vision, photo: bytes | None = None) -> Template:
        stored = jpeg(self.stored)
        sha256 = hashlib.sha256(photo or stored).hexdigest()
        return Template(sha256, self.view, stored, vision.embed([self.crop])[0])


def enrol(
    store: TemplateStore, vision: Vision, tower_id: str, photo: bytes, pose: Pose | None
) -> tuple[Boxes, bool]:
    """The tower in the photo, and whether the photo was new."""
    picture = Picture.from_photo(photo)
    overview = vision.detect(picture)
    towers = overview.above({TOWER: _TOWER_SCORE})
    if not towers:
        towers = vision.slice(picture, overview)[0].above({TOWER: _TOWER_SCORE})
    if not towers:
        raise PreconditionError("no tower can be seen in the photo")
    xyxy = towers.xyxy[(towers.scores * areas(towers.xyxy) ** 0.5).argmax()]
    template = Snapshot.of(vision, picture, xyxy, pose).template(vision, photo)
    return xyxy, store.enrol(tower_id, template)


def _crop_again(vision: Vision, view: View, stored: bytes) -> Image:
    # The crop of a distant tower may be smaller than any photo is allowed to be.
    picture = Picture.of(np.asarray(Pillow.open(io.BytesIO(stored))))
    xyxy = np.array(view.xyxy)
    region = tower_region(xyxy, view.width, view.height, view.margin)
    scale = sides(picture.xyxy) / np.maximum(sides(region), 1)
    return vision.tower_crop(picture, (xyxy - np.tile(region[:2], 2)) * np.tile(scale, 2))


def embed_again(store: TemplateStore, vision: Vision) -> None:
    """Give each template a vector from this embedder. Two embedders' vectors do not compare."""
    after_id = 0
    while crops := store.lacking_vectors(after_id):
        if not after_id:
            log.info("the embedder has changed: embedding the gallery again")
        store.add_vectors(crops, vision.embed([_crop_again(vision, *c) for c in crops.values()]))
        after_id = max(crops)
