// Building the page. Text only ever goes in as text nodes, so nothing that a user typed is markup.

const SVG = new Set(["svg", "image", "rect"]);

export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const node = SVG.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag || "div");
  node.classList.add(...classes.filter(Boolean));
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, ...rest);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export const route = (page, query = {}) => `#/${page}?${new URLSearchParams(query)}`;
export const link = (page, query, ...text) => h("a", { href: route(page, query) }, ...text);
export const towerLink = (id) => (id ? link("tower", { id }, id) : h("span.quiet", "unknown"));
export const flightLink = (id) => link("flight", { id }, id);
export const chip = (text, tone = "") => h(`span.chip.${tone}`, text);
const capital = (text) => text.replace(/^./, (letter) => letter.toUpperCase());
export const words = (name) => capital(name.replaceAll("_", " "));
export const sentence = (message) => `${capital(message)}.`;
export const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
export const degrees = (p) => (p ? `${p.latitude.toFixed(6)}, ${p.longitude.toFixed(6)}` : "");
export const empty = (title, ...hint) => h(".empty", h("h3", title), h("p", ...hint));
export const panel = (title, ...content) => h("section.panel", h("h2", title), ...content);

export const when = (time) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const facts = (pairs) =>
  h("dl", Object.entries(pairs).map(([name, value]) => value && [h("dt", name), h("dd", value)]));

export const row = (cells) => h("tr", cells.map((cell) => h("td", cell)));
export const table = (header, body) =>
  h(".scrolls", h("table", h("thead", h("tr", header.map((name) => h("th", name)))), body));

// A list that grows by a page at a time. `next` gives [nodes, whether there are more].
export async function paged(into, next) {
  const more = h("button.more", { onclick: load }, "Show more");
  async function load() {
    more.disabled = true;
    try {
      const [nodes, hasMore] = await next();
      into.append(...nodes);
      more.hidden = !hasMore;
    } finally {
      more.disabled = false;
    }
  }
  await load();
  return more;
}
