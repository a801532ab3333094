"""Small folders of labelled photos."""

import json

import numpy as np

from tests.support.media import write_photo
from tests.support.painted import ground, paint_string, paint_tower


def write_coco(folder, photos, split="train", **info):
    """Each photo is a picture, its site, and marks of a class, an xywh box and more fields."""
    names = sorted({name for _, _, marks in photos for name, _, _ in marks})
    images, annotations = [], []
    for n, (image, group, marks) in enumerate(photos):
        write_photo(folder / f"{split}{n}.jpg", image)
        height, width = image.shape[:2]
        images.append(
            {
                "id": n,
                "file_name": f"{split}{n}.jpg",
                "width": width,
                "height": height,
                "group": group,
            }
        )
        annotations += [
            {"image_id": n, "category_id": names.index(name), "bbox": box, **more}
            for name, box, more in marks
        ]
    categories = [{"id": i, "name": name} for i, name in enumerate(names)]
    document = {
        "images": images,
        "annotations": annotations,
        "categories": categories,
        "info": info,
    }
    (folder / f"{split}.json").write_text(json.dumps(document))
    return folder


def tiny_scenes(count=12):
    """A blue tower and a green nest, 96x64."""
    rng = np.random.default_rng(0)
    for n in range(count):
        image = ground(96, 64, n)
        tower, nest = ([*rng.integers(2, 14, 2).tolist(), *size] for size in ((24, 46), (32, 24)))
        nest[0] += 46
        paint_tower(image, *tower)
        image[nest[1] : nest[1] + 24, nest[0] : nest[0] + 32] = (20, 220, 20)
        marks = [("tower", tower, {"tower_type": "lattice"}), ("nest", nest, {})]
        yield image, str(n), marks


def known_towers(towers=12, views=5):
    """Each tower has its own bands of light and shade, under noise and on ground that changes."""
    rng = np.random.default_rng(0)
    for tower in range(towers):
        bands = np.repeat([tower >> bit & 1 for bit in range(4)], 12)[:, None, None] * 200 + 20
        for view in range(views):
            image = ground(64, 64, tower * views + view)
            image[8:56, 16:48] = (bands + rng.normal(0, 15, (48, 32, 3))).clip(0, 255)
            yield image, str(tower), [("tower", [16, 8, 32, 48], {"identity": str(tower)})]


def damaged_strings(count=6):
    for n in range(count):
        image, at = ground(480, 320, seed=n), 60 + 30 * n
        paint_tower(image, 40, 20, 80, 280)
        paint_string(image, 150, 100, 300, [at])
        marks = [
            ("tower", [40, 20, 80, 280], {}),
            ("insulator", [150, 100, 300, 44], {}),
            ("disc_missing", [150 + at, 108, 24, 28], {}),
        ]
        yield image, str(n), marks
