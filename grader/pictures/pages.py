"""The puzzles in one picture, or on one page."""

import cv2
import numpy as np
from attrs import evolve

from grader.base.errors import InputError
from grader.base.words import counted
from grader.pictures.cells import read_cells
from grader.pictures.network import Array
from grader.pictures.puzzles import puzzle_of
from grader.pictures.squares import Square, squares
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable, warned

_LARGEST = 16
_PICTURE_PIXELS, _PAGE_PIXELS = 1_000_000, 2_000_000  # at which to search for grids
_MINOR = 0.6  # of the largest grid's width


def read_picture(colour: Array) -> list[Entry]:
    """Its main grids. A photo often takes in yesterday's solution, or part of the next puzzle."""
    found = _read(colour, is_page=False)
    if not found:
        return []
    widest = max(_width(square) for square, _ in found)
    entries = [entry for square, entry in found if _width(square) > _MINOR * widest]
    small = [entry for square, entry in found if _width(square) <= _MINOR * widest]
    if count := sum(isinstance(entry, Puzzle) for entry in small):
        warning = f"The picture also has {counted(count, 'smaller grid')}; crop it to read one."
        entries[0] = warned(entries[0], warning)
    return entries


def read_page(colour: Array) -> list[Entry]:
    return [entry for _, entry in _read(colour, is_page=True)]


def placed(entries: list[Entry], source: str) -> list[Entry]:
    if len(entries) == 1:
        return [evolve(entries[0], source=source)]
    return [evolve(entry, source=f"{source}, grid {n}") for n, entry in enumerate(entries, 1)]


def _read(colour: Array, is_page: bool) -> list[tuple[Square, Entry]]:
    """Each grid and what it holds. Scraps of grids are worth a word only if there is no other."""
    grey = cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY)
    grids = squares(grey, _PAGE_PIXELS if is_page else _PICTURE_PIXELS)
    found = [(square, _entry(colour, grey, square, is_page)) for square in grids]
    whole = [
        (square, entry)
        for square, entry in found
        if isinstance(entry, Puzzle) or (square.share_seen() > 0.7 and not _is_cut(grey, square))
    ]
    return whole or [(square, entry) for square, entry in found if len(square.lattice.places) > 24]


def _entry(colour: Array, grey: Array, square: Square, is_page: bool) -> Entry:
    if _is_cut(grey, square):
        return Unreadable("the grid is cut off by the edge of the picture")
    if square.size > _LARGEST:
        return Unreadable(
            f"the grid is {square.size} cells across; a picture may hold single grids"
            f" of up to {_LARGEST}x{_LARGEST}, and none that overlap"
        )
    try:
        return puzzle_of(colour, read_cells(grey, square), is_page)
    except InputError as error:
        return Unreadable(error.cause)


def _is_cut(grey: Array, square: Square) -> bool:
    return not square.lattice.in_sight(grey, square.size, square.size).all()


def _width(square: Square) -> float:
    return float(np.sqrt(cv2.contourArea(square.corners().astype("f4"))))
