// A flight's track and towers, in Web Mercator. It needs no tiles, and shows them if there are any.

import { session } from "./api.js";
import { h, route } from "./dom.js";

const STATES = {
  defective: ["#ff5c54", "Defective"],
  inspected: ["#3ecf7a", "Inspected"],
  uninspected: ["#f5b53d", "Not inspected"],
  missed: ["#e6edf3", "Planned"],
  "": ["#5f7185", "Other"],
};
const EQUATOR_M = 40_075_017;
const CLOSEST = 256 * 2 ** 19;

function project({ latitude, longitude }) {
  const north = Math.asinh(Math.tan((Math.max(-85, Math.min(85, latitude)) * Math.PI) / 180));
  return [longitude / 360 + 0.5, 0.5 - north / (2 * Math.PI)];
}

export class FlightMap {
  #canvas = h("canvas", { role: "img", "aria-label": "Map of the flight and its towers" });
  #note = h(".note");
  #legend = h(".legend");
  #tiles = new Map();
  #lines = [];
  #towers = [];
  #view = null;
  #follows = true;
  #active = false;

  constructor() {
    const button = (label, text, onclick) => h("button", { "aria-label": label, onclick }, text);
    const buttons = [
      button("Zoom in", "+", () => this.#zoom(2)),
      button("Zoom out", "−", () => this.#zoom(0.5)),
      button("Show all", "Fit", () => ((this.#follows = true), this.#draw())),
    ];
    this.node = h(".map", this.#canvas, this.#note, h(".buttons", buttons), this.#legend);
    new ResizeObserver(() => this.#draw()).observe(this.#canvas);
    this.#listen();
  }

  show({ track, towers }, active) {
    const placed = towers.filter((tower) => tower.position);
    const first = track[0]?.points[0] ?? placed[0]?.position;
    // Across the antimeridian, a flight stays in one piece.
    const near = ([x, y]) => [x + Math.round(project(first)[0] - x), y];
    this.#lines = track.map((line) => line.points.map(project).map(near));
    this.#towers = placed.map((tower) => ({ ...tower, xy: near(project(tower.position)) }));
    this.#active = active;
    this.#note.textContent = first ? "" : "No positions: this flight has no GPS.";
    const shown = Object.entries(STATES).filter(([state]) => placed.some((t) => t.state === state));
    this.#legend.replaceChildren(
      ...shown.map(([state, [colour, label]]) => {
        const dot = h(`i.${state}`, { style: `color: ${colour}` });
        return h("span", dot, state === "missed" && !active ? "Missed" : label);
      }),
    );
    this.#draw();
  }

  #listen() {
    const canvas = this.#canvas;
    let last, travelled;
    const hit = ({ offsetX, offsetY }) =>
      this.#towers.find(({ xy }) => {
        const [x, y] = this.#toScreen(xy);
        return Math.hypot(x - offsetX, y - offsetY) < 10;
      });
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      [last, travelled] = [event, 0];
    };
    canvas.onpointermove = (event) => {
      if (!this.#view) return;
      canvas.title = hit(event)?.tower_id ?? "";
      canvas.style.cursor = canvas.title ? "pointer" : "grab";
      if (!last) return;
      const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
      [last, travelled, this.#follows] = [event, travelled + Math.hypot(dx, dy), false];
      this.#view.x -= dx / this.#view.scale;
      this.#view.y -= dy / this.#view.scale;
      this.#draw();
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => {
      const tower = event.type === "pointerup" && last && travelled < 5 && hit(event);
      if (tower) location.hash = route("tower", { id: tower.tower_id });
      last = null;
    };
    canvas.onwheel = (event) => {
      event.preventDefault();
      this.#zoom(event.deltaY < 0 ? 1.25 : 0.8);
    };
  }

  #zoom(factor) {
    if (!this.#view) return;
    this.#view.scale = Math.max(512, Math.min(CLOSEST, this.#view.scale * factor));
    this.#follows = false;
    this.#draw();
  }

  #fit(width, height) {
    const points = [...this.#lines.flat(), ...this.#towers.map((tower) => tower.xy)];
    if (!points.length) return null;
    const range = (axis) =>
      [Math.min, Math.max].map((pick) => points.reduce((a, p) => pick(a, p[axis]), points[0][axis]));
    const [[left, right], [top, bottom]] = [range(0), range(1)];
    const scale = Math.min((width - 170) / (right - left), (height - 90) / (bottom - top));
    const fitting = Math.max(512, Math.min(scale, CLOSEST / 4));
    // Names stand to the right of their towers.
    return { x: (left + right) / 2 + 40 / fitting, y: (top + bottom) / 2, scale: fitting };
  }

  #toScreen([x, y]) {
    const view = this.#view;
    const { clientWidth, clientHeight } = this.#canvas;
    return [(x - view.x) * view.scale + clientWidth / 2, (y - view.y) * view.scale + clientHeight / 2];
  }

  #draw() {
    const canvas = this.#canvas;
    const { clientWidth: width, clientHeight: height } = canvas;
    if (!width) return;
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    if (this.#follows) this.#view = this.#fit(width, height);
    if (!this.#view) return;
    const pen = canvas.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(pen, { font: "12px system-ui, sans-serif", lineJoin: "round" });
    if (session.tiles) this.#drawTiles(pen, width, height);
    Object.assign(pen, { strokeStyle: "#5aa2ff", lineWidth: 2 });
    for (const line of this.#lines) {
      pen.beginPath();
      for (const point of line) pen.lineTo(...this.#toScreen(point));
      pen.stroke();
    }
    this.#drawTowers(pen, width, height);
    const here = this.#active && this.#lines.at(-1)?.at(-1);
    if (here) dot(pen, ...this.#toScreen(here), 6, "#5aa2ff", "#fff");
    this.#drawScale(pen);
  }

  #drawTowers(pen, width, height) {
    const order = Object.keys(STATES);
    const marks = this.#towers
      .map((tower) => [tower, ...this.#toScreen(tower.xy)])
      .filter(([, x, y]) => x > -9 && y > -9 && x < width + 9 && y < height + 9)
      .sort(([a], [b]) => order.indexOf(a.state) - order.indexOf(b.state));
    for (const [{ state }, x, y] of marks.toReversed()) {
      const [colour] = STATES[state];
      if (state === "defective") diamond(pen, x, y, colour);
      else if (state === "missed") dot(pen, x, y, 4.5, "#101821", colour);
      else dot(pen, x, y, state ? 6 : 3.5, colour, "#101821");
    }
    const taken = [];
    for (const [tower, x, y] of marks.slice(0, 400)) {
      const name = tower.tower_id.slice(0, 24);
      const right = x + 12 + pen.measureText(name).width;
      if (taken.some(([l, r, at]) => l < right && x < r && Math.abs(at - y) < 14)) continue;
      taken.push([x, right, y]);
      Object.assign(pen, { strokeStyle: "#101821", lineWidth: 3 });
      pen.fillStyle = tower.state ? "#e6edf3" : "#96a5b5";
      pen.strokeText(name, x + 12, y + 4);
      pen.fillText(name, x + 12, y + 4);
    }
  }

  #drawScale(pen) {
    const perMetre = (this.#view.scale * Math.cosh((0.5 - this.#view.y) * 2 * Math.PI)) / EQUATOR_M;
    const power = 10 ** Math.floor(Math.log10(90 / perMetre));
    const metres = power * [5, 2, 1].find((n) => n * power * perMetre <= 90.01);
    pen.fillStyle = "#96a5b5";
    pen.fillRect(12, 28, metres * perMetre, 2);
    pen.fillText(metres < 1000 ? `${metres} m` : `${metres / 1000} km`, 12, 22);
  }

  #drawTiles(pen, width, height) {
    const view = this.#view;
    const z = Math.min(19, Math.round(Math.log2(view.scale / 256)));
    const n = 2 ** z;
    const span = (middle, pixels) =>
      [-1, 1].map((side) => Math.floor((middle + (side * pixels) / 2 / view.scale) * n));
    const [[left, right], [top, bottom]] = [span(view.x, width), span(view.y, height)];
    if (this.#tiles.size > 500) this.#tiles.clear();
    pen.globalAlpha = 0.6;
    for (let x = left; x <= right; x++) {
      for (let y = Math.max(top, 0); y <= Math.min(bottom, n - 1); y++) {
        const values = { z, y, x: ((x % n) + n) % n };
        const src = session.tiles.replace(/{([xyz])}/g, (_, axis) => values[axis]);
        if (!this.#tiles.has(src)) this.#tiles.set(src, h("img", { src, onload: () => this.#draw() }));
        const [tile, size] = [this.#tiles.get(src), view.scale / n];
        if (tile.naturalWidth) pen.drawImage(tile, ...this.#toScreen([x / n, y / n]), size, size);
      }
    }
    pen.globalAlpha = 1;
  }
}

function paint(pen, fillStyle, strokeStyle) {
  Object.assign(pen, { fillStyle, strokeStyle, lineWidth: 2 });
  pen.fill();
  pen.stroke();
}

function dot(pen, x, y, radius, ...colours) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  paint(pen, ...colours);
}

function diamond(pen, x, y, colour) {
  pen.beginPath();
  for (const [dx, dy] of [[0, -9], [9, 0], [0, 9], [-9, 0]]) pen.lineTo(x + dx, y + dy);
  pen.closePath();
  paint(pen, colour, "#101821");
}
