// Where a game is played: the board, the digits and the tools, by pointer or by keyboard.

import { button, html } from "../../output/page/dom.js";
import { apart, rowAndColumn } from "../../output/page/geometry.js";
import { Pencil } from "./pencil.js";

const MODES = {
  digit: ["Digit", "Fill the cell"],
  notes: ["Note", "A reminder in the corner, which is never judged"],
  marks: ["Mark", "In the centre: all that the cell may hold"],
};
const TYPING_MODES = {
  given: ["Given", "A digit of the puzzle"],
  digit: ["Mine", "A digit that you played"],
};
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Table {
  // `on` has `move()`, `mode()`, `select()` and `why(cell, digit)`.
  constructor(board, game, on) {
    const isTyping = Boolean(game.state.givens);
    Object.assign(this, { board, game, on, isTyping, pencil: new Pencil(board) });
    this.mode = isTyping ? "given" : "digit";
    this.kind = game.hasFullMarks ? "marks" : "notes"; // what Shift and Space pencil
    // What the coach points to just now, the givens that clash, and those that may be misread.
    Object.assign(this, { pointed: {}, clash: [], doubtful: [] });
    this.cell = game.cells.find((cell) => !game.digit(cell)) ?? game.cells[0];
    this.digits = [...game.symbols].map((symbol, n) => button(symbol, () => this.enter(n + 1)));
    this.modes = Object.entries(isTyping ? TYPING_MODES : MODES).map(([value, [label, title]]) =>
      button(label, () => this.choose(value), { value, title }),
    );
    const group = (name, label, buttons) =>
      html("div", { class: name, role: "group", "aria-label": label }, buttons);
    const modes = group("modes", "What a digit does", this.modes);
    this.undo = button("Undo", () => this.act(() => game.undo()));
    this.redo = button("Redo", () => this.act(() => game.redo()));
    const erase = button("Erase", () => this.erase());
    this.pad = group("pad", "Digits", this.digits);
    const rows = Math.ceil(game.symbols.length / 10);
    this.pad.style.setProperty("--across", Math.ceil(game.symbols.length / rows));
    this.spoken = html("p", { class: "spoken", "aria-live": "polite" });
    const tools = html("div", { class: "toolbar" }, modes, this.undo, this.redo, erase);
    this.elements = [this.pad, tools, this.spoken];
  }

  choose(mode, { quietly } = {}) {
    this.mode = mode;
    if (mode === "notes" || mode === "marks") this.kind = mode;
    if (!quietly) this.on.mode();
  }

  act(change) {
    const before = this.game.state;
    change();
    if (this.game.state !== before) this.on.move();
  }

  enter(digit, mode = this.mode) {
    const { game, cell } = this;
    if (mode === "why") this.on.why(cell, digit);
    else if (mode === "given") this.edit(() => game.give(cell, digit));
    else if (mode === "digit") this.edit(() => game.place(cell, digit));
    else if (!game.digit(cell) && game.sees(cell, digit)) this.on.hidden(cell, digit);
    else this.act(() => game.pencil(mode, cell, digit));
    if (this.advances) this.advance(1);
  }

  erase() {
    this.edit(() => this.game.erase(this.cell));
  }

  // A cell that the player has set is no longer in doubt, even if it was right.
  edit(change) {
    this.doubtful = this.doubtful.filter((cell) => cell !== this.cell);
    this.act(change);
    this.on.select();
  }

  select(cell) {
    this.cell = cell;
    this.draw();
    this.on.select();
  }

  // An empty grid is typed in reading order.
  advance(by) {
    this.select(this.game.cells[this.game.cells.indexOf(this.cell) + by] ?? this.cell);
  }

  // Over any gap in the board, and round its edge.
  step([down, right]) {
    const axis = down ? 1 : 0;
    const line = this.game.cells.filter(
      (c) => rowAndColumn(c)[axis] === rowAndColumn(this.cell)[axis],
    );
    this.select(line.at((line.indexOf(this.cell) + down + right) % line.length));
    this.focus();
  }

  focus() {
    this.board.frame.view.focus({ preventScroll: true });
  }

  click(event) {
    const { cell, point } = this.board.pointedAt(event);
    if (!cell) return;
    this.select(cell);
    if (this.isTyping || (this.mode !== "why" && event.type !== "contextmenu")) return;
    const { pencil } = this.board;
    const [nearest] = [
      ...this.inGrid(cell).map((digit) => ({ digit, at: pencil.spot([cell, digit]) })),
      ...this.pencil.glyphs.filter((glyph) => glyph.cell === cell),
    ].sort((a, b) => apart(point, a.at) - apart(point, b.at));
    if (!nearest || apart(point, nearest.at) > 1.6 * pencil.radius) return;
    event.preventDefault();
    this.on.why(cell, nearest.digit);
  }

  // Returns whether the key was one of the table's.
  press({ key, code, shiftKey, ctrlKey, metaKey, target }) {
    const [isOnBoard, isLetter] = [!target.closest("button, summary"), /^[a-z]$/i.test(key)];
    // With Shift, a digit's key gives a sign on most keyboards.
    const symbol = /^Digit/.test(code) ? code.at(-1) : key.toUpperCase();
    const digit = symbol.length === 1 && this.game.symbols.toUpperCase().indexOf(symbol) + 1;
    const isShifted = shiftKey && !this.isTyping && (isLetter || key !== symbol);
    if (ctrlKey || metaKey) {
      if (!digit || isLetter || this.isTyping) return false;
      this.enter(digit, "marks");
    } else if (digit) this.enter(digit, isShifted ? this.kind : this.mode);
    else if (key in ARROWS) this.step(ARROWS[key]);
    else if (this.isTyping && (["0", "."].includes(key) || (key === " " && isOnBoard))) {
      this.erase();
      this.advance(1);
    } else if (["Backspace", "Delete", "0"].includes(key)) {
      if (this.advances && key === "Backspace" && !this.game.digit(this.cell)) this.advance(-1);
      this.erase();
    } else if (key === " " && isOnBoard) this.choose(this.mode === "digit" ? this.kind : "digit");
    else return false;
    return true;
  }

  // Full marks are easier to scan with each digit in a place of its own, as on a keypad.
  inGrid(cell, hasFullMarks = this.game.hasFullMarks) {
    const { game } = this;
    if (this.mode === "why") return game.marks(cell, true);
    return hasFullMarks && !game.notes(cell).length ? game.marks(cell) : [];
  }

  draw() {
    const { game, cell, board, pointed } = this;
    const { hasFullMarks } = game;
    const shown = (own) => [own, game.digit(own) ?? this.inGrid(own, hasFullMarks)];
    const [position, lit] = [Object.fromEntries(game.cells.map(shown)), game.digit(cell)];
    const holding = (digit) => game.cells.filter((other) => position[other] === digit);
    const wrong = [...new Set([...game.clashes, ...this.clash, ...(pointed.wrong ?? [])])];
    const around = !pointed.cells && { peers: game.peers[cell], same: holding(lit) };
    board.data.givens = game.state.givens ?? game.givens;
    board.draw(position, { ...around, ...pointed, wrong, lit, selected: cell });
    const bare = game.cells.filter((own) => position[own].length === 0 && this.mode !== "why");
    const pencilled = bare.map((c) => ({ cell: c, notes: game.notes(c), marks: game.marks(c) }));
    this.pencil.draw(pencilled, lit, this.doubtful);
    board.frame.hasMarks ||= this.pencil.glyphs.length > 0;
    // The view goes to what is newly pointed to, and then with the player again.
    board.frame.follow((pointed !== this.followed && (pointed.cells ?? pointed.wrong)) || [cell]);
    this.followed = pointed;
    for (const [n, key] of this.digits.entries()) {
      key.classList.toggle("used", holding(n + 1).length >= game.cells.length / this.digits.length);
    }
    for (const mode of this.modes) mode.ariaPressed = `${mode.value === this.mode}`;
    this.pad.dataset.mode = board.element.dataset.mode = this.mode;
    this.undo.ariaDisabled = `${!game.past.length}`;
    this.redo.ariaDisabled = `${!game.future.length}`;
    this.spoken.textContent = this.described(cell, wrong.includes(cell));
  }

  described(cell, isWrong) {
    const { game } = this;
    const told = (name, own) => own.length > 0 && [name, own.map((d) => game.symbols[d - 1])];
    const kind = cell in this.board.data.givens && "given";
    const content = [
      told(kind, game.digit(cell) ? [game.digit(cell)] : []),
      told("marks", game.marks(cell, this.mode === "why")),
      told("notes", game.notes(cell)),
    ].filter(Boolean);
    const state = [isWrong && "wrong", this.doubtful.includes(cell) && "doubtful"];
    return [cell, content.length ? content : "empty", state].flat(3).filter(Boolean).join(" ");
  }
}
