"""OpenVINO on the CPU. Each call runs on one core, in the thread that makes it."""

import logging
import tempfile
import threading
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from pylonsight_models import weights_file
from pylonsight_models.arrays import Array
from pylonsight_models.backends import eight_bit
from pylonsight_models.backends.cache import cached
from pylonsight_models.backends.quiet_openvino import ConstantFolding, ov
from pylonsight_models.bundle import EMBEDDER, SECOND_LOOK, Bundle
from pylonsight_models.vision import Outputs

if TYPE_CHECKING:
    from torch import Tensor, nn

log = logging.getLogger(__name__)

_SHAPES_KEPT = 8
_ONE_CORE = {
    "NUM_STREAMS": "1",
    "INFERENCE_NUM_THREADS": "1",
    "ENABLE_CPU_PINNING": "NO",
    "INFERENCE_PRECISION_HINT": "f32",
}


def traced(
    net: "nn.Module", size: Sequence[int], *weights: "Tensor", any_size: bool = True
) -> ov.Model:
    """For one picture, of which `size` is an example. `weights` are further inputs."""
    import torch

    example, free = torch.zeros(1, size[1], size[0], 3, dtype=torch.uint8), torch.export.Dim.AUTO
    shapes = torch.export.ShapesCollection()  # type: ignore[no-untyped-call]
    shapes[example] = {1: free, 2: free} if any_size else None
    model = ov.convert_model(torch.export.export(net, (example, *weights), dynamic_shapes=shapes))
    model.reshape({0: [1, -1, -1, 3] if any_size else list(example.shape)})
    return model


def write_graph(bundle: Bundle, path: Path) -> None:
    """The bundle's torch network, with its weights as more inputs."""
    import torch

    from pylonsight_models.networks import registry

    net = registry.load(bundle)
    state = {name: value for name, value in net.state_dict().items() if value.is_floating_point()}

    class Unbound(torch.nn.Module):
        def forward(self, images: torch.Tensor, *weights: torch.Tensor) -> Any:
            return torch.func.functional_call(net, dict(zip(state, weights, strict=True)), images)

    # An embedder sees one size, and OpenVINO cannot follow how MobileViT rounds others.
    size, any_size = bundle.manifest.input_sizes[0], bundle.manifest.role != EMBEDDER
    graph = traced(Unbound(), size, *state.values(), any_size=any_size)
    for parameter, name in zip(graph.get_parameters()[1:], state, strict=True):
        parameter.set_friendly_name(name)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        ov.save_model(graph, Path(scratch, path.name), compress_to_fp16=False)
        for finished in (path.with_suffix(".bin"), path):
            Path(scratch, finished.name).replace(finished)


def _graph(bundle: Bundle) -> Path:
    """The bundle's own, or one made once for this machine, so that starts need not import torch."""
    if bundle.graph.exists():
        return bundle.graph
    path = cached("graph", ".xml", bundle, ov.get_version())
    if not path.exists():
        log.info("compiling the %s for this machine; this happens once", bundle.manifest.role)
        write_graph(bundle, path)
    return path


def convert(bundle: Bundle) -> ov.Model:
    model, state = ov.Core().read_model(_graph(bundle)), weights_file.read(bundle.weights)
    for parameter in model.get_parameters()[1:]:
        parameter.output(0).replace(ov.op.Constant(state[parameter.friendly_name]).output(0))
        model.remove_parameter(parameter)
    ConstantFolding().run_on_model(model)
    return model


@dataclass(frozen=True)
class _Copies:
    idle: list[ov.InferRequest]
    allowed: threading.Semaphore


class CompiledNetwork:
    """Keeps idle compiled copies by input shape, and makes another when all are busy."""

    def __init__(
        self, model: ov.Model, precision: str, any_shape: bool = False, most_copies: int = 64
    ) -> None:
        self.precision = precision
        self._model, self._any_shape, self._most_copies = model, any_shape, most_copies
        self._core = ov.Core()
        self._copies: OrderedDict[tuple[int, ...], _Copies] = OrderedDict()
        self._lock = threading.Lock()

    def __call__(self, images: Array) -> Outputs:
        shape = () if self._any_shape else (1, *images.shape[1:])
        with self._lock:
            if shape not in self._copies:
                self._copies[shape] = _Copies([], threading.Semaphore(self._most_copies))
            self._copies.move_to_end(shape)
            copies = self._copies[shape]
            if len(self._copies) > _SHAPES_KEPT:
                self._copies.popitem(last=False)
        with copies.allowed:
            with self._lock:
                request = copies.idle.pop() if copies.idle else None
            request = request or self._compile(shape)
            results = [request.infer(image[None]).to_tuple() for image in images]
            copies.idle.append(request)
        return tuple(np.concatenate(outputs) for outputs in zip(*results, strict=True))

    def _compile(self, shape: tuple[int, ...]) -> ov.InferRequest:
        model = self._model.clone()
        if shape:
            model.reshape(list(shape))
        return self._core.compile_model(model, "CPU", _ONE_CORE).create_infer_request()


class OpenVino:
    name = "openvino"
    max_batch = 1
    """Each core runs one picture at a time, so a batch would only hold up its first."""

    def __init__(self, workers: int, allow_int8: bool) -> None:
        self.workers, self._allow_int8 = workers, allow_int8

    def load(self, bundle: Bundle) -> CompiledNetwork:
        if self._allow_int8 and bundle.int8.exists():
            return CompiledNetwork(ov.Core().read_model(bundle.int8), "int8")
        # Each fixed shape would hold another copy of the transformer's weights.
        return CompiledNetwork(convert(bundle), "fp32", bundle.manifest.role == SECOND_LOOK)

    def load_for_video(self, bundle: Bundle) -> CompiledNetwork | None:
        if not (self._allow_int8 and bundle.int8_video.exists()):
            return None
        if bundle.manifest.role != SECOND_LOOK:
            return CompiledNetwork(ov.Core().read_model(bundle.int8_video), "int8")
        model = convert(bundle)
        eight_bit.quantise_linear_layers(model, eight_bit.read_ranges(bundle.int8_video))
        # Each copy takes 60 MB, and looks come in seven shapes.
        return CompiledNetwork(model, "int8", most_copies=-(-self.workers // 2))
