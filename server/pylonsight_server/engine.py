"""The loaded models, shared by every stream."""

import contextlib
import logging
import threading
from collections.abc import Sequence

import cv2
import numpy as np

from pylonsight_models.arrays import Image
from pylonsight_models.backends import Backend, Started, load, start
from pylonsight_models.backends.choice import failure
from pylonsight_models.bundle import Bundle, defect_thresholds, judges
from pylonsight_models.vision import Outputs, Task, Vision
from pylonsight_server.batcher import Batcher, ClosedError
from pylonsight_server.ingest import nvdec
from pylonsight_server.metrics import Metrics

log = logging.getLogger(__name__)


class Engine:
    def __init__(self, bundles: dict[str, Bundle], chosen: str | Backend, metrics: Metrics) -> None:
        """A back end that is `chosen` by name checks itself. One that is given is trusted."""
        # Streams already fill the cores; a thread pool under each would only fight them.
        cv2.setNumThreads(0)
        if isinstance(chosen, str):
            started = start(chosen, bundles)
        else:
            loaded = {role: load(chosen, bundle) for role, bundle in bundles.items()}
            started = Started(chosen, loaded, loaded)
        backend, self._started, self.fallbacks = started.backend, started, started.fallbacks
        self.decodes_on_gpu = backend.name in ("cuda", "tensorrt") and self._nvdec_works()
        metrics.fallback.set(len(self.fallbacks))
        self.bundles, self.backend_name = bundles, backend.name
        self.versions = {role: bundle.version for role, bundle in bundles.items()}
        self.precisions = {role: network.precision for role, network in started.for_video.items()}
        self.defect_thresholds = defect_thresholds(bundles)
        self.severities = {kind: judge.severity(kind) for kind, judge in judges(bundles).items()}
        self._workers, self._max_batch = backend.workers, backend.max_batch
        self._batcher = Batcher(started.networks, metrics, backend.workers, backend.max_batch)
        for role, version in self.versions.items():
            metrics.models.labels(role, version, backend.name, self.precisions[role]).set(1)

    def _nvdec_works(self) -> bool:
        try:
            nvdec.check()
        except Exception as error:  # noqa: BLE001 - drivers raise every kind
            self.fallbacks.append(failure("nvdec", error))
            log.warning("decoding on the CPU, because %s", self.fallbacks[-1])
            return False
        return True

    def vision(
        self, exhaustive: bool = False, video: bool = False, fittings: bool = False
    ) -> Vision:
        """For one stream: each gets an equal share of the batcher."""
        stream = object()

        def run(task: Task, images: Sequence[Image]) -> list[Outputs]:
            return self._batcher.run(stream, task, images, self._started.network(task, video))

        return Vision(self.bundles, run, exhaustive, fittings=fittings)

    def compile_ahead(self) -> None:
        """Compile the usual shapes in the background, rather than under a flight's first frames."""

        def run() -> None:
            with contextlib.suppress(ClosedError):
                for task in (Task.DETECT, Task.EMBED):
                    self._run_blank(task, self.bundles[task.role].usual_sizes[0], self._workers)
                for task in (Task.TILE, Task.LOOK):
                    for size in self.bundles[task.role].usual_sizes:
                        for count in sorted({1, min(2, self._max_batch), self._max_batch}):
                            self._run_blank(task, size, count)

        threading.Thread(target=run, name="compile", daemon=True).start()

    def _run_blank(self, task: Task, size: tuple[int, int], count: int) -> None:
        images = [np.zeros((size[1], size[0], 3), np.uint8)] * count
        self._batcher.run(self, task, images, self._started.network(task, video=True))

    def close(self) -> None:
        self._batcher.close()
