"""Decodes one stream, joins poses to its frames, and picks the frames to analyse."""

import math
from collections.abc import Iterable, Iterator

from pylonsight_models.picture import Picture
from pylonsight_server.errors import DamagedError
from pylonsight_server.ingest.decode import Decoder, PhotoDecoder, VideoDecoder
from pylonsight_server.ingest.frames import PHOTO, Encoding, Fix, Frame, Packet
from pylonsight_server.ingest.poses import PoseTimeline
from pylonsight_server.ingest.queues import Gap
from pylonsight_server.metrics import MODES, Metrics

ANALYSES_PER_SECOND = 6


class Reader:
    def __init__(
        self, encoding: Encoding, live: bool, done_up_to_seconds: float | None, metrics: Metrics
    ) -> None:
        self._photos, self._live, self._metrics = encoding.codec == PHOTO, live, metrics
        self.decoder: Decoder = PhotoDecoder() if self._photos else VideoDecoder(encoding)
        self._done_up_to_seconds = -math.inf if done_up_to_seconds is None else done_up_to_seconds
        self._poses = PoseTimeline()
        self._packets = 0
        self._slot: float = -math.inf

    def frames(self, items: Iterable[Packet | Fix | Gap]) -> Iterator[Frame]:
        for item in items:
            if isinstance(item, Fix):
                self._poses.add(item)
            elif isinstance(item, Gap):
                yield from self._due(self.decoder.drain())
            elif not (self._photos and item.moment.pts_seconds <= self._done_up_to_seconds):
                yield from self._due(self._decode(item))
        yield from self._due(self.decoder.drain())

    def check_complete(self) -> None:
        """After the last frame: raise if the input was not all that it should have been."""
        decoder = self.decoder
        if self._packets and not decoder.decoded:
            raise decoder.nothing_decoded()
        if decoder.damaged and not self._live:
            raise DamagedError(
                f"{decoder.damaged} of {self._packets} frames were damaged (first "
                f"{decoder.first_damage}); all others were analysed"
            )

    def _decode(self, packet: Packet) -> list[tuple[Picture, Packet]]:
        self._packets += 1
        if packet.fix and not self._photos:
            self._poses.add(packet.fix)
        damaged = self.decoder.damaged
        with self._metrics.stage.labels("decode").time():
            pictures = list(self.decoder.decode(packet))
        if self.decoder.damaged > damaged:
            self._metrics.damaged.labels(MODES[not self._live]).inc(self.decoder.damaged - damaged)
        return pictures

    def _due(self, pictures: Iterable[tuple[Picture, Packet]]) -> Iterator[Frame]:
        for picture, packet in pictures:
            pts_seconds = packet.moment.pts_seconds
            if self._photos:
                pose = packet.fix.pose if packet.fix else self._poses.at(pts_seconds)
                yield Frame(picture, packet.moment, pose, packet.arrived_at)
                continue
            # A fixed grid picks the same frames wherever a stream starts. A clock that jumps
            # well back has restarted; a small step back is only frames out of order.
            slot = math.floor(pts_seconds * ANALYSES_PER_SECOND + 0.01)
            if slot > self._slot or slot < self._slot - ANALYSES_PER_SECOND:
                self._slot = slot
                if pts_seconds > self._done_up_to_seconds:
                    self._done_up_to_seconds = -math.inf
                    yield Frame(
                        picture, packet.moment, self._poses.at(pts_seconds), packet.arrived_at
                    )
