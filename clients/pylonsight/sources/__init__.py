"""Things that can be streamed: video files and photos."""

import os
from pathlib import Path

from pylonsight.errors import SourceError
from pylonsight.sources.base import Source
from pylonsight.sources.photos import Photos, is_photo

__all__ = ["Source", "open_source"]


def open_source(
    path: str | os.PathLike[str],
    *,
    telemetry: str | os.PathLike[str] | None = None,
    gps: bool = True,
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
