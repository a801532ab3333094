"""Synthetic patrols through the commands, with the shipped weights and default settings."""

from google.protobuf.json_format import ParseDict

from pylonsight import PatrolEvent, scoring
from pylonsight.cli.demo import SAMPLE
from tests.support.servers import json_lines, run


def test_the_demo_names_its_towers_and_reports_each_defect_once():
    events = [ParseDict(line, PatrolEvent()) for line in json_lines("demo")]
    score = scoring.score(events, scoring.read_truth(SAMPLE / "truth.csv"))
    assert score.towers["right"] >= 4
    assert score.defects["found"] >= 3
    assert score.towers["wrong"] == score.towers["corrected"] == 0
    assert score.defects["repeated"] == score.defects["misplaced"] == 0
    assert (SAMPLE / "flight.mp4").stat().st_size <= 10**7


def test_a_rendered_patrol_is_named_from_its_register(opengl, shipped_server, tmp_path):
    patrol, on = tmp_path / "patrol", ("--server", shipped_server.listen)
    scene = ("--seed", 11, "--towers", 2, "--span", 200, "--parallel", 0, "--drop-outs", 0)
    run(
        "models",
        "synthesize",
        patrol,
        *scene,
        "--aircraft",
        "helicopter",
        "--size",
        "640x360",
        "--fps",
        6,
    )
    run("towers", "import", patrol / "register.csv", *on)
    summary = run(
        "stream", patrol / "flight.mp4", "--flight", "rendered", "--line", "A", *on
    ).stdout
    (score,) = json_lines("flights", "score", "rendered", patrol / "truth.csv", *on)
    assert {o["said"] for o in score["outcomes"] if o["result"] == "right"} >= {"A-001", "A-002"}
    assert score["towers"]["wrong"] == 0
    assert "2 of 3 towers passed; MISSED, or seen only from afar: A-003" in summary
