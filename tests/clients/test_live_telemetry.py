"""Positions from an autopilot, a GPS receiver or a broker, joined to live video."""

import itertools
import json
import os
import socket
import time
from contextlib import closing, contextmanager

import pytest
from paho.mqtt import publish
from pymavlink import mavutil
from pymavlink.dialects.v20 import ardupilotmega as mavlink

from pylonsight import SourceError, open_source
from pylonsight.sources.addresses import telemetry_address
from pylonsight.sources.clocks import LeastDelay
from tests.support import media
from tests.support.equipment import NOON, Autopilot, gga, klv, moving
from tests.support.peers import (
    HOST,
    free_port,
    program,
    reading,
    udp_port,
    udp_sender,
    wait_for,
    wait_until_bound,
)


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    path = tmp_path_factory.mktemp("live") / "a.mp4"
    return media.write_video(path, moving(1, 32, 32) * 900)


@contextmanager
def flying(video, telemetry, **options):
    with reading(open_source(video, telemetry=telemetry, live=True, **options)) as read:
        read.wait_for_frames(1)
        yield read


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [("udp://{}", "udpout:{}"), ("tcp:{}", "tcpin:{}"), ("udpout:{}", "udpin:{}")],
)
def test_a_silent_autopilot_is_asked_for_positions_but_sent_no_heartbeat(video, ours, theirs):
    place, heard = f"{HOST}:{free_port()}", []
    autopilot = mavutil.mavlink_connection(theirs.format(place), source_system=7)

    def answer():
        heard.extend(message.get_type() for message in iter(autopilot.recv_msg, None))
        autopilot.mav.heartbeat_send(2, mavlink.MAV_AUTOPILOT_ARDUPILOTMEGA, 0, 0, 4)
        if "COMMAND_LONG" in heard:
            boot_ms = round(time.monotonic() * 1000) % 2**32
            autopilot.mav.global_position_int_send(boot_ms, 5 * 10**8, 10**8, 0, 0, 0, 0, 0, 65535)

    with closing(autopilot), flying(video, ours.format(place)) as read:
        wait_for(lambda: read.poses, answer)
    assert (read.poses[0].latitude, read.poses[0].longitude) == (50, 10)
    assert not read.poses[0].HasField("heading_degrees")
    assert "HEARTBEAT" not in heard


@pytest.mark.parametrize("language", ["MAVLink", "NMEA", "KLV"])
def test_a_serial_port_is_understood_whatever_it_speaks(video, language):
    device, port = os.openpty()
    message = {"MAVLink": Autopilot().position, "NMEA": gga, "KLV": klv}[language]
    seconds = itertools.count(1)
    try:
        with flying(video, f"{os.ttyname(port)},115200") as read:
            wait_for(lambda: read.poses, lambda: os.write(device, message(next(seconds), -33.5)))
    finally:
        os.close(device)
        os.close(port)
    assert read.poses[0].latitude == pytest.approx(-33.5)


def test_late_fixes_keep_their_own_times_and_the_offset_moves_them(video):
    port, autopilot = udp_port(), Autopilot()
    with (
        flying(video, f"udpin:{HOST}:{port}", telemetry_offset_seconds=100) as read,
        udp_sender(port) as udp,
    ):
        read.wait_for_frames(15)
        before = read.frames[-1].pts_seconds
        udp.send(b"".join(autopilot.position(500 + n / 2, 50) for n in range(3)))
        wait_for(lambda: len(read.poses) == 3)
        after = read.frames[-1].pts_seconds
    first, _, last = (pose.pts_seconds for pose in read.poses)
    assert last - first == pytest.approx(1)
    assert before - 0.1 < last - 100 < after + 5


def test_the_least_delay_is_kept_through_jitter_but_not_through_a_stall():
    delay = LeastDelay(stall_seconds=3)
    for stamp, late in enumerate([0.4, 0.1, 0.9, 1.5, 1.2]):
        delay.observe(stamp, 100 + stamp + late)
    assert delay.seconds == pytest.approx(100.1, abs=0.01)
    delay.observe(5, 115)
    assert delay.seconds == 110


def test_dji_s_cloud_api_through_mosquitto(video, tmp_path, caplog):
    port = free_port()
    (config := tmp_path / "mosquitto.conf").write_text(
        f"listener {port} {HOST}\nallow_anonymous true\nlog_dest none\n"
    )

    def osd(serial, **data):
        message = {"timestamp": round(time.time() * 1000), "data": {"longitude": 7} | data}
        return f"thing/product/{serial}/osd", json.dumps(message), 1, False

    aircraft = {"latitude": 50, "height": 180.5, "elevation": 30, "attitude_head": 10}
    aircraft["53-0-0"] = {"gimbal_yaw": -90, "gimbal_pitch": -20}
    messages = [
        osd("CONTROLLER", latitude=1, height=150),
        ("thing/product/A/osd", "{", 1, False),
        osd("A", **aircraft),
    ]
    with flying(video, f"mqtt://pilot:secret@{HOST}:{port}") as read:
        for _ in range(2):  # The broker restarts.
            with program("mosquitto", "-c", config):
                wait_until_bound(port, "tcp")
                time.sleep(0.1)  # For what the first broker had still sent.
                wanted = len(read.poses) + 2
                wait_for(
                    lambda wanted=wanted: len(read.poses) >= wanted,
                    lambda: publish.multiple(messages, HOST, port),
                )
            messages.insert(0, osd("B", latitude=2, elevation=5))
    assert {
        (p.latitude, p.ellipsoid_height_m, p.relative_altitude_m, p.heading_degrees)
        for p in read.poses
    } == {(50, 180.5, 30, -90)}
    assert not read.poses[0].HasField("altitude_m")
    assert caplog.text.count("and not thing/product/B/osd") == 1
    assert "secret" not in caplog.text


def test_a_turret_s_klv_on_a_port_of_its_own(video):
    with socket.create_server((HOST, 0)) as turret:
        with flying(video, f"tcp://{HOST}:{turret.getsockname()[1]}") as read:
            with turret.accept()[0] as call:
                call.sendall(klv(NOON, 50))
            wait_for(lambda: read.poses)
        assert read.poses[0].latitude == pytest.approx(50)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("COM3", "COM3,57600"),
        ("/dev/ttyUSB9:115200", "/dev/ttyUSB9,115200"),
        ("serial:///dev/radio?baud=9600", "/dev/radio,9600"),
        ("udp:[::1]:14550", "udp://[::1]:14550"),
        ("mqtts://pilot:secret@localhost/SERIAL", "mqtts://localhost:8883"),
        (r"C:\logs\flight,2024.tlog", "None"),
    ],
)
def test_spellings_of_a_link(text, meaning):
    assert str(telemetry_address(text)) == meaning


@pytest.mark.parametrize(
    ("telemetry", "live", "words"),
    [
        (f"udp://{HOST}:14550", False, "give --live"),
        (f"udp://{HOST}:14550?system=900", True, "from 1 to 255"),
        (f"mqtt://{HOST}/a/b+", True, "MQTT topic"),
        (f"ws://{HOST}:1", True, "use udp://"),
    ],
)
def test_a_link_that_cannot_work_is_refused_at_once(video, telemetry, live, words):
    with pytest.raises(SourceError, match=words):
        open_source(video, telemetry=telemetry, live=live)
