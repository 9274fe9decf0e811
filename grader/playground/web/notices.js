// The few kinds of thing that the playground says.

import { button, html } from "../../output/page/dom.js";

export const NEEDS_SERVER =
  "Reading a picture needs the server, sudoku-grader serve. Here, type the puzzle in instead.";

export const p = (...parts) => html("p", {}, parts);

export const warnings = (texts = []) => texts.map((text) => html("p", { class: "trouble" }, text));

export const capital = (text) => text[0].toUpperCase() + text.slice(1);

export const sentence = (text) => `${text.replace(/^(?!r\d)./, capital).replace(/\.$/, "")}.`;

export const trouble = (cause) => html("span", { class: "trouble" }, sentence(cause));

export function working(what, cancel) {
  return html("span", { class: "working" }, `${what}… `, button("Cancel", cancel));
}

export function gradeLine({ status, grade, rating, hardest, needs_guessing, error }, isVariant) {
  if (!grade) return trouble(error);
  const isBound = status !== "solved";
  // A variant's setter may have a way that we do not know.
  const trial = isVariant ? "We found no way without trial." : "Needs guessing.";
  const guessing = { true: trial, false: "No guessing." }[needs_guessing];
  return [
    html(
      "span",
      { class: "chip grade" },
      isBound ? `At least ${grade}` : capital(grade),
      html("span", { class: "detail" }, ` ${rating.toFixed(2).replace(/0$/, "")}`),
    ),
    html(
      "span",
      { class: "detail" },
      hardest && ` Hardest: ${hardest}. `,
      isBound ? sentence(error) : guessing,
    ),
  ];
}

export function keyList() {
  const keys = [
    ["Arrows", "move"],
    ["1–9", "digit"],
    ["Shift 1–9", "pencil"],
    ["N, C", "notes, centre marks"],
    ["Space", "digit or pencil"],
    ["Delete", "erase"],
    ["Z, Y", "undo, redo"],
    ["H", "hint, then more"],
    ["W", "ask why"],
    ["K", "check"],
    ["M", "fill in marks"],
    ["S", "solve from here"],
    ["Esc", "cancel, go back"],
  ];
  const items = keys.map(([key, does]) => html("li", {}, html("kbd", {}, key), ` ${does}`));
  return html("ul", { class: "keys", "aria-label": "Keys" }, items);
}
