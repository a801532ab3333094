// Finding a tower, and its history.

import { call, file, session } from "./api.js";
import { cards, placeInWords } from "./defects.js";
import * as dom from "./dom.js";

const { chip, degrees, empty, facts, fill, flightLink, h, panel, row, table, when, words } = dom;
const PAGE = 50;
const nameOf = (tower) => tower.tower_id || tower.provisional_id;
const provisional = (tower) => tower.provisional_id && chip("in no register", "warn");

async function results(search) {
  const body = h("tbody");
  let after = "";
  const more = await dom.paged(body, async () => {
    const page = await call("GalleryService/ListTowers", { search, after_tower_id: after, most: PAGE });
    after = page.length ? nameOf(page.at(-1)) : after;
    const cells = (t) => [[dom.towerLink(nameOf(t)), " ", provisional(t)], t.line, degrees(t.position), t.tower_type, t.templates];
    return [page.map(cells).map(row), page.length === PAGE];
  });
  if (body.children.length) return [table(["Tower", "Line", "Position", "Type", "Templates"], body), more];
  if (search) return empty("No tower matches", "Search looks in ids and in the names of lines.");
  return empty("No towers yet", "Add your register with ", h("code", "pylonsight towers import FILE"), ".");
}

export async function towers({ search = "" }) {
  const found = h("div", await results(search));
  let timer;
  const oninput = ({ target }) => {
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const asked = target.value;
      const content = await results(asked.trim());
      if (asked !== target.value || !target.isConnected) return;
      fill(found, content);
      history.replaceState(null, "", dom.route("towers", { search: asked }));
    }, 150);
  };
  const box = h("input", { type: "search", placeholder: "Search by id or line", "aria-label": "Search", value: search, oninput });
  return panel(["Towers", box], found);
}

function renaming(id) {
  const problem = h("span.problem", { role: "alert" });
  const input = h("input", { "aria-label": "New name", placeholder: "New name", maxlength: 128, required: true });
  async function onsubmit(event) {
    event.preventDefault();
    try {
      const renamed = await call("GalleryService/RenameTower", { tower_id: id, new_tower_id: input.value.trim() });
      location.replace(dom.route("tower", { id: renamed.tower_id }));
    } catch (error) {
      fill(problem, dom.sentence(error.message));
    }
  }
  return h("form.group", { onsubmit }, input, h("button", "Rename"), problem);
}

export async function tower({ id = "" }) {
  const [past, found] = await Promise.all([
    call("GalleryService/GetTower", { tower_id: id }),
    id && cards({ tower_id: id }, "None has been found."),
  ]);
  const t = past.tower;
  const source = t.surveyed ? "from the register" : `estimated to ${Math.round(t.position_error_m)} m`;
  const about = facts({
    Line: t.line,
    Position: t.position ? `${degrees(t.position)}, ${source}` : "unknown",
    Height: t.height_m && `${t.height_m} m`,
    Type: t.tower_type,
  });
  const passes = past.passes.map((pass) =>
    row([when(pass.time), flightLink(pass.flight_id), pass.inspected ? chip("inspected", "good") : chip("not inspected in full", "warn")]),
  );
  const states = past.defects.map((defect) => {
    const first = dom.link("review", { show: "all", id: defect.first_defect_id }, words(defect.kind));
    return row([first, placeInWords(defect.place), words(defect.state), when(defect.time)]);
  });
  const templates = past.template_ids.map((template_id) =>
    h("img", { src: file("GalleryService/GetTemplate", { template_id }), alt: "Template", loading: "lazy" }),
  );
  return [
    panel([`Tower ${id}`, provisional(t)], about, session.caller.role === "admin" && renaming(id)),
    panel("Templates", templates.length ? h(".templates", templates) : h("p.quiet", "None yet. Flights with GPS add them.")),
    panel("Passes", passes.length ? table(["Time", "Flight", "Result"], h("tbody", passes)) : h("p.quiet", "It has never been passed.")),
    panel("Defects", found, states.length > 0 && table(["Defect", "Where", "At the last look", "Time"], h("tbody", states))),
  ];
}
