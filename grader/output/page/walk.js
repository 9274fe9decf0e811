// Steps through scenes on a board: a whole solve, an argument, or a single hint.

import { cellsOf } from "./board.js";
import { list, strip } from "./contents.js";
import { button, fill, html } from "./dom.js";
import { Trace } from "./trace.js";
import { words } from "./words.js";

// Each scene holds only the cells that differ from the scene before.
export function positionAt(scenes, index) {
  return Object.assign({}, ...scenes.slice(0, index + 1).map(({ changes }) => changes));
}

export class Walk {
  constructor(board, scenes, onShow = () => {}) {
    if (scenes.length === 1) scenes = [{ ...scenes[0], number: undefined }];
    Object.assign(this, { board, scenes, onShow });
    this.steps = scenes.filter(({ number }) => number).length;
    const pick = (index) => {
      this.showList(false);
      this.show(index);
    };
    this.strip = strip(scenes, pick);
    this.list = list(scenes, pick);
    this.words = html("section", { class: "words", "aria-live": "polite" });
    this.more = button("more ↓", () => this.scrollWords(), { tabindex: -1, "aria-hidden": true });
    this.more.className = "more";
    this.words.addEventListener("scroll", () => this.cueMore(), { capture: true });
    new ResizeObserver(() => this.cueMore()).observe(this.words);
    this.previous = button("←", () => this.move(-1), { class: "previous", title: "Previous" });
    this.previous.ariaLabel = "Previous";
    this.next = button("Next →", () => this.move(1), { class: "next primary" });
    this.skip = button(["Skip", html("span", {}, " routine")], () => this.move(1, true), {
      class: "skip",
    });
    this.skip.title = "The next step beyond singles and other routine (Shift and →)";
    // Where there is no room for both, this swaps the words for the list.
    this.count = button("", () => this.showList(this.count.ariaExpanded !== "true"));
    this.count.className = "count";
    const controls = [this.previous, this.count, this.next, this.skip];
    const isLong = scenes.length > 1;
    this.element = html(
      "div",
      { class: "walk" },
      isLong && html("div", { class: "controls" }, controls),
      this.steps > 3 && this.strip.element,
      this.words,
      isLong && this.list.element,
    );
    this.showList(false);
  }

  get scene() {
    return this.scenes[this.index];
  }

  get position() {
    return positionAt(this.scenes, this.index);
  }

  showList(isShown) {
    this.count.ariaExpanded = `${isShown}`;
    this.element.classList.toggle("listing", isShown);
    if (isShown) this.scrollList();
  }

  move(by, skipsRoutine) {
    let index = this.index + by;
    while (skipsRoutine && this.scenes[index]?.routine && this.scenes[index + by]) index += by;
    this.show(index);
  }

  show(index) {
    if (!this.scenes[index]) return;
    this.index = index;
    this.trace = new Trace(this.scene, this.position);
    this.tell();
    const { number } = this.scene;
    this.count.textContent = number ? `${number} of ${this.steps}` : index ? "End" : "Start";
    // Not `disabled`, which would drop the keyboard's focus.
    this.previous.ariaDisabled = `${index === 0}`;
    this.next.ariaDisabled = this.skip.ariaDisabled = `${index === this.scenes.length - 1}`;
    for (const [n, entry] of this.list.entries.entries()) {
      entry.ariaCurrent = n === index ? "step" : null;
      this.strip.bars[n]?.classList.toggle("here", n === index);
    }
    this.scrollList();
    this.onShow(this);
  }

  get argument() {
    return this.words.querySelector(".argument");
  }

  tell() {
    const { trace, board } = this;
    const act = (change) => () => this.retell(change);
    const showStep = (wanted) => this.show(this.scenes.findIndex((s) => s.number === wanted));
    const hadFocus = this.words.contains(document.activeElement) && document.activeElement;
    fill(this.words, words(trace, board.data.rules, { act, showStep }));
    this.argument.after(html("div", { class: "cue" }, this.more));
    if (hadFocus) {
      const tools = [...this.words.querySelectorAll(".tools button")];
      const same = tools.find(({ className }) => className === hadFocus.className);
      (same ?? this.argument).focus({ preventScroll: true });
    }
    const [position, drawn] = trace.view;
    board.draw(position, drawn);
    board.frame.follow(cellsOf(drawn), [...(drawn.houses ?? []), ...(drawn.named ?? [])]);
    this.cueMore();
  }

  // Moves about inside the step, and brings the line that is on the board into sight.
  retell(change) {
    const [{ level }, { scrollTop }] = [this.trace, this.argument];
    change();
    this.tell();
    const [text, line] = [this.argument, this.words.querySelector("[aria-current]")];
    if (!line) return;
    const least = line.offsetTop + line.offsetHeight - text.clientHeight + 24;
    const kept = level === this.trace.level ? scrollTop : 0;
    text.scrollTop = Math.min(line.offsetTop, Math.max(least, kept));
  }

  // A phone shows no scroll bar, so a button says that the words go on.
  cueMore() {
    const { scrollHeight, scrollTop, clientHeight } = this.argument ?? {};
    this.more.hidden = !(scrollHeight - scrollTop - clientHeight > 4);
  }

  scrollWords() {
    this.argument.scrollBy({ top: 0.8 * this.argument.clientHeight, behavior: "smooth" });
  }

  scrollList() {
    const [entry, all] = [this.list.entries[this.index], this.list.element];
    const row = entry.closest("details:not([open])") ?? entry;
    all.scrollTop = row.offsetTop - all.clientHeight / 3;
  }

  // Returns whether the key was one of the walk's.
  press({ key, shiftKey }) {
    const { trace } = this;
    const { part, line, branch } = trace.level;
    const [branches, lemma] = [part.branches?.length ?? 0, part.walk?.[line]?.lemma];
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const down = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (by) this.move(by, shiftKey);
    else if (key === "Home") this.show(0);
    else if (key === "End") this.show(this.scenes.length - 1);
    else if (down && part.walk) this.retell(() => trace.move(down));
    else if (key.toLowerCase() === "l" && lemma) this.retell(() => trace.openLemma(lemma));
    else if (key === "Escape" && trace.isInLemma) this.retell(() => trace.closeLemma());
    else if (key.toLowerCase() === "b" && branches > 1) {
      const following = (branch ?? -1) + 1;
      this.retell(() => trace.showBranch(following < branches ? following : undefined));
    } else return false;
    return true;
  }
}
