"""The choice of a back end, which must pass its check before it is used."""

import ctypes
import importlib.util
import logging
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from pylonsight_models.backends.base import Backend, Network, VideoBackend, cores, load
from pylonsight_models.backends.check import check
from pylonsight_models.bundle import BACKENDS, Bundle
from pylonsight_models.vision import Task

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Started:
    backend: Backend
    networks: dict[str, Network]
    """By role."""
    for_video: dict[str, Network]
    """The same, or quicker ones."""
    fallbacks: list[str] = field(default_factory=list)
    """Each better back end that `auto` tried, and why that failed."""

    def network(self, task: Task, video: bool) -> Network:
        return (self.for_video if video else self.networks)[task.role]


def failure(name: str, error: Exception) -> str:
    cause = str(error).strip().partition("\n")[0][:300] or type(error).__name__
    return f"{name} failed: {cause}"


def has_gpu() -> bool:
    # Importing torch takes seconds and much memory, so ask it only where there is a driver.
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    import torch

    return torch.cuda.is_available()


def _best_first() -> list[str]:
    on_gpu = ["tensorrt"] * bool(importlib.util.find_spec("torch_tensorrt")) + ["cuda"]
    return on_gpu * has_gpu() + ["openvino", "openvino-fp32", "torch"]


def open_backend(name: str = "auto") -> Backend:
    """Unchecked. See `start`."""
    if name not in BACKENDS:
        raise ValueError(f"unknown back end {name!r}: choose from {', '.join(BACKENDS)}")
    name = _best_first()[0] if name == "auto" else name
    if name.startswith("openvino"):
        from pylonsight_models.backends.openvino import OpenVino

        return OpenVino(min(cores(), 8), allow_int8=name == "openvino")
    if name != "torch" and not has_gpu():
        raise ValueError(f"the {name} back end needs an NVIDIA GPU, and torch finds none")
    from pylonsight_models.backends.tensorrt import TensorRt
    from pylonsight_models.backends.torch import GPU_BATCHES, Torch, gpus

    if name == "tensorrt":
        return TensorRt()
    return Torch(gpus(), True, GPU_BATCHES) if name == "cuda" else Torch(["cpu"], half=False)


def _checked(backend: Backend, bundle: Bundle, for_video: bool) -> Network | None:
    if not for_video:
        network: Network | None = load(backend, bundle)
    else:
        network = backend.load_for_video(bundle) if isinstance(backend, VideoBackend) else None
    if network:
        # GPUs take calls in turn, so this reaches each, with a batch that has to be padded.
        for batch in [2] * backend.workers if network.precision == "fp16" else [1]:
            check(network, bundle, batch)
    return network


def _started(name: str, bundles: dict[str, Bundle], video: bool, fallbacks: list[str]) -> Started:
    backend = open_backend(name)
    # Torch's tracing is not safe on several threads, and only a bundle without a graph needs it.
    traces = backend.name != "openvino" or not all(b.graph.exists() for b in bundles.values())
    with ThreadPoolExecutor(1 if traces else backend.workers) as threads:
        quick, usual = (
            {role: threads.submit(_checked, backend, b, kind) for role, b in chosen.items()}
            for chosen, kind in ((bundles if video else {}, True), (bundles, False))
        )
        networks, for_video = (
            {role: network for role, job in jobs.items() if (network := job.result())}
            for jobs in (usual, quick)
        )
    return Started(backend, networks, networks | for_video, fallbacks)


def start(name: str, bundles: dict[str, Bundle], video: bool = True) -> Started:
    """A back end that is named must work. `auto` takes the best that does."""
    fallbacks: list[str] = []
    for choice in _best_first() if name == "auto" else [name]:
        try:
            return _started(choice, bundles, video, fallbacks)
        except Exception as error:
            fallbacks.append(failure(choice, error))
            if name == "auto":
                log.warning("falling back, because the back end %s", fallbacks[-1])
            log.debug("the back end %s failed", choice, exc_info=True)
    raise ValueError(f"the back end {'; '.join(fallbacks)}")
