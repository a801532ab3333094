"""What a back end offers, and the choice of one."""

import ctypes.util
import os
from collections.abc import Sequence
from concurrent.futures import Executor
from typing import Protocol

from pylonsight_models.arrays import Array, Image
from pylonsight_models.bundle import BACKENDS, ONNX_YOLO, Bundle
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


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _has_gpu() -> bool:
    # Importing torch takes seconds and much memory, so ask it only where there is a driver.
    if not (ctypes.util.find_library("cuda") or ctypes.util.find_library("nvcuda")):
        return False
    import torch

    return torch.cuda.is_available()


def open_backend(name: str = "auto") -> Backend:
    if name not in BACKENDS:
        raise ValueError(f"unknown back end {name!r}: choose from {', '.join(BACKENDS)}")
    if name == "auto":
        name = "cuda" if _has_gpu() else "openvino"
    if name.startswith("openvino"):
        from pylonsight_models.backends.openvino import OpenVino

        return OpenVino(min(cores(), 8), allow_int8=name == "openvino")
    if name == "cuda" and not _has_gpu():
        raise ValueError("the cuda back end needs an NVIDIA GPU, and torch finds none")
    from pylonsight_models.backends.torch import Torch

    return Torch("cuda", half=True) if name == "cuda" else Torch("cpu", half=False)


def load(backend: Backend, bundle: Bundle) -> Network:
    if bundle.manifest.architecture == ONNX_YOLO:
        from pylonsight_models.backends.yolo_onnx import YoloNetwork

        return YoloNetwork(bundle)
    return backend.load(bundle)


def direct_run(networks: dict[str, Network], threads: Executor) -> Run:
    """Network calls without the server's batcher, for work on files."""

    def run(task: Task, images: Sequence[Image]) -> list[Outputs]:
        batches = threads.map(networks[task.role], (image[None] for image in images))
        return [tuple(output[0] for output in outputs) for outputs in batches]

    return run
