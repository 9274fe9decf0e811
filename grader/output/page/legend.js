// The key to what is on the board just now. The step's reason says what its own roles mean.

import { badge, shade } from "./board.js";
import { html, svg } from "./dom.js";

const RESULTS = { eliminations: "removed", placements: "placed" };
const IN_A_LINE = { pattern: "taken as true", accent: "taken as false" };
const LINKS = { strong: "if false, then true", weak: "if true, then false" };
const [MARK, SQUARE, ARROW] = ["-17 -17 34 34", "-4 -4 108 108", "0 0 60 34"];

function item(box, sample, meaning) {
  return html("li", {}, svg("svg", { viewBox: box, "aria-hidden": "true" }, sample), meaning);
}

// The first two shadings that share a cell, by their places.
function overlap(shades) {
  const pairs = shades.flatMap((_, second) => [...Array(second).keys()].map((n) => [n, second]));
  return pairs.find(([one, other]) => shades[one].some((cell) => shades[other].includes(cell)));
}

export function legend(scene, drawn) {
  const meanings = { ...IN_A_LINE, ...(!drawn.isLine && scene.meanings), ...RESULTS };
  const results = new Set(
    Object.keys(RESULTS)
      .flatMap((role) => drawn[role] ?? [])
      .map(String),
  );
  const isSeen = (role) => drawn[role]?.some((mark) => role in RESULTS || !results.has(`${mark}`));
  const square = (kind) => svg("path", { class: kind, d: "M0 0h100v100h-100z" });
  const digit = svg("text", { class: "supposed", x: 50, y: 85, "font-size": 100 }, "n");
  const twice = overlap(drawn.shades?.map(([, cells]) => cells) ?? []);
  const items = [
    Object.entries(meanings)
      .filter(([role]) => isSeen(role))
      .map(([role, words]) => item(MARK, badge(role, [0, 0], 13, ""), words)),
    drawn.shades?.map(([words], n) => item(SQUARE, shade(n, ["r1c1"]), words)) ?? [],
    twice
      ? item(
          SQUARE,
          twice.map((n) => shade(n, ["r1c1"], n === twice[0] ? [] : [["r1c1"]])),
          "both",
        )
      : [],
    drawn.named ? item(SQUARE, square("of-named"), "also named") : [],
    drawn.supposed?.length ? item(SQUARE, digit, "supposed so far") : [],
    drawn.clash ? item(SQUARE, square("of-clash"), "the contradiction") : [],
    Object.entries(LINKS)
      .filter(([kind]) => drawn.links?.some(([, , strong]) => strong === (kind === "strong")))
      .map(([kind, words]) =>
        item(ARROW, svg("path", { class: `link ${kind}`, d: "M2 17h56" }), words),
      ),
  ].flat();
  return !scene.single && items.length > 0 && html("ul", { class: "legend" }, items);
}
