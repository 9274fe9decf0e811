// The few kinds of thing that the playground says.

import { button, html } from "../../output/page/dom.js";

export const capital = (text) => text[0].toUpperCase() + text.slice(1);

export const sentence = (text) => `${text.replace(/^(?!r\d)./, capital).replace(/\.$/, "")}.`;

export const trouble = (cause) => html("span", { class: "trouble" }, sentence(cause));

export function working(what, cancel) {
  return html("span", { class: "working" }, `${what}… `, button("Cancel", cancel));
}

export function gradeLine({ status, grade, rating, hardest, needs_guessing, error }) {
  if (!grade) return trouble(error);
  const isBound = status !== "solved";
  const guessing = { true: "Needs guessing.", false: "No guessing." }[needs_guessing];
  return [
    html(
      "span",
      { class: "chip grade" },
      `${isBound ? `At least ${grade}` : capital(grade)} ${rating.toFixed(2).replace(/0$/, "")}`,
    ),
    hardest && ` Hardest: ${hardest}. `,
    isBound ? sentence(error) : guessing,
  ];
}

export function keyList() {
  const keys = [
    ["Arrows", "move"],
    ["1–9", "digit"],
    ["Shift 1–9", "pencil mark"],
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
