// One open puzzle. Its panel shows the table and the coach's advice, or else a walk through steps.

import { Board } from "../../output/page/board.js";
import { button, fill, html } from "../../output/page/dom.js";
import { Walk } from "../../output/page/walk.js";
import { ruleList } from "../../output/page/words.js";
import { addressOf, fieldsOf, isSame } from "./address.js";
import { Coach } from "./coach.js";
import { showAddress } from "./history.js";
import { keyList, p, trouble, warnings } from "./notices.js";
import { Practice } from "./practice.js";
import { remember, save } from "./saved.js";
import { Table } from "./table.js";
import { Typing } from "./typing.js";

const HINTS = ["Hint", "More", "Show it"];
const ABOUT_MODES = {
  digit: "Stuck? A hint first says only where to look.",
  notes: "Notes go in the corners. They are only reminders, and are never judged.",
  marks: "Marks are all that a cell may hold. Hints rely on them, and Check judges them.",
};

export class Session {
  // `app` is the one in main.js.
  constructor(app, source, record, game) {
    Object.assign(this, { app, source, record, game });
    this.request = { puzzle: source.puzzle, rules: source.rules };
    this.title = source.practice ? `Practice: ${source.practice}` : record.id;
    this.board = new Board(record.view.board);
    this.coach = new Coach(this);
    this.table = new Table(this.board, game, {
      move: () => this.resume(),
      mode: () => this.changedMode(),
      select: () => this.typing?.tell(),
      why: (cell, digit) => this.coach.why(cell, digit),
      hidden: (cell, digit) => this.refusePencil(cell, digit),
    });
    const { view } = this.board.frame;
    view.onclick = view.oncontextmenu = (event) => void (this.walk || this.table.click(event));
    view.setAttribute("role", "application");
    view.ariaLabel = "The board. Arrow keys move, and digits fill a cell.";

    this.typing = source.typing ? new Typing(this) : undefined;
    this.practice = source.practice && !source.typing ? new Practice(this) : undefined;
    this.keys = this.typing ? {} : this.commands();
    const labels = { h: "Hint", w: "Why?", k: "Check", m: "Fill marks", s: "Solve" };
    const help = Object.entries(labels).map(([key, label]) =>
      button(label, this.keys[key], { class: key === "h" && "primary", "aria-keyshortcuts": key }),
    );
    [this.hint, this.why] = help;
    this.advice = html("div", { class: "advice", role: "status", tabindex: 0 });
    this.playing = [
      this.table.elements,
      html("div", { class: "toolbar help" }, this.typing?.tools ?? help),
      this.advice,
      this.typing ? this.typing.picture : keyList(),
    ];
    this.side = html("div", { class: "side" }, this.playing);
    this.practice?.start();
  }

  commands() {
    const { coach, table, game } = this;
    const fillMarks = () => {
      table.kind = "marks";
      if (table.mode === "notes") table.mode = "marks";
      table.act(() => game.fillMarks());
    };
    return {
      h: () => coach.hint(),
      k: () => coach.check(),
      m: fillMarks,
      s: () => coach.solve(),
      w: () => table.choose(table.mode === "why" ? "digit" : "why"),
      n: () => table.choose("notes"),
      c: () => table.choose("marks"),
    };
  }

  close() {
    this.coach.forget();
    this.practice?.line.cancel();
  }

  // The technique that is still to be found, if any.
  get task() {
    return this.practice?.isOver ? undefined : this.practice;
  }

  // A Sukaku's clues are marks, which no typing could correct.
  get editing() {
    const { app, game, record, request } = this;
    const fields = () => fieldsOf(game, { ...game.state, givens: game.givens });
    const isEditable = !record.view.is_sukaku && !this.practice;
    return { "Edit the givens": isEditable && (() => app.type({ ...request, ...fields() })) };
  }

  get endings() {
    const { app, game, practice, table } = this;
    const hasBegun = !isSame(game, game.state, game.start);
    return {
      Another: practice && (() => app.practise(practice.name)),
      "New puzzle": !practice && game.isFull && (() => app.showDialog("new")),
      "Start again": hasBegun && (() => table.act(() => game.restart())),
    };
  }

  // A hint stays while the player picks up the pencil to act on it.
  changedMode() {
    const isAdvising = this.coach.level > 0 && this.table.mode !== "why" && !this.walk;
    if (isAdvising) this.table.draw();
    else this.resume();
  }

  refusePencil(cell, digit) {
    const { game } = this;
    const [symbol, peer] = [game.symbols[digit - 1], game.sees(cell, digit)];
    this.coach.forget();
    this.say(p(`${cell} sees the ${symbol} in ${peer}, so ${symbol} is not pencilled there.`), {
      pointed: { cells: [peer] },
    });
  }

  // Back to play, with nothing asked.
  resume() {
    const { coach, game, table, task } = this;
    coach.forget();
    if (this.typing) this.typing.tell();
    else if (game.isFull) coach.check();
    else if (table.mode === "why") {
      this.say(p("Choose a candidate, or a cell and a digit, to learn if it is right, and why."));
    } else if (task) task.tell();
    else {
      const basics = p("Fill the grid so that no digit repeats in a row, a column or a box.");
      const rules = ruleList(this.board.data.rules) || (table.mode === "digit" && basics);
      const about = html("p", { class: "quiet" }, ABOUT_MODES[table.mode]);
      const actions = { ...this.editing, ...this.endings };
      this.say([warnings(this.record.warnings), rules, about], { actions, isAside: true });
    }
    this.isResting = !game.isFull;
  }

  tellTrouble(cause) {
    this.say(p(trouble(cause)), { actions: this.isImproper ? this.editing : {} });
  }

  // An action that is false is left out. Those that are an aside come last, and quietly.
  say(content, { pointed = {}, actions = {}, isAside } = {}) {
    const hadFocus = (this.walk ? this.side : this.advice).contains(document.activeElement);
    if (this.walk) fill(this.side, this.playing);
    [this.walk, this.isResting] = [undefined, false];
    const offered = Object.entries(actions).filter(([, action]) => action);
    const buttons = offered.map(([label, action]) => button(label, action));
    const row =
      buttons.length > 0 && html("div", { class: isAside ? "aside" : "actions" }, buttons);
    fill(this.advice, isAside ? [content, row] : [row, content]);
    this.advice.scrollTop = 0;
    this.hint.textContent = HINTS[this.coach.level];
    this.why.ariaPressed = `${this.table.mode === "why"}`;
    this.table.pointed = pointed;
    this.table.draw();
    if (hadFocus) this.table.focus();
    this.keep();
  }

  keep(more) {
    const address = addressOf(this.source, this.game, more);
    showAddress(address);
    remember("game", { address });
    this.save();
  }

  save() {
    save(this.source, this.game, this.title ?? this.grade);
  }

  // A `solve` can be taken up at any step, and has each in the address. Others are played whole.
  walkThrough(scenes, { banner, solve, from } = {}) {
    const { game, table, coach } = this;
    const fewest = solve?.fewest && "1";
    const onShow = ({ index }) => solve && this.keep({ step: `${index}`, fewest });
    const walk = new Walk(this.board, scenes, onShow);
    const outcome = () =>
      game.after(solve ? scenes.slice(0, walk.index) : scenes, {
        from,
        givesMarks: Boolean(solve),
      });
    const play = () => {
      game.move((state) => Object.assign(state, outcome()));
      if (table.mode === "why") table.mode = "digit";
      this.resume();
    };
    const back = button("Back to my game", () => this.resume(), { "aria-keyshortcuts": "Escape" });
    const other = () => coach.solve({ fewest: !fewest });
    const tools = solve
      ? [button(fewest ? "Easiest steps" : "Fewest steps", other), button("Play from here", play)]
      : [!isSame(game, outcome(), game.state) && button("Play it", play, { class: "primary" })];
    [this.walk, this.isResting] = [walk, false];
    this.board.element.dataset.mode = "walk";
    table.pencil.draw();
    const heading = banner && html("p", { class: "banner" }, banner);
    fill(this.side, heading, walk.element, html("div", { class: "toolbar help" }, back, tools));
    walk.show(scenes[solve?.step] ? Number(solve.step) : 0);
    (scenes.length > 1 ? walk.next : tools[0] || back).focus();
  }

  // Returns whether the key did anything. A large grid's letters outrank the commands.
  press(event) {
    const [key, { table, game }] = [event.key.toLowerCase(), this];
    const isPlain = !event.ctrlKey && !event.metaKey;
    if (isPlain && this.walk?.press(event)) return true;
    if (key === "escape") this.resume();
    else if (this.walk) return false;
    else if (table.press(event)) return true;
    else if (key === "y" || (key === "z" && event.shiftKey)) table.act(() => game.redo());
    else if (key === "z") table.act(() => game.undo());
    else if (isPlain && Object.hasOwn(this.keys, key)) this.keys[key]();
    else return false;
    return true;
  }
}
