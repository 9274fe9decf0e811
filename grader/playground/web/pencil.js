// Draws what a player has pencilled: notes round a cell's corners, and marks in its centre.

import { fill, svg } from "../../output/page/dom.js";
import { corner } from "../../output/page/geometry.js";

const halves = (digits, most) => {
  const half = digits.length > most ? Math.ceil(digits.length / 2) : digits.length;
  return [digits.slice(0, half), digits.slice(half)].filter((row) => row.length);
};

// Each glyph's place is in hundredths of the cell. A cage's total has the top left corner.
function noteGlyphs(digits, hasTotals) {
  return halves(digits, hasTotals ? 1 : 2).flatMap((row, line) => {
    const left = !line && hasTotals ? (row.length > 1 ? 56 : 83) : 17;
    const pitch = (83 - left) / Math.max(1, row.length - 1);
    const size = row.length > 1 ? Math.min(30, 1.7 * pitch) : 30;
    return row.map((digit, n) => ({ digit, size, at: [left + n * pitch, line ? 82 : 19] }));
  });
}

function markGlyphs(digits, hasNotes) {
  const rows = halves(digits, hasNotes ? 6 : 4);
  const largest = rows.length === 1 ? 36 : hasNotes ? 20 : 30;
  const size = Math.min(largest, 140 / (rows[0]?.length ?? 1));
  const centred = (n, count, pitch) => 50 + (n - (count - 1) / 2) * pitch;
  return rows.flatMap((row, line) =>
    row.map((digit, n) => {
      const at = [centred(n, row.length, 0.62 * size), centred(line, rows.length, size)];
      return { digit, size, at };
    }),
  );
}

export class Pencil {
  constructor(board) {
    this.data = board.data;
    this.layer = board.svg.appendChild(svg("g", { class: "marks" }));
    this.glyphs = [];
  }

  // Each of `cells` is {cell, notes, marks}. The `doubtful` ones get a dashed outline.
  draw(cells = [], lit, doubtful = []) {
    this.glyphs = cells.flatMap(({ cell, notes, marks }) => {
      const [x, y] = corner(cell);
      const placed = (kind) => (own) => ({
        ...own,
        cell,
        kind,
        at: [x + own.at[0], y + own.at[1]],
      });
      return [
        ...noteGlyphs(notes, this.data.notes).map(placed("note")),
        ...markGlyphs(marks, notes.length > 0).map(placed("mark")),
      ];
    });
    const texts = this.glyphs.map(({ digit, kind, size, at: [x, y] }) => {
      const look = { class: `pencil ${kind}${digit === lit ? " lit" : ""}`, "font-size": size };
      return svg("text", { ...look, x, y }, this.data.symbols[digit - 1]);
    });
    const outlines = doubtful.map((cell) => {
      const [x, y] = corner(cell).map((n) => n + 9); // clear of the cursor
      return svg("rect", { class: "doubtful", x, y, width: 82, height: 82 });
    });
    fill(this.layer, outlines, texts);
  }
}
