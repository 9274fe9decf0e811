"""Maps of the board, in which cells with one label are an area: a jigsaw's region, or a cage."""

import re
from collections.abc import Iterable, Iterator, Sequence
from math import isqrt

from attrs import evolve

from grader.base.bits import Cell
from grader.base.caches import regex
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.layout import MAX_SIZE, MIN_SIZE, shared_layout
from grader.puzzle.puzzle import Puzzle, Unreadable
from grader.readers.parts import PAUSE, Aside
from grader.readers.text.progress import Drawn, Piece

Areas = dict[str, list[Cell]]

_SUM = regex(r"([A-Za-z]{1,2})\s*[=: ]\s*([0-9]{1,3})\b[\s,;]*")
_HEADING = regex(r"\W*(?:givens|regions?|areas|shapes|(?:cage ?)?(?:s|map|sums|totals))\W*", re.I)


def areas_in(labels: Sequence[object]) -> Areas:
    """The cells of each label, if they lie together as in a map. Otherwise nothing."""
    size = isqrt(len(labels))
    areas: Areas = {}
    for cell, label in enumerate(labels):
        areas.setdefault(str(label), []).append(cell)
    if size**2 != len(labels) or not MIN_SIZE <= size <= MAX_SIZE:
        return {}
    if len(areas) == len(labels) or max(map(len, areas.values())) > size:
        return {}
    spans = {cells[-1] - cells[0] for cells in areas.values() if len(cells) == size}
    if len(areas) == size and spans in ({size - 1}, {size * (size - 1)}):  # rows, or columns
        return {}
    # Labels may come round again, as few colours will do for a map; in a grid, no digits touch.
    touching = sum(labels[a] == labels[b] for a, b in shared_layout(size).borders)
    return areas if touching * 4 >= len(labels) else {}


def is_jigsaw(areas: Areas) -> bool:
    return bool(areas) and all(len(cells) == len(areas) for cells in areas.values())


def with_regions(puzzle: Puzzle, areas: Areas) -> Puzzle:
    from grader.readers.setters.common import layout_with

    region_of = {cell: number for number, cells in enumerate(areas.values()) for cell in cells}
    layout = layout_with([region_of[cell] for cell in sorted(region_of)], len(areas))
    return evolve(puzzle, layout=evolve(layout, symbols=puzzle.layout.symbols))


def with_maps(pieces: Iterable[Piece], source: str) -> Iterator[Piece]:
    """Joins a map, and a Killer's sums, with the grid of givens before or after them."""
    sheet = _Mapped(source)
    try:
        for piece in pieces:
            if isinstance(piece, Puzzle) and not sheet.held:
                yield piece
            elif not sheet.take(piece):
                yield from sheet.flush()
                yield from () if sheet.take(piece) else [piece]
    except InputError:  # what ends the text must not cost the grid before it
        yield from sheet.flush()
        raise
    yield from sheet.flush()


class _Mapped:
    """The pieces that may yet prove to be one puzzle."""

    def __init__(self, source: str) -> None:
        self.held: list[Piece] = []
        self._source = source
        self._grid: Puzzle | None = None
        self._rows: list[Sequence[object]] = []
        self._sums: dict[str, int] = {}
        self._line: int | None = None

    def take(self, piece: Piece) -> bool:
        rows, is_whole = self._rows, self._is_whole()
        if isinstance(piece, Drawn):
            givens, size = piece.puzzle.givens, piece.puzzle.layout.size
            if not rows and givens.count(0) <= size and is_jigsaw(areas_in(givens)):
                rows += [givens[top : top + size] for top in range(0, len(givens), size)]
            elif self._grid or (rows and not (is_whole and len(givens) == len(rows) ** 2)):
                return False
            else:
                self._grid = piece.puzzle
            self._line = self._line or piece.puzzle.line
        elif not isinstance(piece, Aside) or piece is PAUSE:
            return False
        elif not is_whole and (labels := self._next_row(piece.text)):
            rows.append(labels)
            self._line = self._line or piece.line
        elif is_whole and piece.text and not _SUM.sub("", piece.text):
            self._sums |= {label: int(total) for label, total in _SUM.findall(piece.text)}
        elif not (self.held and _HEADING.fullmatch(piece.text)):
            return False
        self.held.append(piece)
        return True

    def _next_row(self, text: str) -> list[str]:
        """The letters on a line, if the map can start or go on with them. A title is no row."""
        labels = text.replace("|", " ").replace(",", " ").split()
        labels = labels if len(labels) > 3 else list("".join(labels))
        if not all(re.fullmatch("[A-Za-z]{1,2}", label) for label in labels):
            return []
        if self._rows:
            return labels if len(labels) == len(self._rows[0]) else []
        is_title = re.fullmatch("[A-Z][a-z]+|(?i:sudoku|killer|jigsaw)", text)
        return labels if MIN_SIZE <= len(labels) <= MAX_SIZE and not is_title else []

    def _is_whole(self) -> bool:
        return bool(self._rows) and len(self._rows) == len(self._rows[0])

    def flush(self) -> list[Piece]:
        pieces = self.held
        if self._is_whole() and (areas := areas_in([own for row in self._rows for own in row])):
            try:
                pieces = [Drawn(self._puzzle(areas))]
            except InputError as error:
                pieces = [Unreadable(error.cause, self._source, self._line)]
        self.held, self._grid, self._rows, self._sums, self._line = [], None, [], {}, None
        return pieces

    def _puzzle(self, areas: Areas) -> Puzzle:
        from grader.rules.cages.killer import Cage
        from grader.rules.registry import gathered

        layout = shared_layout(len(self._rows))
        grid = self._grid or Puzzle(layout, (0,) * len(layout.cells), source=self._source)
        is_titled = all(own.text != grid.id for own in self.held if isinstance(own, Aside))
        grid = evolve(grid, line=self._line, id=grid.id if is_titled else None)
        if len(grid.givens) != len(layout.cells):
            raise InputError("the map of regions or cages is not the size of the grid beside it")
        if is_jigsaw(areas) and not self._sums:
            if not self._grid:
                raise InputError("a map of a jigsaw's regions, with no grid of givens beside it")
            return with_regions(grid, areas)
        for label in sorted(areas.keys() ^ self._sums.keys()):
            lacking = "sum; list them under the map, as in A = 13" if label in areas else "cells"
            raise InputError(f"the Killer's cage {quoted(label)} has no {lacking}")
        cages = [Cage(cells, self._sums[label]) for label, cells in areas.items()]
        for cage in cages:
            cage.check(grid.layout)
        return evolve(grid, rules=gathered(cages))
