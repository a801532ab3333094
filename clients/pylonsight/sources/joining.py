"""Demuxed packets become frames and poses on one clock."""

import logging
import math
import time
from collections import Counter, deque
from collections.abc import Iterator

from pylonsight.sources.clocks import Timeline
from pylonsight.sources.units import Metadata, ParameterSets, Run, Unit
from pylonsight.telemetry.fix import timed
from pylonsight.telemetry.klv import KlvParser
from pylonsight_proto.v1.geometry_pb2 import Pose
from pylonsight_proto.v1.patrol_pb2 import Frame

log = logging.getLogger(__name__)

_MOST_WAITING = 4096
_SAME_TIME_SECONDS = 0.02
_KLV_REACH_SECONDS = 60
"""KLV that is stamped further from the picture is on another clock, and is joined by order."""


class Joiner:
    """KLV is read from the first data stream that holds any."""

    def __init__(self, live: bool) -> None:
        self._live = live
        self._timeline = Timeline()
        self._sets = ParameterSets("")
        self._told_thermal = False
        self.klv: KlvParser | None = None
        self.shown_seconds = 0.0
        """For how long the latest frame is shown."""
        self.decodable = False
        """Whether this run has had parameter sets."""

    def items(self, run: Run) -> Iterator[Frame | Pose]:
        self._timeline.begin(run)
        self.klv, self._parsers = None, dict[int, KlvParser]()
        self._waiting: deque[tuple[Metadata, Pose, bool]] = deque(maxlen=_MOST_WAITING)
        self._sensors: deque[tuple[float, bool]] = deque(maxlen=_MOST_WAITING)
        self._recent: deque[Frame] = deque(maxlen=2)
        self._thermal = False
        sets = self._sets = (
            self._sets if self._sets.codec == run.codec else ParameterSets(run.codec)
        )
        sets.begin(run.config)
        rejoined = self._timeline.latest >= 0
        for packet in run.packets:
            if isinstance(packet, Metadata):
                self._read(packet)
                continue
            whole = sets.complete(packet)
            self.decodable = sets.known
            packet.after_loss |= rejoined
            rejoined = False
            yield from self._frame(packet, whole, run.thermal and not sets.changed)
        if self._recent:
            yield from self._poses(-1)

    @property
    def latest_seconds(self) -> float:
        return self._timeline.latest

    @property
    def left_out(self) -> Counter[str]:
        return sum((parser.left_out for parser in self._parsers.values()), Counter[str]())

    def _read(self, packet: Metadata) -> None:
        parser = self._parsers.get(packet.stream) or KlvParser()
        self._parsers[packet.stream] = parser
        if self.klv in (None, parser):
            for pose in parser.feed(packet.data):
                self.klv = parser if pose.HasField("latitude") else self.klv
                self._waiting.append((packet, pose, parser.thermal))

    def _frame(self, unit: Unit, whole: bool, thermal: bool) -> Iterator[Frame | Pose]:
        seconds, broke = self._timeline.place(unit, time.monotonic() if self._live else None)
        if seconds == self.latest_seconds:
            self.shown_seconds = unit.shown_seconds
        if broke:
            # KLV from either side of a restart cannot be told apart. A file's frames are still
            # held, and their flags tell only of the transport's counters, which restarted too.
            while self._waiting and self._waiting[0][0].position <= unit.position:
                self._waiting.popleft()
            for earlier in () if self._live else self._recent:
                earlier.damaged = False
        yield from self._poses(unit.position)
        while self._sensors and self._sensors[0][0] <= seconds + _SAME_TIME_SECONDS:
            self._thermal = self._sensors.popleft()[1]
        frame = Frame(
            data=unit.data,
            pts_seconds=seconds,
            keyframe=unit.keyframe,
            damaged=unit.corrupt or ((broke or unit.after_loss) and not whole),
            thermal=thermal or self._thermal,
        )
        if frame.thermal and not self._told_thermal:
            log.warning("the picture is thermal at %.0f s: such frames are not inspected", seconds)
            self._told_thermal = True
        self._recent.append(frame)
        yield frame

    def _poses(self, position: int) -> Iterator[Pose]:
        """Those that came before `position`, or are stamped with the latest frame's time.

        A demuxer hands them over early, perhaps from beyond a restart that is yet to be seen.
        """
        timeline = self._timeline
        while self._waiting:
            packet, pose, thermal = self._waiting[0]
            seconds = max(timeline.decoded_at, 0)
            stated = math.inf if packet.pts is None else timeline.convert(packet.pts)
            if 0 <= position < packet.position and abs(stated - seconds) > _SAME_TIME_SECONDS:
                return
            self._waiting.popleft()
            seconds = stated if abs(stated - seconds) < _KLV_REACH_SECONDS else seconds
            timeline.reserved = max(timeline.reserved, seconds)
            # The first word on the sensor holds for the frames before it too.
            self._sensors.append((seconds if len(self._recent) else -1, thermal))
            yield timed(pose, seconds)
