"""The second look at insulator strings: each whole string, then closer at what seems wrong."""

from collections.abc import Callable, Sequence

import numpy as np

from pylonsight_models.arrays import Array, Boxes, Image
from pylonsight_models.classes import STRING_DEFECTS, family
from pylonsight_models.crops import PATCH_PX, StringCrop
from pylonsight_models.detections import Detections, centres, clipped, grown, points_in, sides
from pylonsight_models.picture import Picture
from pylonsight_models.sizes import NEAR_CROP_SIZE

type Look = Callable[[Sequence[Image]], list[tuple[Array, ...]]]
"""Gives the network's boxes and scores for each crop."""

_FLOOR = 0.08
_CONTEXT_PX = 3 * PATCH_PX
_PAST_THE_ENDS = 0.06
_CLOSER_PER_STRING = 2
_WORTHWHILE_ZOOM = 1.25
_CLOSER_WEIGHT = 0.5


def same_place(a: Detections, b: Detections, slack_px: float | Array = 0) -> Array:
    """(len(a), len(b)) bool: one physical defect. Missing and broken discs are one family."""
    ours, theirs = (np.array(list(map(family, d.labels)), str) for d in (a, b))
    near = points_in(centres(a.xyxy), grown(b.xyxy, slack_px))
    near |= points_in(centres(b.xyxy), a.xyxy).T
    return np.asarray(near & (ours[:, None] == theirs))


def reach(string: Boxes, part: Boxes) -> Boxes:
    """Where a defect of this part of a string can be. Its crop shows more, as of other strings."""
    return grown(part, 0.03 * sides(string).max())


def one_per_place(findings: Detections) -> Detections:
    """The surer of two sightings of one disc, surest first."""
    same = same_place(findings, findings)
    kept: list[int] = []
    for i in np.argsort(-findings.scores, kind="stable"):
        if not same[i, kept].any():
            kept.append(i)
    return findings[np.array(kept, int)]


def _read(picture: Picture, crops: Sequence[StringCrop], look: Look) -> list[Detections]:
    outputs = look([crop.cut(picture) for crop in crops])
    found = [
        Detections.from_cells(boxes, scores, STRING_DEFECTS, _FLOOR) for boxes, scores in outputs
    ]
    return [
        boxes.at(clipped(crop.to_frame(boxes.xyxy), picture.xyxy))
        for crop, boxes in zip(crops, found, strict=True)
    ]


def _crop(string: Boxes, part: Boxes) -> StringCrop:
    """A disc is judged against its neighbours, so a part is shown with some of the rest. A lost
    end disc lies past the string's box."""
    crop, size = StringCrop.around(string), sides(string)
    past = _PAST_THE_ENDS * size * (size > size.max() / 2)
    bounds = string + np.hstack([-past, past])
    return crop.fitted(clipped(grown(part, _CONTEXT_PX / crop.scale), bounds))


def look_at(
    picture: Picture, strings: Sequence[Boxes], look: Look, parts: Sequence[Boxes] | None = None
) -> Detections:
    """A long string's discs are a patch wide in its crop, so its suspects get a crop each.

    Given the part of each string that matters, the network is shown little else.
    """
    crops = list(map(_crop, strings, parts) if parts else map(StringCrop.around, strings))
    findings, closer = Detections.joined(), {}
    for string, part, crop, found in zip(
        strings, parts or strings, crops, _read(picture, crops, look), strict=True
    ):
        within = points_in(centres(found.xyxy), reach(string, part)[None])[:, 0]
        found = one_per_place(found[within])
        discs = np.flatnonzero(found.labels != "flashover")[:_CLOSER_PER_STRING]
        for i in discs:
            near = StringCrop.close_to(found.xyxy[i])
            if near.detail >= _WORTHWHILE_ZOOM * crop.scale:
                closer[len(findings) + i] = near.trimmed(NEAR_CROP_SIZE) if parts else near
        findings = Detections.joined([findings, found])
    scores, xyxy = findings.scores.copy(), findings.xyxy.copy()
    for i, found in zip(closer, _read(picture, list(closer.values()), look), strict=True):
        again = found[same_place(found, findings[np.array([i])])[:, 0]]
        scores[i] += _CLOSER_WEIGHT * (again.scores.max(initial=0) - scores[i])
        if again:
            xyxy[i] = again.xyxy[0]
    return one_per_place(Detections(xyxy, scores, findings.labels))
