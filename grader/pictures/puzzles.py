"""Makes a puzzle of a grid in a picture, and says what may be wrong with it."""

from collections.abc import Iterator
from math import sqrt

import numpy as np
from attrs import evolve

from grader.base.bits import bitset
from grader.base.errors import InputError
from grader.base.words import listed
from grader.pictures.cells import Cells
from grader.pictures.inks import CLOSE_UP, handwritten, inks_of, sort_digits
from grader.pictures.network import TURNED, Array
from grader.pictures.pencil import read_marks
from grader.pictures.regions import drawn_layout
from grader.pictures.rules import clashing, settled, solutions
from grader.pictures.variants import variant_warnings
from grader.puzzle.layout import Layout, default_box, shared_layout
from grader.puzzle.puzzle import Puzzle, warned

_SURE, _VERY_SURE = 0.9, 0.995  # the second, where the rules show that something is amiss
_MOST_NAMED = 12
_PIXELS_FOR_MARKS = 11  # in the room that each has; smaller ones run together
_IMPROPER = {
    0: "As read, it has no solution: compare it with the picture.",
    2: "As read, it has several solutions: a digit may be hidden, or it may have further rules.",
}


def puzzle_of(colour: Array, cells: Cells, is_page: bool) -> Puzzle:
    """Raises InputError if the grid is not a Sudoku that can be read."""
    size, digits = cells.square.size, cells.digits()
    view = cells.square.view(colour, CLOSE_UP, 0).reshape(size, CLOSE_UP, size, CLOSE_UP, 3)
    close_ups = view.swapaxes(1, 2).reshape(-1, CLOSE_UP, CLOSE_UP, 3)
    drawn = drawn_layout(cells)
    layout = drawn or shared_layout(size, default_box(size), cells.symbols)
    inks = inks_of(close_ups, cells.is_flat)
    by_hand = handwritten(cells.sight.handwritten, digits > 0, inks)
    written = by_hand > 0.3
    is_copied = np.count_nonzero(digits * ~written) < size**2 // 6  # the givens are written too
    sorting = sort_digits(layout, digits * (is_copied | ~written), inks, cells.is_flat)
    first = givens = digits * sorting.given
    entries = digits - givens
    if (count := solutions(layout, givens)) != 1:
        givens = settled(layout, givens, cells.chances * (entries == 0)[:, None])
    is_proper = count == 1 or givens is not first
    warnings = [*variant_warnings(cells, close_ups, is_proper)]
    _check_is_sudoku(cells, drawn, is_proper)

    unclear = cells.chances.max(axis=1) < (_SURE if count == 1 else _VERY_SURE)
    unclear[clashing(layout, givens)] = True
    doubts = {
        "Handwriting in {} may be misread.": written,
        "Handwriting or other marks in {} could not be read.": cells.scrawled(),
        "Glare or something else may hide a digit in {}.": cells.obscured,
        "The digit may be misread in {}.": unclear | (givens != first),
        "A given cannot be told from a player's entry in {}.": sorting.unsure | (by_hand > 0.02),
    }
    doubtful = np.zeros(size**2, bool)
    for sentence, own in doubts.items():
        if (own & ~doubtful).any():
            warnings.append(sentence.format(_named(layout, own & ~doubtful)))
        doubtful |= own
    if not is_proper:
        warnings.append(_IMPROPER[count])
    if layout.regions:
        warnings.append("Its irregular regions were read from the picture: check them too.")
    # A screenshot is likelier than a printed page to show a game under way.
    most_givens = (0.45 if cells.is_flat and not is_page and size == 9 else 0.65) * size**2
    is_played = cells.pencilled().sum() > 1 or np.count_nonzero(givens) > most_givens
    if sorting.is_mixed or (is_played and not entries.any()):
        warnings.append("Any entries cannot be told from the givens, so all count as givens.")
    puzzle = Puzzle(
        layout,
        tuple(givens.tolist()),
        entries=tuple(entries.tolist()) if entries.any() else None,
        warnings=tuple(warnings),
        doubtful=tuple(layout.names[cell] for cell in np.flatnonzero(doubtful)),
        pictured=True,
    )
    return _with_marks(puzzle, givens + entries, cells, close_ups)


def _check_is_sudoku(cells: Cells, drawn: Layout | None, is_proper: bool) -> None:
    size, filled = cells.square.size, np.count_nonzero(cells.digits())
    if is_proper:
        return
    if not (filled or cells.scrawled().any()):
        raise InputError("the grid has no digits")
    if not drawn or cells.square.share_seen() < 0.15:
        raise InputError(
            f"the grid of {size}x{size} cells shows no boxes: it may be cut off, or overlap"
            " another, or have irregular regions that cannot be made out"
        )
    if cells.sight.classes[:, TURNED].sum() > filled / 2:
        raise InputError("the digits cannot be read any way up; the picture may be mirrored")
    if cells.scrawled().sum() > filled / 2:
        raise InputError("the grid holds handwriting, letters or other marks that cannot be read")


def _with_marks(puzzle: Puzzle, digits: Array, cells: Cells, close_ups: Array) -> Puzzle:
    """Pencil marks are all that a cell may hold if every empty cell has some, or else notes."""
    layout, pencilled = puzzle.layout, cells.pencilled() & (digits == 0)
    is_legible = cells.square.lattice.pitch() >= _PIXELS_FOR_MARKS * sqrt(layout.size)
    read = read_marks(close_ups, np.flatnonzero(pencilled & is_legible).tolist(), layout.size)
    marks = np.array([read.get(cell, 0) for cell in layout.cells])
    if (unread := pencilled & (marks == 0)).any():
        left_out = f"Pencil marks in {_named(layout, unread)} could not be read, and are left out."
        puzzle = warned(puzzle, left_out)
    if not marks.any():
        return puzzle
    if not (cells.is_flat and pencilled[digits == 0].all()):
        return evolve(puzzle, notes=tuple(marks.tolist()))
    return evolve(puzzle, marks=tuple(_marks(layout, digits.tolist(), marks.tolist())))


def _marks(layout: Layout, digits: list[int], marks: list[int]) -> Iterator[int]:
    for cell, (digit, own) in enumerate(zip(digits, marks, strict=True)):
        seen = {digits[n] for house in layout.houses if cell in house.cells for n in house.cells}
        yield 1 << digit if digit else own or bitset(set(layout.digits) - seen)


def _named(layout: Layout, cells: Array) -> str:
    names = [layout.names[cell] for cell in np.flatnonzero(cells)]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more cells"]
    return listed(names)
