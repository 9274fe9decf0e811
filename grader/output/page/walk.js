// Steps through scenes on a board: a whole solve, an argument, or a single hint.

import { cellsOf } from "./board.js";
import { list, strip } from "./contents.js";
import { button, fill, html } from "./dom.js";
import { drawing, words } from "./words.js";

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
    this.words.addEventListener("toggle", () => this.draw(), { capture: true });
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
    this.showBranch(undefined);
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

  showBranch(branch) {
    this.branch = branch;
    const hadFocus = this.words.contains(document.activeElement);
    fill(
      this.words,
      words(this.scene, this.board.data.rules, branch, (chosen) => this.showBranch(chosen)),
    );
    if (hadFocus) this.words.querySelector("[aria-pressed=true], .argument").focus();
    this.draw();
  }

  // A lemma that is unfolded has the board to itself.
  draw() {
    const unfolded = [...this.words.querySelectorAll(".lemma")].findIndex(({ open }) => open);
    const drawn = this.scene.lemmas?.[unfolded] ?? drawing(this.scene, this.branch);
    this.board.draw(this.position, drawn);
    this.board.frame.follow(cellsOf(drawn), drawn.houses);
  }

  scrollList() {
    const [entry, all] = [this.list.entries[this.index], this.list.element];
    const row = entry.closest("details:not([open])") ?? entry;
    all.scrollTop = row.offsetTop - all.clientHeight / 3;
  }

  // Returns whether the key was one of the walk's.
  press({ key, shiftKey }) {
    const branches = this.scene.branches?.length ?? 0;
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by) this.move(by, shiftKey);
    else if (key === "Home") this.show(0);
    else if (key === "End") this.show(this.scenes.length - 1);
    else if (key.toLowerCase() === "b" && branches > 1) {
      const following = (this.branch ?? -1) + 1;
      this.showBranch(following < branches ? following : undefined);
    } else return false;
    return true;
  }
}
