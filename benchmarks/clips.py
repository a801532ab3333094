"""The clips that the benchmarks fly: 30 fps H.264 at an aircraft's bit rate, with no B-frames."""

import csv
import itertools
import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import av
import cv2
import numpy as np

from pylonsight import Client, read_register
from pylonsight_models.arrays import Image
from pylonsight_models.classes import DISC_DEFECTS
from pylonsight_models.datasets import Photo
from pylonsight_models.detections import share_inside, sides
from tests.support import media
from tests.support.real_patrol import val_photos
from tests.support.servers import run

FPS, RENDERED_FPS = 30, 6
SECONDS_PER_PHOTO = 5
SIZES = {"1080p": (1920, 1080, 8_000), "4K": (3840, 2160, 35_000)}
"""Width, height and kbit/s."""
_PATROL = ("--seed", 21, "--towers", 3, "--span", 250, "--damaged-strings", 0.3)
_MOST_4K_SECONDS = 25
_WINDOW_SHARE = 0.75


@dataclass(frozen=True)
class Clip:
    """A folder as `models synthesize` writes one. It may lack a register or the truth."""

    folder: Path

    @property
    def video(self) -> Path:
        return self.folder / "flight.mp4"

    @property
    def made(self) -> bool:
        return self.video.with_suffix(".SRT").exists()

    @property
    def seconds(self) -> float:
        with av.open(str(self.video)) as container:
            return container.duration / av.time_base

    def register_with(self, client: Client) -> None:
        if (register := self.folder / "register.csv").exists():
            client.import_towers(read_register(register).towers)


def _encode(clip: Clip, frames: Iterable[Image], size: str, fps: int = FPS) -> None:
    clip.folder.mkdir(parents=True, exist_ok=True)
    kbits = SIZES[size][2]
    rate = f"bitrate={kbits}:vbv-maxrate={kbits}:vbv-bufsize={kbits}:bframes=0:threads=1"
    media.write_video(clip.video, frames, fps, preset="superfast", **{"x264-params": rate})


def pans(folder: Path, photos: Sequence[Photo], size: str, fps: int = FPS) -> Clip:
    """From corner to corner of each photo in turn, so that hardware is always in view."""
    clip, (width, height, _) = Clip(folder), SIZES[size]
    if clip.made:
        return clip
    steps, truth = fps * SECONDS_PER_PHOTO, []

    def frames() -> Iterator[Image]:
        for number, photo in enumerate(photos):
            scale = max(width / _WINDOW_SHARE / photo.width, height / photo.height)
            image = cv2.resize(photo.read(), None, fx=scale, fy=scale)
            room = np.subtract(image.shape[1::-1], (width, height))
            corners = np.linspace((0, 0), room, steps).round()
            for step, corner in enumerate(corners):
                discs = photo.boxes_of(*DISC_DEFECTS) * scale - np.tile(corner, 2)
                shown = share_inside(discs, np.array([[0, 0, width, height]]))[:, 0]
                seconds = (number * steps + step) / fps
                truth.extend(
                    (f"{photo.path.stem}/{i}", "disc_broken", seconds, *d[:2], *sides(d))
                    for i, d in enumerate(discs)
                    if shown[i] > 0.5
                )
            yield from media.pan(image, width, height, corners)

    _encode(clip, frames(), size, fps)
    if truth:
        with (folder / "truth.csv").open("w", newline="") as file:
            csv.writer(file).writerows([("id", "kind", "time", "x", "y", "w", "h"), *truth])
    fixes = [(39.1706, 110.4422 + n * 6e-6 / fps, 90) for n in range(steps * len(photos))]
    media.write_srt(clip.video.with_suffix(".SRT"), fixes, fps)
    return clip


def hardware(folder: Path, data: Path, size: str) -> Clip:
    photos = [photo for photo in val_photos(data / "photos/dvdi") if photo.width == 2560][1::2]
    most = _MOST_4K_SECONDS // SECONDS_PER_PHOTO if size == "4K" else None
    return pans(folder / f"hardware-{size}", photos[:most], size)


def damage(folder: Path, data: Path) -> list[Clip]:
    """One for each large `val` photo with a damaged disc, in only the frames that are analysed."""
    photos = val_photos(data / "photos")
    photos = [p for p in photos if p.width > 1000 and len(p.boxes_of(*DISC_DEFECTS))]
    return [pans(folder / "damage" / p.path.stem, [p], "1080p", RENDERED_FPS) for p in photos]


def patrol(folder: Path, size: str) -> Clip:
    """A synthetic patrol. Rendering is slow, so frames that are only decoded are blends of those
    that are analysed, and 4K is enlarged from 1080p."""
    clip, rendered = Clip(folder / f"patrol-{size}"), Clip(folder / "patrol-rendered")
    if clip.made:
        return clip
    if not rendered.folder.exists():
        run("models", "synthesize", rendered.folder, *_PATROL, "--fps", RENDERED_FPS, timeout=None)
    width, height, _ = SIZES[size]

    def frames() -> Iterator[Image]:
        with av.open(str(rendered.video)) as video:
            images = (
                frame.to_ndarray(width=width, height=height, format="rgb24")
                for frame in video.decode(video=0)
            )
            for before, after in itertools.pairwise(images):
                for share in np.linspace(0, 1, FPS // RENDERED_FPS, endpoint=False):
                    yield cv2.addWeighted(before, 1 - share, after, share, 0)

    _encode(
        clip, itertools.islice(frames(), FPS * _MOST_4K_SECONDS if size == "4K" else None), size
    )
    for name in ("register.csv", *["truth.csv"] * (size != "4K"), "flight.SRT"):
        shutil.copyfile(rendered.folder / name, clip.folder / name)
    return clip
