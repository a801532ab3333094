"""Label files as tools export them."""

import json
import tempfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylonsight_models.datasets import for_evaluation, for_training, read_folders
from tests.support.labelled import tiny_scenes, write_coco
from tests.support.media import write_photo
from tests.support.painted import ground

IMAGE = ground(200, 100)


def coco(folder, marks):
    boxes = [(name, [x, y, u - x, v - y], {}) for name, (x, y, u, v) in marks]
    write_coco(folder, [(IMAGE, "site", boxes)])


def voc(folder, marks):
    write_photo(folder / "JPEGImages/a.jpg", IMAGE)
    edges = "<xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax>"
    things = (
        f"<object><name>{n}</name><bndbox>{edges.format(*b)}</bndbox></object>" for n, b in marks
    )
    (folder / "a.xml").write_text(f"<annotation>{''.join(things)}</annotation>", "utf-8")


def labelme(folder, marks):
    write_photo(folder / "a.JPG", IMAGE)
    shapes = [{"label": n, "points": [b[2:], b[:2]], "shape_type": "rectangle"} for n, b in marks]
    (folder / "a.json").write_text(json.dumps({"shapes": shapes, "imagePath": "..\\old\\b.jpg"}))


def yolo(folder, marks, newline="\n", encoding="utf-8"):
    write_photo(folder / "images/train/a.jpg", IMAGE)
    (folder / "labels/train").mkdir(parents=True)
    (folder / "data.yaml").write_text(f"names: {json.dumps([name for name, _ in marks])}")
    lines = [
        f"{n} {(x + u) / 400} {(y + v) / 200} {(u - x) / 200} {(v - y) / 100}"
        for n, (_, (x, y, u, v)) in enumerate(marks)
    ]
    (folder / "labels/train/a.txt").write_bytes(newline.join(lines).encode(encoding))


def yolo_from_windows(folder, marks):
    yolo(folder, marks, "\r\n\r\n", "utf-8-sig")


boxes = st.tuples(
    st.integers(0, 90), st.integers(0, 40), st.integers(95, 200), st.integers(45, 100)
)
names = st.sampled_from(["Bird Nest", "bird-nest", "TOWER", "007"])


@pytest.mark.parametrize("write", [coco, voc, labelme, yolo, yolo_from_windows])
@settings(max_examples=10)
@given(st.lists(st.tuples(names, boxes), min_size=1, max_size=4, unique_by=lambda mark: mark[1]))
def test_every_format_gives_the_same_boxes(write, marks):
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder), marks)
        (photo,) = read_folders([Path(folder)])
    spelt = {"TOWER": "tower", "007": "007"}
    assert photo.labels.tolist() == [spelt.get(name, "bird_nest") for name, _ in marks]
    assert photo.xyxy == pytest.approx(np.array([box for _, box in marks]), abs=1e-3)


def test_real_exports(real_data):
    counts = {}
    for folder in sorted((real_data / "label-formats").glob("*/*/")):
        photos = read_folders([folder])
        assert all(p.read().shape == (p.height, p.width, 3) for p in photos)
        counts[f"{folder.parent.name}/{folder.name[0]}"] = [len(p.labels) for p in photos]
    assert counts == {
        **{"coco/1": [2], "coco/2": [2], "coco/3": [3, 3, 6]},
        **{"labelme/1": [7], "labelme/2": [4], "labelme/3": [4]},
        **{"voc/1": [1], "voc/2": [2], "voc/3": [1], "yolo/1": [2], "yolo/2": [1]},
    }


@pytest.mark.parametrize(
    "folders",
    [
        ("voc/2-one-file-per-class", "coco/1-string-ids"),
        ("voc/1-no-extension", "yolo/2-windows-paths"),
    ],
)
def test_one_photo_has_the_same_boxes_in_two_real_exports(folders, real_data):
    (a,), (b,) = (read_folders([real_data / "label-formats" / name]) for name in folders)
    assert np.sort(a.xyxy, 0) == pytest.approx(np.sort(b.xyxy, 0), abs=1)


def test_labels_may_name_photos_outside_their_folder(tmp_path):
    folder = write_coco(tmp_path / "labels", list(tiny_scenes(1)))
    (folder / "train0.jpg").rename(tmp_path / "train0.jpg")
    path = folder / "train.json"
    path.write_text(path.read_text().replace("train0.jpg", "../train0.jpg"))
    (photo,) = read_folders([folder])
    assert photo.read().shape == (64, 96, 3)


def test_val_is_never_trained_on(tmp_path):
    write_coco(tmp_path, list(tiny_scenes(2)), "val")
    with pytest.raises(ValueError, match="never trained on"):
        for_training(read_folders([tmp_path]))
    write_coco(tmp_path, list(tiny_scenes(3)))
    photos = read_folders([tmp_path])
    assert (len(for_training(photos)), len(for_evaluation(photos))) == (3, 2)


def test_each_source_labels_only_what_it_marks_or_declares(tmp_path):
    write_coco(tmp_path / "a", list(tiny_scenes(1)), labelled=["tower", "Damper"])
    write_coco(tmp_path / "b", list(tiny_scenes(1)))
    labelled = {p.source: p.labelled for p in read_folders([tmp_path], {"nest": "Bird Nest"})}
    assert labelled == {"a": {"tower", "damper"}, "b": {"tower", "bird_nest"}}


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("labels/train/a.txt", "0 20 30 40 50", "line 1 is not a class and four shares"),
        ("labels/train/a.txt", "5 .5 .5 .1 .1", "class 5, but 1 are named"),
        ("data.yaml", "path: x", "names its classes"),
        ("a.xml", "<annotation><object>", "a.xml"),
        ("a.json", '{"images": [], "annotations": []}', "'categories' is missing"),
        ("images/train/a.jpg", "not a photo", "a.jpg"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(name, text, words, tmp_path):
    yolo(tmp_path, [("tower", (10, 10, 50, 90))])
    (tmp_path / name).write_text(text)
    with pytest.raises(ValueError, match=words):
        read_folders([tmp_path])
