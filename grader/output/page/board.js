// Draws a position and a step over a puzzle's clues. It knows no strategy.
//
// A position gives each cell a digit or a list of candidates. A mark is [cell, digit].

import { Router } from "./arrows.js";
import { fill, picture, svg } from "./dom.js";
import { Frame } from "./frame.js";
import { apart, CELL, corner, PencilGrid, squares } from "./geometry.js";

const ROLES = ["accent", "pattern", "eliminations", "placements"]; // the later outranks
const TINTS = ["peers", "houses", "named", "cells", "same"];
const ALARMS = ["wrong", "clash"]; // tints that lie over any shading
const SHADES = 6;

// Each role has a shape of its own as well as a colour.
export function badge(role, [x, y], r, symbol) {
  const [side, point] = [1.8 * r, 1.2 * r];
  const shapes = {
    accent: ["rect", { x: -side / 2, y: -side / 2, width: side, height: side, rx: 2 }],
    placements: ["path", { d: `M0 ${-point}L${point} 0L0 ${point}L${-point} 0z` }],
  };
  return svg(
    "g",
    { class: `badge ${role}`, transform: `translate(${x} ${y})` },
    svg(...(shapes[role] ?? ["circle", { r: 0.96 * r }])),
    role === "eliminations" && svg("line", { x1: -r, y1: r, x2: r, y2: -r }),
    svg("text", { "font-size": 1.6 * r }, symbol),
  );
}

// Each shading has a border of its own as well as a colour. Where two share a cell, both show.
export function shade(index, cells, earlier = []) {
  const framed = cells.map((cell) => {
    const inset = 5 + 7 * earlier.filter((other) => other.includes(cell)).length;
    const side = CELL - 2 * inset;
    return `M${corner(cell).map((n) => n + inset)}h${side}v${side}h${-side}z`;
  });
  return svg("path", { class: `shading shading-${index % SHADES}`, d: framed.join("") });
}

export class Board {
  constructor(data) {
    this.data = data;
    this.pencil = new PencilGrid(data);
    this.svg = picture(data.svg);
    for (const layer of ["tints", "links", "marks"])
      this[layer] = this.svg.querySelector(`.${layer}`);
    this.heads = this.svg.appendChild(svg("g"));
    this.groups = data.cells.map(() => this.marks.appendChild(svg("g")));
    this.frame = new Frame(this.svg, data.cells, this.pencil.radius);
    this.element = this.frame.element;
    this.element.style.setProperty("--across", this.pencil.across + (data.notes ? 0.5 : 0));
  }

  // The step has lists of marks by role, lists of cells by tint, `links`, and a `selected` cell;
  // `shades` as [meaning, cells], the cells whose digits are only `supposed`, and `asked` marks.
  draw(position, step = {}) {
    const shades = step.shades?.map(([, cells]) => cells) ?? [];
    const tint = (kind) => {
      const cells = step[kind]?.filter((cell) => ALARMS.includes(kind) || !shaded.has(cell));
      return cells?.length && svg("path", { class: `of-${kind}`, d: squares(cells) });
    };
    const shaded = new Set(shades.flat());
    fill(
      this.tints,
      TINTS.map(tint),
      shades.map((cells, n) => shade(n, cells, shades.slice(0, n))),
      ALARMS.map(tint),
    );
    const roles = new Map(ROLES.flatMap((role) => step[role]?.map((m) => [`${m}`, role]) ?? []));
    const glyphs = this.data.cells.flatMap((cell, n) => {
      const own = this.glyphs(cell, position[cell] ?? [], roles, step);
      this.drawCell(this.groups[n], own);
      return own;
    });
    fill(this.links);
    fill(
      this.heads,
      step.selected && svg("path", { class: "cursor", d: squares([step.selected]) }),
      step.asked?.map((mark) => this.ring(mark, position[mark[0]] ?? [])),
    );
    this.frame.hasMarks = glyphs.some(({ role }) => role.startsWith("pencil"));
    const router = new Router(glyphs, this.pencil.radius, this.frame.extent);
    for (const link of step.links ?? []) this.drawLink(link, router);
  }

  // Marks a candidate, and writes it if it is not there. A filled cell is ringed whole.
  ring([cell, digit], content) {
    const isOpen = Array.isArray(content);
    const [x, y] = isOpen ? this.pencil.spot([cell, digit]) : corner(cell).map((n) => n + CELL / 2);
    const { radius } = this.pencil;
    const isMissing = isOpen && !content.includes(digit);
    return svg(
      "g",
      { class: "asked" },
      svg("circle", { cx: x, cy: y, r: isOpen ? 1.25 * radius : 42 }),
      isMissing && svg("text", { x, y, "font-size": 1.7 * radius }, this.data.symbols[digit - 1]),
    );
  }

  // What a cell shows: its digit, or its pencil marks, or large the digit that a step places.
  glyphs(cell, content, roles, { links, wrong, lit, supposed, asked }) {
    const centre = corner(cell).map((n) => n + CELL / 2);
    if (!Array.isArray(content)) {
      const whose = cell in this.data.givens ? "given" : "filled";
      const kind = supposed?.includes(cell)
        ? "supposed"
        : whose + (wrong?.includes(cell) ? " wrong" : "");
      return [{ digit: content, role: `digit ${kind}`, at: centre, radius: 37, weight: 0.3 }];
    }
    const glyphs = content.map((digit) => {
      const role = roles.get(`${cell},${digit}`) ?? (digit === lit ? "pencil lit" : "pencil");
      const weight = ROLES.includes(role) ? 5 : 1.5;
      return {
        digit,
        role,
        at: this.pencil.spot([cell, digit]),
        radius: this.pencil.radius,
        weight,
      };
    });
    const marked = glyphs.filter(({ role }) => ROLES.includes(role));
    const isBare = !links?.length && !asked?.some(([other]) => other === cell);
    const isOnlyPlaced = isBare && marked.length === 1 && marked[0].role === "placements";
    return isOnlyPlaced ? [{ ...marked[0], at: centre, radius: 36 }] : glyphs;
  }

  // Text is slow to lay out, so a cell that has not changed is left alone.
  drawCell(group, glyphs) {
    const shows = glyphs.map(({ digit, role, radius }) => [digit, role, radius]).join();
    if (group.shows === shows) return;
    group.shows = shows;
    const drawn = glyphs.map(({ digit, role, at, radius }) => {
      const symbol = this.data.symbols[digit - 1];
      if (ROLES.includes(role)) return badge(role, at, radius, symbol);
      const [x, y] = at;
      return [
        svg("text", { class: role, x, y, "font-size": 1.7 * radius }, symbol),
        role.endsWith("wrong") &&
          svg("path", { class: "struck", d: `M${x - 30} ${y + 30}l60 -60` }),
      ];
    });
    fill(group, drawn);
  }

  // An arrow between the nearest candidates of two groups. Its head lies over everything.
  drawLink([start, end, strong, branch], router) {
    const [starts, ends] = [start, end].map((marks) => marks.map((m) => this.pencil.spot(m)));
    for (const group of [starts, ends].filter((spots) => spots.length > 1)) {
      const band = { d: `M${group.join(" ")}`, "stroke-width": this.pencil.radius };
      this.links.append(svg("path", { class: "group", ...band }));
    }
    const pairs = starts.flatMap((from) => ends.map((to) => [from, to]));
    const [nearest] = pairs.filter((p) => apart(...p)).sort((a, b) => apart(...a) - apart(...b));
    if (!nearest) return;
    const { curve, head } = router.route(...nearest);
    const kind = `${strong ? "strong" : "weak"} ${branch === undefined ? "" : branchClass(branch)}`;
    const d = `M${curve[0]}C${curve.slice(1).join(" ")}`;
    this.links.append(svg("path", { class: `link ${kind}`, d }));
    this.heads.append(svg("polygon", { class: `head ${kind}`, points: head.join(" ") }));
  }

  // The cell under a pointer, if any, and the point in the board's own units.
  pointedAt({ clientX, clientY }) {
    const inverse = this.svg.getScreenCTM().inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(inverse);
    const cell = `r${Math.floor(y / CELL) + 1}c${Math.floor(x / CELL) + 1}`;
    return this.data.cells.includes(cell) ? { cell, point: [x, y] } : {};
  }
}

export const branchClass = (index) => `branch-${index % 5}`;

// The cells that must be in sight for a step to be followed. The last matters most.
export function cellsOf(step) {
  const marks = ROLES.flatMap((role) => step[role] ?? []).map(([cell]) => cell);
  const shaded = step.shades?.flatMap(([, cells]) => cells);
  return [shaded, step.cells, step.wrong, marks, step.clash].flatMap((cells) => cells ?? []);
}
