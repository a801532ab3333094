"""What is worth inspecting in a folder, such as a camera's card."""

import glob
import logging
import re
from dataclasses import dataclass, field
from pathlib import Path

from pylonsight.telemetry.exif import is_thermal

log = logging.getLogger(__name__)

THERMAL, SCREEN = "thermal", "from the controller's screen"
_NOT_PHOTOS = "not JPEG, PNG or WebP"
_PHOTOS = (".jpg", ".jpeg", ".png", ".webp")
_VIDEOS = (
    *(".mp4", ".mov", ".m4v", ".mkv", ".avi", ".flv", ".ts", ".mts", ".m2ts", ".mpg"),
    *(".h264", ".264", ".h265", ".265", ".hevc"),
)
_OTHER_PICTURES = (".tif", ".tiff", ".dng", ".heic", ".bmp")
_DJI_NAME = re.compile(r"dji_(?:\d{14}_)?(\d{4})_([a-z]+)(?![a-z])")
_LENS_ORDER = ("w", "wide", "v", "d", "z", "zoom")


def is_photo(path: Path) -> bool:
    return path.suffix.lower() in _PHOTOS


def is_video(path: Path) -> bool:
    return path.suffix.lower() in _VIDEOS


def unfit(path: Path) -> str | None:
    """Why its pictures must not count as inspected."""
    name = _DJI_NAME.match(stem := path.stem.lower())
    lens = name[2] if name else ""
    if lens in ("t", "thrm", "r") or re.match(r"irx_\d{4}", stem):
        return THERMAL
    if lens in ("s", "scrn"):  # It may show the thermal camera, and has no more than the others.
        return SCREEN
    return THERMAL if is_photo(path) and is_thermal(path) else None


def _order(name: str) -> tuple[str, str]:
    """As people count, 2 before 10; and within one of DJI's shots, wide before zoom."""

    def shot(match: re.Match[str]) -> str:
        rank = _LENS_ORDER.index(match[2]) if match[2] in _LENS_ORDER else 9
        return f"{match[0].removesuffix(match[2])}{rank}"

    counted = re.sub(r"\d+", lambda n: n[0].zfill(20), _DJI_NAME.sub(shot, name.lower()))
    return counted, name


def _tell(cause: str, paths: list[Path]) -> None:
    if paths:
        log.warning("left out %d that are %s, such as %s", len(paths), cause, paths[0])


@dataclass
class Card:
    photos: list[Path] = field(default_factory=list)
    videos: list[Path] = field(default_factory=list)
    left_out: dict[str, list[Path]] = field(default_factory=dict)
    """By cause."""

    def leave_out_videos(self) -> None:
        _tell(_NOT_PHOTOS, self.videos if self.photos else [])
        self.videos = []


def read_card(folder: Path) -> Card:
    """In and below `folder`. Hidden files are not, and a file reached twice counts once."""
    # Unlike Path.rglob, this follows links to folders.
    names = glob.glob("**", root_dir=folder, recursive=True)  # noqa: PTH207
    card, seen, unread = Card(), set(), []
    for name in sorted(names, key=_order):
        path = folder / name
        if path.suffix.lower() in _OTHER_PICTURES:
            unread.append(path)
        if not (is_photo(path) or is_video(path)) or path.is_dir():
            continue
        if Path(name).parts[:2] == ("MISC", "THM") or path.resolve() in seen:  # DJI's thumbnails.
            continue
        seen.add(path.resolve())
        if cause := unfit(path):
            card.left_out.setdefault(cause, []).append(path)
        else:
            (card.photos if is_photo(path) else card.videos).append(path)
    if card.photos or card.videos:
        for cause, paths in {_NOT_PHOTOS: unread, **card.left_out}.items():
            _tell(cause, paths)
    return card
