// The address holds the whole game, so it survives a reload and can be shared:
// #puzzle=TEXT&rules=NAME,...&entries=..5.3&marks=-27-139&notes=--6&step=4
//
// A source is its fields as an object. With `typing`, the `givens` are being edited too.

const SOURCE = ["puzzle", "rules", "practice", "typing", "doubtful"];
const BASE = 36;

// A state's fields. Those that say nothing are left out, but for `entries`.
export function fieldsOf({ cells }, { givens, entries, marks, notes }) {
  const digits = (own) => cells.map((cell) => own[cell]?.toString(BASE) ?? ".").join("");
  const list = (own = []) => own.map((digit) => digit.toString(BASE)).join("");
  const lists = (own) => cells.map((cell) => list(own[cell])).join("-");
  return {
    givens: givens && (digits(givens).replace(/\.+$/, "") || "."),
    entries: digits(entries).replace(/\.+$/, "") || ".",
    marks: lists(marks).replace(/-+$/, ""),
    notes: lists(notes).replace(/-+$/, ""),
  };
}

export const isSame = (game, one, other) =>
  JSON.stringify(fieldsOf(game, one)) === JSON.stringify(fieldsOf(game, other));

// `more` may have the `step` of a solve, and whether it is the one with the `fewest`.
export function addressOf(source, game, more) {
  const own = Object.fromEntries(SOURCE.map((key) => [key, source[key]]));
  const position = game && !isSame(game, game.state, game.start) && fieldsOf(game, game.state);
  const present = Object.entries({ ...own, ...position, ...more }).filter(([, value]) => value);
  return `#${new URLSearchParams(present)}`;
}

export const sourceAt = (address) => Object.fromEntries(new URLSearchParams(address.slice(1)));

// Pasted text is a puzzle, unless it is a link to a playground, here or anywhere.
export function sourceIn(text) {
  const [, address = ""] = text.trim().match(/^<?(?:https?:\/\/[^\s#]*)?(#[^\s>]+)>?$/) ?? [];
  const source = sourceAt(address);
  return source.puzzle ? source : { puzzle: text };
}

// The state that a source names, if any. Whatever does not fit the puzzle is left out.
export function stateIn(game, source) {
  let { givens, entries, marks, notes } = source;
  if ((givens ?? entries ?? marks ?? notes) === undefined) return undefined;
  // Release 2.0.0 wrote the givens that were being typed as entries.
  if (source.typing && !givens) [givens, entries] = [entries, ""];
  const digitsOf = (text = "") =>
    [...new Set(text)].map((c) => parseInt(c, BASE)).filter((d) => d && d <= game.symbols.length);
  const byCell = (parts = [], pick = (digits) => digits) =>
    Object.fromEntries(
      game.cells.flatMap((cell, n) => {
        const digits = cell in game.givens ? [] : digitsOf(parts[n]);
        return digits.length ? [[cell, pick(digits)]] : [];
      }),
    );
  return {
    givens: source.typing ? byCell(givens, ([digit]) => digit) : undefined,
    entries: byCell(entries, ([digit]) => digit),
    marks: byCell(marks?.split("-")),
    notes: byCell(notes?.split("-")),
  };
}
