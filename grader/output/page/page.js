// The page that `explain --html` writes. Its address names a step: #step=15, #puzzle=2&step=15.

import { Board } from "./board.js";
import { fill, html } from "./dom.js";
import { printOnDemand } from "./printed.js";
import { Walk } from "./walk.js";

const puzzles = [...document.querySelectorAll("article")];
const chooser = document.querySelector("select");
let current = {};

function keepAddress({ index }) {
  const parts = [current.number > 1 && `puzzle=${current.number}`, index && `step=${index}`];
  clearTimeout(keepAddress.timer); // browsers refuse a quick run of changes
  const address = `#${parts.filter(Boolean).join("&")}`;
  keepAddress.timer = setTimeout(() => history.replaceState(null, "", address), 100);
}

function openPuzzle(number) {
  const { board, scenes } = JSON.parse(puzzles[number - 1].querySelector("script").textContent);
  const walk = board && new Walk(new Board(board), scenes, keepAddress);
  current = { number, walk };
  if (chooser) chooser.selectedIndex = number - 1;
  for (const [n, puzzle] of puzzles.entries()) puzzle.hidden = n !== number - 1;
  fill(
    document.querySelector("main"),
    walk && [walk.board.element, html("div", { class: "side" }, walk.element)],
  );
  keepAddress({ index: 0 });
  walk?.show(0);
}

function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const number = Number(address.get("puzzle"));
  const wanted = puzzles[number - 1] ? number : 1;
  if (wanted !== current.number) openPuzzle(wanted);
  current.walk?.show(Number(address.get("step")));
}

if (chooser) chooser.onchange = () => openPuzzle(chooser.selectedIndex + 1);
addEventListener("hashchange", followAddress);
addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (current.walk?.press(event)) event.preventDefault();
});
printOnDemand(() => current.walk);
if (puzzles.length) followAddress();
