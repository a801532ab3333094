import numpy as np
import pytest

from pylonsight_server.events import Box, Evidence, Moment
from pylonsight_server.pipeline.defects import Confirmer, Sighting
from pylonsight_server.pipeline.passes import Pass
from pylonsight_server.pipeline.tracking import Track

DISC = np.array([100.0, 100, 140, 140])
STRING = np.array([[0, 50, 500, 200]])


def tower(announced=True):
    return Pass(Moment(), Moment(), Track(DISC, 0), announced=announced)


def look(confirmer, owner, score, looked=STRING, kind="disc_missing"):
    evidence = Evidence(str(score).encode(), Box.of(DISC))
    sightings = [Sighting(kind, score, DISC, Moment(), None, evidence)] if score else []
    confirmer.observe(
        sightings, np.tile(DISC, (len(sightings), 1)), [owner] * len(sightings), looked, 0
    )
    return [owner.defects[-1].found for owner in confirmer.release()]


@pytest.fixture
def confirmer():
    kinds = ("disc_missing", "disc_broken")
    return Confirmer(dict.fromkeys(kinds, 0.4), dict.fromkeys(kinds, "major"))


@pytest.mark.parametrize(
    ("scores", "events"),
    [((0.5, 0.5, 0.9, 0.9), [0, 1, 0, 0]), ((0.5, 0, 0, 0), [0] * 4), ((0.3, 0.3, 0.9), [0, 0, 1])],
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
    assert not any(look(confirmer, owner, score) for score in (0.5, 0.5, 0, 0, 0))
    owner.announced = True
    assert len(confirmer.release()) == 1


def test_a_look_that_cuts_the_disc_off_does_not_count_against_it(confirmer):
    owner, part = tower(), np.array([[110, 50, 500, 200]])
    look(confirmer, owner, 0.5)
    assert [len(look(confirmer, owner, 0, part)) for _ in range(3)] == [0, 0, 1]
