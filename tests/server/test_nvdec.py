"""Frames on a GPU. Their conversion is the same code on a CPU."""

import av
import numpy as np
import pytest

from pylonsight_models.backends.check import built_in_picture
from pylonsight_models.bundle import open_bundles
from pylonsight_server.engine import Engine
from pylonsight_server.ingest import nvdec
from pylonsight_server.metrics import Metrics
from tests.support import media
from tests.support.painted import PaintedBackend, ground, paint_string
from tests.support.servers import Items, details, painted_server


@pytest.mark.parametrize("size", [(448, 256), (112, 64)])
@pytest.mark.parametrize(
    ("layout", "space", "tag", "extent"),
    [("nv12", "ITU601", 6, 1), ("nv12", "ITU709", 1, 2), ("p010le", "ITU709", 1, 1)],
)
def test_conversion_agrees_with_ffmpeg(layout, space, tag, extent, size):
    image = built_in_picture().copy()
    image[:128, :224] = (200, 30, 60)  # Vivid, so that the wrong matrix would show.
    source = av.VideoFrame.from_ndarray(image, "rgb24")
    frame = source.reformat(format=layout, dst_colorspace=space, dst_color_range=extent)
    frame.colorspace, frame.color_range = tag, extent
    ours = nvdec.render(frame, *size).astype(int)
    theirs = frame.to_ndarray(format="rgb24", width=size[0], height=size[1])
    assert np.abs(ours - theirs).mean() < 2.5
    assert ours[20, 20] == pytest.approx((200, 30, 60), abs=3)


def test_a_failed_decoder_is_a_visible_fallback(monkeypatch):
    monkeypatch.setattr(nvdec, "accelerator", lambda: None)  # As when FFmpeg falls back.
    monkeypatch.setattr(PaintedBackend, "name", "cuda")
    engine = Engine(open_bundles(), PaintedBackend(), Metrics())
    engine.close()
    assert not engine.decodes_on_gpu
    assert engine.fallbacks == ["nvdec failed: FFmpeg could not use it"]


@pytest.mark.gpu
def test_a_live_stream_is_decoded_on_the_gpu(tmp_path, monkeypatch):
    monkeypatch.setattr(PaintedBackend, "name", "cuda")
    image = ground(640, 360)
    paint_string(image, 100, 100, damage_at=[80])
    with painted_server(tmp_path) as server:
        assert server.services.engine().decodes_on_gpu
        events = list(server.client.patrol(Items(media.encode([image] * 60)), live=True))
    assert len(details(events, "defect_found")) == 1
