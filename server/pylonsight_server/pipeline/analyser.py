"""Frames in, events out, for one stream."""

from collections.abc import Sequence

from pylonsight_models.arrays import Boxes
from pylonsight_models.detections import Detections
from pylonsight_server.events import Event, InView
from pylonsight_server.ingest.frames import Frame
from pylonsight_server.pipeline.defects import Confirmer, Mark
from pylonsight_server.pipeline.inquiry import Inquirer
from pylonsight_server.pipeline.motion import CameraMotion, Motion
from pylonsight_server.pipeline.naming import Namer
from pylonsight_server.pipeline.passes import Pass
from pylonsight_server.pipeline.pilot import in_view
from pylonsight_server.pipeline.route import Route
from pylonsight_server.pipeline.scene import Scene, Tools

_LONGEST_GAP_SECONDS = 10


class Analyser:
    """Splits a stream into scenes. A track must not run on across a cut: its name would too."""

    def __init__(self, tools: Tools, photos: bool) -> None:
        self._tools, self._photos = tools, photos
        self._camera = CameraMotion()
        learns = tools.learner is not None
        self._namer = Namer(
            Inquirer(tools.vision, tools.gallery, tools.calibration, photos, learns),
            Route(tools.gallery.near, tools.calibration.between),
            tools.reporter,
            tools.learner,
            photos,
        )
        self._scene = self._new_scene()
        self._closing: list[Scene] = []
        self._seconds: float | None = None

    def _new_scene(self) -> Scene:
        confirmer = Confirmer(self._tools.defect_thresholds, self._tools.severities, self._photos)
        return Scene(self._tools, self._namer, confirmer, still=self._photos)

    def analyse(self, frame: Frame, marks: Sequence[Mark] = ()) -> tuple[list[Event], Detections]:
        tools, picture, seconds = self._tools, frame.picture, frame.moment.pts_seconds
        if self._photos:
            self._scene = self._new_scene()
            events, detections = self._scene.step(frame, self._detect(frame), Motion())
            return events + self._scene.close(), detections
        with tools.metrics.stage.labels("track").time():
            thumbnail = picture.scaled(tools.vision.overview_scale(picture))
            motion = self._camera.follow(thumbnail, picture.width, picture.height)
        if motion is None or (
            self._seconds is not None and not 0 <= seconds - self._seconds <= _LONGEST_GAP_SECONDS
        ):
            self._closing.append(self._scene)
            self._scene = self._scene.successor(frame, linked=motion is not None)
        self._seconds = seconds
        ended = self._close(wait=not tools.live)
        overview = self._detect(frame) if self._scene.needs_detection(seconds) else None
        events, detections = self._scene.step(frame, overview, motion or Motion(), marks)
        return ended + events, detections

    def _detect(self, frame: Frame) -> Detections:
        with self._tools.metrics.stage.labels("detect").time():
            return self._tools.vision.detect(frame.picture, self._photos)

    def poll(self) -> list[Event]:
        """Results that came in while no frame did."""
        return [] if self._photos else self._close(wait=False) + self._scene.poll()

    def finish(self) -> list[Event]:
        self._closing += [] if self._photos else [self._scene]
        return self._close(wait=True)

    @property
    def visible(self) -> list[tuple[Pass, Boxes]]:
        """The towers in the latest frame."""
        return self._scene.visible

    def in_view(self, frame: Frame) -> InView | None:
        return None if self._photos else in_view(frame, self.visible, self._scene.sharp)

    @property
    def open_since(self) -> list[float]:
        """The times of the frames that events which are yet to come may rest on."""
        return [seconds for scene in (*self._closing, self._scene) for seconds in scene.open_since]

    def _close(self, wait: bool) -> list[Event]:
        """A live stream cannot stop for a scene's last inspection, which may take seconds."""
        events = [event for scene in self._closing for event in scene.close(wait)]
        self._closing = [scene for scene in self._closing if not scene.closed]
        return events
