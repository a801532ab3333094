"""A new detector's thresholds, from the photos that were held out of its training."""

import logging

from pylonsight_models.bundle import Bundle
from pylonsight_models.classes import DEFECTS, STRING_DEFECTS
from pylonsight_models.training import evaluation, thresholds
from pylonsight_models.training.assessment import Assessment

log = logging.getLogger(__name__)


def calibrate(detector: Bundle, held_out: Assessment) -> None:
    """Rewrite its manifest. A class with too few boxes keeps the threshold that it has."""
    manifest, found = detector.manifest, [finding.detections for finding in held_out.findings]
    curves = evaluation.curves(held_out.photos, found)
    for name in manifest.classes:
        chosen = name in manifest.defects
        if name not in curves or curves[name].objects < thresholds.FEWEST_OBJECTS:
            if chosen:
                log.warning(
                    "too few %s were held out to set its threshold, which stays at %g",
                    name,
                    manifest.thresholds[name],
                )
        elif chosen or (name in DEFECTS and name not in STRING_DEFECTS):
            rows = [i for i, photo in enumerate(held_out.photos) if name in photo.labelled]
            figures = thresholds.for_defect(
                [held_out.photos[i] for i in rows], [found[i] for i in rows], [name]
            )
            manifest.accuracy.setdefault("held_out", {})[name] = figures
            manifest.thresholds.pop(name, None)
            if chosen or thresholds.is_precise(figures):
                manifest.thresholds[name] = figures["threshold"]
        elif name not in DEFECTS:
            manifest.thresholds[name] = thresholds.balanced(curves[name])
    manifest.write(detector.folder)
