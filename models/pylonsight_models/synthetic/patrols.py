"""A patrol as files: video, subtitles, an asset register, photos to enrol, and the truth."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

import av
import numpy as np

from pylonsight_models.arrays import Image
from pylonsight_models.classes import DEFECTS
from pylonsight_models.detections import sides
from pylonsight_models.synthetic import lens, telemetry
from pylonsight_models.synthetic.camera import Camera, aim
from pylonsight_models.synthetic.choices import (
    Outing,
    Plan,
)
from pylonsight_models.synthetic.day import Day
from pylonsight_models.synthetic.flights import Flight, overview_width, station
from pylonsight_models.synthetic.labels import Label, labels
from pylonsight_models.synthetic.renderer import Renderer
from pylonsight_models.synthetic.world import World

_PHOTO_SIZE = (960, 540)
_SHUTTER_SECONDS = 1 / 300
_FIRST_DAY = datetime(2026, 1, 15, 10, tzinfo=UTC)
_TRUTH = ("id", "kind", "tower_id", "seconds", "x", "y", "width", "height", "required")


def _write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])


class Patrol:
    def __init__(self, plan: Plan, outing: Outing) -> None:
        self._seed, self._outing, self.world = plan.seed, outing, World(plan)
        rng = np.random.default_rng([plan.seed, 3, outing.day])
        self.day = Day.drawn(rng, outing.season)
        self.flight = Flight(self.world, outing.aircraft, outing.size, rng)
        self._recorder = telemetry.Recorder(self.world, outing, rng)
        self.frames = int(self.flight.seconds * outing.fps) + 1

    def frame(self, renderer: Renderer, seconds: float) -> tuple[Image, list[Label]]:
        camera = self.flight.camera(seconds)
        layers = renderer.draw(self.world, self.day, camera, lens.scenery_scale(camera))
        assert layers.scenery is not None
        # The gimbal holds the hardware still, so it and the land behind it smear differently.
        points = camera.position + np.outer([1, 5], camera.basis[2] * camera.focus_m)
        later = self.flight.camera(seconds + _SHUTTER_SECONDS)
        near, far = later.project(points) - camera.project(points)
        scenery = lens.smeared(layers.scenery, far * len(layers.scenery) / camera.size[1])
        return lens.over(lens.smeared(layers.hardware, near), scenery), labels(layers, camera)

    def write(self, folder: Path) -> Iterator[int]:
        """Yields each frame's number as it is done."""
        folder.mkdir(parents=True, exist_ok=True)
        self._write_register(folder / "register.csv")
        self._write_enrolment(folder / "enrol")
        outing, cues = self._outing, []
        began = _FIRST_DAY + timedelta(days=outing.day)
        sightings: list[tuple[float, Label]] = []
        with Renderer(outing.size) as renderer, av.open(str(folder / "flight.mp4"), "w") as video:
            video.metadata.update(creation_time=began.isoformat(), title="A synthetic patrol")
            # One thread, so that the bytes do not depend on the machine's cores.
            options = {"crf": str(outing.quality), "preset": "veryfast", "threads": "1"}
            stream = video.add_stream("libx264", outing.fps, options | {"g": str(4 * outing.fps)})
            (stream.cctx.width, stream.cctx.height), stream.cctx.pix_fmt = outing.size, "yuv420p"
            for number in range(self.frames):
                seconds = number / outing.fps
                image, found = self.frame(renderer, seconds)
                video.mux(stream.encode(av.VideoFrame.from_ndarray(image, "rgb24")))
                reading = self._recorder.read(self.flight.camera(seconds, steady=True), seconds)
                cues.append(telemetry.cue(number, outing.fps, began, reading))
                sightings += [(seconds, label) for label in found]
                yield number
            video.mux(stream.encode())
        (folder / "flight.SRT").write_text("".join(cues), encoding="utf-8")
        _write_csv(folder / "truth.csv", _TRUTH, self._truth(sightings))

    def _truth(self, sightings: list[tuple[float, Label]]) -> Iterator[Sequence[object]]:
        """A row for each thing in each frame, and one for each defect that no frame shows."""
        patrolled = {support.tower_id for support in self.world.patrolled}
        for seconds, label in sightings:
            required = label.clear and label.tower_id in patrolled
            box = *label.xyxy[:2].tolist(), *sides(label.xyxy).tolist()
            said = "yes" if required else "no"
            yield label.name, label.kind, label.tower_id, round(seconds, 3), *box, said
        seen = {label.name for _, label in sightings}
        for support in self.world.patrolled:
            for hung in support.sets:
                for thing in hung.sketched(fine=False).things:
                    if thing.kind in DEFECTS and thing.name not in seen:
                        yield thing.name, thing.kind, support.tower_id, *[""] * 5, "no"

    def _write_register(self, path: Path) -> None:
        rows = [
            (
                support.tower_id,
                support.line,
                *(f"{degrees:.7f}" for degrees in self.world.degrees(support.foot)),
                f"{support.structure.height:.1f}",
                support.outline,
            )
            for support in self.world.supports
        ]
        _write_csv(path, ("tower_id", "line", "latitude", "longitude", "height_m", "type"), rows)

    def _write_enrolment(self, folder: Path) -> None:
        """Two photos of each patrolled tower, from a survey on a day of its own."""
        rng = np.random.default_rng([self._seed, 4])
        day, size = Day.drawn(rng), _PHOTO_SIZE
        faults = Outing(drop_outs_per_minute=0)
        with Renderer(size) as renderer:
            for support in self.world.patrolled:
                for name, along in (("before", -40), ("after", 30)):
                    place = station(support, along * rng.uniform(0.8, 1.2), rng.uniform(28, 40), 6)
                    distance = float(np.linalg.norm(support.middle - place))
                    field = 2 * np.arctan(overview_width(support) / 2 / distance)
                    yaw, pitch = aim(support.middle - place)
                    camera = Camera(place, yaw, pitch, field, size, distance)
                    layers = renderer.draw(self.world, day, camera, 1)
                    assert layers.scenery is not None
                    telemetry.write_photo(
                        folder / support.tower_id / f"{name}.jpg",
                        lens.over(layers.hardware, layers.scenery),
                        telemetry.Recorder(self.world, faults, rng).read(camera, 0),
                    )
