import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylonsight_models import slicing
from pylonsight_models.detections import Detections, areas, intersections

SIZE = (1500, 1100)
TILE = (544, 416)


def rectangle(left, top, right, bottom):
    mask = np.zeros(SIZE[::-1], np.uint8)
    mask[top:bottom, left:right] = 1
    return mask


def diagonal(start, end):
    return cv2.line(np.zeros(SIZE[::-1], np.uint8), start, end, 1, 30)


def bounds(mask):
    x, y, width, height = cv2.boundingRect(mask)
    return [x, y, x + width, y + height]


def sliced(masks, labels=None):
    """What comes of a perfect detector that sees one tile at a time."""
    labels = np.array(labels or ["insulator"] * len(masks))
    tiles, found = slicing.tile_grid(*SIZE, *TILE), []
    for tile in tiles:
        left, top, right, bottom = tile.xyxy
        parts = [mask[top:bottom, left:right] for mask in masks]
        seen = [i for i, part in enumerate(parts) if part.any()]
        boxes = np.array([bounds(parts[i]) for i in seen], float).reshape(-1, 4) + [left, top] * 2
        found.append(Detections(boxes, np.full(len(seen), 0.9), labels[seen]))
    return sorted(slicing.fuse([slicing.stitch(tiles, found, 1)]).xyxy.round().tolist())


@given(st.integers(16, 9000), st.integers(16, 9000))
def test_cores_cover_the_picture_once_and_tiles_overlap(width, height):
    tiles = slicing.tile_grid(width, height, *TILE)
    cores = np.array([tile.core for tile in tiles])
    assert areas(cores).sum() == intersections(cores, cores).sum() == width * height
    for tile in tiles:
        assert (np.abs(tile.xyxy - tile.core)[tile.seams] >= slicing.OVERLAP_PX / 2 - 1).all()


@given(st.floats(0.02, 0.8))
def test_scales_rise_to_native_in_steps_of_about_two(whole):
    scales = [whole, *slicing.finer_scales(whole)]
    assert scales[-1] == 1
    assert (np.diff(np.log2(scales)) <= 1.25).all()


@given(st.integers(0, 1400), st.integers(0, 1000), st.integers(12, 1200), st.integers(12, 900))
def test_an_object_anywhere_gives_one_whole_box(x, y, width, height):
    mask = rectangle(x, y, x + width, y + height)
    (box,) = sliced([mask])
    assert box == pytest.approx(bounds(mask), abs=6)


@pytest.mark.parametrize("inner", ["insulator", "disc_missing"])
@pytest.mark.parametrize("left", [350, 490, 520])
def test_a_small_object_inside_a_large_one_gives_two_boxes(inner, left):
    masks = [rectangle(300, 100, 900, 300), rectangle(left, 180, left + 40, 220)]
    assert sliced(masks, ["insulator", inner]) == sorted(map(bounds, masks))


@pytest.mark.parametrize(
    ("rise", "apart"), [(200, 60), (200, 110), (-200, 70), (120, 45), (700, 120)]
)
def test_parallel_diagonal_strings_over_three_tiles_give_two_boxes(rise, apart):
    top = 40 + max(-rise, 0)
    masks = [diagonal((100, top + d), (1400, top + d + rise)) for d in (0, apart)]
    assert np.array(sliced(masks)) == pytest.approx(np.array(sorted(map(bounds, masks))), abs=6)


def test_a_large_object_comes_from_the_coarse_pass_and_not_from_its_pieces():
    def boxes(*rows):
        return Detections(
            np.array(rows, float), np.full(len(rows), 0.8), np.array(["grading_ring"] * len(rows))
        )

    nothing = Detections.joined()
    coarse = slicing.Level(0.25, boxes([100, 100, 900, 700]), nothing)
    fine = slicing.Level(
        1, boxes([300, 300, 400, 400], [950, 50, 990, 90]), boxes([110, 100, 544, 416])
    )
    sure = slicing.fuse([coarse, fine]).above({"grading_ring": 0.4})
    assert sorted(sure.xyxy.round().tolist()) == [[100, 100, 900, 700], [950, 50, 990, 90]]
