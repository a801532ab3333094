"""Networks to and from other programs."""

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

from pylonsight_models.backends import load, open_backend, yolo_onnx
from pylonsight_models.backends.quiet_openvino import ov
from pylonsight_models.bundle import DETECTOR, ROLES, Manifest, open_bundles
from pylonsight_models.export import export
from pylonsight_models.networks import registry
from pylonsight_models.picture import Picture
from pylonsight_models.predict import open_vision
from pylonsight_models.training.presets import PRESETS
from tests.support.media import write_photo
from tests.support.painted import ground
from tests.support.servers import json_lines, run


def assert_exports_alike(bundle, path, size):
    export(bundle, path)
    images = np.stack([ground(*size, seed) for seed in range(3 if path.suffix == ".onnx" else 1)])
    exported = ov.Core().compile_model(path, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    ours, theirs = exported(images).to_tuple(), load(open_backend("torch"), bundle)(images)
    assert ours[0] == pytest.approx(theirs[0], abs=0.2, rel=0.002)
    assert ours[-1].max(1) == pytest.approx(theirs[-1].max(1), abs=0.002)


@pytest.mark.parametrize(("role", "name"), [*((r, "a.onnx") for r in ROLES), (DETECTOR, "a.xml")])
def test_an_export_gives_what_the_bundle_does_at_another_size(role, name, tmp_path):
    size = (140, 56) if role == "second_look" else (160, 96)
    assert_exports_alike(open_bundles()[role], tmp_path / name, size)


@pytest.mark.parametrize("name", ["yolov5n-c2f", "yolov8s", "fcos-rfi-laa"])
def test_each_head_exports_for_any_batch_and_size(name, tmp_path):
    recipe = PRESETS[name]
    light = {"backbone": "resnet10t", "width": 32} if "fcos" in name else {}
    arguments = recipe.arguments | light | {"classes": 2}
    net = registry.build(recipe.network, arguments)
    bundle = registry.save(net, Manifest(DETECTOR, recipe.network, arguments, [[64, 64]]), tmp_path)
    assert_exports_alike(bundle, tmp_path / "a.onnx", (160, 96))


def write_yolo(path, layout, names="{0: 'Pylon', 1: 'bird nest'}"):
    """It boxes a nest at a fixed place, with the picture's mean redness as its score."""
    fixed, scored = np.zeros(
        (2, 1, 1200 if layout != "chosen" else 300, 6 + (layout == "rows")), "f"
    )
    fixed[0, 0, :4] = (40, 20, 80, 60) if layout == "chosen" else (60, 40, 40, 40)
    if layout == "chosen":
        fixed[0, 0, 5], scored[0, 0, 4] = 1, 1
    else:
        fixed[0, 0, 4], scored[0, 0, -1] = layout == "rows", 1
    if layout == "columns":
        fixed, scored = fixed.swapaxes(1, 2), scored.swapaxes(1, 2)
    red = np.array([3, 0, 0], "f").reshape(1, 3, 1, 1)
    nodes = [
        helper.make_node("Mul", ["images", "red"], ["reds"]),
        helper.make_node("ReduceMean", ["reds"], ["score"], keepdims=0),
        helper.make_node("Mul", ["score", "scored"], ["scores"]),
        helper.make_node("Add", ["scores", "fixed"], ["output0"]),
    ]
    ends = [
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)]
        for name, shape in (("images", [1, 3, 128, 128]), ("output0", fixed.shape))
    ]
    constants = {"red": red, "fixed": fixed, "scored": scored}
    graph = helper.make_graph(
        nodes, "yolo", *ends, [numpy_helper.from_array(a, name) for name, a in constants.items()]
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)])
    helper.set_model_props(model, {"names": names} if names else {})
    onnx.save(model, path)
    return path


RED = np.full((128, 128, 3), (204, 0, 0), np.uint8)


@pytest.mark.parametrize("layout", ["rows", "columns", "chosen"])
def test_each_layout_of_yolo_output_is_read(layout, tmp_path):
    folder = tmp_path / DETECTOR
    folder.mkdir()
    bundle = yolo_onnx.wrap(write_yolo(folder / "model.onnx", layout), folder, [], {})
    with open_vision(open_bundles() | {DETECTOR: bundle}, "auto") as vision:
        found = vision.detect(Picture.of(RED.repeat(2, 0).repeat(2, 1)))
    assert found.labels.tolist() == ["bird_nest"]
    assert found.scores == pytest.approx([0.8], abs=0.01)
    assert found.xyxy == pytest.approx(np.array([[80, 40, 160, 120]]))


def test_a_wrapped_model_raises_the_user_s_own_defects(tmp_path, monkeypatch):
    model = write_yolo(tmp_path / "best.onnx", "columns")
    choices = ("--rename", "pylon=tower", "--defect", "Bird Nest=0.7:critical")
    run("models", "wrap", model, "--output", tmp_path / "own", *choices)
    write_photo(tmp_path / "flight/a.jpg", RED)
    write_photo(tmp_path / "flight/b.jpg", RED // 2)
    monkeypatch.setenv("PYLONSIGHT_MODELS", str(tmp_path / "own"))
    events = json_lines("stream", tmp_path / "flight", "--data", tmp_path / "data")
    (event,) = (event for event in events if "defect_found" in event)
    found = event["defect_found"]
    assert (event["frame_name"], found["kind"], found["severity"]) == (
        "a.jpg",
        "bird_nest",
        "critical",
    )
    assert not any(e.get("tower_passed", {}).get("classes_checked") for e in events)


@pytest.mark.parametrize(
    ("classes", "words"), [([], "--classes"), (["a", "b", "c"], "not YOLO boxes for 3 classes")]
)
def test_a_model_that_cannot_be_understood_is_refused(classes, words, tmp_path):
    with pytest.raises(ValueError, match=words):
        yolo_onnx.wrap(write_yolo(tmp_path / "a.onnx", "columns", None), tmp_path, classes, {})
