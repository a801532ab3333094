import { call, session } from "./api.js";
import { chip, empty, fill, h, sentence, words } from "./dom.js";
import { flight, flights } from "./flights.js";
import { live } from "./live.js";
import { review } from "./review.js";
import { tower, towers } from "./towers.js";

const PAGES = { live, review, towers, tower, flights, flight };
const main = document.querySelector("main");
let leaving = new AbortController();

async function start() {
  session.caller = await call("TokenService/GetCaller");
  session.tiles = (await (await fetch("settings")).json()).tiles;
  const { name, role } = session.caller;
  const signOut = h("form", { method: "post", action: "sign-out" }, h("button", "Sign out"));
  fill(document.querySelector("#caller"), name && [h("span", name), chip(role), signOut]);
}

async function show() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const [path, query] = location.hash.slice(2).split("?");
  const name = Object.hasOwn(PAGES, path) ? path : "live";
  for (const tab of document.querySelectorAll("nav a")) {
    tab.ariaCurrent = tab.hash.startsWith(`#/${name}`) ? "page" : null;
  }
  document.title = `${words(name)} · Pylonsight`;
  let content;
  try {
    if (!session.caller) await start();
    content = await PAGES[name](Object.fromEntries(new URLSearchParams(query)), signal);
  } catch (error) {
    if (!error.status) throw error;
    content = empty(error.status === 404 ? "Not found" : "This page cannot be shown", sentence(error.message));
    content.append(h("button", { onclick: show }, "Try again"));
  }
  if (!signal.aborted) fill(main, content).dataset.page = name;
}

addEventListener("hashchange", show);
show();
