// One open puzzle. Its panel shows the table and the coach's advice, or else a walk through steps.

import { Board } from "../../output/page/board.js";
import { button, fill, html } from "../../output/page/dom.js";
import { Walk } from "../../output/page/walk.js";
import { ruleList } from "../../output/page/words.js";
import { keep } from "./address.js";
import { Coach } from "./coach.js";
import { Line } from "./engine.js";
import { keyList } from "./notices.js";
import { Table } from "./table.js";

const HINTS = ["Hint", "More", "Show it"];

export class Session {
  // `app` has `open(source)`, `practise(name)` and `lesson(name)`.
  constructor(app, source, record, game) {
    Object.assign(this, { app, source, record, game, goals: [], goalLine: new Line() });
    this.request = { puzzle: source.puzzle, rules: source.rules };
    this.board = new Board(record.view.board);
    this.coach = new Coach(this);
    const on = {
      move: () => this.moved(),
      mode: () => this.resume(),
      why: (cell, digit) => this.coach.why(cell, digit),
    };
    this.table = new Table(this.board, game, on, Boolean(source.typing));
    const { view } = this.board.frame;
    view.onclick = view.oncontextmenu = (event) => void (this.walk || this.table.click(event));
    view.setAttribute("role", "application");
    view.ariaLabel = "The board. Arrow keys move, and digits fill a cell.";

    this.keys = source.typing ? {} : this.commands();
    this.hint = button("Hint", this.keys.h, { class: "primary", "aria-keyshortcuts": "H" });
    const help = source.typing
      ? button("Done: play it", () => this.finishTyping(), { class: "primary" })
      : [
          this.hint,
          ...Object.entries({ k: "Check", m: "Fill marks", s: "Solve" }).map(([key, label]) =>
            button(label, this.keys[key], { "aria-keyshortcuts": key }),
          ),
        ];
    this.advice = html("div", { class: "advice", role: "status", tabindex: 0 });
    this.playing = [
      this.table.elements,
      html("div", { class: "tools" }, help),
      this.advice,
      keyList(),
    ];
    this.side = html("div", { class: "side" }, this.playing);
    if (source.practice) this.startPractice();
  }

  commands() {
    const { coach, table, game } = this;
    return {
      h: () => coach.hint(),
      k: () => coach.check(),
      m: () => table.act(() => game.fillMarks()),
      s: () => coach.solve(),
      w: () => table.choose(table.mode === "why" ? "digit" : "why"),
    };
  }

  close() {
    this.coach.forget();
    this.goalLine.cancel();
  }

  finishTyping() {
    const digits = this.game.cells.map((cell) => this.game.digit(cell) ?? ".");
    this.app.open({ puzzle: digits.join(""), rules: this.source.rules });
  }

  startPractice() {
    const request = { ...this.request, only: this.source.practice, all: true };
    const learn = ({ steps }) => {
      this.goals = steps;
      if (steps.some((step) => step.eliminations.length)) this.table.choose("pencil");
    };
    this.goalLine.ask("hint", request).then(learn, () => {}); // without it, there is no praise
  }

  moved() {
    this.resume();
    if (this.source.typing) return;
    const { practice } = this.source;
    if (this.game.isFull) this.coach.check();
    else if (this.goals.some((step) => this.game.hasDone(step))) {
      this.goals = [];
      this.say(html("p", { class: "praise" }, `Yes: that is the ${practice}.`), {
        actions: { Another: () => this.app.practise(practice) },
      });
    }
  }

  // Back to play, with nothing asked.
  resume() {
    this.coach.forget();
    const { practice, typing } = this.source;
    const p = (...parts) => html("p", {}, parts);
    if (typing) {
      this.say(p("Type the givens. Each digit moves on a cell; 0, a dot or Space leaves a blank."));
    } else if (this.table.mode === "why") {
      this.say(
        p("Click a candidate, or choose a cell and a digit, to learn if it is right, and why."),
      );
    } else if (practice && this.game.state === this.game.start) {
      const task = p(html("b", {}, `Find the ${practice}, and play what it proves.`));
      this.say([task, p(this.app.lesson(practice)), ruleList(this.board.data.rules)], {
        actions: {
          "Show me": () => this.coach.hint(3),
          Another: () => this.app.practise(practice),
        },
      });
    } else {
      this.say([
        this.record.warnings.map((warning) => html("p", { class: "trouble" }, warning)),
        ruleList(this.board.data.rules) ||
          p("Fill the grid so that no digit repeats in a row, a column or a box."),
        html("p", { class: "quiet" }, "Stuck? A hint first says only where to look."),
      ]);
    }
  }

  say(content, { notes = {}, actions = {} } = {}) {
    const hadFocus = (this.walk ? this.side : this.advice).contains(document.activeElement);
    if (this.walk) fill(this.side, this.playing);
    this.walk = undefined;
    const buttons = Object.entries(actions).map(([label, action]) => button(label, action));
    fill(this.advice, buttons.length > 0 && html("div", { class: "actions" }, buttons), content);
    this.advice.scrollTop = 0;
    this.hint.textContent = HINTS[this.coach.level];
    this.table.notes = notes;
    this.table.draw();
    if (hadFocus) this.board.frame.view.focus({ preventScroll: true });
    keep(this.source, this.game);
  }

  // A solve can be taken up at any step, and has each in the address. Others are played whole.
  walkThrough(scenes, { banner, isSolve, step = 0 } = {}) {
    const { source, game, table } = this;
    const onShow = ({ index }) => isSolve && keep(source, game, `${index}`);
    const walk = new Walk(this.board, scenes, onShow);
    const play = () => {
      game.follow(scenes, isSolve ? walk.index : scenes.length);
      if (table.mode === "why") table.mode = "digit";
      this.moved();
    };
    const apply = button(isSolve ? "Play from here" : "Play it", play, {
      class: !isSolve && "primary",
    });
    const back = button("Back to my game", () => this.resume(), { "aria-keyshortcuts": "Escape" });
    this.walk = walk;
    this.board.element.dataset.mode = "walk";
    const heading = banner && html("p", { class: "banner" }, banner);
    fill(this.side, heading, walk.element, html("div", { class: "tools" }, back, apply));
    walk.show(scenes[step] ? step : 0);
    (scenes.length > 1 ? walk.next : apply).focus();
  }

  // Returns whether the key did anything. A large grid's letters outrank the commands.
  press(event) {
    const [key, { table, game }] = [event.key.toLowerCase(), this];
    const isPlain = !event.ctrlKey && !event.metaKey;
    if (key === "escape") this.resume();
    else if (this.walk) return isPlain && this.walk.press(event);
    else if (isPlain && table.press(event)) return true;
    else if (key === "y" || (key === "z" && event.shiftKey)) table.act(() => game.redo());
    else if (key === "z") table.act(() => game.undo());
    else if (isPlain && Object.hasOwn(this.keys, key)) this.keys[key]();
    else return false;
    return true;
  }
}
