"""What a back end offers."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import Protocol, runtime_checkable

from pylonsight_models.arrays import Array, Image
from pylonsight_models.bundle import ONNX_YOLO, Bundle
from pylonsight_models.vision import Outputs, Run, Task


class Network(Protocol):
    precision: str

    def __call__(self, images: Array) -> Outputs:
        """Run a (n, height, width, 3) uint8 batch. Safe to call from several threads at once."""


class Backend(Protocol):
    name: str
    max_batch: int
    workers: int
    """How many calls are worth making at once."""

    def load(self, bundle: Bundle) -> Network: ...


@runtime_checkable
class VideoBackend(Protocol):
    def load_for_video(self, bundle: Bundle) -> Network | None:
        """A quicker network for frames of video, if there is one."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def load(backend: Backend, bundle: Bundle) -> Network:
    if bundle.manifest.architecture == ONNX_YOLO:
        from pylonsight_models.backends.yolo_onnx import YoloNetwork

        return YoloNetwork(bundle)
    return backend.load(bundle)


def direct_run(network_for: Callable[[Task], Network], threads: Executor) -> Run:
    """Network calls without the server's batcher, for work on files."""

    def run(task: Task, images: Sequence[Image]) -> list[Outputs]:
        batches = threads.map(network_for(task), (image[None] for image in images))
        return [tuple(output[0] for output in outputs) for outputs in batches]

    return run
