"""Where on a tower something is, and whether two flights saw the same place."""

import math
from collections import OrderedDict, deque
from dataclasses import dataclass
from statistics import median

import numpy as np

from pylonsight_models.arrays import Array, Boxes
from pylonsight_models.detections import centres, sides
from pylonsight_server.events import Spot
from pylonsight_server.geo import USUAL_TOWER_M, Camera, Position, is_whole, wrapped
from pylonsight_server.ingest.frames import Frame
from pylonsight_server.store.towers import Tower

_FRAMES_KEPT = 60
"""A live inspection ends some frames after its own."""
_SAME_SIDE_DEGREES = 45
_SAME_HEIGHT_M = 2.5
_SAME_ACROSS_M = {True: 2, False: 4}
_STEEPEST_RISE = 0.8


@dataclass(frozen=True)
class Look:
    """A string that had a second look."""

    middle: Spot
    half_m: float


def same_spot(
    a: Spot, b: Spot, tower_height_m: float | None, slack_m: float = 0, across_slack_m: float = 0
) -> bool:
    """False whenever it cannot be told."""
    if a.bearing_degrees is None or b.bearing_degrees is None:
        return False
    if a.across_m is None or b.across_m is None:
        return False
    if a.height_share is not None and b.height_share is not None:
        rise_m = (a.height_share - b.height_share) * (tower_height_m or USUAL_TOWER_M)
    elif a.altitude_m is not None and b.altitude_m is not None:
        rise_m = a.altitude_m - b.altitude_m
    else:
        return False
    across_m = _SAME_ACROSS_M[a.across_is_exact and b.across_is_exact]
    return (
        abs(wrapped(a.bearing_degrees - b.bearing_degrees)) < _SAME_SIDE_DEGREES
        and abs(rise_m) < _SAME_HEIGHT_M + slack_m
        and abs(a.across_m - b.across_m) < across_m + slack_m + across_slack_m
    )


def _altitude_m(camera: Camera) -> float:
    return camera.pose.relative_altitude_m or camera.pose.altitude_m or 0


class Gauge:
    """Measures on one tower: against its box if the frame holds it whole, and else by angles."""

    def __init__(self) -> None:
        self._outlines: OrderedDict[float, Boxes] = OrderedDict()
        self._levels: deque[tuple[float, float]] = deque(maxlen=_FRAMES_KEPT)
        """At each whole view, the camera's share of the tower's height, and its altitude."""
        self._sighted: Position | None = None

    def see(self, frame: Frame, xyxy: Boxes, tower: Tower | None) -> None:
        camera, whole = frame.camera, is_whole(xyxy, frame.picture.height)
        if whole and camera and tower and tower.place:
            # A box round one part of the tower looks like all of it, much further away.
            sight = camera.tower(xyxy, tower.height_m)
            distance_m = camera.pose.position.distance_m(tower.place.position)
            whole = sight.distance_m - 2 * sight.range_error_m < distance_m + 10
        if camera and camera.pose.heading_degrees is not None and (whole or not self._sighted):
            self._sighted = camera.locate(xyxy).position
        if not whole:
            return
        self._outlines[frame.moment.pts_seconds] = xyxy
        if len(self._outlines) > _FRAMES_KEPT:
            self._outlines.popitem(last=False)
        if camera and camera.is_level:
            head, foot = (camera.ray(centres(xyxy)[0], y)[1] for y in xyxy[1::2])
            self._levels.append((-foot / max(head - foot, 1e-6), _altitude_m(camera)))

    def spot(self, frame: Frame, xy: Array, tower: Tower | None) -> Spot:
        x, y = xy.tolist()
        camera, tall_m = frame.camera, (tower and tower.height_m) or USUAL_TOWER_M
        bearing = across_m = share = altitude_m = None
        above = bool(camera and (camera.pose.pitch_degrees or 0) < -65)
        if camera:
            pose, (turn, rise) = camera.pose, camera.ray(x, y)
            stands = tower.place.position if tower and tower.place else self._sighted
            distance_m = pose.position.distance_m(stands) if stands else 0
            if pose.heading_degrees is not None:
                bearing = wrapped(pose.heading_degrees + math.degrees(turn))
            if stands and bearing is not None:
                off = math.radians(bearing - pose.position.bearing_degrees(stands))
                across_m = distance_m * math.sin(off)
            if stands and camera.is_level and abs(rise) < _STEEPEST_RISE:
                if pose.altitude_m is not None:
                    altitude_m = pose.altitude_m + distance_m * rise
                if self._levels:
                    reached_m = _altitude_m(camera) + distance_m * rise
                    share = median(
                        at + (reached_m - then_m) / tall_m for at, then_m in self._levels
                    )
        outline = None if above else self._outlines.get(frame.moment.pts_seconds)
        if outline is not None:
            tall_px = float(sides(outline)[1])
            across_m = float(x - centres(outline)[0]) / tall_px * tall_m
            share = float(outline[3] - y) / tall_px
            if camera and camera.is_level:
                head, foot, rise = (camera.ray(x, row)[1] for row in (*outline[1::2].tolist(), y))
                share = (rise - foot) / (head - foot)
        # A height well off the tower means that something has been misjudged.
        share = min(max(share, 0), 1) if share is not None and -0.1 < share < 1.15 else None
        return Spot(bearing, above, across_m, outline is not None, share, altitude_m)

    def look(self, frame: Frame, string_xyxy: Boxes, tower: Tower | None) -> Look:
        xy, half_px = centres(string_xyxy), sides(string_xyxy).max() / 2
        middle, end = (self.spot(frame, xy + np.array([x, 0]), tower) for x in (0, half_px))
        return Look(middle, abs((end.across_m or 0) - (middle.across_m or 0)))
