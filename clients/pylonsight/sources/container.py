"""Demuxing with FFmpeg."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import av

from pylonsight.errors import SourceError
from pylonsight.sources.units import Metadata, Run, Unit
from pylonsight.telemetry.exif import THERMAL_SIZES
from pylonsight_proto import FFMPEG_CODECS
from pylonsight_proto.v1 import patrol_pb2

CODECS = {name: patrol_pb2.Codec.ValueType(number) for number, name in FFMPEG_CODECS.items()}
_MPEG_WRAP_SECONDS = 2**33 / 90_000


@contextlib.contextmanager
def reading(name: object) -> Iterator[None]:
    """Turns FFmpeg's errors into ours."""
    try:
        yield
    except OSError as error:
        raise SourceError(f"{name}: {error.strerror}") from error
    except av.FFmpegError as error:
        raise SourceError(f"{name} is not a video, or is damaged") from error


@contextlib.contextmanager
def open_container(path: Path) -> Iterator[av.container.InputContainer]:
    """Only local files are read, even if `path` is a playlist that names a host."""
    options = {"protocol_whitelist": "file"}
    with reading(path), av.open(f"file:{path}", container_options=options) as container:
        yield container


def main_stream(container: av.container.InputContainer, name: object) -> av.VideoStream:
    # A stream that was joined part-way has no size yet, and then FFmpeg names none as the best.
    stream = container.streams.best("video") or next(iter(container.streams.video), None)
    # FFmpeg takes any .txt file for an animation of a terminal.
    if not isinstance(stream, av.VideoStream) or container.format.name == "tty":
        raise SourceError(f"{name} is not a video")
    codec = stream.codec_context.codec.canonical_name if stream.codec_context else "unknown"
    if codec not in CODECS:
        raise SourceError(
            f"{name}: the codec {codec} is not supported; use H.264, H.265, MPEG-2 or JPEG"
        )
    return stream


def _seconds(stamp: int | None, stream: av.stream.Stream) -> float | None:
    base = stream.time_base
    return None if stamp is None or not base else stamp * base.numerator / base.denominator


def _packets(
    container: av.container.InputContainer, video: av.VideoStream, to_annex_b: str | None
) -> Iterator[Unit | Metadata]:
    converter = av.BitStreamFilterContext(to_annex_b, video) if to_annex_b else None
    # The parser of a transport stream holds a frame back, so a flag comes one frame early.
    flag_is_early, suspect = container.format.name == "mpegts", False
    for packet in container.demux(video, *container.streams.data):
        if not packet.size or not (stream := packet.stream):
            continue
        pts, position = _seconds(packet.pts, stream), packet.pos or -1
        if stream.index != video.index:
            yield Metadata(bytes(packet), stream.index, pts, position)
            continue
        corrupt, suspect = packet.is_corrupt or suspect, packet.is_corrupt and flag_is_early
        unit = Unit(b"", pts, _seconds(packet.dts, stream), packet.is_keyframe, corrupt)
        unit.position, unit.shown_seconds = position, _seconds(packet.duration, stream) or 0
        try:
            unit.data = b"".join(map(bytes, converter.filter(packet) if converter else [packet]))
        except av.FFmpegError:
            unit.corrupt = True
        yield unit


def _origin(container: av.container.InputContainer, video: av.VideoStream) -> float | None:
    """The video's start, or that of metadata which starts with it."""
    if (start := _seconds(video.start_time, video)) is None:
        return None
    others = (_seconds(stream.start_time, stream) for stream in container.streams.data)
    return min([start, *(other for other in others if other is not None and other > start - 0.5)])


def demux(container: av.container.InputContainer, name: object) -> Run:
    """Frames come as Annex B, whatever the container."""
    video = main_stream(container, name)
    context, form = video.codec_context, container.format.name
    codec, config = context.codec.canonical_name, context.extradata or b""
    boxed = codec in ("h264", "hevc") and config[:2] not in (b"", b"\0\0")
    return Run(
        codec,
        _packets(container, video, f"{codec}_mp4toannexb" if boxed else None),
        period_seconds=float(1 / (video.guessed_rate or 30)),
        config=b"" if boxed else config,
        wrap_seconds=_MPEG_WRAP_SECONDS if form in ("mpegts", "mpeg") else None,
        may_restart=form in ("mpegts", "mpeg", "flv", "rtsp"),
        origin_seconds=_origin(container, video),
        thermal=(context.width, context.height) in THERMAL_SIZES,
    )
