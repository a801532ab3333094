"""The pose at any frame's time, from fixes that come at their own rate."""

import bisect
import math
from dataclasses import replace
from operator import attrgetter

from pylonsight_server.geo import Pose, wrapped
from pylonsight_server.ingest.frames import Fix

STALE_SECONDS = 2.5
"""DJI's live telemetry comes every 2 seconds."""
MOST_FIXES = 250_000
"""Over an hour of one fix for each frame at 60 fps, for clients that send them all first."""

_BASELINE_SECONDS = 1
"""Fixes that are closer together give a speed that is mostly rounding."""
_FASTEST_M_PER_SECOND = 100

_time = attrgetter("pts_seconds")


def _between(before: Pose, after: Pose, share: float) -> Pose:
    values = {}
    for name, start in vars(before).items():
        if start is not None and (end := getattr(after, name)) is not None:
            circular = name in ("longitude", "heading_degrees")
            values[name] = (
                wrapped(start + wrapped(end - start) * share)
                if circular
                else start + (end - start) * share
            )
    return replace(before if share < 0.5 else after, **values)


class PoseTimeline:
    def __init__(self) -> None:
        self._fixes: list[Fix] = []

    def add(self, fix: Fix) -> None:
        bisect.insort(self._fixes, fix, key=_time)
        if len(self._fixes) > MOST_FIXES:
            del self._fixes[: MOST_FIXES // 10]

    def at(self, pts_seconds: float) -> Pose | None:
        """Times must roughly rise from call to call: fixes far behind are forgotten."""
        old = bisect.bisect(self._fixes, pts_seconds - 4 * STALE_SECONDS, key=_time)
        if old > 256:
            del self._fixes[:old]
        i = bisect.bisect(self._fixes, pts_seconds, key=_time)
        near = [
            f
            for f in self._fixes[max(i - 1, 0) : i + 1]
            if abs(f.pts_seconds - pts_seconds) <= STALE_SECONDS
        ]
        if not near:
            return None
        before, after = near[0], near[-1]
        if before is not after and before.pose and after.pose:
            share = (pts_seconds - before.pts_seconds) / (after.pts_seconds - before.pts_seconds)
            return _between(before.pose, after.pose, share)
        if before is after and before.pose and before.pts_seconds < pts_seconds:
            return self._ahead(before.pts_seconds, before.pose, pts_seconds)
        return min(near, key=lambda fix: abs(fix.pts_seconds - pts_seconds)).pose

    def _ahead(self, since_seconds: float, last: Pose, pts_seconds: float) -> Pose:
        """A live fix comes after its frames, so the aircraft is taken to keep its speed."""
        i = bisect.bisect(self._fixes, since_seconds - _BASELINE_SECONDS, key=_time)
        if not i or not (earlier := self._fixes[i - 1]).pose:
            return last
        seconds = since_seconds - earlier.pts_seconds
        velocity = earlier.pose.position.towards(last.position) / seconds
        if seconds > 2 * STALE_SECONDS or math.hypot(*velocity) > _FASTEST_M_PER_SECOND:
            return last
        place = last.position.moved(velocity * (pts_seconds - since_seconds))
        return replace(last, latitude=place.latitude, longitude=place.longitude)
