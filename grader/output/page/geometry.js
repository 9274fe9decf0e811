// Where things are on a board. A point is [x, y], and r1c1 has its top left corner at the origin.

export const CELL = 100;

export const apart = ([x0, y0], [x1, y1]) => Math.hypot(x1 - x0, y1 - y0);

export function towards([x, y], angle, distance) {
  return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
}

export const rowAndColumn = (cell) => cell.slice(1).split("c").map(Number);

export function corner(cell) {
  const [row, column] = rowAndColumn(cell);
  return [(column - 1) * CELL, (row - 1) * CELL];
}

export const squares = (cells) => cells.map((cell) => `M${corner(cell)}h100v100h-100z`).join("");

// The smallest rectangle that holds these cells.
export function boxAround(cells) {
  const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => corner(cell)[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + CELL - x, height: Math.max(...ys) + CELL - y };
}

// Pencil marks stand in a small grid, clear of the cages' totals and of the clues on borders.
export class PencilGrid {
  constructor({ symbols, notes, crowded }) {
    this.across = Math.ceil(Math.sqrt(symbols.length));
    const down = Math.ceil(symbols.length / this.across);
    const margin = crowded ? 11 : 5;
    const top = notes ? 24 : margin;
    this.pitch = [(CELL - 2 * margin) / this.across, (CELL - top - (notes ? 7 : margin)) / down];
    this.origin = [margin + this.pitch[0] / 2, top + this.pitch[1] / 2];
    this.radius = Math.min(15, Math.min(...this.pitch) * 0.5);
  }

  spot([cell, digit]) {
    const [x, y] = corner(cell);
    return [
      x + this.origin[0] + this.pitch[0] * ((digit - 1) % this.across),
      y + this.origin[1] + this.pitch[1] * Math.floor((digit - 1) / this.across),
    ];
  }
}
