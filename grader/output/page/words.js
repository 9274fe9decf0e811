// A scene's words. Its heading and its conclusion stay in sight while the argument scrolls.

import { badge, branchClass } from "./board.js";
import { button, html, picture, svg } from "./dom.js";

const MEANINGS = {
  pattern: ["the pattern", "taken as true"],
  accent: ["its other part", "taken as false"],
  eliminations: ["removed", "removed"],
  placements: ["placed", "placed"],
};
const LINKS = { strong: "if false, then true", weak: "if true, then false" };

// Only the marks that this scene uses.
function legend(scene) {
  const isChain = Boolean(scene.lines && scene.links);
  const item = (box, sample, meaning) =>
    html("li", {}, svg("svg", { viewBox: box, "aria-hidden": "true" }, sample), meaning);
  const marks = Object.entries(MEANINGS)
    .filter(([role]) => scene[role])
    .map(([role, words]) => item("-17 -17 34 34", badge(role, [0, 0], 13, ""), words[+isChain]));
  const links = Object.entries(LINKS)
    .filter(([kind]) => scene.links?.some(([, , strong]) => strong === (kind === "strong")))
    .map(([kind, words]) =>
      item("0 0 60 34", svg("path", { class: `link ${kind}`, d: "M2 17h56" }), words),
    );
  return !scene.single && marks.length > 0 && html("ul", { class: "legend" }, marks, links);
}

// A variant's rules, some with a sample of how they are drawn.
export function ruleList(rules) {
  const items = rules.map(([rule, sample]) => html("li", {}, sample && picture(sample), rule));
  return items.length > 0 && html("ul", { class: "rules" }, items);
}

// `hueOf` gives a line the colour of its branch's arrows.
function lineList(lines, hueOf) {
  const items = lines?.map((line, n) =>
    html("li", { class: hueOf && `branch ${branchClass(hueOf(n))}` }, line),
  );
  return items && html("ul", { class: "lines" }, items);
}

// A forcing step has a line for each branch, and a branch alone has a line for each link.
function argumentOf({ lines, branches = [] }, chosen) {
  const branch = branches[chosen];
  if (branch) return lineList([branch.text, ...(branch.lines ?? [])], () => chosen);
  return lineList(lines, branches.length > 1 && branches.length === lines?.length && ((n) => n));
}

// Of those that share a name, one is unfolded at a time.
function lemma({ text, lines }, name) {
  if (!lines) return html("p", { class: "lemma" }, text);
  return html("details", { class: "lemma", name }, html("summary", {}, text), lineList(lines));
}

function branchButtons(branches, chosen, choose) {
  const one = (label, index, kind) =>
    button(label, () => choose(index), { "aria-pressed": `${index === chosen}`, class: kind });
  return html(
    "div",
    { class: "branches", role: "group", "aria-label": "Branches" },
    one("All branches", undefined),
    branches.map((_, index) => one(`${index + 1}`, index, `branch ${branchClass(index)}`)),
  );
}

// With `choose`, a forcing chain's branches can be shown one at a time.
export function words(scene, rules, chosen, choose) {
  const { branches = [], number, rating, trial } = scene;
  return [
    html(
      "h2",
      {},
      number && html("span", { class: "number" }, `${number}. `),
      scene.heading,
      rating && [
        " ",
        html("span", { class: "chip", title: "Rating" }, rating.toFixed(2).replace(/0$/, "")),
      ],
      trial && [" ", html("span", { class: "chip trial" }, "trial")],
    ),
    choose && branches.length > 1 && branchButtons(branches, chosen, choose),
    html(
      "div",
      { class: "argument", tabindex: 0 },
      chosen === undefined && scene.paragraphs?.map((text) => html("p", {}, text)),
      scene.rules && ruleList(rules),
      argumentOf(scene, chosen),
      scene.lemmas?.map((own) => lemma(own, choose && "lemma")),
      scene.notation && html("p", { class: "notation" }, scene.notation),
      legend(scene),
    ),
    scene.result && html("p", { class: "result" }, scene.result),
  ];
}

// What to draw of a scene: all of it, or one branch with the result.
export function drawing(scene, chosen) {
  const { branches = [], placements, eliminations } = scene;
  if (branches.length < 2) return scene;
  const linksOf = (branch, index) => (branch.links ?? []).map((link) => [...link, index]);
  if (chosen !== undefined) {
    const branch = branches[chosen];
    return { ...branch, links: linksOf(branch, chosen), placements, eliminations };
  }
  const distinct = new Map(
    [...(scene.links ?? []), ...branches.flatMap(linksOf)].map((l) => [`${l[0]}>${l[1]}`, l]),
  );
  return { ...scene, links: [...distinct.values()] };
}
