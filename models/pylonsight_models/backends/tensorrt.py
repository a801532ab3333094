"""Torch-TensorRT in half precision. Engines are built once for each machine, and kept."""

import logging
import tempfile
from collections.abc import Callable
from pathlib import Path

import torch
from torch import nn

from pylonsight_models.backends.cache import cached
from pylonsight_models.backends.replay import Forward, Shape
from pylonsight_models.backends.torch import GPU_BATCHES, Torch, gpus
from pylonsight_models.bundle import Bundle

log = logging.getLogger(__name__)


def exported(net: nn.Module, size: tuple[int, int]) -> torch.export.ExportedProgram:
    """For any batch. It takes pixels in half precision: TensorRT can hardly work on uint8."""
    device = next(net.parameters()).device
    example = torch.zeros(2, size[1], size[0], 3, dtype=torch.half, device=device)
    batch = torch.export.Dim("batch", min=1, max=GPU_BATCHES[-1])
    return torch.export.export(net, (example,), dynamic_shapes=({0: batch},))


def engine_file(bundle: Bundle, size: tuple[int, int], machine: object) -> Path:
    """Another name for other weights, code, sizes or `machine`, so that no stale engine loads."""
    return cached("engine", ".ep", bundle, bundle.version, size, GPU_BATCHES, machine)


def _machine(device: torch.device) -> object:
    import tensorrt
    import torch_tensorrt

    versions = torch.__version__, torch.version.cuda, torch_tensorrt.__version__
    # An engine remembers the number of its GPU.
    return *versions, tensorrt.__version__, torch.cuda.get_device_name(device), device.index


def _build(net: nn.Module, size: tuple[int, int], device: torch.device, path: Path) -> None:
    import torch_tensorrt

    least, usual, most = ((batch, size[1], size[0], 3) for batch in GPU_BATCHES)
    images = torch_tensorrt.Input(
        min_shape=least, opt_shape=usual, max_shape=most, dtype=torch.half
    )
    # An operation that TensorRT lacks stays in torch, inside the same CUDA graph.
    module = torch_tensorrt.dynamo.compile(
        exported(net, size),
        arg_inputs=[images],
        device=device,
        truncate_double=True,
        use_fp32_acc=True,
        pass_through_build_failures=True,
    )
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        torch_tensorrt.save(module, str(draft), arg_inputs=[images], retrace=False)
        draft.replace(path)


class TensorRt(Torch):
    """Engines for a bundle's usual sizes. Any other runs in torch, since a build takes minutes."""

    def __init__(self) -> None:
        super().__init__(gpus(), half=True, batches=GPU_BATCHES)
        self.name = "tensorrt"

    def _forward_for(self, bundle: Bundle, device: torch.device) -> Callable[[Shape], Forward]:
        import torch_tensorrt

        net = self._module(bundle, device)
        files = {size: engine_file(bundle, size, _machine(device)) for size in bundle.usual_sizes}
        for size, path in files.items():
            if not path.exists():
                log.info("building the %s at %dx%d; this happens once", bundle.manifest.role, *size)
                with torch.cuda.device(device):
                    _build(net, size, device, path)

        def forward_for(shape: Shape) -> Forward:
            if not (path := files.get((shape[2], shape[1]))):
                return net
            # Each CUDA graph needs an execution context of its own, and so a copy of the engine.
            engine = torch_tensorrt.load(str(path)).module()
            return lambda images: engine(images.half())

        return forward_for
