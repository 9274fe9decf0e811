// Givens being typed or corrected, beside the picture that they were read from, if any.

import { button, html } from "../../output/page/dom.js";
import { fieldsOf } from "./address.js";
import { p, warnings } from "./notices.js";

export class Typing {
  constructor(session) {
    const { game, source, table } = session;
    Object.assign(this, { session, game, source });
    table.advances = !Object.keys(game.state.givens).length;
    table.doubtful = (source.doubtful?.split(",") ?? []).filter((c) => game.cells.includes(c));
    table.cell = table.doubtful[0] ?? game.cells[0];
    this.tools = [button("Done: play it", () => this.finish(), { class: "primary" })];
    if (!source.picture) return;
    const image = html("img", { src: source.picture, alt: "Your picture. Press to enlarge it." });
    const enlarge = () => this.picture.classList.toggle("enlarged");
    this.picture = button(image, enlarge, { class: "picture" });
  }

  // What the player had entered and pencilled goes with it.
  finish() {
    const { givens, ...played } = this.game.state;
    this.session.app.reopen(this.session.request, givens, fieldsOf(this.game, played));
  }

  nextDoubt() {
    const { table } = this.session;
    const index = table.doubtful.indexOf(table.cell);
    if (index >= 0) table.doubtful.splice(index, 1);
    table.cell = table.doubtful[index] ?? table.doubtful[0] ?? table.cell;
    this.session.resume();
  }

  tell() {
    const { session, source } = this;
    const { doubtful, advances, cell } = session.table;
    source.doubtful = doubtful.join();
    const how = advances
      ? "Type the givens. Each digit moves on a cell; 0, a dot or Space leaves a blank."
      : "Choose a cell, and give it its digit or erase it.";
    const doubts = `Check the dashed ${doubtful.length > 1 ? "cells" : "cell"}: ${doubtful.join(", ")}.`;
    const task = doubtful.length ? doubts : source.picture && "Compare it with your picture.";
    const label = doubtful.includes(cell) ? `${cell} is right` : "Go to it";
    session.say([p(task && html("b", {}, `${task} `), how), warnings(source.warnings)], {
      actions: { [label]: doubtful.length > 0 && (() => this.nextDoubt()) },
    });
  }
}
