"""One patrol call: a thread that decodes, and one that analyses and stores."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from pylonsight_models.bundle import DETECTOR, EMBEDDER, SECOND_LOOK
from pylonsight_server.engine import Engine
from pylonsight_server.events import Event, Moment, Status
from pylonsight_server.ingest.frames import PHOTO, Encoding, Fix, Frame, Packet
from pylonsight_server.ingest.queues import FrameSlot, PacketQueue
from pylonsight_server.ingest.reader import Reader
from pylonsight_server.outbox import FrameDone, Outbox
from pylonsight_server.pipeline.analyser import Analyser
from pylonsight_server.pipeline.identity import Calibration
from pylonsight_server.pipeline.inspection import Inspector
from pylonsight_server.pipeline.learning import Learner
from pylonsight_server.pipeline.reporting import Reporter
from pylonsight_server.pipeline.scene import Tools
from pylonsight_server.services import Services
from pylonsight_server.store.flights import Progress, Record, Segment

_STATUS_EVERY_SECONDS = 1.0


@dataclass(frozen=True)
class Opening:
    """What an OpenFlight message asks for."""

    segment: Segment
    source_name: str
    encoding: Encoding
    live: bool
    frame_results: bool
    exhaustive: bool
    start_unix_seconds: float | None
    resume_after_sequence: int | None
    planned_lines: list[str]
    planned_tower_ids: list[str]
    enrols: bool

    @property
    def mode(self) -> str:
        return "live" if self.live else "recorded"


class Stream:
    """Create it, feed it and end it on the event loop. `outbox` closes when all is stored."""

    def __init__(self, services: Services, engine: Engine, opening: Opening) -> None:
        self._services, self._engine, self.opening = services, engine, opening
        self._metrics = services.metrics
        self._loop = asyncio.get_running_loop()
        self._room = asyncio.Event()
        self._packets = PacketQueue(opening.live, self._metrics, self._make_room)
        self._frames = FrameSlot(opening.live, self._metrics)
        self.outbox = Outbox(self._metrics)
        self.done = asyncio.Event()
        self.error: Exception | None = None
        """The first thing that went wrong."""
        self.abandoned = False
        self._reader: Reader | None = None
        self._latest: Frame | None = None
        self._received = self._analysed = 0
        self._progress = Progress()
        self._planned: set[str] = set()
        """Until the flight exists, and they can be stored."""
        self._lag_seconds = self._status_at = 0.0
        threading.Thread(target=self._run, name="analyse", daemon=True).start()

    async def put(self, item: Packet | Fix) -> None:
        if isinstance(item, Packet):
            self._received += 1
            self._metrics.received.labels(self.opening.mode).inc()
        self._packets.put(item)
        while self._packets.full:
            self._room.clear()
            await self._room.wait()

    def end(self, error: Exception | None = None, discard: bool = False) -> None:
        """No more input. What has arrived is still analysed, unless `discard`."""
        self.error = self.error or error
        self._packets.close(discard)
        self._make_room()

    def abandon(self) -> None:
        """The client has gone. Open passes are still closed and stored."""
        self.abandoned = True
        self.outbox.abandon()
        self.end(discard=True)
        self._frames.close(discard=True)

    def _make_room(self) -> None:
        self._loop.call_soon_threadsafe(self._room.set)

    def _run(self) -> None:
        try:
            self._catch_up()
            with (
                ThreadPoolExecutor(1, "decode") as decoder,
                ThreadPoolExecutor(1, "inspect") as inspector,
            ):
                try:
                    self._reader = Reader(
                        self.opening.encoding,
                        self.opening.live,
                        self._progress.acknowledged_pts_seconds,
                        self._services.flights.photos(self.opening.segment.flight_id),
                        self._metrics,
                    )
                    decoder.submit(self._decode, self._reader)
                    self._analyse(self._tools(inspector))
                finally:
                    self.end(discard=True)
                    self._frames.close(discard=True)
        except Exception as error:  # noqa: BLE001 - the call raises it again
            self.end(error, discard=True)
        finally:
            # Decoders and frames are large, and an error's traceback would keep them.
            self._reader = self._latest = None
            self._loop.call_soon_threadsafe(self._finish)

    def _finish(self) -> None:
        self.done.set()
        self.outbox.close()

    def _catch_up(self) -> None:
        segment, after = self.opening.segment, self.opening.resume_after_sequence
        self._progress = self._services.flights.progress(segment)
        self._planned = self._services.towers.planned(
            self.opening.planned_lines, self.opening.planned_tower_ids
        )
        if self._progress != Progress():
            self._store_plan()
        self._send_status()
        while after is not None and after < self._progress.last_sequence and not self.abandoned:
            for record in self._services.flights.events(segment.flight_id, after):
                self.outbox.put(record)
                after = record.sequence

    def _tools(self, inspector: ThreadPoolExecutor) -> Tools:
        engine, services = self._engine, self._services
        vision, flight_id = engine.vision(self.opening.exhaustive), self.opening.segment.flight_id
        learner = Learner(services.templates, services.gallery, vision, flight_id)
        return Tools(
            vision,
            services.gallery,
            Reporter(services.history, engine.checked_classes, engine.versions),
            learner if self.opening.enrols else None,
            self._metrics,
            Inspector(inspector),
            self.opening.live,
            Calibration(**engine.bundles[EMBEDDER].manifest.thresholds),
            engine.bundles[DETECTOR].manifest.thresholds,
            engine.defect_thresholds,
            engine.severities,
            engine.bundles[SECOND_LOOK].manifest.limits["sharpness"],
        )

    def _decode(self, reader: Reader) -> None:
        try:
            for frame in reader.frames(self._packets):
                self._frames.put(frame)
            reader.check_complete()
        except Exception as error:  # noqa: BLE001 - the call raises it again
            self.end(error, discard=True)
        finally:
            self._frames.close()

    def _analyse(self, tools: Tools) -> None:
        live, analyser = self.opening.live, Analyser(tools, self.opening.encoding.codec == PHOTO)
        while True:
            try:
                frame = self._frames.take(timeout_seconds=0.25)
            except EOFError:
                break
            if frame is None:
                if live:
                    self._store(analyser.poll())
                continue
            events, detections = analyser.analyse(frame)
            self._latest = frame
            self._analysed += 1
            self._metrics.analysed.labels(self.opening.mode).inc()
            self._store(events, always=bool(frame.photo_sha256))
            if self.opening.frame_results:
                self.outbox.put(
                    Record.of(self.opening.segment, analyser.frame_result(frame, detections)), live
                )
            self.outbox.put(FrameDone(frame.arrived_at), live)
            self._lag_seconds = time.monotonic() - frame.arrived_at
            if time.monotonic() - self._status_at >= _STATUS_EVERY_SECONDS:
                self._store([], always=True)
                self._send_status()
        self._store(analyser.finish(), always=True)
        if tools.learner:
            tools.learner.finish()
        self._send_status(finished=True)

    def _store(self, events: list[Event], always: bool = False) -> None:
        if self._latest is None or not (events or always):
            return
        photo = self._latest.photo_sha256
        progress = Progress(
            self._progress.last_sequence, None if photo else self._latest.moment.pts_seconds
        )
        with self._metrics.stage.labels("store").time():
            records = self._services.flights.append(
                self.opening.segment, self.opening.source_name, events, progress, photo
            )
        self._progress = replace(progress, last_sequence=progress.last_sequence + len(records))
        self._store_plan()
        for record in records:
            self._metrics.events.labels(record.kind).inc()
            self.outbox.put(record)

    def _store_plan(self) -> None:
        if self._planned:
            self._services.history.add_to_plan(self.opening.segment.flight_id, self._planned)
            self._planned = set()

    def _send_status(self, finished: bool = False) -> None:
        self._status_at, reader = time.monotonic(), self._reader
        status = Status(
            frames_received=self._received,
            frames_analysed=self._analysed,
            frames_shed=self._packets.shed + self._frames.shed,
            frames_damaged=reader.decoder.damaged if reader else 0,
            frames_skipped=reader.skipped if reader else 0,
            frames_done=self._packets.shed + (reader.packets if reader else 0),
            lag_seconds=round(self._lag_seconds, 3),
            has_gps=bool(self._latest and self._latest.pose),
            **vars(self._progress),
            finished=finished,
            plan=self._services.history.plan(self.opening.segment.flight_id) if finished else None,
        )
        event = Event(self._latest.moment if self._latest else Moment(), status)
        self.outbox.put(Record.of(self.opening.segment, event), self.opening.live and not finished)
