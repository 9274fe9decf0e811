// What a player can ask about their position: mistakes, a hint, why, and the rest of the solve.

import { html } from "../../output/page/dom.js";
import { Line } from "./engine.js";
import { trouble, working } from "./notices.js";

const p = (...parts) => html("p", {}, parts);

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
      else if (then(record) === false) session.say(p(trouble(record.error)));
    } catch (error) {
      session.say(p(trouble(error.message)));
    }
  }

  tellMistakes(mistakes) {
    const { session, game } = this;
    this.level = 0;
    const mend = () => session.table.act(() => game.mend(mistakes));
    const lines = mistakes.map(({ text }) => html("li", { class: "trouble" }, text));
    session.say(html("ul", {}, lines), {
      notes: { wrong: mistakes.map(({ cell }) => cell) },
      actions: { [mistakes.length > 1 ? "Mend them" : "Mend it"]: mend },
    });
  }

  // A hint names mistakes first. Asking for the simplest strategy alone makes it quick.
  check() {
    this.level = 0;
    this.ask("Checking", "hint", { level: 1, only: "full-house" }, ({ status }) => {
      if (!["solved", "stalled"].includes(status)) return false;
      const verdict = this.game.isFull ? "Solved. Well done!" : "No mistakes so far.";
      return this.session.say(html("p", { class: "praise" }, verdict));
    });
  }

  // Each call gives away more: where to look, which strategy, and then the whole step.
  hint(level = this.level + 1) {
    const { session, game } = this;
    if (game.isFull) return this.check();
    const only = game.state === game.start ? session.source.practice : undefined;
    return this.ask("Looking for a step", "hint", { level, only }, ({ view: { scenes } }) => {
      const [scene] = scenes;
      if (!scene) return false;
      this.level = level % 3;
      if (level === 3) return session.walkThrough([scene]);
      const told = [...scene.paragraphs, ...(scene.lines ?? [])].map((text) => p(text));
      return session.say(told, { notes: { houses: scene.houses } });
    });
  }

  why(cell, digit) {
    const symbol = this.game.symbols[digit - 1];
    const [candidate, question] = [`${cell}=${symbol}`, `Is ${cell} ${symbol}?`];
    this.ask(`Settling ${candidate}`, "why", { candidate }, ({ conclusion, view: { scenes } }) => {
      if (!conclusion) return false;
      const banner = [`${question} `, html("b", {}, conclusion)];
      if (!scenes.length) return this.session.say(p(banner));
      return this.session.walkThrough(scenes, { banner });
    });
  }

  solve(step) {
    this.ask("Solving", "explain", { from_here: true }, ({ view: { scenes, summary } }) => {
      if (!scenes.length) return false;
      const [start, ...rest] = scenes;
      const opening = { ...start, paragraphs: [summary, ...start.paragraphs] };
      return this.session.walkThrough([opening, ...rest], { isSolve: true, step });
    });
  }
}
