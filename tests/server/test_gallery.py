import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylonsight import open_source
from pylonsight_models.bundle import SHIPPED
from pylonsight_server.gallery.index import Gallery, cell_of
from pylonsight_server.gallery.shard import EXACT_UP_TO, Shard
from pylonsight_server.geo import Estimate, Pose, Position
from pylonsight_server.metrics import Metrics
from pylonsight_server.store.database import open_database
from pylonsight_server.store.towers import Entry, Template, TowerStore, View
from tests.support.media import write_photo
from tests.support.painted import ground, paint_tower
from tests.support.servers import details, painted_server

HERE = Position(50, 7)


def unit_vectors(count, seed=0):
    vectors = np.random.default_rng(seed).normal(size=(count, 16)).astype(np.float32)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def entries(vectors, start=0, latitude=50):
    return [Entry(i, f"T{i}", latitude, 7, None, vector) for i, vector in enumerate(vectors, start)]


def linked(shard):
    while shard.link_some():
        pass
    return shard


def enrol(store, tower_id, position, vector):
    view = View(
        position and Pose(position.latitude, position.longitude), [0, 0, 100, 100], 100, 100
    )
    return store.add(
        Template(tower_id, "hash", view, position and cell_of(position), b""), "m", vector
    )


def open_gallery(folder):
    store = TowerStore(open_database(folder))
    return store, Gallery(store, "m", 16, Metrics())


@pytest.mark.parametrize("count", [0, 1, 3])
def test_a_shard_with_fewer_than_k_returns_what_exists(count):
    shard = Shard(16)
    shard.add(entries(unit_vectors(count)))
    for near in (None, (HERE, 100)):
        assert len(shard.search(unit_vectors(1)[0], 10, near)) == count


def test_a_graph_with_fewer_than_k_returns_what_exists():
    shard, vectors = Shard(16), unit_vectors(EXACT_UP_TO + 103)
    shard.add(entries(vectors[:-3], latitude=51) + entries(vectors[-3:], 5000))
    linked(shard)
    assert len(shard.search(vectors[0], 5000)) == len(vectors)
    assert shard.search(vectors[0], 10, (HERE, 100)).keys() == {"T5000", "T5001", "T5002"}
    assert "T5000" not in shard.search(vectors[-3], 10, (Position(51, 7), 100))


def test_the_graph_agrees_with_an_exact_scan():
    shard, vectors = Shard(16), unit_vectors(4000)
    shard.add(entries(vectors))
    linked(shard)
    for query in unit_vectors(100, seed=1):
        found = shard.search(query, 5)
        assert max(found, key=found.get) == f"T{(vectors @ query).argmax()}"
    with pytest.raises(ValueError, match="shape"):
        shard.search(np.ones(8, np.float32), 5)


def test_searches_are_right_while_the_graph_grows():
    shard, vectors = Shard(16), unit_vectors(3000)
    shard.add(entries(vectors[:1]))

    def grow():
        for start in range(1, len(vectors), 50):
            shard.add(entries(vectors[start : start + 50], start))
            shard.link_some()

    with ThreadPoolExecutor(1) as thread:
        growing, rng = thread.submit(grow), np.random.default_rng(0)
        while True:
            row = rng.integers(len(shard))
            assert shard.search(vectors[row], 3)[f"T{row}"] == pytest.approx(1)
            if growing.done():
                break
        growing.result()


def test_one_thread_enrols_while_others_query(tmp_path):
    (store, gallery), vectors, enrolled = open_gallery(tmp_path), unit_vectors(120), []
    done = threading.Event()

    def query(sighting):
        while not done.is_set() or not enrolled:
            for row in enrolled[-1:]:
                matches = gallery.search(vectors[row], sighting)
                assert max(matches, key=lambda match: match.similarity).tower_id == f"T{row}"
            done.wait(0.001)

    with ThreadPoolExecutor(2) as threads:
        queries = [
            threads.submit(query, sighting) for sighting in (None, Estimate(HERE, np.eye(2)))
        ]
        for row, vector in enumerate(vectors):
            enrol(store, f"T{row}", HERE, vector)
            enrolled.append(row)
        done.set()
        for finished in queries:
            finished.result()
    assert len(gallery.search(vectors[0], Estimate(HERE, np.eye(2)))) == 120


@settings(max_examples=20)
@given(st.floats(-85, 85), st.sampled_from([-179.999, 0, 10.536, 110, 179.999]), st.integers(0, 99))
def test_a_search_finds_exactly_the_towers_in_range(tmp_path_factory, latitude, longitude, seed):
    store, gallery = open_gallery(tmp_path_factory.mktemp("gallery"))
    centre, vector = Position(latitude, longitude), unit_vectors(1)[0]
    offsets = np.random.default_rng(seed).uniform(-2200, 2200, (10, 2))
    for row, offset in enumerate(offsets):
        enrol(store, f"T{row}", centre.moved(offset), vector)
    enrol(store, "nowhere", None, vector)
    found = {match.tower_id for match in gallery.search(vector, Estimate(centre, np.eye(2) * 1e6))}
    assert found == {"nowhere"} | {
        f"T{row}" for row, o in enumerate(offsets) if np.hypot(*o) <= 2000
    }


def test_the_same_photo_is_enrolled_once(tmp_path):
    store, _ = open_gallery(tmp_path)
    assert [enrol(store, "A", HERE, unit_vectors(1)[0]) for _ in range(2)] == [True, False]
    assert store.named(["A"])["A"].templates == 1


def test_a_new_embedder_embeds_the_stored_crops_again(tmp_path):
    image = ground(640, 360)
    paint_tower(image, 200, 10, 100, 340, look=2)
    photo = write_photo(tmp_path / "a.jpg", image)
    with painted_server(tmp_path / "data") as server:
        server.client.enroll("A", photo)
    other = shutil.copytree(SHIPPED / "embedder", tmp_path / "models" / "embedder")
    (other / "weights.safetensors").write_bytes(b"another network")
    with painted_server(tmp_path / "data", models=other.parent) as server:
        (tower,) = details(server.client.patrol(open_source(photo)), "tower_identified")
    assert tower.tower_id == "A"
