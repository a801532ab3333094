"""No smeared or combed picture leaves the decoder."""

from dataclasses import replace

import numpy as np
import pytest

from pylonsight import open_source
from pylonsight_server.events import Moment
from pylonsight_server.ingest.decode import VideoDecoder
from pylonsight_server.ingest.frames import Encoding, Packet
from tests.support import media
from tests.support.equipment import moving

X265 = "log-level=none:pools=none:frame-threads=1"
STREAMS = {
    "keyframes": ("h264", {}),
    "long gaps between keyframes": ("h264", {"g": "120"}),
    "intra-refresh": ("h264", {"x264-params": "intra-refresh=1"}),
    "B-frames": (
        "h264",
        {"preset": "veryfast", "tune": "film", "x264-params": "open-gop=1:b-adapt=0"},
    ),
    "H.265": ("hevc", {"codec": "libx265", "x265-params": X265}),
}


def packets(frames):
    return [Packet(f.data, Moment(f.pts_seconds, None, ""), f.keyframe, None, 0) for f in frames]


def pictures(codec, sent):
    decoder = VideoDecoder(Encoding(codec))
    decoded = [pair for packet in sent for pair in decoder.decode(packet)] + [*decoder.drain()]
    return {round(packet.moment.pts_seconds * 30): picture.scaled(1) for picture, packet in decoded}


@pytest.mark.parametrize("lost", [10, 40])
@pytest.mark.parametrize(("codec", "options"), STREAMS.values(), ids=STREAMS)
def test_after_a_loss_only_true_pictures_come_out(codec, options, lost):
    sent = packets(media.encode(moving(150, 192, 64), **options))
    truth = pictures(codec, sent)
    sent[lost : lost + 3] = [replace(sent[lost + 2], damaged=True)]
    seen = pictures(codec, sent)
    assert {0, 149} <= seen.keys()
    assert [n for n in seen if not np.array_equal(seen[n], truth[n])] == []


def test_intra_refresh_joined_part_way_starts_at_the_recovery_point():
    sent = packets(media.encode(moving(120, 192, 64), **STREAMS["intra-refresh"][1]))
    truth, seen = pictures("h264", sent), pictures("h264", sent[10:])
    assert 30 < min(seen) <= 62
    assert list(seen) == list(range(min(seen), 120))
    assert all(np.array_equal(seen[n], truth[n]) for n in seen)


def test_an_open_gop_can_be_joined_at_any_keyframe():
    sent = packets(media.encode(moving(90, 192, 64), **STREAMS["B-frames"][1]))
    second = [n for n, packet in enumerate(sent) if packet.keyframe][1]
    truth, seen = pictures("h264", sent), pictures("h264", sent[second:])
    assert list(seen) == list(range(30, 90))
    assert all(np.array_equal(seen[n], truth[n]) for n in seen)


def test_a_stream_with_one_keyframe_is_taken_up_again_in_the_end():
    sent = packets(media.encode(moving(1) * 320, g="1000"))
    sent[5] = replace(sent[5], damaged=True)
    assert list(pictures("h264", sent)) == [*range(5), *range(305, 320)]


@pytest.mark.parametrize("interlaced", [True, False])
def test_only_interlaced_video_loses_a_field(tmp_path, interlaced):
    image = np.zeros((64, 96, 3), np.uint8)
    image[::2, 16:32] = image[1::2, 48:64] = 255
    options = {"x264-params": "tff=1"} if interlaced else {}
    path = media.write_video(tmp_path / "a.mp4", [image] * 2, crf="5", **options)
    picture = pictures("h264", packets(open_source(path, gps=False).items()))[0].astype(int)
    assert picture.shape == image.shape
    assert (np.abs(np.diff(picture, axis=0)).max() < 40) == interlaced
