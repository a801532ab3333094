import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylonsight import open_source
from pylonsight_models.bundle import SHIPPED
from pylonsight_server.gallery.index import Gallery
from pylonsight_server.gallery.shard import EXACT_UP_TO, Shard
from pylonsight_server.geo import Estimate, Pose, Position
from pylonsight_server.metrics import Metrics
from pylonsight_server.store.database import open_database
from pylonsight_server.store.register import Register
from pylonsight_server.store.templates import MOST_FROM_FLIGHTS, Template, TemplateStore, View
from pylonsight_server.store.towers import Looks, Tower, TowerStore
from tests.support.media import write_photo
from tests.support.painted import ground, paint_tower
from tests.support.programs import on_both_databases
from tests.support.servers import details, painted_server

HERE = Position(50, 7)


def unit_vectors(count, seed=0):
    vectors = np.random.default_rng(seed).normal(size=(count, 16)).astype(np.float32)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def filled(shard, vectors, start=0):
    looks = {f"T{i}": Looks([i], vector[None]) for i, vector in enumerate(vectors, start)}
    shard.update(looks, looks)
    return shard


def linked(shard):
    while shard.link_some():
        pass
    return shard


def template(vector, position=None, photo="hash"):
    pose = position and Pose(position.latitude, position.longitude)
    return Template(photo, View(pose, [0, 0, 100, 100], 100, 100), b"", vector)


def listed(name, position):
    return Tower(name, place=Estimate(position, np.eye(2)))


def opened(folder, url=""):
    database = open_database(folder, url)
    towers = TowerStore(database)
    return SimpleNamespace(
        towers=towers,
        templates=TemplateStore(database, "m"),
        register=Register(database),
        gallery=Gallery(towers, "m", 16, Metrics()),
    )


def search(gallery, vector, position):
    gallery.refresh()
    if position is None:
        return gallery.alike(vector, unplaced=False).similarities
    return gallery.similarities(vector, gallery.near(position, 2000))


@pytest.mark.parametrize("count", [0, 1, 3, EXACT_UP_TO + 103])
def test_a_shard_with_fewer_than_k_returns_what_exists(count):
    shard = linked(filled(Shard(16), unit_vectors(count)))
    assert len(shard.search(unit_vectors(1)[0], 5000)) == count


def test_the_graph_agrees_with_an_exact_scan_as_towers_come_and_go():
    vectors = unit_vectors(4500)
    shard = linked(filled(Shard(16), vectors[:4000]))
    shard.update([f"T{i}" for i in range(1000)], {})
    filled(shard, vectors[4000:], 4000)
    assert (len(shard), shard.towers) == (3500, 3500)
    for query in unit_vectors(100, seed=1):
        found = shard.search(query, 5)
        assert max(found, key=found.get) == f"T{1000 + (vectors[1000:] @ query).argmax()}"
    with pytest.raises(ValueError, match="shape"):
        shard.search(np.ones(8, np.float32), 5)


def test_searches_are_right_while_the_graph_grows():
    vectors = unit_vectors(3000)
    shard = filled(Shard(16), vectors[:1])

    def grow():
        for start in range(1, len(vectors), 50):
            filled(shard, vectors[start : start + 50], start).link_some()

    with ThreadPoolExecutor(1) as thread:
        growing, rng = thread.submit(grow), np.random.default_rng(0)
        while True:
            row = rng.integers(max(len(shard) - 1, 1))
            assert shard.search(vectors[row], 3)[f"T{row}"] == pytest.approx(1)
            if growing.done():
                break
        growing.result()


def test_a_slow_refresh_does_not_undo_a_later_one(tmp_path, monkeypatch):
    parts, (vector,) = opened(tmp_path), unit_vectors(1)
    assert not parts.gallery.has_templates(unplaced=False)
    stale = parts.towers.latest_change()
    parts.templates.enrol("T0", template(vector, HERE))
    parts.gallery.refresh()
    monkeypatch.setattr(parts.towers, "latest_change", lambda: stale)
    assert list(search(parts.gallery, vector, None)) == ["T0"]


@on_both_databases
def test_one_thread_enrols_while_others_query(tmp_path, database_url):
    parts, vectors, enrolled, done = (
        opened(tmp_path, database_url),
        unit_vectors(120),
        [],
        threading.Event(),
    )

    def query(position):
        while not done.is_set() or not enrolled:
            for row in enrolled[-1:]:
                found = search(parts.gallery, vectors[row], position)
                assert max(found, key=found.get) == f"T{row}"
            done.wait(0.001)

    with ThreadPoolExecutor(2) as threads:
        queries = [threads.submit(query, position) for position in (None, HERE)]
        for row, vector in enumerate(vectors):
            parts.templates.enrol(f"T{row}", template(vector, HERE))
            enrolled.append(row)
        done.set()
        for finished in queries:
            finished.result()
    assert len(search(parts.gallery, vectors[0], HERE)) == 120


@settings(max_examples=30)
@given(
    st.one_of(st.floats(-85, 85), st.sampled_from([-89.9, 78.2, 89.5, 64.7])),
    st.sampled_from([-179.999, 0, 10.536, 110, 179.999]),
    st.integers(0, 99),
)
def test_a_search_finds_exactly_the_towers_in_range(tmp_path_factory, latitude, longitude, seed):
    parts, rng = opened(tmp_path_factory.mktemp("gallery")), np.random.default_rng(seed)
    origin = Position(latitude, longitude)
    # Wide enough to cross several cells. The second import moves towers between cached ones.
    for count in (400, 150):
        offsets = rng.uniform(-6000, 6000, (count, 2))
        parts.register.take([listed(f"T{n}", origin.moved(o)) for n, o in enumerate(offsets)])
        parts.gallery.refresh()
        everything = parts.towers.page("")
        for centre in map(origin.moved, rng.uniform(-4000, 4000, (4, 2))):
            away = {t.tower_id: centre.distance_m(t.place.position) for t in everything}
            exact = sorted((name for name in away if away[name] <= 2000), key=away.get)
            assert [tower.tower_id for tower in parts.gallery.near(centre, 2000)] == exact


@on_both_databases
def test_another_process_sees_every_kind_of_change(tmp_path, database_url):
    ours, theirs, (a, b) = (
        opened(tmp_path, database_url),
        opened(tmp_path, database_url),
        unit_vectors(2),
    )

    def seen():
        near, anywhere = (search(ours.gallery, a, position) for position in (HERE, None))
        return {*near}, {*anywhere}, {*ours.gallery.alike(a, unplaced=True).towers}

    assert seen() == (set(),) * 3
    theirs.templates.enrol("A", template(a))
    theirs.templates.enrol("B", template(b, HERE))
    assert seen() == ({"B"}, {"A", "B"}, {"A"})
    theirs.register.take([listed("A", HERE)])
    theirs.register.rename("B", "C")
    assert seen() == ({"A", "C"}, {"A", "C"}, set())
    theirs.templates.enrol("A", template(a, photo="another"))
    theirs.register.merge("A", "C")
    assert (seen(), theirs.towers.one("C").templates) == (({"C"}, {"C"}, set()), 2)
    theirs.register.remove(["C"])
    assert seen() == (set(),) * 3


@on_both_databases
def test_the_same_photo_is_enrolled_once(tmp_path, database_url):
    parts, photo = opened(tmp_path, database_url), template(unit_vectors(1)[0], HERE)
    assert [parts.templates.enrol("A", photo) for _ in range(2)] == [True, False]
    assert parts.towers.one("A").templates == 1


@on_both_databases
def test_flights_templates_are_capped_and_move_no_tower(tmp_path, database_url):
    parts, far = opened(tmp_path, database_url), HERE.moved(np.array([60.0, 0]))
    parts.templates.enrol("A", template(unit_vectors(1)[0], HERE))
    for flight in range(5):
        views = [template(v, far, f"{flight}-{n}") for n, v in enumerate(unit_vectors(9, flight))]
        parts.templates.learn(f"f{flight}", {"A": views, "gone": views})
    (tower,) = parts.towers.page("")
    assert tower.templates == 1 + MOST_FROM_FLIGHTS
    assert parts.towers.templates_by_flight("A") == {"f2": 4, "f3": 4, "f4": 4}
    assert HERE.distance_m(tower.place.position) < 1


def test_a_new_embedder_embeds_the_stored_crops_again(tmp_path):
    image = ground(640, 360)
    paint_tower(image, 200, 10, 100, 340, look=2)
    paint_tower(image, 400, 10, 90, 300, look=4)
    photo = write_photo(tmp_path / "a.jpg", image)
    with painted_server(tmp_path / "data") as server:
        server.client.enroll("A", photo)
    other = shutil.copytree(SHIPPED / "embedder", tmp_path / "models" / "embedder")
    (other / "weights.safetensors").write_bytes(b"another network")
    with painted_server(tmp_path / "data", models=other.parent) as server:
        towers = details(server.client.patrol(open_source(photo)), "tower_identified")
    assert {round(tower.box.x, -2): tower.tower_id for tower in towers} == {200: "A", 400: ""}
