// The address holds the whole game, so it survives a reload and can be shared:
// #puzzle=TEXT&rules=NAME,...&entries=..5.3&marks=-27-139&step=4
//
// The browser's storage adds the last address and its undo history.

const SOURCE = ["puzzle", "rules", "practice", "typing"];
const BASE = 36;

export function remember(key, value) {
  try {
    localStorage.setItem(`sudoku-grader ${key}`, JSON.stringify(value));
  } catch {} // storage may be full or turned off, and nothing depends on it
}

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`sudoku-grader ${key}`));
  } catch {
    return null;
  }
}

export function addressOf(source, game, step) {
  const fields = Object.fromEntries(SOURCE.map((key) => [key, source[key]]));
  if (game && game.state !== game.start) {
    const { entries, marks } = game.state;
    const written = (digits = []) => digits.map((digit) => digit.toString(BASE)).join("");
    const digits = game.cells.map((cell) => entries[cell]?.toString(BASE) ?? ".").join("");
    const pencilled = game.cells.map((cell) => written(marks[cell])).join("-");
    fields.entries = digits.replace(/\.+$/, "") || ".";
    fields.marks = pencilled.replace(/-+$/, "");
  }
  const present = Object.entries({ ...fields, step }).filter(([, value]) => value);
  return `#${new URLSearchParams(present)}`;
}

export function wanted() {
  const hash = location.hash.length > 1 ? location.hash : (recall("game")?.address ?? "");
  return { ...Object.fromEntries(new URLSearchParams(hash.slice(1))), hash };
}

// Whatever an address says that does not fit the puzzle is left out.
export function restore(game, { entries, marks = "", hash }) {
  if (entries === undefined) return;
  const state = { entries: {}, marks: {} };
  const digitsOf = (text = "") =>
    [...new Set(text)].map((c) => parseInt(c, BASE)).filter((d) => d && d <= game.symbols.length);
  const pencilled = marks.split("-");
  for (const [n, cell] of game.cells.entries()) {
    if (cell in game.givens) continue;
    const [[digit], own] = [digitsOf(entries[n]), digitsOf(pencilled[n])];
    if (digit) state.entries[cell] = digit;
    if (own.length) state.marks[cell] = own;
  }
  const stored = recall("game");
  [game.state, game.past] = [state, stored && stored.address === hash ? stored.past : [game.start]];
}

let unsaved;

// Browsers refuse a quick run of changes to the address, so the last of a run waits a moment.
export function keep(source, game, step) {
  const isResting = !unsaved;
  unsaved = () => {
    const address = addressOf(source, game, step);
    history.replaceState(null, "", address);
    remember("game", { address, past: game.past.slice(-100) });
  };
  if (isResting) save();
}

function save() {
  const saved = unsaved;
  saved();
  setTimeout(() => {
    if (unsaved === saved) unsaved = undefined;
    else save();
  }, 120);
}
