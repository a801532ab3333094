"""Accuracy on labelled photos: COCO's AP50, and the defect events that a server would raise."""

import contextlib
import io
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from pylonsight_models.arrays import Array, Boxes
from pylonsight_models.classes import CLASSES, TOWER, family
from pylonsight_models.datasets import Photo
from pylonsight_models.detections import Detections, centres, grown, points_in, sides
from pylonsight_models.predict import coco_annotations, coco_file

RECALLS = np.linspace(0, 1, 101)
Table = dict[str, dict[str, float]]
"""By source."""


@dataclass(frozen=True)
class Curve:
    """For one class at an IoU of 0.5, at each of RECALLS."""

    precisions: Array
    scores: Array
    """The threshold that gives that recall."""
    objects: int

    @property
    def ap50(self) -> float:
        return round(float(self.precisions.mean()), 3)


def _truth(photo: Photo, image_id: int, classes: Sequence[str]) -> list[dict[str, object]]:
    marked = Detections(photo.xyxy, np.ones(len(photo.labels)), photo.labels)
    # COCO ignores whatever falls on a "crowd" box.
    names = np.repeat(classes, len(photo.ignore))
    unjudged = Detections(np.tile(photo.ignore, (len(classes), 1)), np.ones(len(names)), names)
    crowds = [mark | {"iscrowd": 1} for mark in coco_annotations(unjudged, image_id, classes)]
    return coco_annotations(marked, image_id, classes) + crowds


def curves(photos: Sequence[Photo], found: Sequence[Detections]) -> dict[str, Curve]:
    """For each class that has boxes. A photo counts only for the classes that its source labels."""
    objects = Counter(name for photo in photos for name in photo.labels.tolist())
    classes = sorted(objects, key=lambda name: ((*CLASSES, name).index(name), name))
    if not classes:
        return {}
    truths, guesses = [], []
    for image_id, (photo, detections) in enumerate(zip(photos, found, strict=True), 1):
        truths += _truth(photo, image_id, classes)
        guesses += coco_annotations(detections.of(*photo.labelled & {*classes}), image_id, classes)
    with contextlib.redirect_stdout(io.StringIO()):
        sets = [COCO(), COCO()]
        for coco, marks in zip(sets, (truths, guesses), strict=True):
            coco.dataset = coco_file([{} for _ in photos], marks, classes)
            coco.createIndex()
        scoring = COCOeval(*sets, "bbox")
        scoring.params.iouThrs, scoring.params.maxDets = np.array([0.5]), [100]
        scoring.params.areaRng, scoring.params.areaRngLbl = [[0, 1e10]], ["all"]
        scoring.evaluate()
        scoring.accumulate()
    precisions, scores = (scoring.eval[key][0, :, :, 0, 0].T for key in ("precision", "scores"))
    return {name: Curve(precisions[i], scores[i], objects[name]) for i, name in enumerate(classes)}


def ap50(photos: Sequence[Photo], found: Sequence[Detections]) -> dict[str, float]:
    return {name: curve.ap50 for name, curve in curves(photos, found).items()}


def curves_by_source(
    photos: Sequence[Photo], found: Sequence[Detections]
) -> dict[str, dict[str, Curve]]:
    """Under "all", towers over every source of real photos; under each source, its classes."""
    chosen: dict[str, list[int]] = defaultdict(list)
    chosen["all"] = [i for i, photo in enumerate(photos) if not photo.synthetic]
    for i, photo in enumerate(photos):
        chosen[photo.source].append(i)
    table = {
        source: curves([photos[i] for i in rows], [found[i] for i in rows])
        for source, rows in chosen.items()
    }
    table["all"] = {name: curve for name, curve in table["all"].items() if name == TOWER}
    return {source: row for source, row in table.items() if row}


def on_defects(found: Boxes, defects: Boxes) -> Array:
    """(found, defects) bool. A crew needs the right disc, not a tight box."""
    return points_in(centres(found), grown(defects, 0.15 * sides(defects).max(1)))


def hits_and_alarms(photo: Photo, raised: Detections, kinds: Sequence[str]) -> tuple[Array, Array]:
    """The best score on each labelled defect of these kinds, and the scores that lie on none."""
    found = raised.of(*kinds)
    on = on_defects(found.xyxy, photo.boxes_of(*kinds))
    false = ~on.any(1) & ~points_in(centres(found.xyxy), photo.ignore).any(1)
    return (on * found.scores[:, None]).max(0, initial=0), found.scores[false]


def defect_events(
    photos: Sequence[Photo], events: Sequence[Detections], kinds: Sequence[str]
) -> dict[str, Table]:
    """By family of defect, then source. An event is true if its centre is on such a defect."""
    tables: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for name in dict.fromkeys(map(family, kinds)):
        alike = [kind for kind in (*kinds, *CLASSES) if family(kind) == name]
        for photo, raised in zip(photos, events, strict=True):
            hits, alarms = hits_and_alarms(photo, raised, alike)
            tables[name][photo.source].update(
                {
                    "photos": 1,
                    "damaged_discs" if name == "disc" else "defects": len(hits),
                    "found": int((hits > 0).sum()),
                    "false_events": len(alarms),
                    "photos_with_any_event": int(len(raised) > 0),
                }
            )
    return {name: {source: dict(row) for source, row in t.items()} for name, t in tables.items()}
