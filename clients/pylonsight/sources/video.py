"""A video file, sent as it is encoded."""

import contextlib
import itertools
import logging
from collections import deque
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

import av

from pylonsight.errors import SourceError
from pylonsight.sources.base import as_text, segment_id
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
                segment_id=segment_id([path]),
                source_name=as_text(path.name),
            )
            with contextlib.suppress(KeyError, ValueError):
                self.opening.start_time.FromDatetime(
                    datetime.fromisoformat(container.metadata["creation_time"])
                )
            inside = path if container.streams.subtitles else None
        subtitles = gps and (telemetry or _beside(path) or inside)
        self._poses = dji_srt.read_poses(subtitles) if subtitles else []
        if gps and not any(pose.HasField("latitude") for pose in self._poses):
            cause = (
                f"{subtitles} holds no GPS fix" if subtitles else f"no .SRT file lies beside {path}"
            )
            if telemetry:
                raise SourceError(cause)
            log.warning("%s: towers will be matched by appearance alone", cause)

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
            pts_seconds, sent = -period, 0
            for packet in container.demux(stream):
                if not packet.size:
                    continue
                if packet.pts is None or packet.time_base is None:
                    pts_seconds += period
                else:
                    pts_seconds = float((packet.pts - (stream.start_time or 0)) * packet.time_base)
                sent += 1
                yield Frame(
                    data=bytes(packet), pts_seconds=pts_seconds, keyframe=packet.is_keyframe
                )
            if not sent:
                raise SourceError(f"{self._path} holds no video frame")
            if sent < 0.9 * stream.frames:
                log.warning("%s holds only %d of its %d frames", self._path, sent, stream.frames)
