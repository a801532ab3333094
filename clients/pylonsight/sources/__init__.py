"""Things that can be streamed: files, photos, cards, pipes and network feeds."""

import os
from pathlib import Path

from pylonsight.errors import SourceError
from pylonsight.sources import unsent
from pylonsight.sources.addresses import video_address
from pylonsight.sources.base import Feed, Source
from pylonsight.sources.cards import Card, is_photo, read_card, unfit
from pylonsight.sources.photos import Photos

__all__ = ["Feed", "Source", "open_source", "open_sources"]

_MOST_OFFSET_SECONDS = 5e9


def _card(path: Path) -> Card:
    if not path.exists():
        raise SourceError(f"{path}: no such file or folder")
    if not path.is_dir():
        if cause := unfit(path):
            raise SourceError(f"{path} is {cause}: such pictures are not inspected")
        return Card(photos=[path]) if is_photo(path) else Card(videos=[path])
    card = read_card(path)
    if card.photos or card.videos:
        return card
    if card.left_out:
        causes = " or ".join(card.left_out)
        raise SourceError(f"{path} holds only pictures that are {causes}, and none is inspected")
    raise SourceError(f"{path} holds no JPEG, PNG or WebP photo, and no video")


def _open(
    source: str | os.PathLike[str],
    telemetry: str | os.PathLike[str] | None,
    gps: bool,
    offset_seconds: float | None,
    listen: bool,
    live: bool,
    several: bool,
) -> list[Source]:
    if telemetry and not gps:
        raise SourceError("telemetry was given, but GPS is turned off")
    if not abs(offset_seconds or 0) < _MOST_OFFSET_SECONDS:
        raise SourceError("the telemetry offset must be a number of seconds")
    text = os.fspath(source)
    address, path = video_address(text), Path(text)
    described = not address and path.suffix.lower() == ".sdp"
    if listen and not (address or described):
        raise SourceError("--listen needs an address, such as rtmp://0.0.0.0:1935/live")
    if not address and path.suffix == unsent.SUFFIX and path.is_file():
        return [unsent.Unsent(path, gps)]
    card = Card() if address or text == "-" else _card(path)
    photos: list[Source] = [Photos(path, card.photos, gps)] if card.photos else []
    if photos and card.videos and not several:
        card.leave_out_videos()
    if photos and not card.videos:
        if telemetry:
            raise SourceError("photos carry their own positions: a telemetry file is for video")
        return photos
    # FFmpeg's libraries take a while to load, and only video needs them.
    from pylonsight.sources.opening import Opener
    from pylonsight.sources.rtp import Description, read_sdp

    opener = Opener(os.fspath(telemetry) if telemetry else None, gps, offset_seconds, live)
    if address or described:
        return [opener.network(Description(address) if address else read_sdp(path), listen)]
    if text == "-" or path.is_fifo():
        return [opener.pipe(None if text == "-" else path)]
    if not path.is_dir():
        return [opener.file(path)]
    if not several:
        raise SourceError(
            f"{path} holds no JPEG, PNG or WebP photo; for its videos, use open_sources"
        )
    return opener.card(card.videos, photos)


def open_source(
    path: str | os.PathLike[str],
    *,
    telemetry: str | os.PathLike[str] | None = None,
    gps: bool = True,
    telemetry_offset_seconds: float | None = None,
    listen: bool = False,
    live: bool = False,
) -> Source:
    """A video file, a photo, a folder of photos, a URL, an SDP file, or "-" for the standard input.

    A video's positions come from `telemetry`, which is a log or a live link; or else from its
    subtitles, beside it or inside it; or else from its KLV. `telemetry_offset_seconds` moves them
    later. With `gps=False` no position is sent.

    `listen` waits for an RTMP or TCP sender to call. A network source is a `Feed`. With `live`, so
    are a pipe and a file with live telemetry.
    """
    return _open(path, telemetry, gps, telemetry_offset_seconds, listen, live, several=False)[0]


def open_sources(
    path: str | os.PathLike[str],
    *,
    telemetry: str | os.PathLike[str] | None = None,
    gps: bool = True,
    telemetry_offset_seconds: float | None = None,
    listen: bool = False,
    live: bool = False,
) -> list[Source]:
    """As `open_source`, but a folder gives a source for each video, and then one for its photos."""
    return _open(path, telemetry, gps, telemetry_offset_seconds, listen, live, several=True)
