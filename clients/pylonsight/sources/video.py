"""A video file, sent as it is encoded."""

import contextlib
import hashlib
import itertools
import logging
from collections import deque
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

import av

from pylonsight.errors import SourceError
from pylonsight.sources.base import as_text
from pylonsight.sources.container import open_container
from pylonsight.telemetry import dji_srt
from pylonsight_proto.v1 import patrol_pb2
from pylonsight_proto.v1.geometry_pb2 import Pose
from pylonsight_proto.v1.patrol_pb2 import Frame, OpenFlight

log = logging.getLogger(__name__)

_CODECS = {
    "h264": patrol_pb2.CODEC_H264,
    "hevc": patrol_pb2.CODEC_H265,
    "mpeg2video": patrol_pb2.CODEC_MPEG2,
    "mjpeg": patrol_pb2.CODEC_JPEG,
}
_POSES_AHEAD_SECONDS = 3


def _main_stream(container: av.container.InputContainer, path: Path) -> av.VideoStream:
    stream = container.streams.best("video")
    # FFmpeg takes any .txt file for an animation of a terminal.
    if not isinstance(stream, av.VideoStream) or container.format.name == "tty":
        raise SourceError(f"{path} is not a video")
    codec = stream.codec_context.codec.canonical_name if stream.codec_context else "unknown"
    if codec not in _CODECS:
        raise SourceError(
            f"{path}: the codec {codec} is not supported; use H.264, H.265, MPEG-2 or JPEG"
        )
    return stream


def _rotation_degrees(container: av.container.InputContainer, stream: av.VideoStream) -> int:
    """PyAV shows the container's rotation only on a decoded frame."""
    for packet in itertools.islice(container.demux(stream), 30):
        with contextlib.suppress(av.FFmpegError):
            for frame in packet.decode():
                return -round(frame.rotation / 90) * 90 % 360
    return 0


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


def _read_poses(video: Path, subtitles: Path | None, seconds: float) -> list[Pose]:
    if subtitles is None:
        raise SourceError(f"no .SRT file lies beside {video}")
    poses = dji_srt.read_poses(subtitles)
    if not any(pose.HasField("latitude") for pose in poses):
        raise SourceError(f"{subtitles} holds no GPS fix")
    if (end := poses[-1].pts_seconds) < seconds - 3:
        log.warning("%s ends at %.0f s: the rest of the %.0f s has no GPS", subtitles, end, seconds)
    return poses


def _beside(video: Path) -> Path | None:
    name = f"{video.stem}.srt".lower()
    return min((path for path in video.parent.iterdir() if path.name.lower() == name), default=None)


class VideoFile:
    def __init__(self, path: Path, telemetry: Path | None, gps: bool) -> None:
        self._path = path
        with open_container(path, "video") as container:
            stream = _main_stream(container, path)
            self.frame_count = stream.frames or None
            self.opening = OpenFlight(
                codec=_CODECS[stream.codec_context.codec.canonical_name],
                codec_config=stream.codec_context.extradata or b"",
                rotation_degrees=_rotation_degrees(container, stream),
                segment_id=_segment_id(path),
                source_name=as_text(path.name),
            )
            with contextlib.suppress(KeyError, ValueError):
                self.opening.start_time.FromDatetime(
                    datetime.fromisoformat(container.metadata["creation_time"])
                )
            inside = path if container.streams.subtitles else None
            self._seconds = _stated_seconds(container, stream)
        try:
            self._poses = (
                _read_poses(path, telemetry or _beside(path) or inside, self._seconds)
                if gps
                else []
            )
        except SourceError as error:
            if telemetry:
                raise
            log.warning("%s: towers will be matched by appearance alone", error)
            self._poses = []

    def items(self) -> Iterator[Frame | Pose]:
        poses = deque(self._poses)
        for frame in self._frames():
            while poses and poses[0].pts_seconds <= frame.pts_seconds + _POSES_AHEAD_SECONDS:
                yield poses.popleft()
            yield frame

    def _frames(self) -> Iterator[Frame]:
        with open_container(self._path, "video") as container:
            stream = _main_stream(container, self._path)
            period = float(1 / (stream.guessed_rate or 30))
            pts_seconds, end_seconds, sent = -period, 0.0, 0
            for packet in container.demux(stream):
                if not packet.size:
                    continue
                if packet.pts is None or packet.time_base is None:
                    pts_seconds += period
                else:
                    pts_seconds = float((packet.pts - (stream.start_time or 0)) * packet.time_base)
                sent += 1
                shown_seconds = float((packet.duration or 0) * (packet.time_base or 0))
                end_seconds = max(end_seconds, pts_seconds + shown_seconds)
                yield Frame(
                    data=bytes(packet), pts_seconds=pts_seconds, keyframe=packet.is_keyframe
                )
            if not sent:
                raise SourceError(f"{self._path} holds no video frame")
            if end_seconds < self._seconds - max(0.25, 3 * period):
                raise SourceError(
                    f"{self._path} is cut short: only {end_seconds:.1f} s of its "
                    f"{self._seconds:.1f} s could be read and analysed"
                )
