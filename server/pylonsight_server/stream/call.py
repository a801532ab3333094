"""One patrol call: its video, its backfill, and a status at a steady beat."""

import asyncio
import contextlib
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
from functools import partial

from pylonsight_models.bundle import DETECTOR, EMBEDDER, SECOND_LOOK
from pylonsight_models.detections import Detections
from pylonsight_models.picture import Picture
from pylonsight_server.access import Caller
from pylonsight_server.engine import Engine
from pylonsight_server.errors import PreconditionError, SilentError
from pylonsight_server.events import Event, Moment, Status
from pylonsight_server.ingest.frames import PHOTO, Fix, Frame, Packet
from pylonsight_server.ingest.poses import MOST_FIXES
from pylonsight_server.outbox import FrameDone, Outbox
from pylonsight_server.pipeline.analyser import Analyser
from pylonsight_server.pipeline.boxes import frame_result
from pylonsight_server.pipeline.identity import Calibration
from pylonsight_server.pipeline.inspection import Inspector
from pylonsight_server.pipeline.learning import Learner
from pylonsight_server.pipeline.reporting import Reporter
from pylonsight_server.pipeline.scene import Tools
from pylonsight_server.services import Services
from pylonsight_server.store.records import Record
from pylonsight_server.stream.journal import Journal
from pylonsight_server.stream.lane import Lane, Run
from pylonsight_server.stream.opening import AfterGap, Backfill, Opening, Stretch
from pylonsight_server.stream.pace import Pace

IDLE_SECONDS = 600
_STALLED_SECONDS = 5


class Call:
    """Create it, feed it and end it on the event loop. `outbox` closes when all is stored."""

    def __init__(
        self,
        services: Services,
        engine: Engine,
        opening: Opening,
        who: Caller,
        preview: Callable[["Call"], bytes],
    ) -> None:
        self._who, self._preview = who, preview
        self._services, self._engine, self.opening = services, engine, opening
        self._metrics = services.metrics
        self._loop = asyncio.get_running_loop()
        self._room = asyncio.Event()
        self.outbox = Outbox(self._metrics)
        self.done = asyncio.Event()
        self.error: Exception | None = None
        """The first thing that went wrong."""
        self.abandoned = self._ended = self._interrupted = False
        self._video = Lane(opening.live, False, self._metrics, self._make_room)
        self._stretch: Lane | None = None
        self._received = self._backfill_received = self._backfill_done = self._stretches_done = 0
        self._moment, self._has_gps, self._lag_seconds = Moment(), False, 0.0
        self._heard_at = self.frame_at = self._asked_at = time.monotonic()
        self._had_gps = False
        self._shown_above = engine.bundles[DETECTOR].manifest.thresholds | engine.defect_thresholds
        self.status: Status | None = None
        self.shown: tuple[Picture, Callable[[], Event]] | None = None
        """The latest analysed picture, and its boxes."""
        self._paces = {Packet: Pace("frames", 240, 2400), Fix: Pace("poses", 2000, MOST_FIXES)}
        vision, flight_id = engine.vision(), opening.segment.flight_id
        learner = Learner(services.templates, services.gallery, vision, flight_id)
        self._learner = learner if opening.enrols else None
        self._run: Future[Run] = Future()
        self._backfilling: list[Future[None]] = []
        self._threads = ThreadPoolExecutor(2, "analyse")
        threading.Thread(target=self._conduct, name="call", daemon=True).start()

    async def put(self, item: Packet | Fix | AfterGap | Stretch | Backfill) -> None:
        lane, self._heard_at = self._video, time.monotonic()
        if self._ended:
            return
        if isinstance(item, Stretch):
            return self._begin(item)
        if isinstance(item, AfterGap):
            lane.deferred_until_seconds, item = item.until_seconds, item.packet
        if isinstance(item, Backfill):
            if not self._stretch:
                raise PreconditionError("backfill must begin with `gap_end_pts_seconds`")
            if item.item is None:
                return self._stretch.end()
            lane, item = self._stretch, item.item
        if self.opening.live and lane is self._video:
            self._paces[type(item)].count()
        if isinstance(item, Packet):
            self.frame_at = self._heard_at
            self._received += lane is self._video
            self._backfill_received += lane is not self._video
            self._metrics.received.labels(lane.mode).inc()
        lane.packets.put(item)
        while lane.packets.full:
            self._room.clear()
            await self._room.wait()

    @property
    def is_stalled(self) -> bool:
        waiting = self.opening.live and not self._ended
        return waiting and time.monotonic() - self.frame_at > _STALLED_SECONDS

    @property
    def has_lost_gps(self) -> bool:
        return self.opening.live and self._had_gps and not self._has_gps

    def end(self, error: Exception | None = None) -> None:
        """No more input. What has arrived is still analysed."""
        self.error, self._ended = self.error or error, True
        for lane in filter(None, (self._video, self._stretch)):
            lane.end()

    def interrupt(self, error: Exception | None = None) -> None:
        """From any thread. Open passes are still closed and stored."""
        self.error = self.error or error
        self._ended = self._interrupted = True
        for lane in filter(None, (self._video, self._stretch)):
            lane.interrupt()

    def abandon(self) -> None:
        """The client has gone."""
        self.abandoned = True
        self.outbox.abandon()
        self.interrupt()

    def _make_room(self) -> None:
        self._loop.call_soon_threadsafe(self._room.set)

    def _begin(self, stretch: Stretch) -> None:
        if self._stretch:
            raise PreconditionError("a stretch of backfill began before the last was done")
        self._stretch = lane = Lane(False, True, self._metrics, self._make_room)

        def analyse() -> None:
            run = self._run.result()
            merger = run.journal.merger(stretch.until_seconds)
            lane.analyse(
                replace(run, merger=merger, skips_to_seconds=None, thrifty=False, on_frame=None)
            )
            self._stretch, self._backfill_done = None, self._backfill_received
            self._stretches_done += not self._interrupted

        with contextlib.suppress(RuntimeError):  # The call has just failed.
            self._backfilling = [self._threads.submit(self._guarded, analyse)]

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception as error:  # noqa: BLE001 - the call raises it again
            self.interrupt(error)

    def _conduct(self) -> None:
        self._guarded(self._from_start_to_end)
        self._run.cancel()
        self._threads.shutdown()
        self.shown = None
        self._loop.call_soon_threadsafe(self._finish)

    def _finish(self) -> None:
        self.done.set()
        self.outbox.close()

    def _from_start_to_end(self) -> None:
        opening = self.opening
        with contextlib.closing(Journal(self._services, opening, self.outbox)) as journal:
            self._send_status(journal, may_drop=False)
            if opening.resume_after_sequence is not None:
                journal.send_stored(opening.resume_after_sequence, lambda: self.abandoned)
            self._run.set_result(run := self._plan_run(journal))
            video = self._threads.submit(self._guarded, lambda: self._video.analyse(run))
            while wait([video, *self._backfilling], opening.status_every_seconds).not_done:
                self._guarded(lambda: self._pulse(journal))
            self._threads.shutdown()
            if not self._interrupted:
                journal.end_broken_passes()
            if self._learner:
                self._learner.finish()
            self._send_status(journal, may_drop=False, finished=True)

    def _plan_run(self, journal: Journal) -> Run:
        opening, replay_from = self.opening, self.opening.replay_from_seconds
        done = journal.marks.settled_pts_seconds if replay_from is None else replay_from - 1e-4
        thorough = opening.live or opening.exhaustive or opening.frame_results or done is not None
        return Run(
            journal,
            opening.segment,
            # NVDEC overlooks much damage, which only a live link reports by itself.
            replace(opening.encoding, on_gpu=opening.live and self._engine.decodes_on_gpu),
            self._tools,
            journal.merger(),
            done,
            self._services.flights.photos(opening.segment.flight_id),
            not thorough,
            self._on_frame,
        )

    def _tools(self, inspector: Inspector, live: bool) -> Tools:
        engine, services = self._engine, self._services
        video = self.opening.encoding.codec != PHOTO
        return Tools(
            engine.vision(self.opening.exhaustive, video, self.opening.frame_results and not live),
            services.gallery,
            Reporter(services.history, services.checked_classes, engine.versions),
            self._learner,
            self._metrics,
            inspector,
            live,
            Calibration(**engine.bundles[EMBEDDER].manifest.thresholds),
            engine.bundles[DETECTOR].manifest.thresholds,
            engine.defect_thresholds,
            engine.severities,
            engine.bundles[SECOND_LOOK].manifest.limits["sharpness"],
        )

    def _on_frame(self, frame: Frame, detections: Detections, analyser: Analyser) -> None:
        opening = self.opening
        self._moment, self._has_gps = frame.moment, bool(frame.pose)
        self._had_gps |= self._has_gps
        towers = [(tower.ids, xyxy) for tower, xyxy in analyser.visible]
        result = partial(frame_result, frame, detections, self._shown_above, towers)
        self.shown = frame.picture, result
        if opening.frame_results:
            self.outbox.put(Record.of(opening.segment, result()), opening.live)
        self.outbox.put(FrameDone(frame.arrived_at), opening.live)
        self._lag_seconds = time.monotonic() - frame.arrived_at

    def _pulse(self, journal: Journal) -> None:
        journal.beat()
        if time.monotonic() - self._asked_at > 0.9:
            self._asked_at = time.monotonic()
            self._services.access.confirm(self._who)
            journal.show_if_watched(lambda: self._preview(self))
        if self._ended or self._video.packets.full:
            self._heard_at = time.monotonic()
        elif time.monotonic() - self._heard_at > IDLE_SECONDS:
            raise SilentError(f"no message for {IDLE_SECONDS} seconds")
        self._send_status(journal, may_drop=True)

    def _send_status(self, journal: Journal, may_drop: bool, finished: bool = False) -> None:
        # Read first: a stretch that ends meanwhile must not look like the next one.
        stretches_done, done, stretch = self._stretches_done, self._backfill_done, self._stretch
        video, flight_id = self._video, self.opening.segment.flight_id
        for lane in filter(None, (video, stretch)):
            lane.count()
        self.status = status = Status(
            frames_received=self._received,
            frames_analysed=video.analysed,
            frames_shed=video.shed,
            frames_damaged=video.damaged,
            frames_skipped=video.skipped,
            frames_done=video.done,
            lag_seconds=round(self._lag_seconds, 3),
            has_gps=self._has_gps,
            **vars(journal.marks),
            last_sequence=journal.last_sequence,
            finished=finished,
            plan=self._services.history.plan(flight_id) if finished else None,
            backfill_frames_received=self._backfill_received,
            backfill_frames_done=done + (stretch.done if stretch else 0),
            backfill_stretches_done=stretches_done,
            backfill_settled_pts_seconds=stretch.marks.settled_pts_seconds if stretch else None,
            in_view=video.in_view,
        )
        self.outbox.put(Record.of(self.opening.segment, Event(self._moment, status)), may_drop)
