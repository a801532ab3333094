"""The analysis of one unbroken shot of video, or of one photo."""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field, replace

import numpy as np

from pylonsight_models.arrays import Boxes
from pylonsight_models.classes import INSULATOR, TOWER
from pylonsight_models.detections import Detections, centres, clipped
from pylonsight_models.picture import jpeg, sharpness
from pylonsight_models.vision import IsNew, Seen, Vision
from pylonsight_server.events import Box, Event, WholeFrame
from pylonsight_server.gallery.index import Gallery
from pylonsight_server.ingest.frames import Frame
from pylonsight_server.metrics import Metrics
from pylonsight_server.pipeline.coverage import Coverage
from pylonsight_server.pipeline.defects import Confirmer, Mark
from pylonsight_server.pipeline.identity import Calibration
from pylonsight_server.pipeline.inspection import Inspector, Report, inspect
from pylonsight_server.pipeline.learning import Learner
from pylonsight_server.pipeline.ledger import Ledger
from pylonsight_server.pipeline.motion import Motion
from pylonsight_server.pipeline.naming import Namer
from pylonsight_server.pipeline.passes import Pass
from pylonsight_server.pipeline.patience import FIRST_WAIT_SECONDS, Gate, Patience
from pylonsight_server.pipeline.reporting import Reporter
from pylonsight_server.pipeline.tracking import Tracker, boxes_of, carry, one_tower

_INSPECT_EVERY_SECONDS = 0.49
_HITS_TO_CONFIRM = 3
_LOOKED_ENOUGH = 0.9
_AGEING_IN_PLACE = 0.3
"""How fast a look goes stale while the camera only turns or zooms, which shows no new side."""
_WHOLE_FRAME_PX = 4096


@dataclass(frozen=True)
class Tools:
    """What the scenes of one stream share."""

    vision: Vision
    gallery: Gallery
    reporter: Reporter
    learner: Learner | None
    """None leaves the gallery as it is."""
    metrics: Metrics
    inspector: Inspector
    live: bool
    calibration: Calibration
    detection_thresholds: dict[str, float]
    defect_thresholds: dict[str, float]
    severities: dict[str, str]
    least_sharpness: float


@dataclass
class _View:
    """A frame, and how the camera has moved since."""

    frame: Frame
    overview: Detections
    tracked: bool
    """Whether the overview was only carried here from an earlier frame."""
    motions: list[Motion] = field(default_factory=list)


@dataclass
class _Running:
    view: _View
    report: Future[Report]
    gate: Gate


def _with_whole_frame(report: Report, frame: Frame, tools: Tools) -> Report:
    if not any(s.score >= tools.defect_thresholds[s.kind] for s in report.sightings):
        return report
    picture, strings = frame.picture, report.detections.of(INSULATOR)
    whole = WholeFrame(
        jpeg(picture.scaled(min(1, _WHOLE_FRAME_PX / max(picture.width, picture.height)))),
        picture.width,
        picture.height,
        [Box.of(xyxy) for xyxy in strings.above(tools.detection_thresholds).xyxy],
    )
    return replace(report, sightings=[replace(s, frame=whole) for s in report.sightings])


class Scene:
    def __init__(self, tools: Tools, namer: Namer, confirmer: Confirmer, still: bool) -> None:
        self._tools, self._confirmer, self._still = tools, confirmer, still
        hits = 1 if still else _HITS_TO_CONFIRM
        self._towers = Tracker(
            tools.detection_thresholds.get(TOWER, 1),
            hits,
            patience_seconds=3,
            same=None if still else one_tower,
        )
        # Small strings are seen only by tiles, which run seldom.
        self._strings = Tracker(
            tools.detection_thresholds.get(INSULATOR, 1), hits, patience_seconds=6
        )
        self._tiled, self._looked = Coverage(enough=0.7), Coverage(_LOOKED_ENOUGH)
        self._namer, self._ledger = namer, Ledger(namer.whose)
        self.closed = False
        self.visible: list[tuple[Pass, Boxes]] = []
        """The towers in the latest frame."""
        self.sharp = True
        """Whether the latest inspection found its frame so."""
        self._running: _Running | None = None
        self._inspected_seconds = self._detected_seconds = float("-inf")
        self._latest: _View | None = None
        self._patience, self._aged_seconds = Patience(), 0.0
        self._passed_over: deque[tuple[_View, list[Seen]]] = deque(maxlen=2)
        """Frames in which a string waited, each with the strings that did not."""

    def needs_detection(self, seconds: float) -> bool:
        """With no tower in view, and no string to confirm, boxes are mostly just tracked."""
        unsure = len(self._strings.confirmed) < len(self._strings.tracks)
        busy = self._towers.tracks or unsure or self._tools.vision.exhaustive
        return bool(busy) or seconds - self._detected_seconds >= _INSPECT_EVERY_SECONDS

    def step(
        self, frame: Frame, found: Detections | None, motion: Motion, marks: Sequence[Mark] = ()
    ) -> tuple[list[Event], Detections]:
        """The new events, and all that is known to be in this frame.

        `found` is the whole-frame pass, if it was needed.
        """
        tools, seconds = self._tools, frame.moment.pts_seconds
        if found is None:
            assert self._latest
            earlier = self._latest.overview
            overview = earlier.at(clipped(motion.carry(earlier.xyxy), frame.picture.xyxy))
        else:
            overview, self._detected_seconds = found, seconds
        step_seconds = seconds - self._latest.frame.moment.pts_seconds if self._latest else 0
        self._latest, detections = _View(frame, overview, found is None), overview
        self._carry(motion, step_seconds)
        self._confirmer.recall(marks)
        if self._inspection_due(seconds) and (self._still or not tools.live):
            detections = self._start_inspection().result().detections
        # Tracks of a video take the same pass in every frame, or they would jitter.
        tracked = detections if self._still else overview
        if found is not None:
            self._towers.update(tracked.of(TOWER), frame.picture.xyxy, seconds)
            self._strings.update(tracked.of(INSULATOR), frame.picture.xyxy, seconds)
        self.visible = visible = self._ledger.follow(frame, self._towers.confirmed)
        for tower, xyxy in visible:
            tower.see_type(xyxy, tracked)
        with tools.metrics.stage.labels("identify").time():
            events = self._namer.step(frame, visible, self._ledger)
        events += self.poll()
        if self._inspection_due(seconds):
            self._start_inspection()
        return events, detections

    def poll(self, wait: bool = False) -> list[Event]:
        """Take in an inspection that has finished, and close the passes that waited for it."""
        if self._latest is None:
            return []
        frame = self._latest.frame
        if self._running and (wait or self._running.report.done()):
            running, self._running = self._running, None
            self._absorb(frame, running)
        self._ledger.tally(frame, self._strings.confirmed, self._looked.novelty(np.zeros((0, 4))))
        return self._release() + ([] if self._running else self._close_passes())

    def close(self, wait: bool = True) -> list[Event]:
        """End the scene. Without `wait`, call it again until `closed`."""
        events = self.poll(wait)
        # An overloaded server must not let last looks pile up.
        while not self._running and (wait or not self._tools.inspector.busy) and self._look_last():
            events += self.poll(wait)
        if self._running:
            return events
        self.closed = True
        events += [event for tower in self._ledger.going_on for event in self._release(tower)]
        return events + self._close_passes(everything=True)

    @property
    def open_since(self) -> list[float]:
        """When each open pass began. A slow inspection's frame may be from before its pass."""
        passes = self._ledger.unrecorded
        moments = [p.first for p in passes] + [d.moment for p in passes for d in p.defects]
        moments += self._confirmer.unreported
        moments += [self._running.view.frame.moment] if self._running else []
        return [moment.pts_seconds for moment in moments]

    def successor(self, frame: Frame, linked: bool) -> "Scene":
        """The scene that starts with this frame, after a cut."""
        scene = Scene(self._tools, self._namer, self._confirmer.successor(linked), still=False)
        self._ledger.hand_over(frame, scene._ledger)
        return scene

    def _carry(self, motion: Motion, step_seconds: float) -> None:
        carry(self._towers.tracks + self._strings.tracks, motion)
        for memory in (self._tiled, self._looked, self._confirmer):
            memory.carry(motion)
        self._patience.carry(motion, step_seconds)
        for view, _ in self._passed_over:
            view.motions.append(motion)
        if self._running:
            self._running.view.motions.append(motion)
        in_place = not (self._tools.vision.exhaustive or motion.has_parallax)
        self._aged_seconds += step_seconds * (_AGEING_IN_PLACE if in_place else 1)

    def _inspection_due(self, seconds: float) -> bool:
        idle = not (self._running or self._tools.inspector.busy)
        return idle and seconds - self._inspected_seconds >= _INSPECT_EVERY_SECONDS

    def _look_last(self) -> bool:
        """Start an inspection that the scene's end calls for, if there is one."""
        newer = self._latest and self._latest.frame.moment.pts_seconds > self._inspected_seconds
        if newer or self._patience.waiting:
            self._start_inspection(hurry=True)
        elif self._passed_over and len(wanted := self._confirmer.wanted()):
            # A string that waited for the last frame must not lose its second and third looks.
            (view, looked), suspects = self._passed_over.pop(), Coverage(enough=0)
            is_suspect, earlier = suspects.novelty(wanted), Coverage(_LOOKED_ENOUGH)
            earlier.add(looked, 0)
            unseen, round_suspects = earlier.unseen(wanted[:0]), suspects.unseen(wanted)
            gate = Gate(lambda *at: round_suspects(*at) if len(unseen(*at)) else np.zeros(0))
            self._submit(view, is_suspect, gate)
        return self._running is not None

    def _start_inspection(self, hurry: bool = False) -> Future[Report]:
        assert self._latest
        frame = self._latest.frame
        self._inspected_seconds = seconds = frame.moment.pts_seconds
        for coverage in (self._tiled, self._looked):
            coverage.forget_stale(self._aged_seconds)
        wanted = self._confirmer.wanted()
        hurry |= self._tools.vision.exhaustive
        gate, due = self._patience.plan(
            self._looked.unseen(wanted), frame.picture.xyxy, seconds, wanted, hurry
        )
        view = replace(self._latest, motions=[])
        return self._submit(view, self._tiled.novelty(np.vstack([wanted, due])), gate)

    def _submit(self, view: _View, tile_is_new: IsNew, gate: Gate) -> Future[Report]:
        tools, frame = self._tools, view.frame

        def run() -> Report:
            with tools.metrics.stage.labels("inspect").time():
                thumbnail = frame.picture.scaled(tools.vision.overview_scale(frame.picture))
                sharp = self._still or sharpness(thumbnail) >= tools.least_sharpness
                self.sharp = sharp
                report = inspect(
                    tools.vision,
                    tools.defect_thresholds,
                    frame,
                    tools.vision.detect(frame.picture, still=False)
                    if view.tracked
                    else view.overview,
                    lambda xyxy, scale: sharp and tile_is_new(xyxy, scale),
                    gate,
                )
                return _with_whole_frame(report, frame, tools)

        self._running = _Running(view, tools.inspector.submit(run), gate)
        return self._running.report

    def _absorb(self, frame: Frame, running: _Running) -> None:
        report = original = running.report.result()
        seconds = frame.moment.pts_seconds
        for motion in running.view.motions:
            report = report.carried(motion)
        self._note_waiting(running)
        self._tiled.add(report.tiles, self._aged_seconds)
        self._looked.add(report.parts, self._aged_seconds)
        self._strings.update(
            report.detections.of(INSULATOR), frame.picture.xyxy, seconds, _HITS_TO_CONFIRM
        )
        owners = [self._ledger.owner(frame, host) for host in report.host_xyxy]
        sightings = [
            replace(s, spot=owner.gauge.spot(running.view.frame, centres(s.xyxy), owner.tower))
            for s, owner in zip(report.sightings, owners, strict=True)
        ]
        strings = report.detections.above(self._tools.detection_thresholds).xyxy
        self._confirmer.observe(
            sightings, report.sighting_xyxy, owners, boxes_of(report.parts), seconds, strings
        )
        for then, now in zip(original.strings, report.strings, strict=True):
            owner = self._ledger.owner(frame, now.xyxy)
            owner.looks.append(owner.gauge.look(running.view.frame, then.xyxy, owner.tower))

    def _note_waiting(self, running: _Running) -> None:
        self._patience.take_in(running.gate, running.view.motions)
        if self._patience.waiting:
            self._passed_over.append((running.view, running.report.result().parts))
        oldest = running.view.frame.moment.pts_seconds - FIRST_WAIT_SECONDS
        while self._passed_over and self._passed_over[0][0].frame.moment.pts_seconds < oldest:
            self._passed_over.popleft()

    def _release(self, ending: Pass | None = None) -> list[Event]:
        owners = self._confirmer.release(ending)
        return [event for owner in owners for event in self._tools.reporter.news(owner)]

    def _close_passes(self, everything: bool = False) -> list[Event]:
        events = []
        for ended in self._ledger.take_ended(everything):
            events += self._namer.conclude(ended) + self._release(ended)
            ended.closed = True
            if ended.track or ended.defects or self._had_close_up(ended):
                events += self._tools.reporter.news(ended)
        return events

    def _had_close_up(self, ended: Pass) -> bool:
        """A string that stayed too small for a look, on no tower in view, makes no pass."""
        assert self._latest
        least = self._tools.vision.shortest_string_px / self._latest.frame.picture.width
        return any(s.looked_at or s.seen >= least for s in ended.strings.values())
