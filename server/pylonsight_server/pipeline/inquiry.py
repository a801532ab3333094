"""Gathering the evidence on the towers in a frame."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from pylonsight_models.arrays import Array, Boxes
from pylonsight_models.detections import centres, sides
from pylonsight_models.vision import Vision
from pylonsight_server.events import Moment
from pylonsight_server.gallery.enrolment import Snapshot
from pylonsight_server.gallery.index import Gallery, Likenesses
from pylonsight_server.geo import MAX_RADIUS_M, Camera, Position, Sight, is_close_up, is_whole
from pylonsight_server.ingest.frames import Frame
from pylonsight_server.pipeline.geometry import Surveyor
from pylonsight_server.pipeline.identity import (
    Belief,
    Calibration,
    by_looks,
    by_place,
    chances,
)
from pylonsight_server.pipeline.learning import Album
from pylonsight_server.store.towers import Tower

SURE = 0.97
"""From geometry alone, in some view of a pass, for the pass to give templates."""
_LIKELY = 0.7
"""In each view that becomes one."""
_TAKEN_OVER = 0.75
_LARGE_SHARE = 0.3
"""Of the frame's height."""
_FASTEST_M_PER_S, _SIGHT_M = 60, 500
_VIEWS_KEPT = 12
_MIDDLE = 0.08
_FOOT = 0.99


@dataclass
class Inquiry:
    """The evidence on one pass."""

    moment: Moment
    xyxy: Boxes
    """The view that an event shows: the largest, or for a correction the latest."""
    began_close: bool
    placed: Belief = field(default_factory=Belief)
    """From frames with GPS."""
    unplaced: Belief = field(default_factory=Belief)
    latest: dict[str, float] = field(default_factory=dict)
    """Each tower's chance from the geometry of the latest frame alone."""
    asked_seconds: float = -math.inf
    asks: int = 0
    whole_views: int = 0
    tallest: float = 0
    """Of its boxes, as a share of the frame's height."""
    leads: int = 0
    """In how many asks it was the tower that the camera was following."""
    alone: int = 0
    """In how many without GPS no tower of its size stood beside it."""
    views: list[Likenesses] = field(default_factory=list)
    """From those without GPS in which it was followed in the middle of the picture."""
    led: tuple[Moment, Boxes] | None = None
    """The third of those, which is well inside the stretch that they speak for."""
    sure_of: str = ""
    """The tower that geometry was last sure of, from a whole and near view."""
    lesson: tuple[float, tuple[Array, ...]] | None = None
    """From the best view in which it was surely some known tower, with how good that was."""
    album: Album = field(default_factory=Album)

    @property
    def belief(self) -> Belief:
        return self.placed or self.unplaced

    def denies(self, name: str) -> bool:
        """Whether the latest frame's geometry says that the box is on another tower."""
        return any(chance > _TAKEN_OVER for other, chance in self.latest.items() if other != name)


def _leader(boxes: Sequence[Boxes], frame: Frame) -> int | None:
    """The tower that the camera is following: tall, and near the middle."""
    xyxy, picture = np.array(boxes), frame.picture
    heights = sides(xyxy)[:, 1] / picture.height
    best = int((heights * (1 - abs(centres(xyxy)[:, 0] / picture.width - 0.5))).argmax())
    return best if heights[best] >= _LARGE_SHARE else None


def _stands_alone(index: int, xyxy: Boxes) -> bool:
    heights = sides(xyxy)[:, 1]
    near = abs(centres(xyxy)[:, 0] - centres(xyxy)[index, 0]) < heights[index]
    return bool((near & (heights > heights[index] / 2)).sum() <= 1)


def _is_central(xyxy: Boxes, frame: Frame, share: float) -> bool:
    """Off the middle, it may be of the line alongside, which has the same surroundings."""
    return bool(abs(centres(xyxy)[0] / frame.picture.width - 0.5) < share)


def followed(boxes: Sequence[Boxes], frame: Frame) -> int | None:
    """The leader, if this view of it can speak for its place in the order of towers."""
    if (leader := _leader(boxes, frame)) is None:
        return None
    xyxy, picture = boxes[leader], frame.picture
    central = _is_central(xyxy, frame, _MIDDLE)
    grounded = xyxy[3] < _FOOT * picture.height
    return leader if central and (grounded or not is_close_up(xyxy, picture.height)) else None


class Inquirer:
    def __init__(
        self, vision: Vision, gallery: Gallery, calibration: Calibration, still: bool, learns: bool
    ) -> None:
        self._vision, self._gallery, self._calibration = vision, gallery, calibration
        self._still, self._learns = still, learns
        self.surveyor = Surveyor()
        self._last_fix: tuple[float, Position] | None = None

    def follow(self, frame: Frame) -> None:
        if frame.pose and not self._still:
            self._last_fix = frame.moment.pts_seconds, frame.pose.position
            self.surveyor.follow(*self._last_fix)

    def ask(self, frame: Frame, boxes: Sequence[Boxes], due: dict[int, Inquiry]) -> None:
        """`boxes` is every tower in view, largest first, and `due` is by index into it."""
        self._gallery.refresh()
        leader = _leader(boxes, frame)
        for i, inquiry in due.items():
            inquiry.asked_seconds, inquiry.asks = frame.moment.pts_seconds, inquiry.asks + 1
            inquiry.leads += i == leader
        if camera := frame.camera:
            self._with_gps(frame, camera, boxes, due, leader)
        else:
            self._without_gps(frame, boxes, due)

    def whose(self, frame: Frame, string_xyxy: Boxes) -> list[tuple[Tower, float]]:
        """The towers that a string in a close-up may hang on, each with its chance."""
        if not (camera := frame.camera):
            return []
        self._gallery.refresh()
        sight = camera.string(string_xyxy)
        towers = self._candidates(camera, [sight])
        (odds,) = self.surveyor.fit(camera.pose, [lambda _: sight], list(towers.values())).log_odds
        return [(towers[name], chance) for name, chance in chances(odds).items()]

    def _candidates(self, camera: Camera, sights: Sequence[Sight]) -> dict[str, Tower]:
        radius_m = 100 + max(sight.distance_m + 4 * sight.range_error_m for sight in sights)
        return {t.tower_id: t for t in self._gallery.near(camera.pose.position, radius_m)}

    def _vectors(self, frame: Frame, boxes: Sequence[Boxes], rows: list[int]) -> dict[int, Array]:
        crops = [self._vision.tower_crop(frame.picture, boxes[i]) for i in rows]
        return dict(zip(rows, self._vision.embed(crops) if crops else [], strict=True))

    def _with_gps(
        self,
        frame: Frame,
        camera: Camera,
        boxes: Sequence[Boxes],
        due: dict[int, Inquiry],
        leader: int | None,
    ) -> None:
        gallery, pose = self._gallery, camera.pose
        towers = self._candidates(camera, [camera.tower(xyxy) for xyxy in boxes])
        sights = [partial(camera.tower, xyxy) for xyxy in boxes]
        fit, anywhere = (
            self.surveyor.fit(pose, sights, [*towers.values()], leader),
            gallery.has_templates(True),
        )
        rivals = {
            i: [towers[name] for name in fit.log_odds[i] if towers[name].templates] for i in due
        }
        wanted = [i for i in due if (anywhere or rivals[i]) and not due[i].sure_of]
        vectors = self._vectors(frame, boxes, wanted)
        for i, inquiry in due.items():
            similarities = gallery.similarities(vectors[i], rivals[i]) if i in vectors else {}
            clues = by_place(fit.log_odds[i], towers, similarities, pose, self._calibration)
            if anywhere and i in vectors:
                clues |= by_looks(gallery.alike(vectors[i], unplaced=True), self._calibration)
            # A close-up says little, and must not wash out what whole views have said.
            close = is_close_up(boxes[i], camera.height)
            inquiry.whole_views += not close
            if not close or inquiry.whole_views < 3:
                inquiry.placed.add(clues)
            inquiry.latest = chances(fit.log_odds[i])
            height = sides(boxes[i])[1] / camera.height
            inquiry.tallest = max(inquiry.tallest, height)
            if height < _LARGE_SHARE or pose.heading_degrees is None:
                continue
            name = next((name for name, chance in inquiry.latest.items() if chance >= SURE), "")
            if name and is_whole(boxes[i], camera.height):
                inquiry.sure_of = inquiry.sure_of or name
            central = i == leader and (self._still or _is_central(boxes[i], frame, 2 * _MIDDLE))
            if name and central and not self._still:
                self.surveyor.vote(towers[name].line)
            known, worth = sum(inquiry.latest.values()) >= 0.9, height - close
            if known and fit.lesson and (not inquiry.lesson or worth > inquiry.lesson[0]):
                inquiry.lesson = worth, fit.lesson
            likely = next((n for n, chance in inquiry.latest.items() if chance >= _LIKELY), "")
            if self._learns and (likely or sum(inquiry.latest.values()) < 0.1):
                self._collect(frame, camera, boxes[i], inquiry.album, likely, central)
                if name:
                    inquiry.album.sure_of.add(name)

    def _collect(
        self, frame: Frame, camera: Camera, xyxy: Boxes, album: Album, name: str, leads: bool
    ) -> None:
        """Only the leader is pictured: a tower behind it has the same surroundings."""
        seconds = frame.moment.pts_seconds
        if not name:
            album.sight(camera.locate(xyxy))
        if leads and seconds - album.taken_seconds >= album.every_seconds:
            album.keep(seconds, name, Snapshot.of(self._vision, frame.picture, xyxy, camera.pose))

    def _without_gps(self, frame: Frame, boxes: Sequence[Boxes], due: dict[int, Inquiry]) -> None:
        gallery, near = self._gallery, self._within_reach(frame.moment.pts_seconds)
        if near is None:
            comparable = gallery.has_templates(unplaced=False)
        else:
            comparable = any(tower.templates for tower in near) or gallery.has_templates(True)
        ahead, xyxy = followed(boxes, frame), np.array(boxes)
        for i, inquiry in due.items():
            inquiry.alone += _stands_alone(i, xyxy)
        # A pass that had GPS keeps what that showed.
        rows = [i for i, inquiry in due.items() if comparable and not inquiry.placed]
        for i, vector in self._vectors(frame, boxes, rows).items():
            alike, inquiry = gallery.alike(vector, unplaced=near is not None), due[i]
            if near is not None:
                alike = Likenesses(
                    alike.towers | {tower.tower_id: tower for tower in near},
                    alike.similarities | gallery.similarities(vector, near),
                    alike.rivals + sum(tower.templates > 0 for tower in near),
                )
            inquiry.unplaced.add(by_looks(alike, self._calibration))
            if alike.similarities and i == ahead:
                inquiry.views.append(alike)
                if len(inquiry.views) <= 3:
                    inquiry.led = frame.moment, boxes[i]
                del inquiry.views[:-_VIEWS_KEPT]

    def _within_reach(self, seconds: float) -> list[Tower] | None:
        """The towers that the aircraft can have in view since its last fix. None if any can be."""
        if self._last_fix is None:
            return None
        radius_m = _SIGHT_M + _FASTEST_M_PER_S * abs(seconds - self._last_fix[0])
        return self._gallery.near(self._last_fix[1], radius_m) if radius_m <= MAX_RADIUS_M else None
