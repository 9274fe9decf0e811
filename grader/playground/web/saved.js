// What the browser keeps: the theme, the last address, and each game with its moves.
//
// A saved game is {address, past, future, title, left, when}, under its puzzle's own address.

import { addressOf, isSame, sourceAt, stateIn } from "./address.js";

const PREFIX = "sudoku-grader ";
const [MOST_GAMES, MOST_MOVES] = [20, 100];
const ROOM = 100_000; // characters for a game's past, or its future: a browser has 5 million

export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {} // storage may be full or turned off, and nothing depends on it
}

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

// The latest first.
export function savedGames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}#`));
    const games = keys.map((key) => ({ ...recall(key.slice(PREFIX.length)), key }));
    return games.filter(({ address }) => address).sort((a, b) => b.when - a.when);
  } catch {
    return [];
  }
}

function store(source, saved) {
  const key = addressOf(source);
  const oldest = recall(key) ? [] : savedGames().slice(MOST_GAMES - 1);
  for (const other of oldest) localStorage.removeItem(other.key);
  remember(key, { ...saved, when: Date.now() });
}

export function save(source, game, title) {
  const moves = Math.min(MOST_MOVES, Math.ceil(ROOM / JSON.stringify(game.state).length));
  const [past, future] = [game.past, game.future].map((states) => states.slice(-moves));
  const isUntouched = !past.length && !future.length && isSame(game, game.state, game.start);
  if (source.typing || isUntouched) return;
  const left = game.cells.filter((cell) => !game.digit(cell)).length;
  store(source, { address: addressOf(source, game), past, future, title, left });
}

// A position in the source comes first. If another was saved, Undo goes back to that.
export function restore(game, source) {
  const saved = !source.typing && recall(addressOf(source));
  if (saved?.address) {
    game.state = stateIn(game, sourceAt(saved.address)) ?? game.start;
    [game.past, game.future] = [saved.past, saved.future].map((states = []) =>
      states.map((state) => ({ notes: {}, ...state })),
    );
  }
  const named = stateIn(game, source);
  if (!named || isSame(game, named, game.state)) return;
  if (saved) game.move((state) => Object.assign(state, named));
  else game.state = named;
}

// Release 2.0.0 kept one game, with its moves beside the last address.
const last = recall("game");
if (last?.past && last.address) {
  const source = sourceAt(last.address);
  if (source.entries && !source.typing) store(source, last);
  remember("game", { address: last.address });
}
