"""What a file holds, found the same way as when it is streamed."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import av
from PIL import Image

from pylonsight.errors import SourceError
from pylonsight.sources.cards import THERMAL, is_photo, is_video, read_card, unfit
from pylonsight.sources.container import main_stream, open_container
from pylonsight.sources.photos import read_photo
from pylonsight.sources.tracks import Log, klv_log, location_tag, own_log
from pylonsight.sources.video import VideoFile, first_picture
from pylonsight.telemetry.align import moved
from pylonsight.telemetry.logs import read_log
from pylonsight.telemetry.track import Clock, Track

_LOGS = (".srt", ".csv", ".gpx", ".tlog", ".nmea", ".klv")


@dataclass(frozen=True)
class Finding:
    path: Path
    picture: str
    """In words. Empty for a log."""
    track: Track


def _photo(path: Path) -> Finding:
    frame = read_photo(path, gps=True)
    try:
        with Image.open(path) as image:
            picture = f"photo, {image.width}x{image.height} as stored"
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise SourceError(f"{path} is not a JPEG, PNG or WebP photo, or is damaged") from error
    track = Track("EXIF and XMP", [frame.pose])
    if frame.HasField("time"):
        track.clock, track.start_seconds = Clock.UTC, frame.time.seconds
    return Finding(path, picture, track)


def _picture(path: Path, video: VideoFile) -> str:
    with open_container(path) as container:
        stream = main_stream(container, path)
        words = [f"{stream.codec_context.codec.canonical_name} video"]
        if not (frame := first_picture(container, stream, 600)):
            return f"{words[0]} with no keyframe at its start: nothing could be decoded"
        words += [f"{frame.width}x{frame.height}", frame.format.name]
        words += [f"{float(stream.guessed_rate or 30):.4g} fps"]
        if container.duration:
            words.append(f"{container.duration / av.time_base:.1f} s")
        else:
            words[-1] += " (assumed)"
        words += ["interlaced"] * frame.interlaced_frame
        words += ["B-frames"] * stream.codec_context.has_b_frames
    if degrees := video.opening.rotation_degrees:
        words.append(f"to be turned {degrees} degrees")
    if video.opening.HasField("start_time"):
        words.append(f"began {video.opening.start_time.ToJsonString()}")
    return ", ".join(words)


def _own_track(path: Path) -> Track:
    found = None
    with contextlib.suppress(SourceError):
        found = own_log(path)
    if not (found and found.track.fixes):
        found = klv_log(path) or found or location_tag(path)
    if not found:
        return Track("looked for a .SRT file beside it, and for subtitles and KLV inside", [])
    found.track.notes += [f"read from {found.path}"] * (found.path != path)
    return found.track


def _video(path: Path, telemetry: Log | None, offset_seconds: float | None) -> Finding:
    video = VideoFile(path, telemetry, bool(telemetry), offset_seconds)
    if telemetry:
        track = replace(telemetry.track, poses=video.poses, clock=Clock.VIDEO, recordings=[])
    else:
        track = _own_track(path)
        track.poses = moved(track.poses, offset_seconds) if offset_seconds else track.poses
    track.notes = track.notes + [f"{THERMAL}, by its size: it is not inspected"] * video.thermal
    return Finding(path, _picture(path, video), track)


def _holds_video(path: Path) -> bool:
    """Whatever its name. FFmpeg takes many things for a video, so it has to be sure."""
    with contextlib.suppress(SourceError), open_container(path) as container:
        return (
            bool(container.streams.video)
            and container.probe_score > 25
            and (container.format.name != "tty")
        )
    return False


def _file(path: Path, telemetry: Log | None, offset_seconds: float | None) -> Finding:
    if not path.is_file():
        raise SourceError(f"{path}: no such file or folder")
    if is_photo(path):
        finding = _photo(path)
    elif is_video(path) or (path.suffix.lower() not in _LOGS and _holds_video(path)):
        finding = _video(path, telemetry, offset_seconds)
    else:
        return Finding(path, "", read_log(path))
    if cause := unfit(path):
        finding.track.notes.append(f"{cause}: it is not inspected")
    return finding


def examine(path: Path, telemetry: Path | None, offset_seconds: float | None) -> Iterator[Finding]:
    """For a folder, each file that would be streamed, in order."""
    log = Log(telemetry, read_log(telemetry)) if telemetry else None
    paths = [path]
    if path.is_dir():
        card = read_card(path)
        paths = card.videos + card.photos or [p for ps in card.left_out.values() for p in ps]
        if not paths:
            raise SourceError(f"{path} holds no photo and no video")
    for file in paths:
        yield _file(file, log, offset_seconds)
