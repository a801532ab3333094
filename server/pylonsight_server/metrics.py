"""Prometheus metrics. Every label has a few fixed values, so the series never grow in number."""

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    GCCollector,
    Histogram,
    ProcessCollector,
)

from pylonsight_models.vision import Task

MODES = ("live", "recorded")
_TASKS = tuple(task.name.lower() for task in Task)
_SECONDS = (
    0.001,
    0.0025,
    0.005,
    0.01,
    0.025,
    0.05,
    0.075,
    0.1,
    0.15,
    0.2,
    0.25,
    0.5,
    0.75,
    1,
    2.5,
    5,
    10,
)


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        GCCollector(registry=self.registry)
        self.frame_latency = self._histogram(
            "frame_latency_seconds",
            "From a frame's arrival until its result is sent.",
            "mode",
            MODES,
        )
        self.stage = self._histogram(
            "stage_seconds",
            "Time in each stage, with any wait for the batcher.",
            "stage",
            ("decode", "detect", "track", "identify", "inspect", "store"),
        )
        self.inference = self._histogram(
            "inference_seconds", "Time to run one batch.", "task", _TASKS
        )
        self.batch_wait = self._histogram(
            "batch_wait_seconds", "Time that a picture waits for its batch.", "task", _TASKS
        )
        self.batch_size = self._histogram(
            "batch_size", "Pictures in one batch.", "task", _TASKS, (1, 2, 4, 8, 16, 32)
        )
        self.queue_depth = self._gauge(
            "queue_depth", "Items waiting, over all streams.", queue=("packets", "events", *_TASKS)
        )
        self.streams = self._gauge("streams_active", "Patrol calls in progress.", mode=MODES)
        self.stalled = self._gauge("streams_stalled", "Live calls with no frame for 5 seconds.")
        self.lost_gps = self._gauge("streams_lost_gps", "Live calls that had GPS, and now do not.")
        self.database_up = self._gauge("database_up", "Whether the database can be written.")
        self.webhook_delay = self._gauge(
            "webhook_delay_seconds", "How long the most delayed webhook has been failing."
        )
        self.shards = self._gauge("gallery_shards", "Gallery shards in memory.")
        self.models = self._gauge(
            "model_info", "The models in use.", role=(), version=(), backend=(), precision=()
        )
        self.fallback = self._gauge(
            "backend_fallback", "Better back ends that failed at start-up. It should be 0."
        )
        self.received = self._counter("frames_received", "Frames that arrived.", "mode", MODES)
        self.analysed = self._counter(
            "frames_analysed", "Frames that were analysed.", "mode", MODES
        )
        self.damaged = self._counter(
            "frames_damaged", "Frames that could not be decoded.", "mode", MODES
        )
        self.shed = self._counter(
            "frames_shed",
            "Live frames dropped to keep up, by the stage they missed.",
            "stage",
            ("analysis", "decode"),
        )
        self.streams_ended = self._counter(
            "streams_ended",
            "Patrol calls that ended.",
            "outcome",
            ("finished", "refused", "broken", "failed"),
        )
        self.events = self._counter(
            "events", "Events stored.", "kind", ("tower_identified", "defect_found", "tower_passed")
        )

    def _histogram(
        self,
        name: str,
        text: str,
        label: str,
        values: tuple[str, ...],
        buckets: tuple[float, ...] = _SECONDS,
    ) -> Histogram:
        metric = Histogram(
            name, text, [label], "pylonsight", registry=self.registry, buckets=buckets
        )
        for value in values:
            metric.labels(value)
        return metric

    def _counter(self, name: str, text: str, label: str, values: tuple[str, ...]) -> Counter:
        metric = Counter(name, text, [label], "pylonsight", registry=self.registry)
        for value in values:
            metric.labels(value)
        return metric

    def _gauge(self, name: str, text: str, **labels: tuple[str, ...]) -> Gauge:
        metric = Gauge(name, text, list(labels), "pylonsight", registry=self.registry)
        for values in zip(*labels.values(), strict=True):
            metric.labels(*values)
        return metric
