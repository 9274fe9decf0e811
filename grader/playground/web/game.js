// A player's digits, marks and notes, with their history.
//
// A state is {entries, marks, notes} by cell, and has `givens` while those are being typed. Marks
// are all that a cell may hold; notes are only reminders. A digit hides those that it rules out
// and does not erase them, so taking it back brings them back.

import { positionAt } from "../../output/page/walk.js";

const MOST_UNDONE = 500;

const without = (digits, digit) => digits.filter((own) => own !== digit);

export class Game {
  constructor({ entries, marks, notes, view }, isTyping) {
    const { cells, givens, symbols } = view.board;
    const byCell = (lists) => Object.fromEntries(cells.map((cell, n) => [cell, lists[n]]));
    Object.assign(this, { cells, givens, symbols });
    this.candidates = byCell(view.candidates);
    this.peers = byCell(view.peers.map((peers) => peers.map((n) => cells[n])));
    this.start = this.state = { givens: isTyping ? {} : undefined, entries, marks, notes };
    [this.past, this.future] = [[], []];
  }

  digit(cell) {
    return this.givens[cell] ?? this.state.givens?.[cell] ?? this.state.entries[cell];
  }

  // The cell in which it sees the digit, if any.
  sees(cell, digit) {
    return this.peers[cell].find((peer) => this.digit(peer) === digit);
  }

  inSight(cell, digits = []) {
    return this.digit(cell) ? [] : digits.filter((digit) => !this.sees(cell, digit));
  }

  marks(cell, orCandidates = false) {
    const own = this.inSight(cell, this.state.marks[cell]);
    return own.length || !orCandidates ? own : this.inSight(cell, this.candidates[cell]);
  }

  notes(cell) {
    return this.inSight(cell, this.state.notes[cell]);
  }

  // Whether the player keeps every candidate. Cells that they have filled since don't change that.
  get hasFullMarks() {
    const { givens, start, state } = this;
    const marked = this.cells.filter((cell) => cell in state.marks);
    const bare = this.cells.filter(
      (cell) => !(cell in givens || cell in start.entries || cell in state.marks),
    );
    return marked.length > 2 * bare.length && bare.every((cell) => this.digit(cell));
  }

  get clashes() {
    return this.cells.filter((cell) => this.digit(cell) && this.sees(cell, this.digit(cell)));
  }

  get isFull() {
    return this.cells.every((cell) => this.digit(cell));
  }

  // The position as a request gives it. No answer depends on notes.
  get request() {
    const marks = this.cells.map((cell) => [cell, this.marks(cell)]).filter(([, m]) => m.length);
    return { entries: this.state.entries, marks: Object.fromEntries(marks) };
  }

  // One move, however much `edit` changes.
  move(edit) {
    const next = structuredClone(this.state);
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

  restart() {
    this.move((state) => Object.assign(state, this.start));
  }

  // The same digit again takes it back.
  place(cell, digit) {
    if (cell in this.givens) return;
    this.move(({ givens, entries }) => {
      delete givens?.[cell];
      if (entries[cell] === digit) delete entries[cell];
      else entries[cell] = digit;
    });
  }

  give(cell, digit) {
    this.move(({ givens, entries }) => {
      delete entries[cell];
      givens[cell] = digit;
    });
  }

  // `kind` is "notes" or "marks".
  pencil(kind, cell, digit) {
    if (this.digit(cell) || this.sees(cell, digit)) return;
    this.move(({ [kind]: pencilled }) => {
      const own = pencilled[cell] ?? [];
      pencilled[cell] = own.includes(digit)
        ? without(own, digit)
        : [...own, digit].sort((a, b) => a - b);
    });
  }

  // The digit if there is one, or else the notes, or else the marks.
  erase(cell) {
    this.move(({ givens, entries, marks, notes }) => {
      if (this.digit(cell)) for (const digits of [givens, entries]) delete digits?.[cell];
      else if (this.notes(cell).length) delete notes[cell];
      else if (cell in marks) marks[cell] = [];
    });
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

  // For a player who meant every mark only as a reminder.
  marksToNotes() {
    this.move((state) => {
      for (const [cell, own] of Object.entries(state.marks)) {
        state.notes[cell] = [...new Set([...(state.notes[cell] ?? []), ...own])].sort(
          (a, b) => a - b,
        );
      }
      state.marks = {};
    });
  }

  // The state after these scenes' steps. A removal leaves a cell with no marks as it is, unless
  // the scenes have every candidate to give it.
  after(scenes, { from = this.state, givesMarks = false } = {}) {
    const state = structuredClone(from);
    for (const [index, { placements = [], eliminations = [] }] of scenes.entries()) {
      const position = givesMarks && eliminations.length > 0 && positionAt(scenes, index);
      for (const [cell] of position ? eliminations : []) state.marks[cell] = position[cell];
      for (const [cell, digit] of eliminations) {
        for (const pencilled of [state.marks, state.notes]) {
          if (cell in pencilled) pencilled[cell] = without(pencilled[cell], digit);
        }
      }
      for (const [cell, digit] of placements) state.entries[cell] = digit;
    }
    return state;
  }
}
