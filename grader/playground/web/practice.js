// A technique to find, and how near the player's moves have come to it.

import { html } from "../../output/page/dom.js";
import { ruleList } from "../../output/page/words.js";
import { Line } from "./engine.js";
import { p } from "./notices.js";

// A move is told as the player would be told of it, so equal moves have equal words.
const placing = (cell, symbol) => `put ${symbol} in ${cell}`;
const removing = (cell, symbol) => `remove ${symbol} from ${cell}`;

export class Practice {
  constructor(session) {
    Object.assign(this, { session, game: session.game, name: session.source.practice });
    this.line = new Line();
  }

  // Any step of the technique will do, so each is a goal: the list of its moves.
  async start() {
    const { session, game } = this;
    const told = (words) => (mark) => words(mark.cell, game.symbols[mark.digit - 1]);
    try {
      const request = { ...session.request, only: this.name, all: true };
      const { steps } = await this.line.ask("hint", request);
      this.goals = steps.map(({ placements, eliminations }) =>
        placements.length ? placements.map(told(placing)) : eliminations.map(told(removing)),
      );
      this.goals = this.goals.filter((moves) => moves.length);
      this.allowed = [
        ...this.goals.flat(),
        ...steps.flatMap((s) => s.eliminations).map(told(removing)),
      ];
      this.removes = steps.some(({ placements }) => !placements.length);
      if (this.removes) session.table.choose("marks", { quietly: true });
      if (session.isResting) session.resume();
    } catch (error) {
      session.tellTrouble(error.message);
    }
  }

  moves({ entries, marks }) {
    const { cells, start, symbols } = this.game;
    return cells.flatMap((cell) => {
      const symbol = (digit) => symbols[digit - 1];
      const digit = entries[cell];
      if (digit && digit !== start.entries[cell]) return [placing(cell, symbol(digit))];
      if (cell in start.entries) return [];
      const gone = (start.marks[cell] ?? []).filter((digit) => !marks[cell]?.includes(digit));
      return gone.map((digit) => removing(cell, symbol(digit)));
    });
  }

  // The moves that belong to no goal, and the progress of the goal that is nearest.
  progress(state) {
    const moves = this.moves(state);
    const stray = moves.filter((move) => !this.allowed.includes(move));
    const scores = this.goals.map((goal) => {
      const done = goal.filter((move) => moves.includes(move)).length;
      return { done, of: goal.length, isWhole: done === goal.length };
    });
    const [best] = scores.sort((a, b) => b.isWhole - a.isWhole || b.done - a.done || b.of - a.of);
    return { ...best, stray, isDone: Boolean(best?.isWhole) && !stray.length };
  }

  // Once it has been found, the rest is a game like any other.
  get isOver() {
    return Boolean(this.goals) && this.game.past.some((state) => this.progress(state).isDone);
  }

  get verdict() {
    if (!this.goals) return undefined;
    if (!this.goals.length) return p("It places and removes nothing here. Show me has its step.");
    const { done, of, stray, isDone } = this.progress(this.game.state);
    if (isDone) return html("p", { class: "praise" }, `Yes: that is the ${this.name}.`);
    if (stray.length) {
      const more =
        stray.length > 1 ? `, and ${stray.length - 1} more of your moves are astray` : "";
      const words = `Not that one: the ${this.name} does not ${stray.at(-1)}${more}.`;
      return html("p", { class: "trouble verdict" }, words);
    }
    return done > 0 && html("p", { class: "verdict" }, `${done} of ${of}. Keep going.`);
  }

  tell(isChecking) {
    const { session, game, name } = this;
    const { stray = [], isDone, of } = this.goals ? this.progress(game.state) : {};
    const how = this.removes ? "take out the marks that it removes" : "play what it proves";
    const task = [p(html("b", {}, `Find the ${name}, and ${how}.`)), p(session.app.lesson(name))];
    const none = isChecking && of && html("p", { class: "verdict" }, `0 of ${of} so far.`);
    session.say([this.verdict || none, !isDone && [task, ruleList(session.board.data.rules)]], {
      actions: {
        "Start again": stray.length > 0 && (() => session.table.act(() => game.restart())),
        "Show me": !isDone && (() => session.coach.hint(3)),
        Another: () => session.app.practise(name),
      },
    });
  }
}
