// Stepping through defects by keyboard, and deciding on each.

import { call, file, session } from "./api.js";
import { badges, card, evidence, placeInWords } from "./defects.js";
import { count, empty, facts, fill, flightLink, h, link, route, sentence, towerLink, when, words } from "./dom.js";

const SHOWS = { open: "To review", confirmed: "Confirmed", rejected: "Rejected", repaired: "Repaired", all: "All" };
const VERDICTS = { c: ["confirmed", "Confirm"], x: ["rejected", "Reject"], r: ["repaired", "Repaired"] };
const SEVERITIES = { 1: "critical", 2: "major", 3: "minor" };
const FIELDS = { t: ["tower_id", "Tower"], p: ["phase", "Phase"], n: ["note", "Note"] };
const STEPS = { j: 1, ArrowDown: 1, ArrowRight: 1, k: -1, ArrowUp: -1, ArrowLeft: -1 };

function history(decisions) {
  const change = ([name, value]) => `${name.replace("_id", "")}: ${value || "none"}`;
  const entry = ({ reviewer, time, changes }) =>
    h("li", h("b", reviewer), h("span.quiet", ` ${when(time)}`), h("div", Object.entries(changes).map(change).join("; ")));
  return decisions.length > 0 && h("ul.history", decisions.toReversed().map(entry));
}

class Desk {
  list = h(".cards.queue");
  detail = h("section.panel.detail");
  #problem = h("p.problem", { role: "alert" });
  #reviewer = h("input", { id: "reviewer", maxlength: 128, value: localStorage.reviewer });
  #defects = [];
  #cursor = "0";
  #shown = null;
  #verdicts = [];
  #rejected = 0;
  #work = Promise.resolve();

  constructor(query, signal) {
    const { flight_id, tower_id, show = "open" } = query;
    this.query = Object.fromEntries(Object.entries({ flight_id, tower_id, show }).filter(([, v]) => v));
    this.filter = { flight_id, tower_id };
    if (show !== "all") this.filter.verdict = show === "open" ? "" : show;
    this.signal = signal;
    this.mayDecide = session.caller.role === "admin";
    addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  async start(id) {
    await this.#loadMore();
    if (id && !this.#defects.some((defect) => defect.defect_id === id)) {
      this.#defects.unshift(await call("ReviewService/GetDefect", { defect_id: id }));
      this.list.prepend(this.#card(this.#defects[0]));
    }
    if (this.#defects.length) return this.#open(id ?? this.#defects[0].defect_id);
    const open = this.query.show === "open";
    fill(this.detail, empty(open ? "Nothing to review" : "No such defects", "Defects appear here as flights find them."));
  }

  get #index() {
    return this.#defects.findIndex((defect) => defect.defect_id === this.#shown?.defect_id);
  }

  #card(defect) {
    const node = card(defect, this.query);
    node.onclick = (event) => {
      event.preventDefault();
      this.#inTurn(() => this.#open(defect.defect_id));
    };
    return node;
  }

  async #loadMore() {
    const page = await call("ReviewService/ListDefects", { ...this.filter, cursor: this.#cursor });
    const known = new Set(this.#defects.map((defect) => defect.defect_id));
    const fresh = page.defects.filter((defect) => !known.has(defect.defect_id));
    this.#cursor = page.next_cursor;
    this.#defects.push(...fresh);
    this.list.querySelector(".more")?.remove();
    this.list.append(...fresh.map((defect) => this.#card(defect)));
    const onclick = () => this.#inTurn(() => this.#loadMore());
    if (this.#cursor !== "0") this.list.append(h("button.more", { onclick }, "Show more"));
  }

  #inTurn(work) {
    this.#work = this.#work.then(work).then(
      () => fill(this.#problem),
      (error) => fill(this.#problem, sentence(error.message)),
    );
  }

  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.#shown) return;
    if (event.target.matches("input, textarea")) {
      if (event.key === "Escape") event.target.value = event.target.defaultValue;
      if (event.key === "Escape" || (event.key === "Enter" && !event.shiftKey)) {
        event.preventDefault();
        event.target.blur();
      }
      return;
    }
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const control = this.detail.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (!(control || key in STEPS)) return;
    event.preventDefault();
    if (key in STEPS) this.#inTurn(() => this.#step(STEPS[key]));
    else if (key in FIELDS) control.select();
    // A key that is held down must not decide on defects that no one has seen.
    else if (!event.repeat) control.click();
  }

  async #step(by) {
    if (this.#index + by >= this.#defects.length && this.#cursor !== "0") await this.#loadMore();
    const next = this.#defects[this.#index + by];
    if (next) await this.#open(next.defect_id);
  }

  async #open(id) {
    const defect = await call("ReviewService/GetDefect", { defect_id: id });
    const filter = { tower_id: defect.tower_id, verdict: "rejected" };
    const { defects } = defect.tower_id ? await call("ReviewService/ListDefects", filter) : { defects: [] };
    this.#rejected = defects.filter((other) => other.event.flight_id !== defect.event.flight_id).length;
    this.#show(defect);
    if (!this.signal.aborted) window.history.replaceState(null, "", route("review", { ...this.query, id }));
  }

  #decide(defect, changes, undoing = false) {
    const { defect_id } = defect;
    this.#inTurn(async () => {
      const reviewer = session.caller.name || this.#reviewer.value.trim();
      if (!reviewer) {
        this.#reviewer.focus();
        throw new Error("give your name first: each decision is stored with it");
      }
      localStorage.reviewer = reviewer;
      const decided = await call("ReviewService/Decide", { defect_id, reviewer, ...changes });
      if (changes.verdict && !undoing) this.#verdicts.push([defect, defect.verdict]);
      // A corrected tower takes the rest of its pass along.
      const passOf = (other) => other.event.defect_found.pass_id;
      for (const [at, other] of this.#defects.entries()) {
        const moved = changes.tower_id && passOf(other) === passOf(defect);
        if (other.defect_id !== defect_id && !moved) continue;
        const now = moved ? await call("ReviewService/GetDefect", { defect_id: other.defect_id }) : decided;
        this.list.children[at].replaceWith(this.#card(now));
      }
      if (this.#shown.defect_id !== defect_id) return;
      this.#show(decided);
      if (changes.verdict && !undoing) await this.#step(1);
    });
  }

  #controls(defect) {
    const disabled = !this.mayDecide;
    const button = (key, label, name, value) => {
      const onclick = () => this.#decide(defect, { [name]: value });
      const pressed = String(Boolean(value) && defect[name] === value);
      return h(`button.${value}`, { "data-key": key, "aria-pressed": pressed, disabled, onclick }, label, h("kbd", key));
    };
    const field = ([key, [name, label]]) => {
      const onblur = ({ target }) => {
        const value = target.value.trim();
        if (value !== defect[name] && !target.replaced) this.#decide(defect, { [name]: value });
      };
      const common = { id: name, "data-key": key, disabled, onblur };
      const input = name === "note"
        ? h("textarea", { ...common, maxlength: 4000, rows: 2 }, defect.note)
        : h("input", { ...common, maxlength: 128, value: defect[name], autocomplete: "off" });
      return h(`label.${name}`, h("span", label, h("kbd", key)), input);
    };
    const [last, before] = this.#verdicts.at(-1) ?? [defect, ""];
    const onclick = () => {
      this.#verdicts.pop();
      this.#inTurn(() => this.#open(last.defect_id));
      this.#decide(last, { verdict: before }, true);
    };
    const label = this.#verdicts.length ? "Undo" : "Clear";
    const undo = h("button", { "data-key": "u", disabled, onclick }, label, h("kbd", "u"));
    const named = session.caller.name || disabled;
    return h(
      ".controls",
      h(".group", Object.entries(VERDICTS).map(([key, [value, label]]) => button(key, label, "verdict", value)), undo),
      h(".group", Object.entries(SEVERITIES).map(([key, value]) => button(key, words(value), "severity", value))),
      this.#problem,
      h(".fields", Object.entries(FIELDS).map(field), !named && h("label", h("span", "Your name"), this.#reviewer)),
      disabled && h("p.quiet", "Your token may only view. Deciding needs the role admin."),
    );
  }

  #show(defect) {
    const same = this.#shown?.defect_id === defect.defect_id;
    const typing = same && this.detail.querySelector("input:focus, textarea:focus");
    const [found, draft] = [defect.event.defect_found, typing && typing.value];
    this.#shown = defect;
    const about = facts({
      Tower: towerLink(defect.tower_id),
      Where: placeInWords(found.place),
      Flight: flightLink(defect.event.flight_id),
      Photo: defect.event.frame_name,
      Time: when(defect.time),
      Score: found.confidence.toFixed(2),
      Earlier: found.first_defect_id && link("review", { show: "all", id: found.first_defect_id }, "first sighting"),
      Rejected: this.#rejected > 0 &&
        link("review", { show: "rejected", tower_id: defect.tower_id }, `${count(this.#rejected, "alarm")} on this tower, on other flights`),
    });
    if (typing) typing.replaced = true;
    fill(
      this.detail,
      h("h2", words(found.kind), badges(defect), h("span.quiet.keys", h("kbd", "j"), "next", h("kbd", "k"), "previous")),
      same ? this.detail.querySelector(".pictures") : h(".pictures", evidence(defect), evidence(defect, true)),
      h(".below", this.#controls(defect), h("div", about, history(defect.decisions))),
    );
    // What is being typed into another field survives the saving of the last.
    if (typing) Object.assign(this.detail.querySelector(`#${typing.id}`), { value: draft }).focus();
    [...this.list.children].forEach((node, i) => (node.ariaCurrent = i === this.#index ? "true" : null));
    this.list.children[this.#index].scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

export async function review(query, signal) {
  const desk = new Desk(query, signal);
  await desk.start(query.id);
  const tabs = Object.entries(SHOWS).map(([show, label]) => {
    const tab = link("review", { ...desk.query, show }, label);
    tab.ariaCurrent = show === desk.query.show ? "true" : null;
    return tab;
  });
  const only = query.flight_id ? `Flight ${query.flight_id}` : query.tower_id && `Tower ${query.tower_id}`;
  const dataset = h("a.button", { href: file("ReviewService/ExportDataset", {}) }, "Export dataset");
  dataset.onclick = async (event) => {
    event.preventDefault();
    const trial = new AbortController();
    const response = await fetch(dataset.href, { signal: trial.signal });
    if (response.ok) (trial.abort(), (location.href = dataset.href));
    else alert(sentence((await response.json()).error));
  };
  const bar = h(".bar", h(".tabs", tabs), only && link("review", { show: desk.query.show }, `${only} ✕`), dataset);
  return [bar, desk.list, desk.detail];
}
