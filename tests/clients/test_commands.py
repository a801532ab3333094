"""The `pylonsight` command, as a process."""

import os
import subprocess
import sys

import pytest

from tests.support import media
from tests.support.painted import ground, paint_string, paint_tower
from tests.support.servers import json_lines, run


@pytest.fixture
def at(server):
    return ("--server", server.client.address)


@pytest.fixture
def site(tmp_path):
    image = ground(640, 360)
    paint_tower(image, 200, 0, 100, 360)
    paint_string(image, 310, 100, 200, [80])
    for name in ("enrol/007/a.jpg", "flight/\x1b[2Jb.jpg"):
        media.write_photo(tmp_path / name, image, 50, 7, 90)
    return tmp_path


def test_the_main_job_for_people(site, at):
    assert "Enrolled 1 tower: 1 new template" in run("towers", "enroll", site / "enrol", *at).stdout
    assert run("towers", "list", *at).stdout.splitlines()[1].split()[:2] == ["007", "1"]
    streamed = run(
        "stream", site / "flight", "--flight", "f", "--evidence", site / "out", *at
    ).stdout
    for words in ("tower 007", "DEFECT disc_missing", "1 of 1 string inspected", "1 named (007)"):
        assert words in streamed
    assert "\x1b" not in streamed
    assert [path.read_bytes()[:2] for path in (site / "out").iterdir()] == [b"\xff\xd8"]
    assert run("flights", "list", *at).stdout.splitlines()[1].split()[3:] == ["1", "1", "flight"]
    assert run("flights", "events", "f", *at).stdout.splitlines()[:3] == streamed.splitlines()[:3]


def test_the_main_job_for_programs(site, at):
    streamed = json_lines("stream", site / "flight", "--flight", "f", *at)
    stored = json_lines("flights", "events", "f", *at)
    assert stored == [event for event in streamed if "status" not in event]
    assert stored[0]["sequence"] == 1
    assert stored[0]["tower_identified"]["tower_id"] == ""
    assert stored[0]["tower_identified"]["box"] == pytest.approx(
        {"x": 200, "y": 0, "width": 100, "height": 360}, abs=3
    )
    assert streamed[-1]["status"]["finished"]


def test_options_come_from_the_environment_unless_typed(site, at):
    environment = os.environ | {"PYLONSIGHT_SERVER": at[1], "PYLONSIGHT_JSON": "1"}
    assert run("stream", site / "flight", env=environment).stdout.startswith("{")
    assert (
        "no Pylonsight data"
        in run("flights", "list", "--data", site, env=environment, status=1).stderr
    )


def test_a_photo_without_a_tower_is_skipped_but_a_tower_without_a_photo_fails(site, at):
    media.write_photo(site / "enrol/007/sky.jpg", ground(640, 360))
    assert "sky.jpg: no tower" in run("towers", "enroll", site / "enrol", *at).stderr
    media.write_photo(site / "enrol/008/sky.jpg", ground(640, 360))
    assert "no usable photo of 008" in run("towers", "enroll", site / "enrol", *at, status=1).stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("stream missing.mp4", "no such file"),
        ("stream notes.txt", "not a video"),
        ("stream notes.mp4", "not a video"),
        ("stream other.mkv", "codec ffv1 is not supported"),
        ("stream empty", "no JPEG"),
        ("stream notes.jpg", "not a JPEG"),
        ("stream good.mp4 --telemetry notes.txt", "not a DJI subtitle file"),
        ("stream srt://127.0.0.1:9000", "relay it"),
        ("towers enroll flight", "<tower id>"),
        ("flights events nowhere", "no flight 'nowhere'"),
    ],
)
def test_bad_input_gets_one_clear_line(site, at, arguments, words):
    for name in ("notes.txt", "notes.mp4", "notes.jpg"):
        (site / name).write_text("Tower 7 needs paint.\n" * 100)
    (site / "empty").mkdir()
    media.write_video(site / "other.mkv", [ground(64, 48)], codec="ffv1")
    media.write_video(site / "good.mp4", [ground(64, 48)])
    done = run(*arguments.split(), *at, "--json", cwd=site, status=1)
    (line,) = done.stderr.splitlines()
    assert line.startswith("Error: ")
    assert words in line


def test_help_imports_nothing_heavy():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "pylonsight", "--help"],
        capture_output=True,
        text=True,
        check=True,
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert not imported & {"torch", "numpy", "cv2", "openvino", "sqlalchemy", "av"}
    assert all(name in done.stdout for name in ("serve", "stream", "towers", "flights", "models"))
