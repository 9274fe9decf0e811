// What a player can ask about their position: mistakes, a hint, why, and the rest of the solve.

import { html } from "../../output/page/dom.js";
import { Line } from "./engine.js";
import { p, warnings, working } from "./notices.js";

export class Coach {
  constructor(session) {
    Object.assign(this, { session, game: session.game, line: new Line(), level: 0 });
  }

  // The position has changed, or the player has lost interest.
  forget() {
    this.line.cancel();
    this.level = 0;
  }

  // Calls `then` with the record, unless there is a mistake or a fault to tell instead.
  async ask(what, command, options, then) {
    const { session, game } = this;
    session.say(p(working(what, () => session.resume())));
    const request = { ...session.request, ...game.request, view: true, ...options };
    try {
      const record = await this.line.ask(command, request);
      if (record.mistakes?.length) this.tellMistakes(record.mistakes);
      else if (then(record) === false) session.tellTrouble(record.error);
    } catch (error) {
      session.tellTrouble(error.message);
    }
  }

  // To name the mark that is missing would be to give away the cell's digit.
  tellMistakes(mistakes) {
    const { session, game } = this;
    this.level = 0;
    const erased = mistakes.filter(({ kind }) => kind === "erased-mark");
    const lines = mistakes.map((own) =>
      html(
        "li",
        { class: "trouble" },
        erased.includes(own) ? `The marks in ${own.cell} leave out its digit.` : own.text,
      ),
    );
    const act = (change) => () => session.table.act(change);
    const toNotes = () => {
      session.table.choose("notes", { quietly: true });
      game.marksToNotes();
    };
    session.say(html("ul", {}, lines), {
      pointed: { wrong: mistakes.map(({ cell }) => cell) },
      actions: {
        [mistakes.length > 1 ? "Mend them" : "Mend it"]: act(() => game.mend(mistakes)),
        "They are notes": erased.length > 0 && !game.hasFullMarks && act(toNotes),
      },
    });
  }

  // A hint names mistakes first. Asking for the simplest strategy alone makes it quick.
  check() {
    const { session, game } = this;
    this.level = 0;
    if (session.task && !game.isFull) return session.task.tell(true);
    return this.ask("Checking", "hint", { level: 1, only: "full-house" }, ({ status }) => {
      if (!["solved", "stalled"].includes(status)) return false;
      const verdict = game.isFull ? "Solved. Well done!" : "No mistakes so far.";
      return session.say(html("p", { class: "praise" }, verdict), {
        actions: game.isFull ? session.endings : {},
      });
    });
  }

  // Each call gives away more: where to look, which strategy, and then the steps themselves.
  hint(level = this.level + 1) {
    const { session, game } = this;
    if (game.isFull) return this.check();
    // A task is about the position that was set, whatever has been played in it since.
    const task = session.task && { only: session.task.name, entries: null, marks: null };
    return this.ask("Looking for a step", "hint", { level, ...task }, (record) => {
      const { scenes } = record.view;
      if (!scenes.length) return false;
      this.level = level % 3;
      const fresh = record.warnings.filter((own) => !session.record.warnings.includes(own));
      const [first, last] = scenes;
      if (level === 3) {
        first.paragraphs.unshift(...fresh);
        return session.walkThrough(scenes, { from: task ? game.start : game.state });
      }
      const told = [
        scenes.flatMap(({ paragraphs }) => paragraphs).join(" "),
        ...(first.lines ?? []),
      ];
      return session.say([told.map((text) => p(text)), warnings(fresh)], {
        pointed: { cells: first.houses, houses: last?.houses },
      });
    });
  }

  why(cell, digit) {
    const symbol = this.game.symbols[digit - 1];
    const [candidate, question] = [`${cell}=${symbol}`, `Is ${cell} ${symbol}?`];
    this.ask(`Settling ${candidate}`, "why", { candidate }, ({ conclusion, holds, view }) => {
      if (!conclusion) return false;
      const answered = (answer) => [`${question} `, html("b", {}, answer)];
      if (!view.scenes.length) return this.session.say(p(answered(conclusion)));
      return this.session.walkThrough(view.scenes, { banner: answered(holds ? "Yes." : "No.") });
    });
  }

  solve({ step, fewest } = {}) {
    const options = { from_here: true, fewest: Boolean(fewest) };
    this.ask("Solving", "explain", options, ({ view: { scenes } }) => {
      if (!scenes.length) return false;
      return this.session.walkThrough(scenes, { solve: { step, fewest } });
    });
  }
}
