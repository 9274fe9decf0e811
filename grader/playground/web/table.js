// Where a game is played: the board, the digits and the tools, by pointer or by keyboard.

import { button, html } from "../../output/page/dom.js";
import { apart, rowAndColumn } from "../../output/page/geometry.js";

const MODES = { digit: "Digit", pencil: "Pencil", why: "Why?" };
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Table {
  // `on` has `move()`, `mode(name)` and `why(cell, digit)`. Givens are typed with no pencil.
  constructor(board, game, on, isTyping) {
    Object.assign(this, { board, game, on, isTyping, mode: "digit", notes: {} });
    this.cell = game.cells.find((cell) => !game.digit(cell)) ?? game.cells[0];
    this.digits = [...game.symbols].map((symbol, n) => button(symbol, () => this.enter(n + 1)));
    this.modes = Object.entries(MODES).map(([mode, label]) =>
      button(label, () => this.choose(mode), { value: mode }),
    );
    this.undo = button("Undo", () => this.act(() => game.undo()));
    this.redo = button("Redo", () => this.act(() => game.redo()));
    const erase = button("Erase", () => this.act(() => game.erase(this.cell)));
    const group = (name, label, buttons) =>
      html("div", { class: name, role: "group", "aria-label": label }, buttons);
    const pad = group("pad", "Digits", this.digits);
    const rows = Math.ceil(game.symbols.length / 10);
    pad.style.setProperty("--across", Math.ceil(game.symbols.length / rows));
    const modes = !isTyping && group("modes", "What a digit does", this.modes);
    this.spoken = html("p", { class: "spoken", "aria-live": "polite" });
    this.elements = [pad, html("div", { class: "tools" }, modes, this.undo, this.redo, erase)];
    this.elements.push(this.spoken);
  }

  choose(mode) {
    this.mode = mode;
    this.on.mode(mode);
    this.draw();
  }

  act(change) {
    const before = this.game.state;
    change();
    if (this.game.state !== before) this.on.move();
  }

  enter(digit, mode = this.mode) {
    const { game, cell } = this;
    if (mode === "why") this.on.why(cell, digit);
    else if (mode === "pencil") this.act(() => game.pencil(cell, digit));
    else if (!this.isTyping || game.digit(cell) !== digit) this.act(() => game.place(cell, digit));
    if (this.isTyping) this.advance(1);
  }

  select(cell) {
    this.cell = cell;
    this.draw();
  }

  // Givens are typed in reading order.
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
    this.board.frame.view.focus({ preventScroll: true });
  }

  click(event) {
    const { cell, point } = this.board.pointedAt(event);
    if (!cell) return;
    this.select(cell);
    const isAsking = this.mode === "why" || event.type === "contextmenu";
    const away = (digit) => apart(point, this.board.pencil.spot([cell, digit]));
    const [digit] = this.game.marks(cell, this.mode === "why").sort((a, b) => away(a) - away(b));
    if (!isAsking || !digit || away(digit) > 1.6 * this.board.pencil.radius) return;
    event.preventDefault();
    this.on.why(cell, digit);
  }

  // Returns whether the key was one of the table's.
  press({ key, code, shiftKey, target }) {
    const [isOnBoard, isLetter] = [!target.closest("button, summary"), /^[a-z]$/i.test(key)];
    // With Shift, a digit's key gives a sign on most keyboards.
    const symbol = /^Digit/.test(code) ? code.at(-1) : key.toUpperCase();
    const digit = symbol.length === 1 && this.game.symbols.toUpperCase().indexOf(symbol) + 1;
    const isShifted = shiftKey && !this.isTyping && (isLetter || key !== symbol);
    if (digit) this.enter(digit, isShifted ? "pencil" : this.mode);
    else if (key in ARROWS) this.step(ARROWS[key]);
    else if (this.isTyping && (["0", "."].includes(key) || (key === " " && isOnBoard))) {
      this.act(() => this.game.erase(this.cell));
      this.advance(1);
    } else if (["Backspace", "Delete", "0"].includes(key)) {
      if (this.isTyping && key === "Backspace" && !this.game.digit(this.cell)) this.advance(-1);
      this.act(() => this.game.erase(this.cell));
    } else if (key === " " && isOnBoard) this.choose(this.mode === "digit" ? "pencil" : "digit");
    else return false;
    return true;
  }

  // `notes` are the coach's: houses to look at, and cells that are wrong.
  draw() {
    const { game, cell, board, notes } = this;
    const [position, lit] = [game.position(this.mode === "why"), game.digit(cell)];
    const holding = (digit) => game.cells.filter((other) => position[other] === digit);
    const wrong = [...game.clashes, ...(notes.wrong ?? [])];
    const around = !notes.houses && { peers: game.peers[cell], same: holding(lit) };
    board.draw(position, { ...around, cells: notes.houses, wrong, lit, selected: cell });
    // The view goes to a new note, and then with the player again.
    board.frame.follow((notes !== this.followed && (notes.houses ?? notes.wrong)) || [cell]);
    this.followed = notes;
    for (const [n, key] of this.digits.entries()) {
      key.classList.toggle("used", holding(n + 1).length >= game.cells.length / this.digits.length);
    }
    for (const mode of this.modes) mode.ariaPressed = `${mode.value === this.mode}`;
    this.elements[0].dataset.mode = board.element.dataset.mode = this.mode;
    this.undo.ariaDisabled = `${!game.past.length}`;
    this.redo.ariaDisabled = `${!game.future.length}`;
    const symbols = [position[cell]].flat().map((digit) => game.symbols[digit - 1]);
    const kind = cell in game.givens ? "given" : lit ? "" : symbols.length ? "marks" : "empty";
    this.spoken.textContent = [cell, kind, ...symbols, wrong.includes(cell) ? "wrong" : ""].join(
      " ",
    );
  }
}
