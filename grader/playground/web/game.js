// A player's digits and pencil marks, with their history.
//
// A state is {entries, marks}, by cell. A digit hides the marks that it rules out and does not
// erase them, so taking it back brings them back.

import { positionAt } from "../../output/page/walk.js";

const MOST_UNDONE = 500;

export class Game {
  constructor({ entries, marks, view }) {
    const { cells, givens, symbols } = view.board;
    const byCell = (lists) => Object.fromEntries(cells.map((cell, n) => [cell, lists[n]]));
    Object.assign(this, { cells, givens, symbols });
    this.candidates = byCell(view.candidates);
    this.peers = byCell(view.peers.map((peers) => peers.map((n) => cells[n])));
    this.start = this.state = { entries, marks };
    [this.past, this.future] = [[], []];
  }

  digit(cell) {
    return this.givens[cell] ?? this.state.entries[cell];
  }

  sees(cell, digit) {
    return this.peers[cell].some((peer) => this.digit(peer) === digit);
  }

  marks(cell, orCandidates = false) {
    if (this.digit(cell)) return [];
    const open = (digits = []) => digits.filter((digit) => !this.sees(cell, digit));
    const own = open(this.state.marks[cell]);
    return own.length || !orCandidates ? own : open(this.candidates[cell]);
  }

  position(withCandidates) {
    const shown = (cell) => this.digit(cell) ?? this.marks(cell, withCandidates);
    return Object.fromEntries(this.cells.map((cell) => [cell, shown(cell)]));
  }

  get clashes() {
    return this.cells.filter((cell) => this.digit(cell) && this.sees(cell, this.digit(cell)));
  }

  get isFull() {
    return this.cells.every((cell) => this.digit(cell));
  }

  // The position as a request gives it.
  get request() {
    const marks = this.cells.map((cell) => [cell, this.marks(cell)]).filter(([, m]) => m.length);
    return { entries: this.state.entries, marks: Object.fromEntries(marks) };
  }

  // One move, however much `edit` changes.
  move(edit) {
    const next = { entries: { ...this.state.entries }, marks: { ...this.state.marks } };
    edit(next);
    if (JSON.stringify(next) === JSON.stringify(this.state)) return;
    this.past = [...this.past.slice(1 - MOST_UNDONE), this.state];
    [this.state, this.future] = [next, []];
  }

  undo() {
    if (!this.past.length) return;
    this.future.push(this.state);
    this.state = this.past.pop();
  }

  redo() {
    if (!this.future.length) return;
    this.past.push(this.state);
    this.state = this.future.pop();
  }

  place(cell, digit) {
    if (cell in this.givens) return;
    this.move(({ entries }) => {
      if (entries[cell] === digit) delete entries[cell];
      else entries[cell] = digit;
    });
  }

  pencil(cell, digit) {
    if (this.digit(cell) || this.sees(cell, digit)) return;
    this.move(({ marks }) => {
      const own = marks[cell] ?? [];
      const others = own.filter((mark) => mark !== digit);
      marks[cell] = own.includes(digit) ? others : [...own, digit].sort((a, b) => a - b);
    });
  }

  erase(cell) {
    this.move(({ entries, marks }) => delete (cell in entries ? entries : marks)[cell]);
  }

  // Gives every candidate to the cells that have no marks.
  fillMarks() {
    const bare = this.cells.filter((cell) => !(cell in this.givens) && !this.marks(cell).length);
    this.move(({ marks }) => {
      for (const cell of bare) marks[cell] = this.candidates[cell];
    });
  }

  mend(mistakes) {
    this.move(({ entries, marks }) => {
      for (const { kind, cell } of mistakes) {
        if (kind === "wrong-entry") delete entries[cell];
        else marks[cell] = this.candidates[cell];
      }
    });
  }

  // Plays the steps before scene `end`. A removal needs marks, so it brings the solver's with it.
  follow(scenes, end) {
    this.move(({ entries, marks }) => {
      for (const [index, { placements = [], eliminations }] of scenes.slice(0, end).entries()) {
        const before = eliminations ? Object.entries(positionAt(scenes, index)) : [];
        for (const [cell, own] of before) if (Array.isArray(own)) marks[cell] = own;
        for (const [cell, digit] of eliminations ?? []) {
          marks[cell] = marks[cell].filter((mark) => mark !== digit);
        }
        for (const [cell, digit] of placements) entries[cell] = digit;
      }
    });
  }

  // Whether the player has done all that a step's record says.
  hasDone({ placements, eliminations }) {
    const isGone = ({ cell, digit }) =>
      this.digit(cell) !== digit && !this.marks(cell, true).includes(digit);
    return placements.every((p) => this.digit(p.cell) === p.digit) && eliminations.every(isGone);
  }
}
