"""One run over video: a thread that decodes, one that analyses and stores, one that inspects."""

import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from pylonsight_models.detections import Detections
from pylonsight_server.events import Event, InView
from pylonsight_server.geo import Position
from pylonsight_server.ingest.frames import PHOTO, Encoding, Frame
from pylonsight_server.ingest.queues import FrameSlot, PacketQueue
from pylonsight_server.ingest.reader import Reader
from pylonsight_server.metrics import Metrics
from pylonsight_server.pipeline.analyser import Analyser
from pylonsight_server.pipeline.defects import REMEMBERED_SECONDS
from pylonsight_server.pipeline.inspection import Inspector
from pylonsight_server.pipeline.scene import Tools
from pylonsight_server.priority import give_way
from pylonsight_server.replay.merger import Merger
from pylonsight_server.store.flights import Marks, Step
from pylonsight_server.store.records import Record, Segment
from pylonsight_server.stream.journal import Journal

_STORE_EVERY_SECONDS = 1.0
_LEAD_SECONDS = 2
"""A pass begins only once its tower has been seen a few times."""


@dataclass(frozen=True)
class Run:
    """What a lane needs that is not known until the flight has been read from the store."""

    journal: Journal
    segment: Segment
    encoding: Encoding
    tools: Callable[[Inspector, bool], Tools]
    """For a live lane, or a recorded one."""
    merger: Merger
    skips_to_seconds: float | None = None
    photos_done: frozenset[str] = frozenset()
    thrifty: bool = False
    """See Reader. Not for video that another run has seen: its boxes may be in any due frame."""
    on_frame: Callable[[Frame, Detections, Analyser], None] | None = None


class Lane:
    """Feed `packets` from any thread. `analyse` does the work."""

    def __init__(
        self, live: bool, backfill: bool, metrics: Metrics, on_room: Callable[[], None]
    ) -> None:
        self._live, self._backfill, self._metrics, self._on_room = live, backfill, metrics, on_room
        self.mode = "live" if live else "recorded"
        self.packets = PacketQueue(live, metrics, on_room)
        self._frames = FrameSlot(live, metrics)
        self._reader: Reader | None = None
        self._interrupted = False
        self._track: dict[int, Position] = {}
        self._stored_at = 0.0
        self._latest: Frame | None = None
        self.deferred_until_seconds = -math.inf
        self.marks = Marks()
        self.in_view: InView | None = None
        self.analysed = self.damaged = self.skipped = self._read = 0

    @property
    def shed(self) -> int:
        return self.packets.shed + self._frames.shed

    @property
    def done(self) -> int:
        return self.packets.shed + self._read

    def count(self) -> None:
        """Bring the counts up to date."""
        if reader := self._reader:
            self.damaged, self.skipped = reader.decoder.damaged, reader.skipped
            self._read = reader.packets

    def end(self) -> None:
        """No more input. What has arrived is still analysed."""
        self.packets.close()
        self._on_room()

    def interrupt(self) -> None:
        """Stop short. Open passes are stored but stay unsettled, so a replay takes them up."""
        self._interrupted = True
        self._discard()

    def _discard(self) -> None:
        self.packets.close(discard=True)
        self._frames.close(discard=True)
        self._on_room()

    def analyse(self, run: Run) -> None:
        """Until the input ends. A fault in the video is raised after its results are stored."""
        try:
            with (
                ThreadPoolExecutor(1, "decode", None if self._live else give_way) as decoder,
                ThreadPoolExecutor(1, "inspect") as inspector,
            ):
                try:
                    self._reader = Reader(
                        run.encoding,
                        self._live,
                        run.skips_to_seconds,
                        run.photos_done,
                        self._metrics,
                        run.thrifty,
                    )
                    decoding = decoder.submit(self._decode, self._reader)
                    tools = run.tools(Inspector(inspector), self._live)
                    self._analyse(run, Analyser(tools, run.encoding.codec == PHOTO))
                finally:
                    self._discard()
            decoding.result()
        finally:
            self.count()
            # Decoders and frames are large, and an error's traceback would keep them.
            self._reader = self._latest = None

    def _decode(self, reader: Reader) -> None:
        try:
            for frame in reader.frames(self.packets):
                self._frames.put(frame)
            if not (self._backfill or self._interrupted):
                reader.check_complete()
        finally:
            self._frames.close()

    def _analyse(self, run: Run, analyser: Analyser) -> None:
        lock, merger = run.journal.lock, run.merger
        while True:
            try:
                frame = self._frames.take(timeout_seconds=0.25)
            except EOFError:
                break
            if frame is None:
                if self._live:
                    self._store(run, analyser, analyser.poll())
                continue
            seconds = frame.moment.pts_seconds
            with lock:
                marks = merger.marks(seconds)
            events, detections = analyser.analyse(frame, marks)
            with lock:
                merger.follow(seconds, analyser.visible)
            self._latest, self.in_view = frame, analyser.in_view(frame)
            if frame.pose:
                self._track.setdefault(math.floor(seconds), frame.pose.position)
            due = frame.photo_sha256 or time.monotonic() - self._stored_at >= _STORE_EVERY_SECONDS
            self._store(run, analyser, events, always=bool(due))
            self.analysed += 1
            self._metrics.analysed.labels(self.mode).inc()
            if run.on_frame:
                run.on_frame(frame, detections, analyser)
        if not (self._backfill and self._interrupted):
            self._store(run, analyser, [], always=True)
            self._store(run, analyser, analyser.finish(), always=True, last=True)

    def _store(
        self,
        run: Run,
        analyser: Analyser,
        events: list[Event],
        always: bool = False,
        last: bool = False,
    ) -> None:
        if self._latest is None:
            return
        photo, seconds = self._latest.photo_sha256, self._latest.moment.pts_seconds
        with run.journal.lock:
            if photo:
                records, marks = [Record.of(run.segment, event) for event in events], Marks()
            else:
                run.merger.deferred_until_seconds = self.deferred_until_seconds
                records = run.merger.news(events, last and not self._interrupted)
                marks = self._marks(seconds, analyser.open_since + run.merger.waiting_since, last)
            if not (records or always):
                return
            step = Step(records, None if self._backfill else marks, self._track, photo)
            run.journal.store(step, marks.acknowledged_pts_seconds)
        self.marks, self._track, self._stored_at = marks, {}, time.monotonic()

    def _marks(self, seconds: float, open_since: list[float], last: bool) -> Marks:
        if last and self._interrupted:
            return self.marks
        if last and not open_since:
            return Marks(seconds, seconds)
        earliest = min([seconds, *open_since]) - _LEAD_SECONDS
        return Marks(seconds, max(earliest, seconds - REMEMBERED_SECONDS))
