import io

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from pylonsight_models.bundle import SECOND_LOOK, open_bundles
from pylonsight_models.crops import StringCrop
from pylonsight_models.detections import share_inside
from pylonsight_models.looking import look_at
from pylonsight_models.picture import BadPictureError, Picture, sharpness
from tests.support.media import photo_bytes
from tests.support.painted import DAMAGE, PaintedBackend, ground


@given(st.integers(40, 900), st.integers(40, 900), st.integers(130, 900), st.integers(60, 900))
def test_a_point_in_a_string_crop_maps_back_to_the_frame(x, y, width, height):
    image = np.zeros((1000, 1000, 3), np.uint8)
    image[y + 10 : y + 40, x + 10 : x + 40] = 255
    crop = StringCrop.around(np.array([x, y, x + width, y + height], float))
    cut = crop.cut(Picture.of(image))
    left, top, across, down = cv2.boundingRect((cut[..., 0] > 127).astype(np.uint8))
    (box,) = crop.to_frame(np.array([[left, top, left + across, top + down]]))
    assert box == pytest.approx([x + 10, y + 10, x + 40, y + 40], abs=1 + 1.5 / crop.scale)


@given(st.integers(130, 1900), st.integers(20, 1000), st.floats(0, 0.9), st.floats(0.1, 1))
def test_a_trimmed_crop_holds_its_part_of_the_string_at_about_the_same_scale(
    width, height, start, share
):
    whole = StringCrop.around(np.array([0.0, 0, width, height]))
    part = np.array([start * width, 0, min(start + share, 1) * width, height])
    crop = whole.fitted(part)
    assert share_inside(part[None], crop.xyxy[None]).item() == pytest.approx(1)
    assert 0.88 < crop.scale / whole.scale < 1.001
    assert np.prod(crop.size) <= np.prod(whole.size)


@pytest.mark.parametrize("thickness", [60, 150, 200])
def test_a_look_in_video_reaches_a_lost_disc_just_past_the_string_s_box(thickness):
    image, string = ground(1200, 400), np.array([200.0, 100, 1000, 100 + thickness])
    image[110:150, 985:1035] = DAMAGE
    network = PaintedBackend().load(open_bundles()[SECOND_LOOK])

    def look(crops):
        return [tuple(output[0] for output in network(crop[None])) for crop in crops]

    (box,) = look_at(Picture.of(image), [string], look, [string]).xyxy
    assert box == pytest.approx([985, 110, 1035, 150], abs=4)


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("L", "JPEG"), ("CMYK", "JPEG"), ("RGBA", "PNG"), ("P", "PNG"), ("RGB", "WEBP")],
)
def test_every_kind_of_photo_reads_as_rgb(mode, kind):
    Image.new("RGB", (40, 30), (102, 102, 102)).convert(mode).save(file := io.BytesIO(), kind)
    assert Picture.from_photo(file.getvalue()).scaled(1) == pytest.approx(
        np.full((30, 40, 3), 102), abs=3
    )


def test_sixteen_bit_grey_is_scaled_and_not_clipped():
    Image.fromarray(np.full((30, 40), 102 * 257, np.uint16)).save(file := io.BytesIO(), "PNG")
    assert (Picture.from_photo(file.getvalue()).scaled(1) == 102).all()


@given(st.integers(0, 900), st.binary(min_size=1, max_size=8))
def test_a_damaged_photo_is_read_or_refused(offset, junk):
    data = photo_bytes(ground(64, 48), 50, 7)
    try:
        picture = Picture.from_photo(data[:offset] + junk + data[offset + len(junk) :])
    except BadPictureError:
        return
    assert picture.scaled(1).shape == (picture.height, picture.width, 3)


def test_sharpness_sees_a_smear_in_one_direction_but_not_exposure():
    image = ground(300, 200)
    assert sharpness(image // 2) == pytest.approx(sharpness(image), abs=0.02)
    assert sharpness(cv2.blur(image, (31, 1))) < sharpness(image) / 2
