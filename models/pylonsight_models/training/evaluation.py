"""Accuracy on labelled photos: COCO's AP50, and the defect events that a server would raise."""

import contextlib
import io
from collections.abc import Sequence

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from pylonsight_models.arrays import Array, Boxes
from pylonsight_models.classes import CLASSES, DISC_DEFECTS, TOWER
from pylonsight_models.detections import Detections, centres, grown, points_in, sides
from pylonsight_models.predict import coco_annotations, coco_file
from pylonsight_models.training.photos import Photo


def _truth(photo: Photo, image_id: int) -> list[dict[str, object]]:
    marked = Detections(photo.xyxy, np.ones(len(photo.labels)), np.array(CLASSES)[photo.labels])
    # COCO ignores whatever falls on a "crowd" box.
    names = np.repeat(CLASSES, len(photo.ignore))
    unjudged = Detections(np.tile(photo.ignore, (len(CLASSES), 1)), np.ones(len(names)), names)
    crowds = [mark | {"iscrowd": 1} for mark in coco_annotations(unjudged, image_id, CLASSES)]
    return coco_annotations(marked, image_id, CLASSES) + crowds


def ap50(photos: Sequence[Photo], found: Sequence[Detections]) -> dict[str, float]:
    """For each class that has boxes. A photo counts only for the classes that its source labels."""
    truths, guesses = [], []
    for image_id, (photo, detections) in enumerate(zip(photos, found, strict=True), 1):
        truths += _truth(photo, image_id)
        guesses += coco_annotations(
            detections.of(*np.array(CLASSES)[photo.labelled]), image_id, CLASSES
        )
    with contextlib.redirect_stdout(io.StringIO()):
        sets = [COCO(), COCO()]
        for coco, marks in zip(sets, (truths, guesses), strict=True):
            coco.dataset = coco_file([{} for _ in photos], marks, CLASSES)
            coco.createIndex()
        scoring = COCOeval(*sets, "bbox")
        scoring.params.iouThrs, scoring.params.maxDets = np.array([0.5]), [100]
        scoring.params.areaRng, scoring.params.areaRngLbl = [[0, 1e10]], ["all"]
        scoring.evaluate()
        scoring.accumulate()
    curves = scoring.eval["precision"][0, :, :, 0, 0].T
    return {
        name: round(float(curve.mean()), 3)
        for name, curve in zip(CLASSES, curves, strict=True)
        if curve[0] >= 0
    }


def ap50_by_source(
    photos: Sequence[Photo], found: Sequence[Detections]
) -> dict[str, dict[str, float]]:
    """Under "all", towers over every source; under each source, its classes."""
    table = {"all": {name: ap for name, ap in ap50(photos, found).items() if name == TOWER}}
    for source in sorted({photo.source for photo in photos}):
        chosen = [i for i, photo in enumerate(photos) if photo.source == source]
        table[source] = ap50([photos[i] for i in chosen], [found[i] for i in chosen])
    return table


def on_defects(found: Boxes, defects: Boxes) -> Array:
    """(found, defects) bool. A crew needs the right disc, not a tight box."""
    return points_in(centres(found), grown(defects, 0.15 * sides(defects).max(1)))


def disc_events(photos: Sequence[Photo], events: Sequence[Detections]) -> dict[str, dict[str, int]]:
    """By source. An event is true if its centre is on a damaged disc, whichever kind it names."""
    table: dict[str, dict[str, int]] = {}
    for photo, raised in zip(photos, events, strict=True):
        discs, boxes = photo.boxes_of(*DISC_DEFECTS), raised.of(*DISC_DEFECTS).xyxy
        on = on_defects(boxes, discs)
        false = int((~on.any(1) & ~points_in(centres(boxes), photo.ignore).any(1)).sum())
        counts = {
            "photos": 1,
            "damaged_discs": len(discs),
            "found": int(on.any(0).sum()),
            "false_events": false,
            "photos_with_any_event": int(len(raised) > 0),
        }
        row = table.setdefault(photo.source, dict.fromkeys(counts, 0))
        for name, count in counts.items():
            row[name] += count
    return table
