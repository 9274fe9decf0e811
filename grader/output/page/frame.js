// The window on a board. A board too large to read whole is enlarged and scrolls inside it, while
// the numbers of the rows and columns stay in sight.

import { button, fill, html } from "./dom.js";
import { boxAround, CELL, rowAndColumn } from "./geometry.js";

const READABLE = 8.4; // the radius in pixels at which a pencil mark is read with ease
const LEGIBLE = 0.7; // of that, below which a large board scrolls rather than shrinks
const LARGE = 10 * CELL; // a wider board starts enlarged
const LEAST_PRINTED = 7 * CELL;

export class Frame {
  constructor(picture, cells, markRadius) {
    const { x, y, width, height } = picture.viewBox.baseVal;
    this.picture = picture;
    this.whole = { x, y, width, height };
    this.extent = boxAround(cells);
    this.readable = READABLE / markRadius; // pixels to a unit
    this.isLarge = this.wantsLarger = Math.max(this.extent.width, this.extent.height) > LARGE;
    [this.cells, this.houses] = [[], []];
    const ruler = (name) => html("div", { class: name, "aria-hidden": "true" });
    [this.rows, this.columns] = [ruler("rows"), ruler("columns")];
    this.zoom = button("", () => this.toggle(), { class: "zoom" });
    const ruled = html("div", { class: "ruled" }, ruler("nook"), this.columns, this.rows, picture);
    this.view = html("div", { class: "view", tabindex: 0, role: "img" }, ruled);
    this.view.ariaLabel = "The board";
    this.element = html("figure", { class: this.isLarge && "large" }, this.view, this.zoom);
    this.view.onscroll = () => this.cueEdges();
    this.open(this.whole);
    new ResizeObserver(() => this.fit()).observe(this.element);
  }

  // Shows this rectangle of the picture, with the numbers of its rows and columns.
  open(box) {
    this.box = box;
    this.picture.setAttribute("viewBox", `${box.x} ${box.y} ${box.width} ${box.height}`);
    this.element.style.setProperty("--aspect", box.width / box.height);
    this.element.style.setProperty("--cells", box.width / CELL);
    for (const [ruler, side, start, size] of [
      [this.rows, "top", "y", "height"],
      [this.columns, "left", "x", "width"],
    ]) {
      const numbers = Array.from({ length: this.extent[size] / CELL }, (_, n) => {
        const share = ((n + 0.5) * CELL - box[start]) / box[size];
        const number = html("span", {}, `${n + 1}`);
        number.style[side] = `${100 * share}%`;
        return share > 0 && share < 1 && number;
      });
      fill(ruler, numbers);
    }
  }

  toggle() {
    this.wantsLarger = this.insists = !this.element.matches(".enlarged");
    this.fit();
  }

  // Keeps these cells in sight, and their houses too where that leaves the marks large enough.
  follow(cells, houses = []) {
    Object.assign(this, { cells, houses, insists: false });
    for (const [axis, ruler] of [this.rows, this.columns].entries()) {
      const wanted = new Set(cells.map((cell) => `${rowAndColumn(cell)[axis]}`));
      for (const n of ruler.children) n.classList.toggle("lit", wanted.has(n.textContent));
    }
    this.fit();
  }

  fit() {
    const { view, cells, houses, readable } = this;
    const gutter = this.rows.offsetWidth;
    const room = (size) => size - gutter - 16; // and a scroll bar
    const fitting = ({ width, height }) =>
      Math.min(room(view.offsetWidth) / width, room(view.offsetHeight) / height);
    const [wide, close] = [[...cells, ...houses], cells].map((some) =>
      some.length ? boxAround(some) : this.whole,
    );
    const least = this.hasMarks ? LEGIBLE * readable : 0;
    const scale = this.insists ? readable : Math.max(least, Math.min(readable, fitting(wide)));
    const box = fitting(wide) >= scale ? wide : close;
    const isEnlarged = this.wantsLarger && scale > 1.1 * fitting(this.whole);
    this.zoom.hidden = !isEnlarged && fitting(this.whole) > 0.8 * readable;
    this.zoom.textContent = isEnlarged ? "−" : "+";
    this.zoom.title = this.zoom.ariaLabel = isEnlarged ? "Show the whole board" : "Enlarge";
    this.element.classList.toggle("enlarged", isEnlarged);
    this.element.style.setProperty("--least", `${isEnlarged ? scale * this.whole.width : 0}px`);
    if (isEnlarged) this.scrollTo(box, scale);
    this.cueEdges();
  }

  // A phone shows no scroll bars, so a shadow marks each edge that the board runs on past.
  cueEdges() {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      this.view;
    const hidden = {
      left: scrollLeft,
      top: scrollTop,
      right: scrollWidth - clientWidth - scrollLeft,
      bottom: scrollHeight - clientHeight - scrollTop,
    };
    for (const [edge, pixels] of Object.entries(hidden)) {
      this.element.style.setProperty(`--past-${edge}`, pixels > 2 ? "var(--blue)" : "transparent");
    }
  }

  scrollTo(box, scale) {
    const [{ view, cells }, gutter] = [this, this.rows.offsetWidth];
    // A board that jumps at each step is hard to follow, so it moves only if it must.
    for (const [scroll, client, start, size] of [
      ["scrollLeft", "clientWidth", "x", "width"],
      ["scrollTop", "clientHeight", "y", "height"],
    ]) {
      const fits = box[size] * scale <= view[client] - gutter;
      const kept = fits || !cells.length ? box : boxAround(cells.slice(-1));
      const from = (kept[start] - this.whole[start]) * scale;
      const spare = view[client] - gutter - kept[size] * scale;
      if (view[scroll] > from || view[scroll] < from - spare) view[scroll] = from - spare / 2;
    }
  }

  // Paper cannot scroll, so a large board is cut down to the part around these cells.
  crop(cells) {
    if (!this.isLarge || !cells.length) return;
    const box = boxAround(cells);
    for (const [start, size] of [
      ["x", "width"],
      ["y", "height"],
    ]) {
      const grown = Math.min(Math.max(box[size], LEAST_PRINTED) + CELL / 2, this.whole[size]);
      const last = this.whole[start] + this.whole[size] - grown;
      box[start] = Math.max(
        this.whole[start],
        Math.min(last, box[start] - (grown - box[size]) / 2),
      );
      box[size] = grown;
    }
    this.open(box);
  }
}
