"""Choosing how to read a video. It loads FFmpeg, which takes a while."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pylonsight.errors import SourceError
from pylonsight.sources import receivers, rtp
from pylonsight.sources.addresses import Address, telemetry_address
from pylonsight.sources.base import Source, as_text
from pylonsight.sources.feed import LiveFeed, Receive
from pylonsight.sources.links import Link, Patience
from pylonsight.sources.tracks import Log
from pylonsight.sources.video import PipedVideo, VideoFile
from pylonsight.telemetry.logs import read_log
from pylonsight.telemetry.track import Clock
from pylonsight_proto.v1.geometry_pb2 import Pose
from pylonsight_proto.v1.patrol_pb2 import Frame, OpenFlight

log = logging.getLogger(__name__)

_PIPE_LEAD_SECONDS = 2
"""A pipe may be live itself, and then it starts with a backlog."""


class _ThenFailing:
    """A source, followed by the error of others that could not be opened."""

    def __init__(self, source: Source, error: SourceError) -> None:
        self._source, self._error = source, error
        self.opening, self.frame_count = source.opening, source.frame_count

    def items(self) -> Iterator[Frame | Pose]:
        yield from self._source.items()
        raise self._error


@dataclass
class Opener:
    telemetry: str | None = None
    gps: bool = True
    offset_seconds: float | None = None
    live: bool = False
    patience: Patience = field(default_factory=Patience)

    def __post_init__(self) -> None:
        self._link = telemetry_address(self.telemetry) if self.telemetry else None
        self._log = None
        if self.telemetry and not self._link:
            self._log = Log(Path(self.telemetry), read_log(Path(self.telemetry)))
            self._log.with_a_fix()

    def network(self, sdp: rtp.Description, listen: bool) -> LiveFeed:
        address: Address = sdp.address
        if listen and address.scheme in ("rtsp", "rtsps", "rtmps"):
            raise SourceError(f"--listen takes rtmp://, tcp://, udp:// or rtp://, not {address}")

        def receive(link: Link, play: receivers.Play) -> None:
            if address.scheme in ("udp", "rtp"):
                receivers.receive_udp(sdp, link, play)
            elif address.scheme == "tcp" or listen:
                receivers.receive_tcp(address, listen, link, play)
            else:
                receivers.receive_session(address, link, play)

        return self._feed(OpenFlight(source_name=as_text(str(address))), receive, None)

    def pipe(self, path: Path | None) -> Source:
        """None is the standard input."""
        name = as_text(path.name) if path else "the standard input"
        if self.live:
            return self._local(path, OpenFlight(source_name=name), _PIPE_LEAD_SECONDS)
        self._refuse_link()
        return PipedVideo(path, name, self._log, self.gps, self.offset_seconds)

    def file(self, path: Path) -> Source:
        if not self.live:
            self._refuse_link()
        video = VideoFile(path, self._log, self.gps and not self._link, self.offset_seconds)
        if video.thermal:
            raise SourceError(f"{path} is thermal, by its size: such pictures are not inspected")
        if not self._link:
            return video
        opening = OpenFlight(
            source_name=video.opening.source_name, rotation_degrees=video.opening.rotation_degrees
        )
        return self._local(path, opening, 0)

    def card(self, videos: list[Path], photos: list[Source]) -> list[Source]:
        """A video that cannot be opened does not stop the others: it is reported after them."""
        if self._link:
            raise SourceError("live telemetry cannot go with a folder of recordings")
        if self._log and self._log.track.clock is Clock.VIDEO and len(videos) > 1:
            raise SourceError(f"{self._log.path} is for one video: name that video as the source")
        sources: list[Source] = []
        problems = []
        for path in videos:
            try:
                video = VideoFile(path, self._log, self.gps, self.offset_seconds)
            except SourceError as error:
                problems.append(error)
                continue
            if video.thermal:
                log.warning("left out %s, which is thermal", path)
            else:
                sources.append(video)
        sources += photos
        if not sources:
            raise problems[0] if problems else SourceError(f"{videos[0].parent} is all thermal")
        for problem in problems:
            log.warning("left out a video: %s", problem)
        if problems:
            summary = f"{len(problems)} of {len(videos)} videos not sent; {problems[0]}"
            sources[-1] = _ThenFailing(sources[-1], SourceError(summary))
        return sources

    def _refuse_link(self) -> None:
        if self._link:
            raise SourceError(f"{self._link} is live telemetry: give --live, or a recorded log")

    def _local(self, path: Path | None, opening: OpenFlight, lead_seconds: float) -> LiveFeed:
        name = opening.source_name
        return self._feed(
            opening, lambda _, play: receivers.play_local(path, name, play), lead_seconds
        )

    def _feed(self, opening: OpenFlight, receive: Receive, lead_seconds: float | None) -> LiveFeed:
        return LiveFeed(
            opening,
            receive,
            lead_seconds=lead_seconds,
            telemetry=self._log.track if self._log else self._link,
            gps=self.gps,
            offset_seconds=self.offset_seconds or 0,
            patience=self.patience,
        )
