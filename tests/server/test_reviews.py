"""Deciding on defects, and what follows: reports, datasets, webhooks and retention."""

import csv
import http.server
import json
import re
import subprocess
import threading
import time

import pytest
from standardwebhooks import Webhook

from pylonsight import ServerError, Tower, open_source
from pylonsight_models.datasets import read_folders
from tests.support import line
from tests.support.media import small_clip
from tests.support.programs import find, on_both_databases, wait_for
from tests.support.servers import Items, details, fetch, painted_server, run

ODD = ["<script>alert(1)</script>", "=1+1", "../x"]


def fly(server, folder, flight_id="f", damage_at=(40, 150), **options):
    source = open_source(line.photo(folder / "a.jpg", damage_at))
    events = server.client.patrol(source, flight_id=flight_id, **options)
    return sorted(details(events, "defect_found"), key=lambda defect: defect.box.x)


def decide(server, defect, status=200, **changes):
    request = {"defect_id": defect.defect_id, "reviewer": "desk 1"} | changes
    return server.api("ReviewService/Decide", status, **request)


def listed(server, **only):
    return [d["defect_id"] for d in server.api("ReviewService/ListDefects", **only)["defects"]]


@on_both_databases
def test_decisions_are_kept_with_who_made_them_and_bad_ones_change_nothing(server, tmp_path):
    server.client.import_towers(line.register())
    first, second = fly(server, tmp_path)
    decide(server, first, verdict="confirmed", severity="critical", phase="L2")
    for bad in ({"verdict": "maybe"}, {"severity": ""}, {"note": "a\0"}, {"reviewer": ""}):
        decide(server, first, 400, **{"phase": "L3"} | bad)
    decide(server, first, 404, phase="L3", tower_id="nowhere")
    now = decide(server, first, reviewer="desk 2", verdict="repaired", phase="L2", note="new disc")

    assert [(d["reviewer"], d["changes"]) for d in now["decisions"]] == [
        ("desk 1", {"verdict": "confirmed", "severity": "critical", "phase": "L2"}),
        ("desk 2", {"verdict": "repaired", "note": "new disc"}),
    ]
    assert listed(server, verdict="") == [second.defect_id]
    page = server.api("ReviewService/ListDefects", most=1)
    rest = listed(server, cursor=page["next_cursor"])
    assert [page["defects"][0]["defect_id"], *rest] == listed(server)


@on_both_databases
def test_a_corrected_name_moves_the_pass_and_follows_a_rename(server, tmp_path):
    server.client.import_towers(line.register())
    first, _ = fly(server, tmp_path)
    decide(server, first, tower_id="T1")
    server.client.rename_tower("T1", "Ärger_1%")
    assert (
        len(listed(server, tower_id="Ärger_1%"))
        == len(server.client.tower("Ärger_1%").defects)
        == 2
    )
    assert not server.client.tower("T0").passes
    for search, found in (("t2", ["T2"]), ("_1%", ["Ärger_1%"]), ("Är", ["Ärger_1%"]), ("T_", [])):
        towers = server.api("GalleryService/ListTowers", search=search)
        assert [tower["tower_id"] for tower in towers] == found


def test_a_rejected_alarm_that_returns_is_shown_as_seen_before(server, tmp_path):
    server.client.import_towers(line.register())
    (alarm,) = fly(server, tmp_path, "monday", [40])
    decide(server, alarm, verdict="rejected")
    (again,) = fly(server, tmp_path, "friday", [40])
    (shown,) = server.api("ReviewService/ListDefects", verdict="")["defects"]
    assert (shown["defect_id"], shown["earlier_verdict"]) == (again.defect_id, "rejected")


@pytest.fixture
def odd_flight(server, tmp_path):
    towers = line.register(3)
    for tower, name in zip(towers, ODD, strict=True):
        tower.tower_id = name
    server.client.import_towers([*towers, Tower(tower_id="unplaced")])
    found = fly(server, tmp_path, "../f", planned_tower_ids=[*ODD, "unplaced"])
    decide(server, found[0], note="=cmd|<img src=x>", verdict="confirmed")
    decide(server, found[1], verdict="rejected")
    return lambda name: server.client.report("../f", tmp_path / name) or tmp_path / name


@on_both_databases
def test_reports_list_everything_and_text_stays_text(server, odd_flight):
    with odd_flight("r.CSV").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert sorted((row["status"], row["tower_id"], row["verdict"]) for row in rows) == [
        ("defect", ODD[0], "confirmed"),
        ("defect", ODD[0], "rejected"),
        ("inspected", ODD[0], ""),
        *(("missed", name, "") for name in ("'=1+1", "../x", "unplaced")),
    ]
    assert "'=cmd|<img src=x>" in [row["note"] for row in rows]
    page = odd_flight("r.html").read_text()
    assert not any(tag in page for tag in ("<script", "<img src=x", "http://", "https://"))
    assert page.count("data:image/jpeg") == 1
    for words in ("&lt;script&gt;", "corrosion", "nests", "conductors", "vegetation", "0.001369"):
        assert words in page
    url = f"http://{server.http}/api/FlightService/GetReport?flight_id=../f&format=kml"
    assert fetch(url)[1]["Content-Disposition"] == "attachment; filename*=UTF-8''flight-_f.kml"
    with pytest.raises(ServerError, match="html, csv, geojson, kml"):
        odd_flight("r.pdf")


def test_a_report_of_a_flight_that_inspected_nothing_still_says_what_is_looked_for(
    server, tmp_path
):
    list(server.client.patrol(Items(small_clip()), flight_id="f"))
    server.client.report("f", tmp_path / "r.html")
    assert "vegetation, flashover, pin missing." in (tmp_path / "r.html").read_text()


@pytest.mark.parametrize("name", ["r.geojson", "r.kml"])
def test_gdal_opens_a_report(odd_flight, name):
    command = [find("ogrinfo"), "-al", odd_flight(name)]
    told = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert len(re.findall(r"POINT \(0(\.0)? 0\.0013687\)", told)) == 3
    assert all(f"tower_id (String) = {odd}" in told for odd in ODD)


def test_reviewed_frames_are_a_dataset(server, tmp_path):
    arguments = ("flights", "dataset", tmp_path / "set", "--server", server.client.address)
    true, false, unjudged = fly(server, tmp_path, damage_at=(20, 100, 180))
    assert "confirmed or rejected yet" in run(*arguments, status=1).stderr
    decide(server, true, verdict="confirmed")
    decide(server, false, verdict="rejected")
    run(*arguments)

    (photo,) = read_folders([tmp_path / "set"])
    assert photo.labels.tolist() == ["disc_missing", "insulator"]
    assert photo.xyxy[0][:2] == pytest.approx((true.box.x, true.box.y), abs=0.1)
    assert photo.ignore[:, 0] == pytest.approx([unjudged.box.x], abs=0.1)
    assert photo.labelled == {"insulator", "disc_missing", "disc_broken"}


@on_both_databases
def test_old_evidence_goes_unless_its_defect_awaits_repair(tmp_path, database_url):
    with painted_server(tmp_path, database=database_url, settings={}) as server:
        kept, gone = fly(server, tmp_path)
        decide(server, kept, verdict="confirmed")
        assert not server.services.reviews.purge_pictures(time.time() - 60)
    with painted_server(
        tmp_path, database=database_url, settings={"keep_evidence_days": 1e-9}
    ) as server:
        url = f"http://{server.http}/api/ReviewService/GetEvidence?whole_frame=true&defect_id="
        wait_for(lambda: fetch(url + gone.defect_id)[0] == 404)
        assert fetch(url + kept.defect_id)[2].startswith(b"\xff\xd8")
        stored = details(server.client.events("f"), "defect_found")
        assert {d.defect_id for d in stored if d.evidence.jpeg} == {kept.defect_id}
        server.client.report("f", tmp_path / "r.html")
    assert "no longer kept" in (tmp_path / "r.html").read_text()


@on_both_databases
def test_webhooks_are_signed_and_retried_in_order_over_a_restart(tmp_path, database_url):
    secret, tries, accepted, accepting = f"whsec_{'A' * 44}", [], [], threading.Event()

    class WorkOrders(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            Webhook(secret).verify(body, dict(self.headers))
            tries.append((self.path, self.headers["webhook-id"]))
            self.send_response(204 if (taken := accepting.is_set()) else 307)
            accepted.extend([json.loads(body)["sequence"]] * taken)
            self.send_header("Location", "/elsewhere")
            self.end_headers()

    with http.server.HTTPServer(("127.0.0.1", 0), WorkOrders) as receiver:
        threading.Thread(target=receiver.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{receiver.server_port}/orders"
        node = {
            "database": database_url,
            "settings": {"webhooks": (url,), "webhook_secret": secret},
        }
        with painted_server(tmp_path, **node) as server:
            fly(server, tmp_path)
            wait_for(lambda: server.metric("webhook_delay_seconds"))
        accepting.set()
        with painted_server(tmp_path, **node) as a, painted_server(tmp_path, **node) as b:
            fly(b, tmp_path, "g")
            found = [e for f in "fg" for e in a.client.events(f) if e.HasField("defect_found")]
            wait_for(lambda: len(accepted) >= 4)
        receiver.shutdown()
    assert accepted == [event.sequence for event in found]
    assert tries[0] == tries[1]
    assert {path for path, _ in tries} == {"/orders"}
