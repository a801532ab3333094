"""Still photos, with the pose that each carries."""

import glob
import logging
import re
from collections.abc import Iterator
from pathlib import Path

from pylonsight.errors import SourceError
from pylonsight.sources.base import as_text
from pylonsight.telemetry.exif import read_tags
from pylonsight_proto import MAX_PHOTO_BYTES
from pylonsight_proto.v1.patrol_pb2 import CODEC_PHOTO, Frame, OpenFlight

log = logging.getLogger(__name__)

_OTHER_PICTURES = (".mp4", ".mov", ".ts", ".tif", ".tiff", ".dng", ".heic", ".bmp")


def is_photo(path: Path) -> bool:
    return path.suffix.lower() in (".jpg", ".jpeg", ".png", ".webp")


def find_photos(folder: Path) -> list[Path]:
    """In and below `folder`, in the order that people count: 2 before 10. Hidden files are not."""
    # Unlike Path.rglob, this follows links to folders. A photo reached twice counts once.
    names = glob.glob("**", root_dir=folder, recursive=True)  # noqa: PTH207
    names.sort(key=lambda name: (re.sub(r"\d+", lambda n: n[0].zfill(20), name.lower()), name))
    photos: dict[Path, Path] = {}
    unread = []
    for path in (folder / name for name in names):
        if is_photo(path) and not path.is_dir():
            photos.setdefault(path.resolve(), path)
        elif path.suffix.lower() in _OTHER_PICTURES:
            unread.append(path)
    if photos and unread:
        log.warning(
            "left out %d that are not JPEG, PNG or WebP, such as %s", len(unread), unread[0]
        )
    return list(photos.values())


def read_photo(path: Path, gps: bool) -> Frame:
    try:
        if (size := path.stat().st_size) > MAX_PHOTO_BYTES:
            raise SourceError(
                f"{path}: {size / 2**20:.1f} MiB is over the limit of {MAX_PHOTO_BYTES >> 20} MiB"
            )
        data = path.read_bytes()
    except OSError as error:
        raise SourceError(f"{path}: {error.strerror}") from error
    pose, taken = read_tags(data)
    frame = Frame(data=data, keyframe=True, pose=pose if gps else None)
    if taken:
        frame.time.FromDatetime(taken)
    return frame


class Photos:
    def __init__(self, path: Path, gps: bool) -> None:
        self._folder = path if path.is_dir() else path.parent
        self._paths = find_photos(path) if path.is_dir() else [path]
        if not self._paths:
            raise SourceError(
                f"{path} holds no JPEG, PNG or WebP photo; to stream a video, name its file"
            )
        self._gps = gps
        self.frame_count: int | None = len(self._paths)
        self.opening = OpenFlight(
            codec=CODEC_PHOTO,
            source_name=as_text(path.resolve().name),
        )

    def items(self) -> Iterator[Frame]:
        """A photo that cannot be read does not stop the others: it is reported after them."""
        problems = []
        for number, path in enumerate(self._paths):
            try:
                frame = read_photo(path, self._gps)
            except SourceError as error:
                problems.append(error)
                continue
            frame.pts_seconds = number
            frame.name = as_text(path.relative_to(self._folder).as_posix())
            yield frame
        if problems:
            raise SourceError(
                f"{len(problems)} of {len(self._paths)} photos not sent; {problems[0]}"
            )
