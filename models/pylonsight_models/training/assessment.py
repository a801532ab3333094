"""Bundles run on labelled photos as the server would run them, and what that shows."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pylonsight_models.arrays import Array
from pylonsight_models.backends.base import cores
from pylonsight_models.datasets import Photo
from pylonsight_models.detections import Detections
from pylonsight_models.picture import Picture
from pylonsight_models.training import evaluation, retrieval
from pylonsight_models.training.evaluation import Curve, Table
from pylonsight_models.vision import Vision


@dataclass(frozen=True)
class Finding:
    detections: Detections
    defects: Detections
    """Down to a low score."""
    vectors: list[Array]
    """Of the towers that have an identity, in the photo's order."""


@dataclass(frozen=True)
class Assessment:
    photos: Sequence[Photo]
    findings: Sequence[Finding]
    thresholds: dict[str, float]
    """Of the classes that raise events."""

    @cached_property
    def curves(self) -> dict[str, dict[str, Curve]]:
        return evaluation.curves_by_source(self.photos, [f.detections for f in self.findings])

    @cached_property
    def tables(self) -> dict[str, Table]:
        """By measure."""
        ap50 = {s: {name: c.ap50 for name, c in row.items()} for s, row in self.curves.items()}
        raised = [finding.defects.above(self.thresholds) for finding in self.findings]
        events = evaluation.defect_events(self.photos, raised, list(self.thresholds))
        tables = {"ap50": ap50} | {f"{name}_events": table for name, table in events.items()}
        return tables | {"matching": self._matching()}

    def _matching(self) -> Table:
        towers: dict[str, dict[str, list[Array]]] = {}
        for photo, finding in zip(self.photos, self.findings, strict=True):
            identities = [name for name in photo.identities if name is not None]
            for identity, vector in zip(identities, finding.vectors, strict=True):
                towers.setdefault(photo.source, {}).setdefault(identity, []).append(vector)
        table = {}
        for source, seen in towers.items():
            vectors = [np.array(retrieval.thinned(v)) for v in seen.values() if len(v) > 1]
            if len(vectors) > 1:
                table[source] = retrieval.retrieval(*retrieval.halves(vectors))
        return table


def assess(
    vision: Vision,
    photos: Sequence[Photo],
    thresholds: dict[str, float],
    watch: Callable[[Iterator[Finding], int], Iterable[Finding]] = lambda findings, _: findings,
) -> Assessment:
    def examine(photo: Photo) -> Finding:
        picture = Picture.of(photo.read())
        inspection = vision.inspect(picture, vision.detect(picture))
        known = photo.xyxy[[name is not None for name in photo.identities]]
        vectors = vision.embed([vision.tower_crop(picture, xyxy) for xyxy in known])
        return Finding(inspection.detections, inspection.findings, vectors)

    with ThreadPoolExecutor(min(cores(), 4)) as threads:
        findings = list(watch(threads.map(examine, photos), len(photos)))
    return Assessment(photos, findings, thresholds)
