"""One source streamed to one flight, over as many calls as that takes."""

import contextlib
import itertools
import math
import queue
import secrets
import threading
import time
from collections.abc import Callable, Generator
from dataclasses import dataclass
from pathlib import Path
from typing import Self, TypedDict, Unpack

import grpc

from pylonsight.errors import PylonsightError, ServerError
from pylonsight.link.connection import Connection
from pylonsight.link.retries import Retries, Watchdog, is_break
from pylonsight.link.statuses import Statuses
from pylonsight.link.uplink import Uplink
from pylonsight.sources.base import Feed, Source
from pylonsight_proto.v1 import patrol_pb2
from pylonsight_proto.v1.events_pb2 import PatrolEvent
from pylonsight_proto.v1.patrol_pb2 import Frame, OpenFlight, PatrolRequest
from pylonsight_proto.v1.patrol_pb2_grpc import PatrolServiceStub

RECONNECT_SECONDS = 300
SPOOL_BYTES = 4 * 2**30
LIVE_SILENCE_SECONDS, _RECORDED_SILENCE_SECONDS = 4.0, 20.0
_MOST_WAITING = 256


class PatrolOptions(TypedDict, total=False):
    flight_id: str
    """Add to this flight. By default the server starts a new one."""
    live: bool
    """Send frames at the pace of their timestamps, and let the server shed what it must."""
    frame_results: bool
    """Also get every analysed frame's boxes."""
    exhaustive: bool
    """Tile whole frames, not only the parts with hardware."""
    resume_after_sequence: int
    """First get the flight's stored events after this number."""
    planned_lines: list[str]
    planned_tower_ids: list[str]
    """With `planned_lines`: what the flight is to cover. The last status lists what it has not."""
    enroll: bool
    """False stores no templates and no provisional towers."""
    reconnect_seconds: float
    """How long to try after a break, not counting while live video still comes. 0 never tries."""
    spool_bytes: int
    """The most disk to use for video that may have to be sent later."""
    save_unsent: Path
    """If a live patrol is broken off, write the video that the server never analysed here."""
    on_frame: Callable[[Frame], object]
    """Gets each frame as it is read, on the thread that reads."""


@dataclass(frozen=True)
class Link:
    """How a patrol's video is getting to the server."""

    up: bool
    cause: str
    """Why it is down."""
    delay_seconds: float
    """From the source to the server, for live video."""
    backlog_seconds: float
    """Of video that waits to be backfilled."""
    backfilling: bool
    lost_seconds: float
    """Of video that the spool could not hold."""
    silent_seconds: float | None
    """Since the source's last frame. None before its first, and after its end."""


class _Station:
    """A thread that reads the source, and one that makes the calls."""

    def __init__(self, connection: Connection, source: Source, options: PatrolOptions) -> None:
        self._connection, self._source = connection, source
        self._feed = source if isinstance(source, Feed) else None
        self._live = bool(options.get("live") or self._feed)
        photos = source.opening.codec == patrol_pb2.CODEC_PHOTO
        self._fresh, self._photos = self._live and not photos, photos
        self._uplink = Uplink(self._fresh, photos, options.get("spool_bytes", SPOOL_BYTES))
        self._retries = Retries(options.get("reconnect_seconds", RECONNECT_SECONDS))
        self._statuses, self._on_frame = Statuses(), options.get("on_frame")
        self._opening = OpenFlight(
            flight_id=options.get("flight_id", ""),
            mode=patrol_pb2.MODE_LIVE if self._live else patrol_pb2.MODE_RECORDED,
            frame_results=options.get("frame_results", False),
            exhaustive=options.get("exhaustive", False),
            resume_after_sequence=options.get("resume_after_sequence"),
            planned_lines=options.get("planned_lines"),
            planned_tower_ids=options.get("planned_tower_ids"),
            no_enrolment=not options.get("enroll", True),
            station_key=secrets.token_hex(16),
            status_every_seconds=0.25 if self._fresh else 1,
        )
        self._events: queue.Queue[PatrolEvent | Exception | None] = queue.Queue(
            0 if self._live else _MOST_WAITING
        )
        self._closed, self._finishing = threading.Event(), threading.Event()
        self._call: grpc.Future[PatrolEvent] | None = None
        self._source_error: Exception | None = None
        self._up = self._ever_up = False
        self._save_unsent = options.get("save_unsent")

    @property
    def link(self) -> Link:
        uplink, heard_at = self._uplink, self._uplink.last_frame_at
        return Link(
            self._up,
            self._retries.cause,
            uplink.delay_seconds,
            uplink.backlog.seconds if self._up else uplink.unanalysed_seconds,
            uplink.backlog.sending,
            uplink.backlog.lost_seconds,
            None if uplink.ended or heard_at is None else time.monotonic() - heard_at,
        )

    def events(self) -> Generator[PatrolEvent]:
        for work in (self._read, self._converse):
            threading.Thread(target=work, name=work.__name__, daemon=True).start()
        try:
            while isinstance(item := self._events.get(), PatrolEvent):
                yield item
            if item:
                raise item
        finally:
            self.close()

    def finish(self) -> None:
        self._finishing.set()
        if self._feed:
            self._feed.stop()
        self._uplink.end()

    def close(self) -> None:
        already, self._up = self._closed.is_set(), False
        self._closed.set()
        # First, or the server would take the end of the requests for the end of the video.
        if call := self._call:
            call.cancel()
        self.finish()
        try:
            if not already and self._save_unsent and self._uplink.unanalysed_seconds >= 1:
                self._save(self._save_unsent)
        finally:
            self._uplink.close()
        with contextlib.suppress(queue.Full):
            self._events.put_nowait(None)

    def _save(self, path: Path) -> None:
        opening = OpenFlight(flight_id=self._opening.flight_id, segment_id=self._opening.segment_id)
        opening.MergeFrom(self._source.opening)
        self._uplink.save(path, opening)

    def _read(self) -> None:
        origin = None
        try:
            for item in self._source.items():
                if self._live and not self._feed and isinstance(item, Frame):
                    now = time.monotonic()
                    # A jump in the timestamps is a cut in the recording, not a reason to stall.
                    if origin is None or not -60 < origin + item.pts_seconds - now < 5:
                        origin = now - item.pts_seconds
                    self._finishing.wait(origin + item.pts_seconds - now)
                if self._finishing.is_set():
                    break
                if self._on_frame and isinstance(item, Frame):
                    self._on_frame(item)
                self._uplink.put(item)
        except Exception as error:  # noqa: BLE001 - raised after the results of what was sent
            self._source_error = error
        self._uplink.end()

    def _converse(self) -> None:
        try:
            try:
                if not self._feed or self._uplink.wait_for_video():
                    self._opening.MergeFrom(self._source.opening)
                    self._call_until_done()
            finally:
                for event in self._statuses.last:
                    self._deliver(event)
            if lost_seconds := self._uplink.backlog.lost_seconds:
                raise PylonsightError(
                    f"{math.ceil(lost_seconds)} s of video did not fit in the spool, and were "
                    "never analysed"
                )
            self._deliver(self._source_error)
        except Exception as error:  # noqa: BLE001 - raised again for the caller
            self._deliver(error)

    def _call_until_done(self) -> None:
        uplink = self._uplink
        while not self._closed.is_set():
            error, answered, self._up = self._one_call(), self._up, False
            first_frame = uplink.call_ended(error is None and not self._closed.is_set())
            if error is None and not uplink.backlog:
                return
            if error and not self._closed.is_set():
                full = error.code == grpc.StatusCode.RESOURCE_EXHAUSTED and not answered
                if not ((is_break(error) or full) and (self._ever_up or self._feed)):
                    raise error
                wait_seconds = self._retries.wait_seconds(error, self._live and not uplink.ended)
                if wait_seconds is None:
                    raise error
                self._closed.wait(wait_seconds)
            self._statuses.next_call(None if self._fresh else first_frame)
            if not (self._fresh or self._photos) and uplink.settled_seconds > -math.inf:
                self._opening.replay_from_pts_seconds = uplink.settled_seconds

    def _one_call(self) -> ServerError | None:
        requests = itertools.chain([PatrolRequest(open=self._opening)], self._uplink.requests())
        with contextlib.closing(self._connection.channel()) as channel:
            call = PatrolServiceStub(channel).Patrol(requests)
            self._call = call
            if self._closed.is_set():
                call.cancel()
            seconds = LIVE_SILENCE_SECONDS if self._fresh else _RECORDED_SILENCE_SECONDS
            with contextlib.closing(Watchdog(seconds, call.cancel)) as watchdog:
                try:
                    for event in call:
                        with watchdog.heard():
                            self._hear(event)
                except grpc.RpcError as error:
                    if watchdog.fired:
                        silent = f"the server at {self._connection.address} has gone silent"
                        return ServerError(grpc.StatusCode.UNAVAILABLE, silent)
                    return self._connection.plain(error)
        return None

    def _hear(self, event: PatrolEvent) -> None:
        opening = self._opening
        if not self._up:
            self._up = self._ever_up = True
            self._retries.connected()
            opening.flight_id, opening.segment_id = event.flight_id, event.segment_id
            if not opening.HasField("resume_after_sequence"):
                opening.resume_after_sequence = event.status.last_sequence
        opening.resume_after_sequence = max(opening.resume_after_sequence, event.sequence)
        if event.HasField("status"):
            self._uplink.hear(event)
            if not self._statuses.take(event):
                return
        # A live link goes on while its consumer pauses, and keeps for it only what is stored.
        if event.sequence or not self._live or self._events.qsize() < _MOST_WAITING:
            self._deliver(event)

    def _deliver(self, item: PatrolEvent | Exception | None) -> None:
        while not self._closed.is_set():
            with contextlib.suppress(queue.Full):
                return self._events.put(item, timeout=0.5)


class Patrol:
    """The events of a patrol, each once. It starts when the first is asked for."""

    def __init__(
        self, connection: Connection, source: Source, **options: Unpack[PatrolOptions]
    ) -> None:
        if unknown := options.keys() - PatrolOptions.__annotations__.keys():
            raise TypeError(f"unknown option {unknown.pop()!r}")
        self._station = _Station(connection, source, options)
        self._events = self._station.events()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> PatrolEvent:
        return next(self._events)

    @property
    def link(self) -> Link:
        return self._station.link

    def finish(self) -> None:
        """From any thread: end the source. Events go on until all that it gave is analysed."""
        self._station.finish()

    def close(self) -> None:
        """From any thread: break off."""
        self._station.close()
