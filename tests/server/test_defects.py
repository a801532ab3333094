import numpy as np
import pytest

from pylonsight_server.events import Box, Evidence, Moment, Spot
from pylonsight_server.pipeline.defects import Confirmer
from pylonsight_server.pipeline.motion import Motion
from pylonsight_server.pipeline.passes import Pass
from pylonsight_server.pipeline.sites import Sighting
from pylonsight_server.pipeline.tracking import Track

DISC = np.array([100.0, 100, 140, 140])
STRING = np.array([[0, 50, 500, 200]])


def tower(announced=True):
    return Pass(Moment(), Moment(), Track(DISC, 0), announced=announced)


def look(confirmer, owner, score, looked=STRING, kind="disc_missing", at=DISC, **more):
    evidence = Evidence(str(score).encode(), Box.of(DISC))
    sightings = [Sighting(kind, score, at, Moment(), None, evidence, **more)] if score else []
    confirmer.observe(
        sightings, np.tile(at, (len(sightings), 1)), [owner] * len(sightings), looked, 0
    )
    return [owner.defects[-1].found for owner in confirmer.release()]


@pytest.fixture
def confirmer():
    kinds = ("disc_missing", "disc_broken")
    return Confirmer(dict.fromkeys(kinds, 0.4), dict.fromkeys(kinds, "major"))


@pytest.mark.parametrize(
    ("scores", "events"),
    [((0.6, 0.6, 0.9, 0.9), [0, 1, 0, 0]), ((0.5, 0, 0, 0), [0] * 4), ((0.3, 0.3, 0.9), [0, 0, 1])],
)
def test_the_mean_of_two_or_three_looks_decides(confirmer, scores, events):
    owner = tower()
    assert [len(look(confirmer, owner, score)) for score in scores] == events


def test_the_best_look_gives_the_kind_and_the_evidence(confirmer):
    owner = tower()
    look(confirmer, owner, 0.9, kind="disc_broken")
    (defect,) = look(confirmer, owner, 0.5)
    assert (defect.kind, defect.confidence, defect.evidence.jpeg) == ("disc_broken", 0.7, b"0.9")


def test_a_confirmed_defect_that_waits_for_its_tower_s_name_is_not_lost(confirmer):
    owner = tower(announced=False)
    assert not any(look(confirmer, owner, score) for score in (0.6, 0.6, 0, 0, 0))
    owner.announced = True
    assert len(confirmer.release()) == 1


def test_a_look_that_cuts_the_disc_off_does_not_count_against_it(confirmer):
    owner, part = tower(), np.array([[110, 50, 500, 200]])
    look(confirmer, owner, 0.8)
    assert [len(look(confirmer, owner, 0, part)) for _ in range(3)] == [0, 0, 1]


@pytest.mark.parametrize(("score", "at"), [(0.6, DISC), (0.9, np.array([100.0, 100, 112, 112]))])
def test_one_weak_or_tiny_glimpse_is_enough_in_a_photo_but_not_in_video(score, at):
    for still in (True, False):
        confirmer, owner = (
            Confirmer({"disc_missing": 0.4}, {"disc_missing": "major"}, still),
            tower(),
        )
        look(confirmer, owner, score, at=at)
        assert len(confirmer.release(owner)) == still


@pytest.mark.parametrize(
    ("along", "share", "events"), [(0.32, 0.8, 0), (0.6, 0.8, 1), (0.3, 0.6, 1)]
)
def test_a_disc_is_known_by_its_place_when_the_picture_has_lost_it(confirmer, along, share, events):
    owner, nothing = tower(), np.zeros((0, 4))

    def twice(at, along, share):
        facts = {"at": at, "along": (0, along), "spot": Spot(90, False, 1, False, share)}
        return sum(len(look(confirmer, owner, 0.9, nothing, **facts)) for _ in range(2))

    assert [twice(DISC, 0.3, 0.8), twice(DISC + 900, along, share)] == [1, events]


def test_the_same_disc_of_an_arm_s_other_string_is_another_defect(confirmer):
    owner, strings = tower(), np.vstack([STRING, STRING + 900])
    facts = {"along": (0, 0.3), "spot": Spot(90, False, 1, False, 0.8)}
    for at, string in [(DISC, STRING)] * 2 + [(DISC + 900, STRING + 900)] * 2:
        seen = Sighting("disc_missing", 0.9, at, Moment(), None, Evidence(b"", Box.of(at)), **facts)
        confirmer.observe([seen], at[None], [owner], string, 0, strings)
        confirmer.release()
    assert len(owner.defects) == 2


@pytest.mark.parametrize(
    ("slip", "along", "defects"), [(150, 0.32, 1), (150, 0.6, 2), (600, 0.3, 2)]
)
def test_a_disc_stays_one_defect_while_the_camera_circles_its_string(
    confirmer, slip, along, defects
):
    owner = tower()
    for at, share in [(DISC, 0.3)] * 2 + [(DISC + slip, along)] * 2:
        look(confirmer, owner, 0.9, at=at, along=(0, share), string_px=500)
    assert len(owner.defects) == defects


@pytest.mark.parametrize(
    ("score", "at_edge", "defects"), [(0.73, False, 1), (0.73, True, 0), (0.8, True, 1)]
)
def test_one_glimpse_at_the_frame_s_edge_must_be_surer(confirmer, score, at_edge, defects):
    owner = tower()
    look(confirmer, owner, score, at_edge=at_edge)
    confirmer.release(owner)
    assert len(owner.defects) == defects


@pytest.mark.parametrize(
    ("shift_px", "later_seconds", "defects"), [(4, 0.5, 1), (30, 0.5, 2), (4, 1.5, 2)]
)
def test_a_disc_that_the_camera_holds_still_is_one_whatever_its_string_s_box(
    confirmer, shift_px, later_seconds, defects
):
    owner, evidence = tower(), Evidence(b"", Box.of(DISC))
    for seconds, at, along in ((0, DISC, 0.3), (later_seconds, DISC + shift_px, 0.6)):
        seen = Sighting("disc_missing", 0.9, at, Moment(seconds), None, evidence, (0, along), 500)
        confirmer.carry(Motion(np.array([[1, 0, 200], [0, 1, 0]])))
        confirmer.observe([seen], at[None], [owner], at[None], seconds)
    confirmer.release(owner)
    assert len(owner.defects) == defects
