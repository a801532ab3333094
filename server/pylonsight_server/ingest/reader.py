"""Decodes one stream, joins poses to its frames, and picks the frames to analyse."""

import hashlib
import itertools
import math
import statistics
from collections import deque
from collections.abc import Iterable, Iterator

from pylonsight_models.picture import Picture
from pylonsight_server.errors import DamagedError
from pylonsight_server.ingest.decode import Decoder, PhotoDecoder, VideoDecoder
from pylonsight_server.ingest.frames import PHOTO, Encoding, Fix, Frame, Packet
from pylonsight_server.ingest.poses import PoseTimeline
from pylonsight_server.ingest.queues import Gap
from pylonsight_server.metrics import Metrics

ANALYSES_PER_SECOND = 6
_MOST_PUT_OFF = 24
_STEP_SLACK = 1.04
"""Clocks that count whole milliseconds make steps uneven."""


def _slot(pts_seconds: float) -> int:
    """A fixed grid picks the same frames wherever a stream starts."""
    return math.floor(pts_seconds * ANALYSES_PER_SECOND + 0.01)


class Reader:
    """Skips what earlier calls stored: video up to `done_up_to_seconds`, and `photos_done`."""

    def __init__(
        self,
        encoding: Encoding,
        live: bool,
        done_up_to_seconds: float | None,
        photos_done: frozenset[str],
        metrics: Metrics,
        thrifty: bool = False,
    ) -> None:
        """A `thrifty` one may leave out a recording's last due frame before a keyframe, once a
        second: that spares the decoding of all since the due frame before."""
        self._thrifty, self._left_out_slot = thrifty, -math.inf
        self._photos, self._live, self._metrics = encoding.codec == PHOTO, live, metrics
        self.decoder: Decoder = PhotoDecoder() if self._photos else VideoDecoder(encoding)
        self.packets = self.skipped = 0
        self._done_up_to_seconds = -math.inf if done_up_to_seconds is None else done_up_to_seconds
        self._photos_done = photos_done
        self._poses = PoseTimeline()
        self._slot: float = -math.inf
        self._recent_seconds: deque[float] = deque(maxlen=8)
        self._put_off: list[tuple[Packet, bool]] = []
        """Each with whether it may be due."""

    def frames(self, items: Iterable[Packet | Fix | Gap]) -> Iterator[Frame]:
        for item in items:
            if isinstance(item, Fix):
                self._poses.add(item)
            elif isinstance(item, Gap):
                yield from self._due(self.decoder.drain())
            else:
                self.packets += 1
                yield from self._photo(item) if self._photos else self._video(item)
        yield from self._catch_up()
        yield from self._due(self.decoder.drain())

    def check_complete(self) -> None:
        """After the last frame: raise if the input was not all that it should have been."""
        decoder = self.decoder
        if self.packets and not (decoder.decoded or self.skipped):
            raise decoder.nothing_decoded()
        if decoder.damaged and not self._live:
            raise DamagedError(
                f"{decoder.damaged} of {self.packets} frames were damaged ({decoder.damage}); "
                "all others were analysed"
            )

    def _decode(self, packet: Packet) -> list[tuple[Picture, Packet]]:
        damaged = self.decoder.damaged
        with self._metrics.stage.labels("decode").time():
            pictures = list(self.decoder.decode(packet))
        if self.decoder.damaged > damaged:
            self._metrics.damaged.labels("live" if self._live else "recorded").inc()
        return pictures

    def _photo(self, packet: Packet) -> Iterator[Frame]:
        sha256 = hashlib.sha256(packet.data).hexdigest()
        if sha256 in self._photos_done or packet.thermal:
            self.skipped += 1
            return
        pose = packet.fix.pose if packet.fix else self._poses.at(packet.moment.pts_seconds)
        for picture, _ in self._decode(packet):
            yield Frame(picture, packet.moment, pose, packet.arrived_at, sha256)

    def _video(self, packet: Packet) -> Iterator[Frame]:
        if packet.fix:
            self._poses.add(packet.fix)
        wanted = self._may_be_due(packet.moment.pts_seconds)
        # In a recording a frame waits until one that is analysed needs it, and the last few before
        # a keyframe never are. A live frame must not wait for such a backlog.
        routine = not (self._live or packet.keyframe or packet.damaged)
        if routine and (self._thrifty or not wanted) and len(self._put_off) < _MOST_PUT_OFF:
            if wanted:
                yield from self._catch_up(self._up_to_due())
            self._put_off.append((packet, wanted))
            return
        # After damage every frame is decoded, so that those that it spoilt are counted.
        if self._put_off and not self.decoder.damaged and self.decoder.starts_afresh(packet):
            needed = self._up_to_due()
            if needed and self._leaves_out(self._put_off[needed - 1][0], packet):
                needed = 0
            del self._put_off[needed:]
        self._put_off.append((packet, wanted))
        yield from self._catch_up()

    def _up_to_due(self) -> int:
        """How many of the packets that are put off it takes to reach one that is due."""
        return next((n for n, (_, wanted) in enumerate(self._put_off, 1) if wanted), 0)

    def _leaves_out(self, due: Packet, keyframe: Packet) -> bool:
        seconds, next_seconds = due.moment.pts_seconds, keyframe.moment.pts_seconds
        if not 0 < (next_seconds - seconds) * ANALYSES_PER_SECOND < _STEP_SLACK:
            return False
        if _slot(seconds) == _slot(next_seconds):  # The keyframe takes its place.
            return True
        if abs(_slot(seconds) - self._left_out_slot) < ANALYSES_PER_SECOND:
            return False
        self._left_out_slot = _slot(seconds)
        return True

    def _catch_up(self, count: int | None = None) -> Iterator[Frame]:
        for packet, wanted in self._put_off[:count]:
            self.decoder.wanted = wanted
            yield from self._due(self._decode(packet))
        del self._put_off[:count]

    def _may_be_due(self, pts_seconds: float) -> bool:
        """Packets come out of order, so the frame before this one may be yet to come."""
        self._recent_seconds.append(pts_seconds)
        steps = [b - a for a, b in itertools.pairwise(sorted(self._recent_seconds)) if b > a]
        if len(steps) < 7 or pts_seconds <= self._done_up_to_seconds:
            return True
        return _slot(pts_seconds - _STEP_SLACK * statistics.median_low(steps)) < _slot(pts_seconds)

    def _due(self, pictures: Iterable[tuple[Picture, Packet]]) -> Iterator[Frame]:
        for picture, packet in pictures:
            pts_seconds = packet.moment.pts_seconds
            done = pts_seconds <= self._done_up_to_seconds
            self.skipped += done
            # A clock that jumps well back has restarted; a small step back is only frames out of
            # order.
            slot = _slot(pts_seconds)
            if slot > self._slot or slot < self._slot - ANALYSES_PER_SECOND:
                self._slot = slot
                if not (done or packet.thermal):
                    self._done_up_to_seconds = -math.inf
                    yield Frame(
                        picture, packet.moment, self._poses.at(pts_seconds), packet.arrived_at
                    )
