"""The inspection of one frame. In live mode it runs beside the analysis of later frames."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from dataclasses import dataclass

from pylonsight_models.arrays import Boxes
from pylonsight_models.classes import INSULATOR
from pylonsight_models.detections import Detections, centres, clipped, grown, points_in, sides
from pylonsight_models.picture import jpeg
from pylonsight_models.vision import IsNew, NewPart, Seen, Vision
from pylonsight_server.events import Box, Evidence
from pylonsight_server.ingest.frames import Frame
from pylonsight_server.pipeline.defects import SUSPECT_SHARE
from pylonsight_server.pipeline.motion import Motion
from pylonsight_server.pipeline.sites import Sighting
from pylonsight_server.pipeline.tracking import boxes_of

_EVIDENCE_PX = 768
_MOST_SHORTFALL = 0.12
"""A sighting further below a high threshold is not worth the looks that it would ask for."""


@dataclass(frozen=True)
class Report:
    """Boxes here follow the camera through `carried`. Those inside a Sighting do not."""

    detections: Detections
    sightings: list[Sighting]
    sighting_xyxy: Boxes
    host_xyxy: Boxes
    """The string that each sighting is on."""
    tiles: list[Seen]
    strings: list[Seen]
    parts: list[Seen]

    def carried(self, motion: Motion) -> "Report":
        def regions(seen: list[Seen]) -> list[Seen]:
            moved = motion.carry(boxes_of(seen))
            return [Seen(xyxy, s.scale / motion.zoom) for xyxy, s in zip(moved, seen, strict=True)]

        strings = self.detections.of(INSULATOR)
        return Report(
            strings.at(motion.carry(strings.xyxy)),
            self.sightings,
            motion.carry(self.sighting_xyxy),
            motion.carry(self.host_xyxy),
            regions(self.tiles),
            regions(self.strings),
            regions(self.parts),
        )


class Inspector:
    """A stream's inspection thread."""

    def __init__(self, thread: Executor) -> None:
        self._thread = thread
        self._latest: Future[Report] | None = None

    @property
    def busy(self) -> bool:
        return self._latest is not None and not self._latest.done()

    def submit(self, run: Callable[[], Report]) -> Future[Report]:
        self._latest = self._thread.submit(run)
        return self._latest


def _evidence(frame: Frame, xyxy: Boxes) -> Evidence:
    """Enough of the string round the defect to tell which disc it is."""
    region = grown(xyxy, max(2.5 * sides(xyxy).max(), 128)).round()
    region = clipped(region, frame.picture.xyxy)
    return Evidence(jpeg(frame.picture.region(region, _EVIDENCE_PX)), Box.of(region))


def _along(frame: Frame, xyxy: Boxes, host: Boxes) -> tuple[int, float] | None:
    axis = int(sides(host).argmax())
    start, end = host[axis::2].tolist()
    if start <= 0 or end >= frame.picture.xyxy[2 + axis] or (host == xyxy).all():
        return None
    return axis, (float(centres(xyxy)[axis]) - start) / (end - start)


def _at_edge(frame: Frame, xyxy: Boxes) -> bool:
    return bool(abs(frame.picture.xyxy - xyxy).min() < sides(xyxy).max() / 2)


def inspect(
    vision: Vision,
    thresholds: dict[str, float],
    frame: Frame,
    overview: Detections,
    tile_is_new: IsNew,
    new_part: NewPart,
) -> Report:
    inspection = vision.inspect(
        frame.picture, overview, tile_is_new, new_part, bool(frame.photo_sha256)
    )
    shortfall = 1 if vision.exhaustive else _MOST_SHORTFALL
    suspects = inspection.findings.above(
        {kind: max(SUSPECT_SHARE * t, t - shortfall) for kind, t in thresholds.items()}
    )
    position = frame.pose.position if frame.pose else None
    strings, hosts = boxes_of(inspection.strings), suspects.xyxy.copy()
    for i, on in enumerate(points_in(centres(suspects.xyxy), strings)):
        if on.any():
            hosts[i] = strings[on.argmax()]
    sightings = [
        Sighting(
            str(kind),
            float(score),
            xyxy,
            frame.moment,
            position,
            _evidence(frame, xyxy),
            _along(frame, xyxy, host),
            float(sides(host).max()),
            _at_edge(frame, xyxy),
        )
        for kind, score, xyxy, host in zip(
            suspects.labels, suspects.scores, suspects.xyxy, hosts, strict=True
        )
    ]
    return Report(
        inspection.detections,
        sightings,
        suspects.xyxy,
        hosts,
        inspection.tiles,
        inspection.strings,
        inspection.parts,
    )
