"""Things that can be streamed: video files and photos."""

import os
from pathlib import Path

from pylonsight.errors import SourceError
from pylonsight.sources.base import Feed, Source
from pylonsight.sources.photos import Photos, is_photo

__all__ = ["Feed", "Source", "open_source", "open_sources"]


def open_source(
    path: str | os.PathLike[str],
    *,
    telemetry: str | os.PathLike[str] | None = None,
    gps: bool = True,
    telemetry_offset_seconds: float | None = None,
    listen: bool = False,
    live: bool = False,
) -> Source:
    """A video file, a photo or a folder of photos.

    A video's positions come from `telemetry`, or else from a DJI .SRT file of the same name or its
    own subtitle track. With `gps=False` no position is read or sent.
    """
    if "://" in str(path):
        raise SourceError(f"{path}: network sources are not supported; give a file or a folder")
    if telemetry and not gps:
        raise SourceError("a telemetry file was given, but GPS is turned off")
    path = Path(path)
    if not path.exists():
        raise SourceError(f"{path}: no such file or folder")
    if path.is_dir() or is_photo(path):
        if telemetry:
            raise SourceError("photos carry their own positions: a telemetry file is for video")
        return Photos(path, gps)
    # FFmpeg's libraries take a while to load, and only video needs them.
    from pylonsight.sources.video import VideoFile

    return VideoFile(path, Path(telemetry) if telemetry else None, gps)


def open_sources(
    path: str | os.PathLike[str],
    *,
    telemetry: str | os.PathLike[str] | None = None,
    gps: bool = True,
    telemetry_offset_seconds: float | None = None,
    listen: bool = False,
    live: bool = False,
) -> list[Source]:
    """The sources to stream in turn into one flight."""
    return [
        open_source(
            path,
            telemetry=telemetry,
            gps=gps,
            telemetry_offset_seconds=telemetry_offset_seconds,
            listen=listen,
            live=live,
        )
    ]
