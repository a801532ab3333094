"""OpenVINO, imported so that it contacts no one."""

import sys

# OpenVINO and NNCF report their use over the network, on import, unless this package is missing.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino as ov  # noqa: E402
import openvino.opset13 as ops  # noqa: E402
from openvino.passes import ConstantFolding  # noqa: E402
from openvino.preprocess import PrePostProcessor  # noqa: E402

__all__ = ["ConstantFolding", "PrePostProcessor", "ops", "ov"]
