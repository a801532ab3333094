"""Putting a recorded track on a video's clock."""

from dataclasses import dataclass

from pylonsight.telemetry.track import DAY_SECONDS, Clock, Track, as_datetime, nearest_turn
from pylonsight_proto.v1.geometry_pb2 import Pose

_MARGIN_SECONDS = 3
_ZONE_STEP_SECONDS = 900
_MOST_ZONE_SECONDS = 14 * 3600
_CAMERA_ERROR_SECONDS = 120


class MisalignedError(Exception):
    """The track cannot be placed on the video."""


@dataclass(frozen=True)
class Span:
    """Of a video."""

    seconds: float
    start_unix_seconds: float | None


def _by_clocks(track: Track, video: Span) -> float | None:
    if video.start_unix_seconds is None or track.clock is Clock.ELAPSED:
        return None
    shift = track.start_seconds - video.start_unix_seconds
    if track.clock is Clock.TIME_OF_DAY:
        return nearest_turn(shift, -track.poses[-1].pts_seconds / 2, DAY_SECONDS)
    return shift


def _by_marks(track: Track, video: Span, by_clocks: float | None) -> float | None:
    """The one recording in the log that is as long as the video, if the clocks allow it."""

    def allowed(start: float) -> bool:
        error = abs((by_clocks or -start) + start)
        beside_a_zone = abs(nearest_turn(error, 0, _ZONE_STEP_SECONDS))
        return error <= _MOST_ZONE_SECONDS and beside_a_zone <= _CAMERA_ERROR_SECONDS

    starts = [
        start
        for start, end in track.recordings
        if abs(end - start - video.seconds) <= 2 and allowed(start)
    ]
    return -starts[0] if len(starts) == 1 else None


def _shift(track: Track, video: Span, offset_given: bool) -> tuple[float, str]:
    if track.clock is Clock.VIDEO:
        return 0, ""
    by_clocks = _by_clocks(track, video)
    if (by_marks := _by_marks(track, video, by_clocks)) is not None:
        return by_marks, "by the log's mark of when the camera started"
    if by_clocks is not None:
        return by_clocks, "by the video's start time"
    seconds = track.poses[-1].pts_seconds
    if offset_given or abs(seconds - video.seconds) <= max(_MARGIN_SECONDS, video.seconds / 100):
        return 0, "taking the two to start together"
    lacking = "video" if video.start_unix_seconds is None else "log"
    raise MisalignedError(
        f"the {lacking} does not say when it began, and the log is {seconds:.0f} s long against "
        f"the video's {video.seconds:.0f} s; if the video began N s into the log, give "
        "--telemetry-offset -N"
    )


def _no_overlap(
    first: float, last: float, video: Span, offset: float, dated: bool
) -> MisalignedError:
    """`first` and `last` are the fixes' times on the video's clock, before the offset."""

    def span(start: float, end: float) -> str:
        if not dated or video.start_unix_seconds is None or max(abs(start), abs(end)) > 1e10:
            return f"{start:.0f} s to {end:.0f} s"
        a, b = (as_datetime(video.start_unix_seconds + seconds) for seconds in (start, end))
        return f"{a:%Y-%m-%d %H:%M:%S} to {b:%H:%M:%S}"

    middle = (video.seconds - first - last) / 2
    zones = [round(middle / step) * step for step in (3600, _ZONE_STEP_SECONDS)]
    zone = next((z for z in zones if first + z < video.seconds and last + z > 0), 0)
    advice = f"if they began together, give --telemetry-offset {-first:.1f}"
    if dated and 0 < abs(zone) <= _MOST_ZONE_SECONDS:
        advice = f"if one of the clocks is in local time, give --telemetry-offset {zone}"
    return MisalignedError(
        f"they do not overlap in time: the video runs from {span(0, video.seconds)}, and the "
        f"fixes from {span(first + offset, last + offset)}; {advice}"
    )


def moved(poses: list[Pose], seconds: float) -> list[Pose]:
    """Copies, in order of time."""
    copies = []
    for pose in sorted(poses, key=lambda pose: pose.pts_seconds):
        copies.append(copy := Pose())
        copy.CopyFrom(pose)
        copy.pts_seconds += seconds
    return copies


def align(track: Track, video: Span, offset_seconds: float | None) -> tuple[list[Pose], str]:
    """The poses that the video needs, and how they were placed. The track must hold a fix."""
    shift, how = _shift(track, video, offset_seconds is not None)
    offset = offset_seconds or 0
    low, high = -shift - offset - _MARGIN_SECONDS, video.seconds - shift - offset + _MARGIN_SECONDS
    times = [fix.pts_seconds for fix in track.fixes]
    if not any(low <= seconds <= high for seconds in times):
        if min(times) < low < max(times):
            raise MisalignedError(
                "they do not overlap in time: the video falls in a gap in the fixes"
            )
        dated = track.clock is not Clock.VIDEO and _by_clocks(track, video) is not None
        raise _no_overlap(min(times) + shift, max(times) + shift, video, offset, dated)
    poses = moved([p for p in track.poses if low <= p.pts_seconds <= high], shift + offset)
    return poses, how and f"the video starts {0 - shift - offset:.1f} s into the log, {how}"
