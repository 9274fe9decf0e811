// The two overviews of a walk: a strip of its ratings, and a list with routine steps folded.

import { button, html } from "./dom.js";

export function strip(scenes, show) {
  const hardest = Math.max(...scenes.map(({ rating }) => rating ?? 0));
  const bars = scenes.map(({ number, heading, rating, routine, key }, index) => {
    if (!number) return undefined;
    const kind = key ? "key" : routine ? "routine" : "beyond";
    const title = `${number}. ${heading} (${rating})`;
    const bar = html("i", { class: kind, title, onclick: () => show(index) });
    bar.style.setProperty("--height", `${(100 * rating) / hardest}%`);
    return bar;
  });
  const label = "The rating of each step, in order";
  return { bars, element: html("div", { class: "strip", role: "img", "aria-label": label }, bars) };
}

// Routine steps in a row make one run; any other scene is a run of its own. Each holds indices.
export function runs(scenes) {
  const all = [];
  for (const [index, { routine }] of scenes.entries()) {
    if (routine && scenes[index - 1]?.routine) all.at(-1).push(index);
    else all.push([index]);
  }
  return all;
}

function row(number, heading, gist) {
  return [
    html("span", { class: "number" }, number && `${number}`),
    " ",
    html("b", {}, heading),
    " ",
    html("span", { class: "gist" }, gist),
  ];
}

export const runRow = (steps) => row(...steps[0].fold, steps.map(({ gist }) => gist).join(" "));

export function list(scenes, show) {
  const entries = scenes.map(({ number, heading, gist, routine, key }, index) =>
    html(
      "li",
      { class: `entry ${key ? "key" : routine ? "routine" : number ? "beyond" : ""}` },
      button(row(number, heading, gist), () => show(index)),
    ),
  );
  const items = runs(scenes).map((run) => {
    if (!scenes[run[0]].routine) return entries[run[0]];
    const [steps, own] = [scenes, entries].map((all) => run.map((index) => all[index]));
    const folded = html("details", {}, html("summary", {}, runRow(steps)), html("ol", {}, own));
    return html("li", { class: "run" }, folded);
  });
  return { entries, element: html("ol", { class: "steps", "aria-label": "Steps" }, items) };
}
