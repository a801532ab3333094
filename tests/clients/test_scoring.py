"""Events against ground truth, and truth files as people save them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylonsight import scoring
from pylonsight.errors import SourceError
from pylonsight_proto.v1.events_pb2 import PatrolEvent
from tests.support import media
from tests.support.painted import ground, paint_string, paint_tower
from tests.support.servers import json_lines, run

CLEAN = """tower_id,kind,time,end
007,tower,0,20
007,disc_missing,12.5,
008,tower,40,60
008,disc_broken,50,
009,tower,80,100
"""


def tower(seconds, name, **more):
    return {"pts_seconds": seconds, "tower_identified": {"tower_id": name}, **more}


def defect(seconds, name, kind="disc_missing", box=None, **more):
    found = {"defect_id": str(seconds), "pass_id": name, "tower_id": name, "kind": kind, "box": box}
    return {"pts_seconds": seconds, "defect_found": found, **more}


EVENTS = [
    tower(1, "007", decided_pts_seconds=1.5),
    defect(13, "007", "disc_broken"),
    defect(14, "007"),
    tower(41, "009"),
    defect(90, "009"),
    tower(91, ""),
]


def scored(path, events=EVENTS):
    numbered = [PatrolEvent(sequence=n, **event) for n, event in enumerate(events, 1)]
    return scoring.score(numbered, scoring.read_truth(path))


def totals(result):
    return [{k: n for k, n in counts.items() if n} for counts in (result.towers, result.defects)]


@pytest.fixture
def truth(tmp_path):
    (path := tmp_path / "truth.csv").write_text(CLEAN)
    return path


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.replace(",", ";").replace("12.5", "12,5").replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        f"Prüfung März,,,\n,,,\n{CLEAN},,,\n\n".encode("cp1252"),
        CLEAN.upper().replace("_", " ").replace(",", " , ").encode(),
        CLEAN.replace("12.5", "0:12.5").replace("80,100", "1:20,0:01:40").encode(),
    ],
)
def test_every_outcome_from_a_file_however_it_was_saved(data, truth):
    truth.write_bytes(data)
    result = scored(truth)
    assert totals(result) == [
        {"right": 1, "wrong": 1, "missed": 2},
        {"found": 1, "missed": 1, "repeated": 1, "false": 1},
    ]
    assert [o.delay_seconds for o in result.outcomes if o.result == "right"] == [1.5]


def test_a_corrected_name_is_told_apart_from_one_that_stood(truth):
    result = scored(truth, [tower(41, "009"), tower(43, "008", supersedes=1)])
    assert totals(result)[0] == {"right": 1, "corrected": 1, "missed": 2}


def test_a_defect_on_the_wrong_tower_is_found_but_misplaced(truth):
    assert totals(scored(truth, [defect(50, "009")]))[1] == {
        "found": 1,
        "misplaced": 1,
        "missed": 1,
    }


def test_boxes_tell_neighbouring_discs_apart_and_a_speck_cannot_be_missed(truth):
    rows = [
        f"{name},disc_missing,{seconds},{x},0,{side},{side}"
        for seconds in (1, 1.2)
        for name, x, side in (("a", 0, 30), ("b", 40, 30), ("speck", 200, 10))
    ]
    truth.write_text("\n".join(["id,kind,seconds,x,y,width,height", *rows]))
    events = [defect(1.2, "", box={"x": 42, "y": 1, "width": 28, "height": 28})]
    assert {(o.result, o.truth) for o in scored(truth, events).outcomes} == {
        ("found", "b"),
        ("missed", "a"),
    }


@given(
    st.lists(
        st.tuples(st.integers(0, 110), st.sampled_from(["007", "008", "x"])),
        unique_by=lambda p: p[0],
    )
)
def test_every_event_and_every_defect_is_counted_once(tmp_path_factory, said):
    (path := tmp_path_factory.getbasetemp() / "truth.csv").write_text(CLEAN)
    counts = scored(path, [defect(*pair) for pair in said]).defects
    assert counts["found"] + counts["missed"] == 2
    assert counts["found"] + counts["repeated"] + counts["false"] == len(said)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no header"),
        ("tower_id,time\n", "lists no tower"),
        ("tower_id,time\n7,noon\n", "line 2: seconds is 'noon'"),
        ("tower_id,time,end\n7,9,3\n", "after the start"),
        ("tower_id,time\n7,1,5\n", "more cells"),
        ("tower,tower_id\n7,8\n", "two columns"),
        ("kind,x,y\ndisc_missing,1,2\n", "width is empty"),
    ],
)
def test_a_bad_file_names_its_fault(text, words, truth):
    truth.write_text(text)
    with pytest.raises(SourceError, match=words):
        scoring.read_truth(truth)


def test_the_command_scores_a_flight_of_photos(server, tmp_path, truth):
    at, image = ("--server", server.client.address), ground(640, 360)
    paint_tower(image, 200, 0, 100, 360)
    paint_string(image, 310, 100, 200, [80])
    photo = media.write_photo(tmp_path / "flight/DJI_1.JPG", image, 50, 7, 90)
    server.client.enroll("007", photo)
    run("stream", photo.parent, "--flight", "f", *at)
    assert "is photos" in run("flights", "score", "f", truth, *at, status=1).stderr
    truth.write_text("Photo,Tower,Defect\ndji_1,007,\ndji_1,007,Disc missing\ndji_2,008,\n")
    (result,) = json_lines("flights", "score", "f", truth, *at)
    assert [o["result"] for o in result["outcomes"]] == ["right", "found", "missed"]
    assert "1 right, 0 wrong, 1 missed" in run("flights", "score", "f", truth, *at).stdout
