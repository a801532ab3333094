"""A transformer's linear layers in INT8, made when it is loaded, so that no second copy ships."""

from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save

from pylonsight_models.arrays import Array
from pylonsight_models.backends.quiet_openvino import ops, ov

_SMOOTHING = 0.6
"""How much of the inputs' unevenness between channels moves into the weights (SmoothQuant)."""
_HEADROOM = 1.1
_WEIGHT_STEPS = 127


def write_ranges(ranges: list[Array], path: Path) -> None:
    path.write_bytes(save({str(number): limits for number, limits in enumerate(ranges)}))


def read_ranges(path: Path) -> list[Array]:
    ranges = load_file(path)
    return [ranges[str(number)] for number in range(len(ranges))]


def _linear_layers(model: ov.Model) -> list[ov.Node]:
    return [
        node
        for node in model.get_ordered_ops()
        if node.get_type_name() == "MatMul"
        and node.input_value(1).get_node().get_type_name() == "Constant"
    ]


def range_finder(model: ov.Model) -> ov.Model:
    """Gives, for each linear layer, the (2, channels) lowest and highest of its inputs."""
    inputs = [layer.input_value(0) for layer in _linear_layers(model)]
    ranges = [ops.concat([ops.reduce_min(x, [1]), ops.reduce_max(x, [1])], 0) for x in inputs]
    return ov.Model(ranges, model.get_parameters())


def quantise_linear_layers(model: ov.Model, ranges: list[Array]) -> None:
    """They become 1x1 convolutions, which OpenVINO runs twice as fast as products in INT8."""
    for layer, limits in zip(_linear_layers(model), ranges, strict=True):
        weights = layer.input_value(1).get_node().data
        outputs, inputs = weights.shape
        gain = np.abs(limits).max(0).clip(1e-3) ** _SMOOTHING
        gain /= np.abs(weights).max(0).clip(1e-6) ** (1 - _SMOOTHING)
        weights = (weights * gain)[..., None, None]
        step = np.abs(weights).max(1, keepdims=True).clip(1e-12) / _WEIGHT_STEPS
        whole = ops.constant((weights / step).round().astype(np.int8))
        high = np.float32(np.abs(limits / gain).max() * _HEADROOM)
        low = -high * np.float32(128 / 127)
        tokens = ops.multiply(layer.input_value(0), 1 / gain[None, None])
        tokens = ops.fake_quantize(tokens, low, high, low, high, 256)
        row = ops.transpose(ops.reshape(tokens, [1, 1, -1, inputs], False), [0, 3, 1, 2])
        kernel = ops.multiply(ops.convert(whole, "f32"), step)
        row = ops.convolution(row, kernel, [1, 1], [0, 0], [0, 0], [1, 1])
        tokens = ops.reshape(ops.transpose(row, [0, 2, 3, 1]), [1, -1, outputs], False)
        layer.output(0).replace(tokens.output(0))
