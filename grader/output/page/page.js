// The page that `explain --html` writes. Its address names a step:
// #step=15, #puzzle=2&path=fewest&step=15.

import { Board } from "./board.js";
import { fill, html } from "./dom.js";
import { printOnDemand } from "./printed.js";
import { Walk } from "./walk.js";

const puzzles = [...document.querySelectorAll("article")];
const chooser = document.querySelector("select");
const fewest = document.querySelector(".fewest");
let current = {};

function keepAddress({ index }) {
  const { number, path, paths } = current;
  const parts = [
    number > 1 && `puzzle=${number}`,
    path !== paths[0] && `path=${path}`,
    index && `step=${index}`,
  ];
  clearTimeout(keepAddress.timer); // browsers refuse a quick run of changes
  const address = `#${parts.filter(Boolean).join("&")}`;
  keepAddress.timer = setTimeout(() => history.replaceState(null, "", address), 100);
}

function openPuzzle(number, wanted) {
  const data = JSON.parse(puzzles[number - 1].querySelector("script").textContent);
  const paths = Object.keys(data.paths);
  const path = paths.includes(wanted) ? wanted : paths[0];
  const walk = data.board && new Walk(new Board(data.board), data.paths[path], keepAddress);
  current = { number, path, paths, walk };
  if (chooser) chooser.selectedIndex = number - 1;
  for (const [n, puzzle] of puzzles.entries()) puzzle.hidden = n !== number - 1;
  fewest.hidden = paths.length < 2;
  fewest.ariaPressed = `${path === "fewest"}`;
  const told = walk?.element ?? data.trouble.map((text) => html("p", {}, text));
  fill(document.querySelector("main"), walk?.board.element, html("div", { class: "side" }, told));
  keepAddress({ index: 0 });
  walk?.show(0);
}

function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const [number, path] = [Number(address.get("puzzle")), address.get("path")];
  const wanted = puzzles[number - 1] ? number : 1;
  if (wanted !== current.number || (path ?? current.paths[0]) !== current.path) {
    openPuzzle(wanted, path);
  }
  current.walk?.show(Number(address.get("step")));
}

fewest.onclick = () =>
  openPuzzle(current.number, current.path === "fewest" ? "simplest" : "fewest");
if (chooser) chooser.onchange = () => openPuzzle(chooser.selectedIndex + 1);
addEventListener("popstate", followAddress); // hashchange can come after keepAddress writes
addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (current.walk?.press(event)) event.preventDefault();
});
printOnDemand(() => current.walk);
if (puzzles.length) followAddress();
