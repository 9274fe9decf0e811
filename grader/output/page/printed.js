// On paper there is no stepping, so each scene beyond routine gets a board of its own.

import { Board, cellsOf } from "./board.js";
import { runRow, runs } from "./contents.js";
import { html } from "./dom.js";
import { Trace } from "./trace.js";
import { positionAt } from "./walk.js";
import { words } from "./words.js";

export function printed(data, scenes) {
  const items = runs(scenes).map((run) => {
    const scene = scenes[run[0]];
    if (scene.routine) return html("li", { class: "run" }, runRow(run.map((n) => scenes[n])));
    const board = new Board(data);
    const trace = new Trace(scene, positionAt(scenes, run[0]));
    board.draw(...trace.view);
    board.frame.crop([...cellsOf(scene), ...(scene.houses ?? [])]);
    const told = html("div", { class: "words" }, words(trace, data.rules));
    return html("li", { class: "scene" }, told, board.element);
  });
  return html("ol", { class: "printed" }, items);
}

// Makes the pages only when they are wanted, and again if `wanted` gives another walk.
export function printOnDemand(wanted) {
  let made = {};
  const prepare = () => {
    const walk = wanted();
    if (walk === made.walk) return;
    made.pages?.remove();
    made = { walk, pages: walk && printed(walk.board.data, walk.scenes) };
    if (walk) document.querySelector("main").append(made.pages);
  };
  addEventListener("beforeprint", prepare);
  matchMedia("print").addEventListener("change", prepare);
}
