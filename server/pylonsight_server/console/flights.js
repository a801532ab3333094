// Past flights, and their reports.

import { call, every, file } from "./api.js";
import { cards } from "./defects.js";
import { chip, empty, facts, flightLink, h, paged, panel, row, table, towerLink, when } from "./dom.js";
import { FlightMap } from "./map.js";

const PAGE = 50;
const MOST_NAMED = 200;
const FORMATS = { html: "Report", csv: "CSV", geojson: "GeoJSON", kml: "KML" };
const liveChip = (flight) => flight.active && chip("In progress", "live");

export async function flights() {
  const body = h("tbody");
  const more = await paged(body, async () => {
    const page = await call("FlightService/ListFlights", { most: PAGE, skip: body.children.length });
    const cells = (f) => [[flightLink(f.flight_id), " ", liveChip(f)], when(f.opened_time), f.source_name, f.passes, f.defects];
    return [page.map(cells).map(row), page.length === PAGE];
  });
  const none = empty("No flights yet", "Send one with ", h("code", "pylonsight stream SOURCE"), ".");
  return panel("Flights", body.children.length ? [table(["Flight", "Received", "Source", "Passes", "Defects"], body), more] : none);
}

export async function flight({ id = "" }, signal) {
  const request = { flight_id: id };
  const [about, drawn, found] = await Promise.all([
    call("FlightService/GetFlight", request),
    call("FlightService/GetFlightMap", request),
    id && cards(request, "None was found. That says nothing of towers that were not inspected."),
  ]);
  const map = new FlightMap();
  map.show(drawn, about.active);
  if (about.active) every(3, signal, async () => map.show(await call("FlightService/GetFlightMap", request), true));
  function named(state, test = (tower) => tower.state === state) {
    const ids = drawn.towers.filter(test).map((tower) => tower.tower_id);
    const rest = ids.length > MOST_NAMED && `and ${ids.length - MOST_NAMED} more`;
    return ids.length > 0 && h(".names", ids.slice(0, MOST_NAMED).map(towerLink), rest);
  }
  const downloads = Object.entries(FORMATS).map(([format, label]) =>
    h(`a.button.${format}`, { href: file("FlightService/GetReport", { ...request, format }) }, label),
  );
  const summary = facts({
    Source: about.source_name,
    Received: when(about.opened_time),
    Defective: named("defective"),
    "No defect": named("inspected"),
    "Not inspected in full": named("", (t) => !(t.inspected || ["", "missed"].includes(t.state))),
    [about.active ? "Still to fly" : "Missed"]: about.plan ? named("missed") || "none" : "not known: it had no plan",
  });
  return [
    panel([`Flight ${id}`, liveChip(about)], summary, h(".group", downloads)),
    map.node,
    panel("Defects", found),
  ];
}
