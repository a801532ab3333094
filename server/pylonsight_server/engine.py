"""The loaded models, shared by every stream."""

import functools

import cv2
import numpy as np

from pylonsight_models.backends import Backend, load
from pylonsight_models.bundle import Bundle, defect_thresholds, judges
from pylonsight_models.vision import Task, Vision
from pylonsight_server.batcher import Batcher
from pylonsight_server.metrics import Metrics


class Engine:
    def __init__(self, bundles: dict[str, Bundle], backend: Backend, metrics: Metrics) -> None:
        # Streams already fill the cores; a thread pool under each would only fight them.
        cv2.setNumThreads(0)
        networks = {role: load(backend, bundle) for role, bundle in bundles.items()}
        self.bundles, self.backend_name = bundles, backend.name
        self.versions = {role: bundle.version for role, bundle in bundles.items()}
        self.precisions = {role: network.precision for role, network in networks.items()}
        self.defect_thresholds = defect_thresholds(bundles)
        self.severities = {kind: judge.severity(kind) for kind, judge in judges(bundles).items()}
        self.checked_classes = [k for k, judge in judges(bundles).items() if k in judge.checked]
        self._workers = backend.workers
        self._batcher = Batcher(networks, metrics, backend.workers, backend.max_batch)
        for role, version in self.versions.items():
            metrics.models.labels(role, version, backend.name, self.precisions[role]).set(1)

    def vision(self, exhaustive: bool = False) -> Vision:
        """For one stream: each gets an equal share of the batcher."""
        return Vision(self.bundles, functools.partial(self._batcher.run, object()), exhaustive)

    def warm_up(self) -> None:
        """Compile the usual shapes now, rather than under the first flight's first frames."""
        for task in (Task.DETECT, Task.EMBED):
            width, height = self.bundles[task.role].manifest.input_sizes[0]
            self._batcher.run(self, task, [np.zeros((height, width, 3), np.uint8)] * self._workers)

    def close(self) -> None:
        self._batcher.close()
