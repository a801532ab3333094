import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from pylonsight_server.errors import BusyError, TakenOverError
from pylonsight_server.events import Box, Event, Moment, TowerIdentified
from pylonsight_server.geo import Position
from pylonsight_server.store import backups, leases
from pylonsight_server.store.database import FILE_NAME, open_database, open_file
from pylonsight_server.store.flights import FlightStore, Step
from pylonsight_server.store.records import Record, Segment
from pylonsight_server.store.schema import metadata
from tests.support import line
from tests.support.programs import on_both_databases
from tests.support.servers import painted_server, run


@pytest.fixture
def database(tmp_path, database_url):
    opened = open_database(tmp_path / "odd ?#% name", database_url)
    yield opened
    opened.dispose()


@on_both_databases
def test_the_migrations_build_the_schema(database):
    with database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def stored_by_release(folder, revision):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript((Path(__file__).parent / f"revision_{revision}.sql").read_text())


@pytest.mark.parametrize("revision", [1, 2, 3])
def test_a_database_of_each_release_opens_whole(tmp_path, revision):
    stored_by_release(tmp_path, revision)
    with painted_server(tmp_path, settings={}) as server:
        (listed,) = server.api("ReviewService/ListDefects", tower_id="007")["defects"]
        assert next(server.client.watch("f")).sequence == 1
        (tower,) = server.client.towers()
        named, found, passed = server.client.events("f")
        history = server.client.tower("007")
        server.services.engine()
        (near,) = server.services.gallery.near(
            Position(tower.position.latitude, tower.position.longitude), 10
        )
        assert server.services.gallery.similarities(np.ones(128, np.float32), [near]) == {"007": 1}
    assert [past.pass_id for past in history.passes] == [passed.tower_passed.pass_id]
    assert [past.first_defect_id for past in history.defects] == [found.defect_found.defect_id]
    assert (tower.tower_id, tower.templates) == ("007", 1)
    assert named.tower_identified.tower_id == passed.tower_passed.tower_id == "007"
    assert found.defect_found.evidence.jpeg.startswith(b"\xff\xd8")
    assert not found.HasField("decided_pts_seconds")
    assert listed["defect_id"] == found.defect_found.defect_id
    assert listed["verdict"] == ("confirmed" if revision >= 3 else "")


def contents(database):
    with database.connect() as connection:
        return {
            table.name: connection.execute(table.select().order_by(*table.primary_key)).all()
            for table in metadata.sorted_tables
            if table.name not in ("leases", "pulses")
        }


@on_both_databases
def test_a_backup_restores_whole_into_either_database(tmp_path, database_url):
    stored_by_release(tmp_path, 3)
    before, there = (
        contents(open_database(tmp_path)),
        ("--data", tmp_path / "b", "--database", database_url),
    )
    run("backup", tmp_path / "first", "--data", tmp_path)
    run("restore", tmp_path / "first", *there)
    assert "data here already" in run("restore", tmp_path / "first", *there, status=1).stderr
    run("backup", tmp_path / "second", *there)
    assert contents(open_file(tmp_path / "second")) == before
    with painted_server(tmp_path / "b", database=database_url) as server:
        assert server.client.enroll("new", line.photo(tmp_path / "a.jpg")).added


def test_what_is_not_a_backup_is_refused_and_none_is_overwritten(tmp_path, database):
    (notes := tmp_path / "notes").write_text("hello")
    with closing(sqlite3.connect(other := tmp_path / "other")) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    for path in (notes, other):
        with pytest.raises(ValueError, match="Pylonsight"):
            backups.restore(path, lambda: open_database(tmp_path / "new"))
    assert not (tmp_path / "new").exists()
    with pytest.raises(ValueError, match="exists already"):
        backups.back_up(database, notes)


def test_a_database_from_a_newer_release_is_left_alone(tmp_path):
    open_database(tmp_path).dispose()
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as connection:
        connection.execute("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(ValueError, match="newer release"):
        open_database(tmp_path)


def test_a_file_that_is_not_a_database_is_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("notes " * 100)
    with pytest.raises(ValueError, match="not a database"):
        open_database(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "notes " * 100


@on_both_databases
def test_a_flight_has_one_writer_over_all_nodes(database, monkeypatch):
    monkeypatch.setattr(leases, "_DEAD_AFTER_SECONDS", 0.4)
    store, nodes, segment = FlightStore(database), leases.Leases(database), Segment("f", "s")
    named = Event(Moment(), TowerIdentified("pass", "", 0, Box(0, 0, 1, 1), [], []))
    step = Step([Record.of(segment, named)])
    first, same_station, stranger = (leases.Lease("f", key) for key in ("a", "a", "b"))
    nodes.take(first)
    store.append(first, segment, "", step)

    nodes.take(same_station)
    with pytest.raises(TakenOverError):
        store.append(first, segment, "", step)
    nodes.release(first)
    with ThreadPoolExecutor(1) as thread:
        taking = thread.submit(nodes.take, stranger)
        while wait([taking], 0.02).not_done:
            nodes.beat(same_station)
    with pytest.raises(BusyError):
        taking.result()

    nodes.take(stranger)  # The holder has now fallen silent.
    store.append(stranger, segment, "", step)
    assert [(r.sequence, r.supersedes) for r in store.events("f", 0)] == [(1, 0), (2, 1)]
