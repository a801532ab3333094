"""The console in a real browser."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect, sync_playwright

from pylonsight import open_source
from tests.support import line
from tests.support.links import Aircraft
from tests.support.programs import find
from tests.support.servers import command, fetch, painted_server

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find("chromium"))


@pytest.fixture
def page(browser):
    page, faults = browser.new_page(viewport={"width": 1366, "height": 768}), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on(
        "request", lambda r: r.url.startswith(("http://127.0.0.1:", "data:")) or faults.append(r)
    )
    yield page
    page.close()
    assert not faults


def fly(server, folder, **options):
    source = open_source(line.photo(folder / "a.jpg", (40, 150)))
    list(server.client.patrol(source, **{"flight_id": "f"} | options))


def test_watching_the_demo_reviewing_a_defect_and_downloading_a_report(page):
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        command("demo", "--console"), env=os.environ | {"BROWSER": "true"}, **pipes
    ) as demo:
        try:
            page.goto(next(text for text in demo.stderr if "console is at" in text).split()[-1])
            expect(page.locator(".picture .box.tower span").first).to_contain_text("A-00")
            expect(page.locator(".legend")).to_contain_text("Defective", timeout=120_000)
            page.locator(".feed .card").last.click()
            expect(page.locator(".pictures image")).to_have_count(2)
            page.locator("#reviewer").fill("desk 1")
            page.locator("#note").fill("third disc")
            page.keyboard.press("Enter")
            expect(page.locator(".history")).to_contain_text("desk 1")
            page.locator(".detail").get_by_role("link", name="demo").click()
            with page.expect_download() as download:
                page.get_by_role("link", name="Report").click()
            assert download.value.suggested_filename == "flight-demo.html"
            assert "third disc" in download.value.path().read_text()
        finally:
            demo.terminate()


def test_a_flight_on_another_node_is_shown_and_no_one_watching_costs_nothing(
    page, server, tmp_path
):
    server.client.import_towers(line.register())
    with painted_server(tmp_path / "data") as other, ThreadPoolExecutor(1) as thread:
        flight = other.client.patrol(Aircraft(line.items(1, 20), {}, pace=1), flight_id="f")
        next(event for event in flight if event.HasField("defect_found"))
        thread.submit(list, flight)
        assert not server.api("FlightService/GetPreview", flight_id="f")["jpeg"]
        page.goto(f"http://{server.http}/")
        expect(page.locator(".picture .box.tower")).to_have_text("T0")
        expect(page.locator(".flight h2")).to_contain_text("GPS")
        flight.finish()
        expect(page.locator(".flight h2")).to_contain_text("Ended")


def test_reviewing_by_keyboard_alone_with_a_token(page, server, tmp_path):
    server.client.import_towers(line.register())
    fly(server, tmp_path)
    token = server.api("TokenService/CreateToken", name="desk 2", role="admin")["secret"]
    page.goto(f"http://{server.http}/#/review")
    for secret in ("wrong", token):
        expect(page.locator("[role=alert]")).to_have_text(
            "The token is unknown, or has been revoked." if secret == token else ""
        )
        page.locator("#token").fill(secret)
        page.keyboard.press("Enter")
    expect(page.locator(".queue .card")).to_have_count(2)
    for keys, shown in (("1", "critical"), ("pL3\n", "L3"), ("tT9\n", None), ("tT1\n", "T1")):
        page.keyboard.type(keys)
        where = page.locator(".history" if shown else ".problem")
        expect(where).to_contain_text(shown or "no tower 'T9'")
    cards = page.locator(".queue .card")
    expect(cards).to_contain_text(["Tower T1"] * 2)
    for key, current in (("r", cards.last), ("u", cards.first), ("c", cards.last)):
        page.keyboard.press(key)
        expect(current).to_have_attribute("aria-current", "true")
        expect(cards.filter(has_text="repaired")).to_have_count(int(key == "r"))
    page.keyboard.press("x")
    expect(page.locator(".queue .card").last).to_contain_text("rejected")

    first, second = server.services.reviews.page()
    assert (first.verdict, first.severity, first.phase) == ("confirmed", "critical", "L3")
    assert (second.verdict, second.tower_id) == ("rejected", "T1")
    assert {d.reviewer for d in server.services.reviews.decisions(first.defect_id)} == {"desk 2"}
    page.get_by_role("button", name="Sign out").click()
    expect(page.locator("#token")).to_be_visible()


def test_text_stays_text_on_every_page(page, server, tmp_path):
    odd, (tower,) = (
        '../"><img src=x onerror=alert(1)><script>alert(1)</script>#?&',
        line.register(1),
    )
    tower.tower_id = tower.line = odd
    server.client.import_towers([tower])
    fly(server, tmp_path, flight_id=odd)
    server.services.reviews.decide(server.services.reviews.page()[0].defect_id, odd, {"note": odd})
    page.goto(f"http://{server.http}/")
    for tab, heading in (
        ("Live", "Flight"),
        ("Review", None),
        ("Towers", "Tower"),
        ("Flights", "Flight"),
    ):
        page.locator("nav").get_by_role("link", name=tab).click()
        expect(page.locator(f"main[data-page={tab.lower()}]")).to_contain_text(odd)
        if heading:
            page.get_by_role("link", name=odd, exact=True).first.click()
            expect(page.locator("h2").first).to_have_text(f"{heading} {odd}")
        assert not page.locator("main script, main img[src=x]").count()


def test_empty_pages_and_an_absent_server_say_so(page, tmp_path):
    with painted_server(tmp_path, settings={}) as server:
        for where, words in (
            ("review", "Nothing to review"),
            ("towers", "No towers yet"),
            ("flights", "No flights yet"),
            ("tower?id=x", "There is no tower 'x'"),
            ("live", "No flight is in progress"),
        ):
            page.goto(f"http://{server.http}/#/{where}")
            expect(page.locator("main")).to_contain_text(words)
    expect(page.locator("#outage")).to_contain_text("may be out of date")


def test_another_site_in_the_same_browser_can_neither_read_nor_change(page, server, tmp_path):
    server.client.import_towers(line.register(1))
    fly(server, tmp_path)
    defect_id, api = server.services.reviews.page()[0].defect_id, f"http://{server.http}/api"
    with painted_server(tmp_path / "site", settings={}) as site:
        page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body="<p>"))
        page.goto(f"http://{site.http}/blank")
        with page.expect_request(f"{api}/GalleryService/RemoveTowers"):
            got = page.evaluate(
                """async ([api, id]) => {
                  const post = { method: "POST", mode: "no-cors", body: '{"tower_ids": ["T0"]}' };
                  await fetch(`${api}/GalleryService/RemoveTowers`, post).catch(() => {});
                  const image = new Image();
                  image.src = `${api}/ReviewService/GetEvidence?defect_id=${id}`;
                  const read = fetch(`${api}/FlightService/ListFlights`, { method: "POST" });
                  return (await Promise.allSettled([image.decode(), read])).map((r) => r.status);
                }""",
                [api, defect_id],
            )
    assert got == ["rejected", "rejected"]
    assert [tower.tower_id for tower in server.client.towers()] == ["T0"]
    assert "frame-ancestors 'none'" in fetch(f"http://{server.http}/")[1]["Content-Security-Policy"]
