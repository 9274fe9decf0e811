// Finds a way for each link among the candidates. Above all, an arrow's head must be nearer to
// its own candidate than to any other, so the side from which it arrives is chosen first.

import { apart, CELL, towards } from "./geometry.js";

// An arrowhead's tip and base, from the centre of its candidate, in radii of a candidate.
const [TIP, BASE, HALF_WIDTH] = [0.62, 1.5, 0.44];
const degrees = (...angles) => angles.map((angle) => (angle * Math.PI) / 180);
const TURNS = degrees(...Array.from({ length: 36 }, (_, n) => 10 * n - 175));
const DEPARTURES = degrees(-40, -15, 15, 40);
const WALL = 4;
const ARRIVALS_TRIED = 5;

function along([p0, p1, p2, p3]) {
  const count = Math.ceil(apart(p0, p3) / 12) + 4;
  return Array.from({ length: count - 1 }, (_, n) => {
    const [t, u] = [(n + 1) / count, 1 - (n + 1) / count];
    return [0, 1].map((i) => u ** 3 * p0[i] + 3 * u * t * (u * p1[i] + t * p2[i]) + t ** 3 * p3[i]);
  });
}

const cheapest = (choices) => choices.sort((a, b) => a.cost - b.cost);

export class Router {
  // A glyph is whatever a cell shows: {at, radius, weight}, by the harm of crossing it.
  constructor(glyphs, radius, bounds) {
    this.bounds = bounds;
    this.glyphs = glyphs;
    this.radius = radius;
    this.lines = []; // points on the arrows so far
    this.heads = [];
  }

  // The curve's four points and the head's three. Later arrows keep clear of them.
  route(from, to) {
    const [r, length] = [this.radius, apart(from, to)];
    const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
    const isClose = length < 3.2 * r; // no room between them, so it goes round
    const reach = isClose ? 0.9 * r : Math.min((length - 2 * r) / 3.5, 70);
    const middle = towards(from, heading, length / 2);
    const near = [...this.glyphs, ...this.lines].filter(
      ({ at }) => apart(at, middle) < length / 2 + CELL / 2 && apart(at, from) && apart(at, to),
    );
    const ways = this.arrivals(to, heading + Math.PI, isClose).flatMap(({ turn, angle, cost }) =>
      [-turn, ...(isClose ? [] : DEPARTURES)].map((leaving) => {
        const curve = [
          towards(from, heading + leaving, r),
          towards(from, heading + leaving, BASE * r + reach),
          towards(to, angle, BASE * r + reach),
          towards(to, angle, BASE * r),
        ].map((point) => this.onBoard(point)); // a curve stays among its four points
        const points = along(curve);
        const bend = 2 * Math.abs(leaving + turn);
        return { curve, angle, points, cost: cost + bend + crossings(points, near) };
      }),
    );
    const { curve, angle, points } = cheapest(ways)[0];
    this.lines.push(...points.map((at) => ({ at, radius: 9, weight: 0.7 })));
    this.heads.push(curve[3]);
    return { curve, head: this.head(to, angle).map((point) => this.onBoard(point)) };
  }

  head(to, angle) {
    const [r, base] = [this.radius, towards(to, angle, BASE * this.radius)];
    const barbs = [-1, 1].map((n) => towards(base, angle + (n * Math.PI) / 2, HALF_WIDTH * r));
    return [towards(to, angle, TIP * r), ...barbs];
  }

  // The nearest point that is inside the outer wall.
  onBoard([x, y]) {
    const within = (n, start, size) => Math.max(start + WALL, Math.min(n, start + size - WALL));
    const { bounds } = this;
    return [within(x, bounds.x, bounds.width), within(y, bounds.y, bounds.height)];
  }

  arrivals(to, back, isClose) {
    const r = this.radius;
    const rivals = this.glyphs.filter(({ at }) => apart(at, to) && apart(at, to) < CELL);
    const centre = ((TIP + 2 * BASE) / 3) * r;
    const choices = TURNS.map((turn) => {
      const angle = back + turn;
      const [head, base] = [centre, BASE * r].map((distance) => towards(to, angle, distance));
      let cost = 6 * (Math.abs(turn) - (isClose ? 1.45 : 0.2)) ** 2;
      if (this.head(to, angle).some((point) => apart(point, this.onBoard(point)))) cost += 500;
      for (const { at, radius, weight } of rivals) {
        if (apart(head, at) < 1.08 * centre) cost += 1000;
        cost += 6 * weight * Math.max(0, 1.5 - apart(base, at) / radius);
      }
      cost += 12 * this.heads.filter((other) => apart(other, base) < r).length;
      return { turn, angle, cost };
    });
    return cheapest(choices).slice(0, ARRIVALS_TRIED);
  }
}

function crossings(points, obstacles) {
  let cost = 0;
  for (const [x, y] of points) {
    if ((x + 5) % CELL < 10 || (y + 5) % CELL < 10) cost += 0.6; // on a line of the grid
    for (const { at, radius, weight } of obstacles) {
      if ((at[0] - x) ** 2 + (at[1] - y) ** 2 < radius ** 2) cost += weight;
    }
  }
  return cost;
}
