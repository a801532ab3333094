"""What can be known of the TensorRT path without a GPU."""

import ast
import os
from pathlib import Path

import pytest
import torch

from pylonsight_models.backends import tensorrt
from pylonsight_models.backends.torch import GPU_BATCHES, halved
from pylonsight_models.bundle import DETECTOR, EMBEDDER, ROLES, open_bundles
from pylonsight_models.networks import registry

BUNDLES = open_bundles()
DEFINED_IN = {
    "torch_tensorrt.Input": "_Input.py",
    "torch_tensorrt.dynamo.compile": "dynamo/_compiler.py",
    "torch_tensorrt.load": "_compile.py",
    "torch_tensorrt.save": "_compile.py",
}


@pytest.mark.parametrize("role", ROLES)
def test_each_network_exports_in_half_precision_with_a_dynamic_batch(role):
    net = halved(registry.load(BUNDLES[role]))
    width, height = {DETECTOR: (64, 32), EMBEDDER: (96, 64)}.get(role, (56, 28))
    program = tensorrt.exported(net, (width, height))
    (batch,) = program.range_constraints.values()
    assert (batch.lower, batch.upper) == (1, GPU_BATCHES[-1])
    for count in (1, 3):
        images = torch.randint(256, (count, height, width, 3), dtype=torch.uint8)
        torch.testing.assert_close(tuple(program.module()(images.half())), net(images))


def test_our_calls_fit_the_real_source():
    """Torch-TensorRT takes a misspelt or retired option in silence."""
    if not (folder := os.environ.get("PYLONSIGHT_TENSORRT_SOURCE")):
        pytest.skip("needs Torch-TensorRT's source, which `make test` fetches")
    calls = {
        ast.unparse(node.func): node
        for node in ast.walk(ast.parse(Path(tensorrt.__file__).read_text()))
        if isinstance(node, ast.Call) and ast.unparse(node.func).startswith("torch_tensorrt.")
    }
    calls = {name: call for name, call in calls.items() if "(" not in name}
    assert calls.keys() == DEFINED_IN.keys()
    for name, call in calls.items():
        module = ast.parse(Path(folder, "torch_tensorrt", DEFINED_IN[name]).read_text())
        (theirs,) = (n for n in module.body if getattr(n, "name", "") == name.split(".")[-1])
        if isinstance(theirs, ast.ClassDef):  # It reads its options from **kwargs.
            lookups = (node for node in ast.walk(theirs) if isinstance(node, ast.Subscript))
            known = {
                getattr(n.slice, "value", "") for n in lookups if ast.unparse(n.value) == "kwargs"
            }
        else:
            assert len(call.args) <= len(theirs.args.args)
            used = {node.id for node in ast.walk(theirs) if isinstance(node, ast.Name)}
            known = {a.arg for a in theirs.args.args + theirs.args.kwonlyargs} & used
        assert {keyword.arg for keyword in call.keywords} <= known, name


def test_an_engine_is_kept_until_anything_that_made_it_changes():
    facts = BUNDLES[DETECTOR], (448, 256), ("2.14.0", "H100")
    changes = BUNDLES[EMBEDDER], (544, 416), ("2.14.1", "H100")
    changed = [(*facts[:i], change, *facts[i + 1 :]) for i, change in enumerate(changes)]
    assert len({tensorrt.engine_file(*each) for each in (facts, facts, *changed)}) == 4
