"""A network on one device, at a few batch sizes. On a GPU each size is a CUDA graph."""

import contextlib
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence

import torch
from torch import Tensor

from pylonsight_models.arrays import Array
from pylonsight_models.vision import Outputs

type Forward = Callable[[Tensor], Sequence[Tensor]]
type Shape = tuple[int, ...]

_SHAPES_KEPT = 24
_WARM_UPS = 2
_capturing = threading.Lock()
"""A process can record only one CUDA graph at a time."""


class _Slot:
    """Buffers of one shape, whose addresses never change, so that a graph can be replayed."""

    def __init__(self, forward: Forward, shape: Shape, device: torch.device) -> None:
        on_gpu = device.type == "cuda"
        self._forward, self._graph = forward, None
        self._staged = torch.zeros(shape, dtype=torch.uint8, pin_memory=on_gpu)
        self._images = self._staged.to(device)
        self._outputs: Sequence[Tensor] = ()
        if on_gpu:
            self._graph = torch.cuda.CUDAGraph()
            with _capturing:
                for _ in range(_WARM_UPS):
                    forward(self._images)
                # Other threads go on with their own streams meanwhile.
                stream = torch.cuda.current_stream()
                with torch.cuda.graph(self._graph, None, stream, capture_error_mode="thread_local"):
                    self._outputs = forward(self._images)

    def __call__(self, images: Array) -> Outputs:
        # The rows past these keep earlier pictures. No network mixes the rows of a batch.
        count = len(images)
        self._staged.numpy()[:count] = images
        self._images[:count].copy_(self._staged[:count], non_blocking=True)
        if self._graph:
            self._graph.replay()
        else:
            self._outputs = self._forward(self._images)
        return tuple(
            out[:count].to("cpu", torch.float32, copy=True).numpy() for out in self._outputs
        )


class Replica:
    """For one thread at a time."""

    def __init__(
        self, forward_for: Callable[[Shape], Forward], device: torch.device, batches: Sequence[int]
    ) -> None:
        """`forward_for` gives the network for a shape. `batches` are the sizes to pad to."""
        self._forward_for, self._device, self._batches = forward_for, device, batches
        self._stream = torch.Stream(device) if device.type == "cuda" else None
        self._slots: OrderedDict[Shape, _Slot] = OrderedDict()

    def __call__(self, images: Array) -> Outputs:
        shape = (min(size for size in self._batches if size >= len(images)), *images.shape[1:])
        # Entering a stream also makes its GPU the current one.
        with self._stream or contextlib.nullcontext(), torch.no_grad():
            if shape not in self._slots:
                self._slots[shape] = _Slot(self._forward_for(shape), shape, self._device)
            self._slots.move_to_end(shape)
            if len(self._slots) > _SHAPES_KEPT:
                self._slots.popitem(last=False)
            return self._slots[shape](images)
