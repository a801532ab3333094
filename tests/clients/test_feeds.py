"""Live video from real senders, and from links that go wrong."""

import itertools
import logging
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack
from dataclasses import replace

import pytest

from pylonsight import SourceError, open_source
from pylonsight.sources import Feed
from pylonsight.sources import feed as feed_module
from pylonsight_proto.v1.patrol_pb2 import CODEC_H264, CODEC_H265
from tests.support import media
from tests.support.equipment import NOON, klv, moving, rtp_packets, split, transport_stream
from tests.support.painted import ground, paint_string, paint_tower
from tests.support.peers import (
    BRISK,
    HOST,
    feed,
    ffmpeg,
    free_port,
    keyframe_sizes,
    lossy_rtsp_relay,
    program,
    reading,
    udp_port,
    udp_sender,
    wait_for,
    wait_until_bound,
)
from tests.support.servers import Items, details

X265 = {"codec": "libx265", "x265-params": "log-level=none:pools=none:keyint=10:repeat-headers=1"}


@pytest.fixture(scope="module")
def clips(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clips")
    media.write_video(folder / "h264.mp4", moving(30), g="10", bf="2")
    repeating = {"x264-params": "repeat-headers=1"}
    media.write_video(folder / "h264 in band.mp4", moving(30), g="10", bf="2", **repeating)
    media.write_video(folder / "hevc in band.mp4", moving(30), preset="ultrafast", **X265)
    return folder


@pytest.fixture(scope="module")
def frames():
    return media.encode(moving(60), g="10")


@pytest.fixture(autouse=True)
def _notices(caplog):
    caplog.set_level(logging.INFO, "pylonsight")


def assert_plays(read, codec="h264", count=25):
    frames = read.wait_for_frames(count)
    assert read.source.opening.codec == {"h264": CODEC_H264, "hevc": CODEC_H265}[codec]
    assert set(keyframe_sizes(frames, codec)) == {(96, 64)}
    assert not any(frame.damaged for frame in frames[:count])
    assert_rising(frames)


def assert_rising(frames):
    """But for the reordering of B-frames."""
    times = [frame.pts_seconds for frame in frames]
    assert len(set(times)) == len(times)
    assert all(-0.2 < b - a < 30 for a, b in itertools.pairwise(times))


@pytest.mark.parametrize(
    ("scheme", "form", "codec"),
    [
        ("udp", "mpegts", "h264"),
        ("udp", "hevc", "hevc"),
        ("rtp", "rtp", "h264"),
        ("rtp", "rtp", "hevc"),
        ("rtp", "rtp_mpegts", "h264"),
    ],
)
def test_datagrams_from_ffmpeg(clips, scheme, form, codec):
    url = f"{scheme}://{HOST}:{(port := udp_port())}"
    output = ("-f", form, f"{url}?pkt_size=500&rtcpport={port}")
    with reading(open_source(url)) as read:
        wait_until_bound(port)
        with ffmpeg(clips / f"{codec} in band.mp4", *output):
            assert_plays(read, codec)


def test_rtp_whose_parameter_sets_are_only_in_its_sdp(clips, tmp_path, caplog):
    url, sdp = f"rtp://{HOST}:{(port := udp_port())}", tmp_path / "camera.sdp"
    with ffmpeg(clips / "h264.mp4", "-sdp_file", sdp, "-f", "rtp", f"{url}?rtcpport={port}"):
        with reading(feed(url)) as read:
            wait_for(lambda: "give its SDP file" in caplog.text)
            assert not read.items
        with reading(open_source(sdp)) as read:
            assert set(keyframe_sizes(read.wait_for_frames(15))) == {(96, 64)}


@pytest.mark.parametrize(("scheme", "form"), [("rtmp", "flv"), ("tcp", "mpegts")])
def test_a_push_that_pauses_and_then_restarts(clips, caplog, scheme, form):
    url = f"{scheme}://{HOST}:{(port := free_port())}" + "/live/secret" * (scheme == "rtmp")
    with reading(feed(url, listen=True)) as read:
        wait_until_bound(port, "tcp")
        with ffmpeg(clips / "h264.mp4", "-f", form, url) as sender:
            assert_plays(read)
            sender.send_signal(signal.SIGSTOP)
            wait_for(lambda: "stalled" in caplog.text)
            sender.send_signal(signal.SIGCONT)
            wait_for(lambda: "again after" in caplog.text)
        wait_until_bound(port, "tcp")
        with ffmpeg(clips / "h264.mp4", "-f", form, url):
            assert_rising(read.wait_for_frames(len(read.frames) + 25))
    assert "secret" not in caplog.text + read.source.opening.source_name


@pytest.mark.parametrize(("scheme", "form"), [("rtmp", "flv"), ("tcp", "h264")])
def test_a_pull_from_a_sender_that_starts_late(clips, caplog, scheme, form):
    url = f"{scheme}://{HOST}:{free_port()}" + "/live/secret" * (scheme == "rtmp")
    with reading(feed(url)) as read:
        wait_for(lambda: "refused" in caplog.text)
        with ffmpeg(clips / "h264.mp4", "-f", form, "-listen", "1", url):
            assert_plays(read)
    assert caplog.text.count("refused") == 1
    assert "secret" not in caplog.text


def test_rtsp_from_mediamtx_with_a_password_and_a_loss(tmp_path, caplog):
    port = free_port()
    (config := tmp_path / "mediamtx.yml").write_text(
        f"""
logLevel: error
rtspAddress: {HOST}:{port}
rtspTransports: [tcp]
rtmp: false
hls: false
webrtc: false
srt: false
authInternalUsers:
  - {{user: pilot, pass: secret, permissions: [{{action: read}}, {{action: publish}}]}}
paths: {{camera: }}
"""
    )
    url = f"rtsp://pilot:secret@{HOST}:{port}/camera"
    clip = media.write_video(tmp_path / "a.mp4", moving(30), g="10")
    with program("mediamtx", config):
        wait_until_bound(port, "tcp")
        with ffmpeg(clip, "-f", "rtsp", "-rtsp_transport", "tcp", url):
            with reading(feed(url)) as read:
                assert_plays(read)
            with (
                lossy_rtsp_relay(port, lost=30) as relay,
                reading(feed(url.replace(f":{port}", f":{relay}"))) as read,
            ):
                wait_for(lambda: any(frame.damaged for frame in read.frames))
    assert "secret" not in caplog.text + read.source.opening.source_name


def test_an_rtsp_server_that_accepts_and_stays_silent_is_tried_again(caplog):
    with socket.create_server((HOST, 0)) as listener, ExitStack() as calls:
        listener.settimeout(30)
        url = f"rtsp://pilot:secret@{HOST}:{listener.getsockname()[1]}/a"
        with reading(feed(url, patience=replace(BRISK, opening=0.2))):
            for _ in range(3):
                calls.enter_context(listener.accept()[0])
    assert caplog.text.count("does not answer in time; trying again") == 1
    assert "secret" not in caplog.text


@pytest.mark.parametrize(
    ("url", "words"),
    [
        (f"srt://{HOST}:9000?passphrase=secret", "relay it with `ffmpeg"),
        (f"rtsp://pilot:secret@{HOST}:port/a", "rtsp://HOST:PORT"),
        ("udp://:5600", "0.0.0.0"),
        (f"rtp://{HOST}", "rtp://HOST:PORT"),
    ],
)
def test_an_address_that_cannot_work_is_refused_at_once(url, words):
    with pytest.raises(SourceError, match=words) as raised:
        open_source(url)
    assert "secret" not in str(raised.value)


def send(udp, datagrams):
    for datagram in datagrams:
        udp.send(datagram)
        time.sleep(0.001)


def pieces(data, size):
    return [data[at : at + size] for at in range(0, len(data), size)]


def test_a_udp_sender_that_stops_and_resumes_in_mid_gop(frames, caplog):
    packets = list(rtp_packets(frames))
    with reading(feed(f"udp://{HOST}:{(port := udp_port())}")) as read, udp_sender(port) as udp:
        send(udp, itertools.chain(*packets[:20]))
        read.wait_for_frames(20)
        wait_for(lambda: "stalled" in caplog.text)
        time.sleep(0.3)
        send(udp, itertools.chain(*packets[25:]))
        got = read.wait_for_frames(55)
    assert [n for n, frame in enumerate(got) if frame.damaged] == [20]
    assert got[20].pts_seconds - got[19].pts_seconds > 0.1
    assert "again after" in caplog.text


def test_rtp_is_read_while_the_consumer_pauses_through_reordering_and_wraps(frames):
    datagrams = [*itertools.chain(*rtp_packets(frames, sequence=65_500, stamp=2**32 - 90_000))]
    datagrams[30:32] = datagrams[31], datagrams[30], datagrams[30]
    patient = replace(BRISK, stall=5)
    with reading(feed(f"rtp://{HOST}:{(port := udp_port())}", patience=patient)) as read:
        read.may_read.clear()
        with udp_sender(port) as udp:
            send(udp, datagrams)
        assert len(read.items) <= 1
        read.may_read.set()
        got = read.wait_for_frames(60)
    assert [f.pts_seconds for f in got] == pytest.approx([n / 30 for n in range(60)], abs=1e-4)
    assert [f.data[-40:] for f in got] == [f.data[-40:] for f in frames]
    assert not any(frame.damaged for frame in got)


def test_a_consumer_that_never_catches_up_costs_bounded_memory(frames, monkeypatch):
    monkeypatch.setattr(feed_module, "MOST_QUEUED_BYTES", 5000)
    with reading(feed(f"rtp://{HOST}:{(port := udp_port())}")) as read, udp_sender(port) as udp:
        read.may_read.clear()
        send(udp, itertools.chain(*rtp_packets(frames)))
        time.sleep(0.3)
        read.may_read.set()
        wait_for(lambda: read.frames and read.frames[-1].data[-40:] == frames[-1].data[-40:])
    assert len(read.frames) < 40
    assert any(frame.damaged for frame in read.frames[:2])


@pytest.mark.parametrize("transport", ["rtp", "mpegts"])
def test_no_frame_is_analysed_between_a_lost_datagram_and_the_next_keyframe(server, transport):
    image = ground(400, 180)
    paint_tower(image, 100, 10, 50, 160)
    paint_string(image, 170, 50, 100)
    sent = media.encode(media.pan(image, 320, 180, [(n, 0) for n in range(60)]), g="20", crf="10")
    if transport == "rtp":
        by_frame = list(rtp_packets(sent, size=1460))
        lost, datagrams = by_frame[20][2], [*itertools.chain(*by_frame)]
    else:
        datagrams = pieces(transport_stream(sent), 1316)
        lost = datagrams[len(transport_stream(sent[:20])) // 1316 + 2]
    with reading(feed(f"udp://{HOST}:{(port := udp_port())}")) as read, udp_sender(port) as udp:
        send(udp, (datagram for datagram in datagrams if datagram is not lost))
        got = read.wait_for_frames(60)
    assert got[20].damaged
    events = list(server.client.patrol(Items(got), live=True, frame_results=True))
    analysed = [round(e.pts_seconds * 30) for e in events if e.HasField("frame_result")]
    assert analysed
    assert not [number for number in analysed if 20 <= number < 40]
    assert not details(events, "defect_found")


def test_raw_h264_in_odd_chunks_with_unknown_sei_and_a_new_size(frames, caplog, capfd):
    sei = b"\0\0\1\x06\xf0\x04abcd\x80"
    larger = media.encode(moving(20, 128, 96), g="10")
    # The second keyframe of each size comes without its parameter sets.
    data = b"".join(
        sei + (f.data[f.data.find(b"\0\0\1\x65") :] if n % 20 == 10 else f.data)
        for n, f in enumerate(frames[5:10] * 4 + frames[:20] + larger)
    )
    with reading(feed(f"udp://{HOST}:{(port := udp_port())}")) as read, udp_sender(port) as udp:
        send(udp, pieces(data, 333))
        wait_for(lambda: read.frames and read.frames[-1].data[-40:] == larger[-1].data[-40:])
    assert keyframe_sizes(read.frames) == [(96, 64)] * 2 + [(128, 96)] * 2
    assert_rising(read.frames)
    assert len(caplog.records) + len(capfd.readouterr().err.splitlines()) <= 4


def test_flv_that_changes_size_as_a_dji_push_does(tmp_path):
    def tags(width, height):
        path = media.write_video(tmp_path / "a.flv", moving(20, width, height), g="10")
        return path.read_bytes()

    first, second = tags(96, 64), tags(128, 96)
    (path := tmp_path / "both.flv").write_bytes(first + second[13:])
    sizes = [(96, 64)] * 2 + [(128, 96)] * 2
    got = list(open_source(path, gps=False).items())
    assert keyframe_sizes(got) == sizes
    assert_rising(got)


def test_a_turret_s_stream_brings_its_poses(frames):
    data = transport_stream(frames, {n: (n / 30, klv(NOON + n, 50 + n / 1e4)) for n in range(60)})
    with reading(feed(f"udp://{HOST}:{(port := udp_port())}")) as read, udp_sender(port) as udp:
        send(udp, pieces(data, 1316))
        got = read.wait_for_frames(60)
    times = [frame.pts_seconds for frame in got]
    assert [pose.pts_seconds for pose in read.poses] == pytest.approx(times)
    assert read.poses[30].latitude == pytest.approx(50.003)


def test_noise_and_a_busy_port_are_reported_and_outlived(frames, caplog):
    with socket.socket(type=socket.SOCK_DGRAM) as busy:
        busy.bind((HOST, port := udp_port()))
        with reading(feed(f"udp://{HOST}:{port}")) as read:
            wait_for(lambda: "in use" in caplog.text)
            busy.close()
            with udp_sender(port) as udp:
                send(udp, [b"hello"] * 10)
                wait_for(lambda: "not video" in caplog.text)
                send(udp, [b"\x80\x1a" + bytes(20)] * 6)
                wait_for(lambda: "this kind of RTP is not read" in caplog.text)
                send(udp, itertools.chain(*rtp_packets(frames)))
                assert_plays(read)


@pytest.mark.parametrize("live", [False, True])
def test_a_pipe(frames, tmp_path, live):
    data = transport_stream(frames[:20], {0: (0, klv(NOON, 50))})
    os.mkfifo(path := tmp_path / "pipe")
    threading.Thread(target=path.write_bytes, args=[data], daemon=True).start()
    source = open_source(path, live=live)
    got, poses = split(source.items())
    assert (len(got), len(poses), isinstance(source, Feed)) == (20, 1, live)
    assert source.opening.codec == CODEC_H264


def test_the_standard_input_lets_python_exit_while_it_is_silent(frames):
    code = "import pylonsight; print(next(pylonsight.open_source('-', live=True).items()).keyframe)"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as process:
        process.stdin.write(b"".join(frame.data for frame in frames))
        process.stdin.flush()
        assert (process.wait(60), process.stdout.read()) == (0, b"True\n")
