"""What a pilot, and someone at another desk, get from the command."""

import json
import subprocess

import av
import cv2
import pytest

from pylonsight import ServerError
from pylonsight.cli.pilot import PilotView
from pylonsight_server.stream import call
from tests.support import line, media
from tests.support.links import Aircraft
from tests.support.painted import ground, paint_string, paint_tower
from tests.support.peers import ffmpeg, udp_port
from tests.support.programs import wait_for
from tests.support.servers import Items, command, run


def scene(length=220, damage_at=(40,)):
    image = ground(640, 360)
    paint_tower(image, 265, 15, 110, 330)
    paint_string(image, 385, 70, length, damage_at)
    return image


@pytest.mark.parametrize(
    ("image", "prompt"),
    [
        (scene(), ""),
        (scene(60, ()), "TOO SMALL"),
        (cv2.GaussianBlur(scene(), (0, 0), 6), "TOO BLURRED"),
    ],
    ids=["good", "small", "blurred"],
)
def test_the_pilot_is_told_of_a_tower_that_cannot_be_inspected(server, capsys, image, prompt):
    patrol = server.client.patrol(Items(media.encode([image] * 24, 6)))
    view = PilotView(patrol)
    for event in patrol:
        view.take(event)
    told = capsys.readouterr().err
    assert told.count("Tower unknown is passing") == bool(prompt)
    assert prompt in told
    rows = {label: text for label, text, _ in view.rows()}
    assert rows["Defects"] == (
        "none" if prompt else "1 defect, the latest disc_missing on an unknown tower"
    )


def test_ctrl_c_ends_a_feed_in_good_order_while_another_desk_watches(server, tmp_path):
    clip, url = (
        media.write_video(tmp_path / "a.ts", [scene()] * 30),
        f"udp://127.0.0.1:{udp_port()}",
    )
    there, pipe = ("--server", server.client.address), {"stdout": subprocess.PIPE, "text": True}
    with (
        ffmpeg(clip, "-f", "mpegts", url),
        subprocess.Popen(command("flights", "watch", "f", "--json", *there), **pipe) as desk,
        subprocess.Popen(command("stream", url, "--flight", "f", *there), **pipe) as pilot,
    ):
        try:
            next(text for text in desk.stdout if "defect_found" in text)
            pilot.terminate()
            assert "1 disc_missing" in pilot.stdout.read()
            assert "tower_passed" in json.loads(desk.stdout.readline())
        finally:
            desk.kill()
    assert pilot.returncode == 0


def test_the_annotated_copy_has_every_frame_with_its_boxes(server, tmp_path):
    clip, copy = media.write_video(tmp_path / "a.mp4", [scene()] * 30, bf="2"), tmp_path / "b.mp4"
    arguments = "stream", clip, "--save-video", copy, "--server", server.client.address, "--json"
    assert "frame_result" not in run(*arguments).stdout
    with av.open(copy) as container:
        frames = list(container.decode(video=0))
    assert [frame.time for frame in frames] == pytest.approx([n / 30 for n in range(30)], abs=1e-3)
    red, green, _ = frames[20].to_ndarray(format="rgb24")[200, 265].tolist()
    assert green > 150 > red
    assert "exists already" in run(*arguments, status=2).stderr


def test_a_card_goes_into_one_flight_past_a_bad_file(server, tmp_path):
    for name in ("DJI_0001_W.MP4", "DJI_0003_W.MP4"):
        media.write_video(tmp_path / name, [scene(damage_at=[40 * int(name[7])])] * 20)
    (tmp_path / "DJI_0002_W.MP4").write_text("broken")
    done = run("stream", tmp_path, "--server", server.client.address, status=1)
    assert "DJI_0002_W.MP4" in done.stderr
    assert [(flight.passes, flight.defects) for flight in server.client.flights()] == [(2, 2)]


def test_a_stall_and_a_loss_of_gps_show_in_the_metrics_and_silence_ends_the_call(
    server, monkeypatch
):
    monkeypatch.setattr(call, "_STALLED_SECONDS", 0.3)

    def fall_silent():
        wait_for(lambda: server.metric("streams_stalled") == server.metric("streams_lost_gps") == 1)
        monkeypatch.setattr(call, "IDLE_SECONDS", 0.5)
        wait_for(lambda: not server.metric("streams_active", mode="live"))

    items = [i for i in line.items(1) if hasattr(i, "data") or i.pts_seconds < 2]
    with pytest.raises(ServerError, match="no message for"):
        list(server.client.patrol(Aircraft(items, {7: fall_silent}), reconnect_seconds=0))


def test_a_live_flood_is_refused(server):
    with pytest.raises(ServerError, match="limit of 240 a second"):
        list(server.client.patrol(Aircraft(media.looped(media.small_clip(), 10**5), {}, pace=1e9)))
