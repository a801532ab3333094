// Flights in progress, and the newest defects.

import { call, every } from "./api.js";
import { card } from "./defects.js";
import { chip, count, empty, fill, flightLink, h, panel, words } from "./dom.js";
import { FlightMap } from "./map.js";

const HINDRANCES = { too_small: "Too small to inspect", blurred: "Too blurred to inspect" };
const FEED_SECONDS = 10;

function boxes({ width, height, detections }) {
  const share = (part, whole) => `${(100 * part) / whole}%`;
  return detections.map(({ kind, box, tower_id, provisional_id }) => {
    const sides = `left: ${share(box.x, width)}; top: ${share(box.y, height)}`;
    const size = `width: ${share(box.width, width)}; height: ${share(box.height, height)}`;
    const name = tower_id || provisional_id;
    const tone = ["tower", "insulator"].includes(kind) ? kind : "fitting";
    const attributes = { style: `${sides}; ${size}`, title: words(kind) };
    return h(`.box.${tone}`, attributes, name && h("span", name));
  });
}

function readings({ status, silent_seconds: silent, live }) {
  if (!status?.frames_analysed) return [];
  const gps = status.has_gps ? chip("GPS", "good") : chip("No GPS", "warn");
  if (!live) return [chip("Recording"), gps];
  if (silent > 3) return chip(`No video for ${Math.round(silent)} s`, "bad");
  const hindrance = HINDRANCES[status.in_view?.hindrance];
  return [
    hindrance && chip(hindrance, "warn"),
    gps,
    chip(`Lag ${status.lag_seconds.toFixed(1)} s`, status.lag_seconds > 2 ? "warn" : ""),
  ];
}

class FlightView {
  #map = new FlightMap();
  #picture = h(".picture", "Waiting for a picture");
  #state = h(".chips");
  #readings = h(".chips");
  #leaving = new AbortController();
  #onScreen = true;

  constructor(flight, pageSignal) {
    const request = { flight_id: flight.flight_id };
    const signal = AbortSignal.any([pageSignal, this.#leaving.signal]);
    const title = h("h2", flightLink(flight.flight_id), this.#state, this.#readings);
    this.node = h("section.panel.flight", title, h(".views", this.#picture, this.#map.node));
    new IntersectionObserver(([seen]) => (this.#onScreen = seen.isIntersecting)).observe(this.node);
    this.update(flight);
    every(0.45, signal, async () => {
      if (this.#onScreen && this.active) await this.#show(await call("FlightService/GetPreview", request));
    });
    every(2, signal, async () => {
      if (this.#onScreen) this.#map.show(await call("FlightService/GetFlightMap", request), this.active);
    });
  }

  update(flight) {
    this.active = flight.active;
    const state = flight.active ? chip("In progress", "live") : chip("Ended");
    fill(this.#state, state, h("span.quiet", count(flight.defects, "defect")));
    this.node.classList.toggle("ended", !flight.active);
    this.#picture.hidden = !(flight.active || this.#picture.children.length);
    if (!flight.active) fill(this.#readings);
  }

  remove() {
    this.#leaving.abort();
    this.node.remove();
  }

  async #show(preview) {
    if (this.active) fill(this.#readings, readings(preview));
    if (!preview.jpeg) return;
    const image = h("img", { src: `data:image/jpeg;base64,${preview.jpeg}`, alt: "Live picture" });
    await image.decode();
    const { width, height } = preview.frame;
    const style = `aspect-ratio: ${width} / ${height}; ${width / height < 16 / 9 ? "height" : "width"}: 100%`;
    fill(this.#picture, h(".frame", { style }, image, boxes(preview.frame)));
  }
}

export function live(query, signal) {
  const views = new Map();
  const hint = ["Start one with ", h("code", "pylonsight stream SOURCE"), ", and it appears here."];
  const none = h("section.panel", { hidden: true }, empty("No flight is in progress", hint));
  const [column, feed] = [h(".column", none), h(".cards.feed")];
  let [fedFor, fedAt, fed] = [null, 0, new Map()];

  async function refreshFeed() {
    const { defects } = await call("ReviewService/ListDefects", { most: 20 });
    // A card that has not changed keeps its picture.
    fed = new Map(
      defects.map((defect) => {
        const key = JSON.stringify(defect);
        return [key, fed.get(key) ?? card(defect, { show: "all" })];
      }),
    );
    const nodes = [...fed.values()];
    if (!nodes.length) fill(feed, empty("No defects", "They appear here as they are found."));
    else if (nodes.some((node, i) => node !== feed.children[i])) fill(feed, nodes);
  }

  every(0.4, signal, async () => {
    let flights = await call("FlightService/ListFlights", { only_active: true });
    none.hidden = flights.length > 0;
    if (!flights.length) flights = await call("FlightService/ListFlights", { most: 1 });
    for (const [id, view] of views) {
      if (flights.some((flight) => flight.flight_id === id)) continue;
      view.remove();
      views.delete(id);
    }
    for (const flight of flights) {
      const id = flight.flight_id;
      if (!views.has(id)) column.append(views.set(id, new FlightView(flight, signal)).get(id).node);
      views.get(id).update(flight);
    }
    const state = JSON.stringify(flights.map((flight) => [flight.flight_id, flight.last_sequence]));
    if (state === fedFor && Date.now() - fedAt < FEED_SECONDS * 1000) return;
    await refreshFeed();
    [fedFor, fedAt] = [state, Date.now()];
  });
  return [column, panel("Latest defects", feed)];
}
