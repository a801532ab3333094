"""Our end of an RTMP push. `test_feeds` has it against a real sender."""

import contextlib
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylonsight.sources.links import LinkError
from pylonsight.sources.rtmp import _amf, as_flv
from tests.support.equipment import mutations


def chunked(channel, kind, milliseconds, body, size):
    extended = milliseconds.to_bytes(4) * (milliseconds >= 0xFFFFFF)
    head = bytes([channel]) + min(milliseconds, 0xFFFFFF).to_bytes(3) + len(body).to_bytes(3)
    heads = head + bytes([kind, 1, 0, 0, 0]), bytes([0xC0 | channel])
    return [heads[at > 0] + extended + body[at : at + size] for at in range(0, len(body), size)]


def push(frames, size=128, key="key"):
    """Sound comes between the chunks of each frame."""
    publish = _amf("publish") + _amf(5) + _amf(None) + _amf(key)
    parts = [b"\x03" + bytes(2 * 1536), *chunked(3, 20, 0, _amf("connect") + _amf(1), 128)]
    parts += chunked(2, 1, 0, size.to_bytes(4), 128) + chunked(3, 20, 0, publish, size)
    for milliseconds, body in frames:
        video = chunked(6, 9, milliseconds, body, size)
        parts += video[:3] + chunked(4, 8, milliseconds, b"sound", size) + video[3:]
    return b"".join(parts)


def received(data, step=4096, key="key"):
    reads, frames = (data[at : at + step] for at in range(0, len(data), step)), []
    with contextlib.suppress(EOFError):
        for tag in as_flv(reads, lambda answer: None, key):
            tag = tag if frames else tag[13:]
            frames.append((int.from_bytes(tag[7:8] + tag[4:7]), tag[11:-4]))
            assert struct.unpack(">I", tag[-4:]) == (11 + int.from_bytes(tag[1:4]),)
    return frames


@given(
    st.lists(st.tuples(st.integers(0, 2**25), st.binary(min_size=1, max_size=300)), max_size=5),
    st.integers(1, 140),
    st.integers(1, 5000),
)
def test_frames_come_whole_however_they_are_cut_up(frames, size, step):
    assert received(push(frames, size), step) == frames


def test_another_stream_key_is_refused_if_one_was_given():
    data = push([(0, b"frame")], key="other")
    with pytest.raises(LinkError, match="another stream key"):
        received(data)
    assert received(data, key="") == [(0, b"frame")]


def test_damage_ends_the_push_or_passes_but_never_crashes():
    data, ended = push([(n, bytes(400)) for n in range(5)]), 0
    for mutant in mutations(data[3073:], 500):
        try:
            received(data[:3073] + mutant)
        except LinkError:
            ended += 1
    assert 0 < ended < 500
