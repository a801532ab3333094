// A defect as a picture and as a card.

import { call, file } from "./api.js";
import { chip, h, paged, route, when, words } from "./dom.js";

const TONES = { critical: "bad", major: "warn", confirmed: "bad", repaired: "good" };

export function evidence(defect, wholeFrame = false) {
  const found = defect.event.defect_found;
  const area = wholeFrame ? defect.frame && { ...defect.frame, x: 0, y: 0 } : found.evidence.box;
  if (!(defect.has_evidence && area)) return h(".evidence.gone", "No picture is kept");
  const { x, y, width, height } = area;
  const request = { defect_id: defect.defect_id, whole_frame: wholeFrame };
  const [box, margin] = [found.box, width / 70];
  const label = wholeFrame ? "The whole frame" : "The defect";
  return h(
    "svg.evidence",
    { viewBox: `${x} ${y} ${width} ${height}`, role: "img", "aria-label": label },
    h("image", { x, y, width, height, href: file("ReviewService/GetEvidence", request) }),
    h("rect", {
      x: box.x - margin,
      y: box.y - margin,
      width: box.width + 2 * margin,
      height: box.height + 2 * margin,
    }),
  );
}

export function badges({ severity, verdict, earlier_verdict: earlier, event }) {
  const again = event.defect_found.history === "seen_again";
  return h(
    ".chips",
    chip(severity, TONES[severity]),
    verdict && chip(verdict, TONES[verdict]),
    again && chip(earlier ? `seen before, ${earlier} then` : "seen before"),
  );
}

export function placeInWords({ side, across, height_share: share, height_m: metres } = {}) {
  const height = metres ? `${Math.round(metres)} m up` : share && `${Math.round(share * 100)}% up`;
  const seen = side && `seen from ${side === "above" ? side : `the ${side}`}`;
  return [height, across, seen].filter(Boolean).join(", ");
}

export function card(defect, filter = {}) {
  const { event, tower_id: tower } = defect;
  return h(
    "a.card",
    { href: route("review", { ...filter, id: defect.defect_id }) },
    evidence(defect),
    h(
      "div",
      h("b", words(event.defect_found.kind)),
      h("div", tower ? `Tower ${tower}` : "Tower unknown"),
      h(".quiet", when(defect.time)),
      badges(defect),
    ),
  );
}

// The cards of a flight's or a tower's defects.
export async function cards(filter, whenNone) {
  const list = h(".cards");
  let cursor = "0";
  const more = await paged(list, async () => {
    const page = await call("ReviewService/ListDefects", { ...filter, cursor, most: 24 });
    cursor = page.next_cursor;
    return [page.defects.map((defect) => card(defect, { ...filter, show: "all" })), cursor !== "0"];
  });
  return list.children.length ? [list, more] : h("p.quiet", whenNone);
}
