"use strict";

// Draws one frame on a board. It knows no strategy: all that it draws is in the frame.

const CELL = 100;
const ROLES = ["accent", "pattern", "eliminations", "placements"]; // the later outranks

function add(parent, tag, attributes, text) {
  const element = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  if (text) element.textContent = text;
  return parent.appendChild(element);
}

function corner(cell) {
  const [row, column] = cell.slice(1).split("c");
  return [(column - 1) * CELL, (row - 1) * CELL];
}

// Each role has a shape of its own as well as a colour.
function addBadge(parent, role, x, y, r, symbol) {
  const badge = add(parent, "g", { class: `badge ${role}`, transform: `translate(${x} ${y})` });
  if (role === "accent") {
    add(badge, "rect", { x: -0.92 * r, y: -0.92 * r, width: 1.84 * r, height: 1.84 * r, rx: 2 });
  } else if (role === "placements") {
    const d = 1.25 * r;
    add(badge, "path", { d: `M0 ${-d}L${d} 0L0 ${d}L${-d} 0z` });
  } else {
    add(badge, "circle", { r });
  }
  if (role === "eliminations") add(badge, "line", { x1: -r, y1: r, x2: r, y2: -r });
  add(badge, "text", { "font-size": 1.65 * r }, symbol);
}

const apart = ([x0, y0], [x1, y1]) => Math.hypot(x1 - x0, y1 - y0);

// Points along the quadratic curve from one spot to another.
function along(from, via, to) {
  const count = Math.ceil(apart(from, to) / 12) + 2;
  return Array.from({ length: count - 1 }, (_, n) => {
    const t = (n + 1) / count;
    return [0, 1].map((i) => (1 - t) ** 2 * from[i] + 2 * t * (1 - t) * via[i] + t ** 2 * to[i]);
  });
}

// The control point, so far to one side, whose curve crosses least. That way is then taken.
function clearestWay(from, to, bows, taken) {
  const [[x0, y0], [x1, y1], length] = [from, to, apart(from, to)];
  const middle = [(x0 + x1) / 2, (y0 + y1) / 2];
  const near = taken.filter(
    ({ at }) => apart(at, from) && apart(at, to) && apart(at, middle) < length / 2 + CELL,
  );
  const ways = bows.map((bow) => {
    const via = [middle[0] + ((y1 - y0) * bow) / length, middle[1] - ((x1 - x0) * bow) / length];
    const points = along(from, via, to);
    let cost = 0;
    for (const point of points) {
      if (Math.min(...point) < 4) cost += 6; // off the board
      if (point.some((n) => (n + 7) % CELL < 14)) cost += 0.8; // on a line of the grid
      for (const { at, radius, weight } of near) if (apart(point, at) < radius) cost += weight;
    }
    return { via, points, cost };
  });
  const { via, points } = ways.sort((a, b) => a.cost - b.cost)[0];
  taken.push(...points.map((at) => ({ at, radius: 11, weight: 1 })));
  return via;
}

class Board {
  constructor({ symbols, frames, notes, crowded }) {
    this.symbols = symbols;
    this.frames = frames;
    // Pencil marks stand in a small grid, clear of the cages' totals and the clues on borders.
    this.across = Math.ceil(Math.sqrt(symbols.length));
    const down = Math.ceil(symbols.length / this.across);
    const margin = crowded ? 12 : 5;
    const top = notes ? 24 : margin;
    this.pitch = [(CELL - 2 * margin) / this.across, (CELL - top - (notes ? 8 : margin)) / down];
    this.origin = [margin + this.pitch[0] / 2, top + this.pitch[1] / 2];
    this.radius = Math.min(15, Math.min(...this.pitch) * (notes ? 0.55 : 0.5));
  }

  spot([cell, digit]) {
    const [x, y] = corner(cell);
    return [
      x + this.origin[0] + this.pitch[0] * ((digit - 1) % this.across),
      y + this.origin[1] + this.pitch[1] * Math.floor((digit - 1) / this.across),
    ];
  }

  draw(svg, index) {
    const frame = this.frames[index];
    const [tints, links, marks] = [".tints", ".links", ".marks"].map((g) => svg.querySelector(g));
    tints.replaceChildren();
    links.replaceChildren();
    for (const kind of ["houses", "cells"]) {
      const squares = (frame[kind] ?? []).map((cell) => `M${corner(cell)}h100v100h-100z`);
      if (squares.length) add(tints, "path", { class: `of-${kind}`, d: squares.join("") });
    }
    const roles = new Map();
    for (const role of ROLES) for (const mark of frame[role] ?? []) roles.set(`${mark}`, role);
    const position = Object.assign({}, ...this.frames.slice(0, index + 1).map((f) => f.changes));
    const cells = Object.entries(position).map(([cell, content]) =>
      this.glyphs(cell, content, roles, frame.links),
    );
    cells.forEach((glyphs, n) => this.drawCell(marks.children[n] ?? add(marks, "g", {}), glyphs));
    const taken = cells.flat().map(({ at, radius, role }) => ({
      at,
      radius: radius * (ROLES.includes(role) ? 1.3 : 0.75),
      weight: ROLES.includes(role) ? 6 : role === "pencil" ? 1 : 0.3,
    }));
    for (const link of frame.links ?? []) this.drawLink(links, link, taken);
  }

  // What a cell shows: its digit, or its pencil marks, or large the digit that a step places.
  glyphs(cell, content, roles, hasLinks) {
    const centre = corner(cell).map((n) => n + CELL / 2);
    if (!Array.isArray(content)) {
      const role = this.frames[0].changes[cell] === content ? "digit given" : "digit filled";
      return [{ digit: content, role, at: centre, radius: 37 }];
    }
    const glyphs = content.map((digit) => ({
      digit,
      role: roles.get(`${cell},${digit}`) ?? "pencil",
      at: this.spot([cell, digit]),
      radius: this.radius,
    }));
    const marked = glyphs.filter((glyph) => glyph.role !== "pencil");
    const onlyPlaced = !hasLinks && marked.length === 1 && marked[0].role === "placements";
    return onlyPlaced ? [{ ...marked[0], at: centre, radius: 35 }] : glyphs;
  }

  // Text is slow to lay out, so a cell that has not changed is left alone.
  drawCell(group, glyphs) {
    const shows = glyphs.map(({ digit, role, radius }) => [digit, role, radius]).join();
    if (group.dataset.shows === shows) return;
    group.dataset.shows = shows;
    group.replaceChildren();
    for (const { digit, role, at: [x, y], radius } of glyphs) {
      const symbol = this.symbols[digit - 1];
      if (ROLES.includes(role)) addBadge(group, role, x, y, radius, symbol);
      else add(group, "text", { class: role, x, y, "font-size": 1.6 * radius }, symbol);
    }
  }

  // An arrow between the nearest candidates of two groups, bowed to miss those in between.
  drawLink(parent, [start, end, strong], taken) {
    const [starts, ends] = [start, end].map((group) => group.map((mark) => this.spot(mark)));
    for (const group of [starts, ends].filter((spots) => spots.length > 1)) {
      add(parent, "path", { class: "group", d: `M${group.join(" ")}`, "stroke-width": this.radius });
    }
    const pairs = starts.flatMap((from) => ends.map((to) => [from, to]));
    const nearest = pairs.sort((a, b) => apart(...a) - apart(...b))[0];
    const length = nearest ? apart(...nearest) : 0;
    if (!length) return;
    const close = length < 3.6 * this.radius;
    const bows = close ? [3 * this.radius] : [0.2, 0.1, 0.3].map((n) => n * Math.min(length, 420));
    const via = clearestWay(...nearest, bows.flatMap((bow) => [bow, -bow]), taken);
    const towardsVia = ([x, y], distance, turn = 0) => {
      const angle = Math.atan2(via[1] - y, via[0] - x) + turn;
      return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
    };
    const [from, tip] = nearest.map((spot) => towardsVia(spot, this.radius));
    const kind = strong ? "strong" : "weak";
    const head = close ? 0 : this.radius;
    add(parent, "path", { class: `link ${kind}`, d: `M${from}Q${via} ${towardsVia(tip, head / 2)}` });
    const barbs = [-0.42, 0.42].map((turn) => towardsVia(tip, head, turn));
    if (head) add(parent, "path", { class: `head ${kind}`, d: `M${tip} ${barbs.join(" ")}z` });
  }
}
