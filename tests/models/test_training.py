import json

import numpy as np
import pytest
import torch

from pylonsight_models.bundle import ROLES, Bundle, open_bundles
from pylonsight_models.classes import CLASSES
from pylonsight_models.detections import Detections
from pylonsight_models.networks import registry
from pylonsight_models.training import recipes, string_views
from pylonsight_models.training.detector_loss import Truth, detection_loss
from pylonsight_models.training.evaluation import ap50, disc_events
from pylonsight_models.training.loop import fit
from pylonsight_models.training.photos import read_split, site_folds
from tests.support.media import write_photo
from tests.support.painted import ground, paint_string, paint_tower


@pytest.fixture(scope="module")
def photos(tmp_path_factory):
    source = tmp_path_factory.mktemp("photos") / "painted"
    images, marks = [], []
    for n in range(16):
        image = ground(480, 320, seed=n)
        paint_tower(image, 40, 20, 80, 280, look=n // 2 % 5)
        images.append(
            {"id": n, "file_name": f"{n}.jpg", "width": 480, "height": 320, "group": str(n // 2)}
        )
        marks.append(
            {"image_id": n, "category_id": 0, "bbox": [40, 20, 80, 280], "identity": str(n // 2)}
        )
        if n in (0, 2, 4):
            paint_string(image, 150, 100, 300, [100])
            marks.append({"image_id": n, "category_id": 1, "bbox": [150, 100, 300, 44]})
            marks.append({"image_id": n, "category_id": 2, "bbox": [250, 108, 24, 28]})
        write_photo(source / f"{n}.jpg", image)
    categories = [{"id": i, "name": name} for i, name in enumerate(CLASSES[:3])]
    (source / "train.json").write_text(
        json.dumps({"images": images, "annotations": marks, "categories": categories})
    )
    return read_split(source.parent, "train")


@pytest.mark.parametrize("role", ROLES)
def test_each_recipe_makes_a_bundle_that_loads(role, photos, tmp_path, monkeypatch):
    monkeypatch.setattr(string_views, "_VIEWS_PER_KIND", 5)
    made = recipes.train(role, photos, 0.02, tmp_path, pretrained=False)
    bundle = open_bundles(tmp_path)[role]
    width, height = bundle.manifest.input_sizes[0]
    outputs = registry.load(bundle)(torch.from_numpy(ground(width, height))[None])
    assert bundle.manifest == made.manifest
    assert bundle.version != open_bundles()[role].version
    assert all(output.isfinite().all() for output in outputs)


def test_the_loop_learns_and_resumes_without_spending_its_time_again(tmp_path):
    def train(net):
        return fit(
            net, lambda rng: (net.weight - 3).square().sum(), lambda _: 0.3, 0.01, tmp_path / "c.pt"
        )

    first, second = torch.nn.Linear(1, 1, bias=False), torch.nn.Linear(1, 1, bias=False)
    train(first)
    more_time = fit(
        first, lambda rng: (first.weight - 3).square().sum(), lambda _: 0.3, 0.04, tmp_path / "c.pt"
    )
    assert train(second) == more_time
    assert second.weight.item() == first.weight.item() == pytest.approx(3, abs=0.3)


def test_a_class_that_a_source_does_not_label_is_not_taught_as_background():
    logits = torch.zeros(1, 2, 2, requires_grad=True)
    boxes = torch.tensor([[[0.0, 0, 20, 20], [80, 80, 100, 100]]])
    truth = Truth(
        boxes[0, :1],
        torch.tensor([0]),
        torch.zeros(0, 4),
        torch.zeros(0, 2),
        torch.tensor([1.0, 0]),
    )
    detection_loss(boxes, logits, torch.tensor([[10.0, 10], [90, 90]]), [truth]).backward()
    assert logits.grad[0].sign().tolist() == [[-1, 0], [1, 0]]


def test_scoring_counts_only_labelled_classes(photos):
    def found(photo, *extra):
        labels = [*np.array(CLASSES)[photo.labels], *extra]
        boxes = np.vstack([photo.xyxy, *([[400, 250, 420, 270]] * len(extra))])
        return Detections(boxes, np.linspace(0.5, 0.9, len(labels)), np.array(labels))

    assert ap50(photos, [found(p, "damper") for p in photos]) == dict.fromkeys(CLASSES[:3], 1)
    assert ap50(photos, [found(p, "tower") for p in photos])["tower"] == pytest.approx(0.5)
    counts = disc_events(photos, [found(p, "disc_broken") for p in photos])["painted"]
    assert (counts["damaged_discs"], counts["found"], counts["false_events"]) == (3, 3, 16)


def test_folds_share_out_whole_sites(photos):
    assert sorted(np.bincount(list(site_folds(photos, 3).values()))) == [2, 3, 3]


@pytest.mark.parametrize(
    ("manifest", "words"),
    [("", "Expecting"), ('{"format": 2}', "format 2"), ('{"format": 1}', "role")],
)
def test_a_bad_bundle_names_its_fault(tmp_path, manifest, words):
    (tmp_path / "manifest.json").write_text(manifest)
    with pytest.raises(ValueError, match=words):
        Bundle.open(tmp_path)
