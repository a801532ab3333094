"""A recorded video, sent as it is encoded."""

import contextlib
import hashlib
import itertools
import logging
import secrets
from collections import deque
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path

import av

from pylonsight.errors import SourceError
from pylonsight.sources.base import as_text
from pylonsight.sources.container import CODECS, demux, main_stream, open_container, reading
from pylonsight.sources.joining import Joiner
from pylonsight.sources.receivers import open_bytes, read_pipe
from pylonsight.sources.tracks import Log, own_log
from pylonsight.sources.units import Run
from pylonsight.telemetry.align import MisalignedError, Span, align, moved
from pylonsight.telemetry.fix import is_fix, timed
from pylonsight.telemetry.track import is_date
from pylonsight_proto.v1.geometry_pb2 import Pose
from pylonsight_proto.v1.patrol_pb2 import Frame, OpenFlight

log = logging.getLogger(__name__)

_POSES_AHEAD_SECONDS = 3
_MOST_HELD_FRAMES = 400
_NO_GPS = "%s: towers will be matched by appearance alone"


def first_picture(
    container: av.container.InputContainer, stream: av.VideoStream, within_packets: int
) -> av.VideoFrame | None:
    for packet in itertools.islice(container.demux(stream), within_packets):
        with contextlib.suppress(av.FFmpegError):
            for frame in packet.decode():
                return frame
    return None


def _rotation_degrees(container: av.container.InputContainer, stream: av.VideoStream) -> int:
    """PyAV shows the container's rotation only on a decoded frame."""
    frame = first_picture(container, stream, 30)
    return -round(frame.rotation / 90) * 90 % 360 if frame else 0


def _segment_id(path: Path) -> str:
    """The same for a copy of the file, so that sending either to a flight again resumes it."""
    size = path.stat().st_size
    with path.open("rb") as file:
        head = file.read(2**20)
        file.seek(max(0, size - 2**20))
        return hashlib.sha256(head + file.read() + str(size).encode()).hexdigest()[:16]


def _stated_seconds(container: av.container.InputContainer, stream: av.VideoStream) -> float:
    """The length in the file's header, or 0. For other formats FFmpeg only estimates one."""
    if "mp4" in container.format.name and stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    if "matroska" in container.format.name and len(container.streams) == 1:
        return (container.duration or 0) / av.time_base - float(
            (stream.start_time or 0) * (stream.time_base or 0)
        )
    return 0


def _start_time(container: av.container.InputContainer) -> float | None:
    try:
        time = datetime.fromisoformat(container.metadata["creation_time"])
    except (KeyError, ValueError):
        return None
    seconds = (time if time.tzinfo else time.replace(tzinfo=UTC)).timestamp()
    return seconds if is_date(seconds) else None


def _poses_first(items: Iterable[Frame | Pose], known: list[Pose]) -> Iterator[Frame | Pose]:
    """Holds frames back, so that each comes after the poses on both sides of it."""
    poses, held = deque(known), deque[Frame]()
    try:
        for item in items:
            if isinstance(item, Pose):
                yield item
                continue
            held.append(item)
            while poses and poses[0].pts_seconds <= item.pts_seconds + _POSES_AHEAD_SECONDS:
                yield poses.popleft()
            while len(held) > _MOST_HELD_FRAMES or (
                len(held) > 2 and held[0].pts_seconds < item.pts_seconds - _POSES_AHEAD_SECONDS
            ):
                yield held.popleft()
    except (OSError, av.FFmpegError):
        yield from held
        raise
    yield from held


class _Recording:
    def __init__(self, name: object, offset_seconds: float | None) -> None:
        self._name, self._offset_seconds = name, offset_seconds or 0
        self.poses: list[Pose] = []
        self._uses_klv = False
        self._stated_seconds = 0.0

    def _items(self, run: Run) -> Iterator[Frame | Pose]:
        joiner, frames, visible, fixes = Joiner(live=False), 0, 0, 0
        items = (i for i in joiner.items(run) if self._uses_klv or isinstance(i, Frame))
        for item in _poses_first(items, self.poses):
            if isinstance(item, Frame):
                frames, visible = frames + 1, visible + (not item.thermal)
            elif self._uses_klv:
                fixes += is_fix(timed(item, item.pts_seconds + self._offset_seconds))
            yield item
        if not frames:
            raise SourceError(f"{self._name} holds no video frame")
        if not visible:
            raise SourceError(f"{self._name} is all thermal: nothing in it was inspected")
        if self._uses_klv and not fixes:
            log.warning(_NO_GPS, f"{self._name} held no KLV fix")
        end_seconds = joiner.latest_seconds + max(run.period_seconds, joiner.shown_seconds)
        if end_seconds < self._stated_seconds - max(0.25, 3 * run.period_seconds):
            raise SourceError(
                f"{self._name} is cut short: only {end_seconds:.1f} s of its "
                f"{self._stated_seconds:.1f} s could be read and analysed"
            )


class VideoFile(_Recording):
    """Positions come from `telemetry`, or else from its own subtitles, or else from its KLV."""

    def __init__(
        self, path: Path, telemetry: Log | None, gps: bool, offset_seconds: float | None = None
    ) -> None:
        super().__init__(path, offset_seconds)
        self._path = path
        with open_container(path) as container:
            stream, run = main_stream(container, path), demux(container, path)
            self.thermal = run.thermal
            self.frame_count = stream.frames or None
            self.opening = OpenFlight(
                codec=CODECS[run.codec],
                rotation_degrees=_rotation_degrees(container, stream),
                segment_id=_segment_id(path),
                source_name=as_text(path.name),
            )
            if (start := _start_time(container)) is not None:
                self.opening.start_time.FromMicroseconds(round(start * 1e6))
            self._stated_seconds = _stated_seconds(container, stream)
            seconds = self._stated_seconds or (container.duration or 0) / av.time_base
            may_hold_klv = bool(container.streams.data) and "mp4" not in container.format.name
        if not gps or self.thermal:
            return
        try:
            self._join(telemetry or own_log(path), seconds, start, offset_seconds)
        except SourceError as error:
            if telemetry or (offset_seconds and not may_hold_klv):
                raise
            self._uses_klv = may_hold_klv
            if not may_hold_klv:
                log.warning(_NO_GPS, error)

    def _join(self, found: Log, seconds: float, start: float | None, offset: float | None) -> None:
        if not seconds:  # Raw video has to be read to be measured.
            with open_container(self._path) as container:
                run = demux(container, self._path)
                seconds = sum(1 for _ in run.packets) * run.period_seconds
        try:
            self.poses, how = align(found.with_a_fix(), Span(seconds, start), offset)
        except MisalignedError as error:
            raise SourceError(f"{self._path} and {found.path}: {error}") from error
        if how:
            log.info("%s: %s", self._path.name, how)
        first, last = self.poses[0].pts_seconds, self.poses[-1].pts_seconds
        if first > _POSES_AHEAD_SECONDS:
            log.warning("%s begins at %.0f s: the video before it has no GPS", found.path, first)
        if last < seconds - _POSES_AHEAD_SECONDS:
            log.warning(
                "%s ends at %.0f s: the rest of the %.0f s has no GPS", found.path, last, seconds
            )

    def items(self) -> Iterator[Frame | Pose]:
        with open_container(self._path) as container:
            yield from self._items(demux(container, self._path))


class PipedVideo(_Recording):
    """It can be read once. Nothing says when it began, so `telemetry` is taken to begin with it."""

    frame_count: int | None = None

    def __init__(
        self,
        path: Path | None,
        name: str,
        telemetry: Log | None,
        gps: bool,
        offset_seconds: float | None,
    ) -> None:
        super().__init__(name, offset_seconds)
        self._uses_klv = gps and not telemetry
        if telemetry:
            self.poses = moved(telemetry.with_a_fix().poses, self._offset_seconds)
            log.warning("%s is taken to begin with the first frame", telemetry.path)
        self._open = contextlib.ExitStack()
        with reading(name):
            self._run = self._open.enter_context(open_bytes(read_pipe(path), name, live=False))
        self.opening = OpenFlight(
            codec=CODECS[self._run.codec], source_name=name, segment_id=secrets.token_hex(8)
        )

    def items(self) -> Iterator[Frame | Pose]:
        with reading(self._name), self._open:
            yield from self._items(self._run)
