"""What each cell of a grid shows, and how sure that is."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from grader.pictures.network import (
    CELL,
    MARGIN,
    PENCILLED,
    SCRAWL,
    SYMBOLS,
    TILE,
    TURNED,
    Array,
    Sight,
    contrasts,
    inked,
    look,
)
from grader.pictures.squares import RIM, Square, line_strengths
from grader.puzzle.layout import SYMBOLS as USUAL

_HEXADECIMAL = "0123456789ABCDEF"


class Cells(NamedTuple):
    """A grid's cells, in reading order."""

    square: Square  # the right way up
    view: Array  # grey and straightened
    sight: Sight
    symbols: str
    chances: Array  # of no digit, and of each digit; what is missing from 1 is a scrawl
    obscured: Array  # cells that seem empty, where a digit may have been lost
    is_flat: bool  # a screenshot or a PDF, whose colours are exact

    def digits(self) -> Array:
        return np.where(self.scrawled(), 0, self.chances.argmax(axis=1))

    def scrawled(self) -> Array:
        return np.asarray(self.chances.sum(axis=1) < 0.5)

    def pencilled(self) -> Array:
        """In a photo, a cell or two may only seem so, from dirt or from the page's other side."""
        pencilled: Array = self.sight.classes[:, PENCILLED] > 0.5
        return pencilled if self.is_flat or pencilled.sum() > 2 else np.zeros_like(pencilled)


def read_cells(grey: Array, square: Square) -> Cells:
    """The cells, whichever way up the grid is."""
    turns = []
    for _ in range(4):
        view = square.view(grey)
        tiles = _tiles(view)
        paper, ink = contrasts(tiles)
        # A grid with few digits still has lines to show how strong its ink is.
        usual = max(np.percentile(abs(ink), 88), 0.3 * np.median(np.ptp(tiles, axis=(1, 2))), 8)
        sight = look(inked(tiles, 0.4 * usual))
        turned, upright = sight.classes[:, TURNED].sum(), sight.classes[:, 1:PENCILLED].sum()
        turns.append((turned / (upright + 1), square, view, tiles, paper, sight))
        if turned < 0.2 * upright + 0.5:
            break
        square = square.turned()
    _, square, view, tiles, paper, sight = min(turns, key=lambda turn: turn[0])
    symbols, chances = digit_chances(sight.classes, square.size)
    rough = abs(tiles - paper[:, None, None])[:, 8:-8, 8:-8]
    _, counts = np.unique(paper, return_counts=True)
    is_flat = bool(np.median(np.median(rough, axis=(1, 2))) < 1 and counts.max() > len(paper) / 4)
    obscured = _hidden(view, tiles, is_flat)
    is_empty = (chances[:, 0] > 0.5) & (sight.classes[:, PENCILLED] < 0.5)
    if (faint := is_empty & (abs(contrasts(tiles)[1]) > 2)).any():
        magnified = look(inked(tiles[faint], max(0.08 * usual, 3))).classes
        obscured[faint] |= magnified[:, 1:PENCILLED].max(axis=1) > 0.9
    return Cells(square, view, sight, symbols, chances, obscured & is_empty, is_flat)


def digit_chances(classes: Array, size: int) -> tuple[str, Array]:
    """The grid's symbols, and for each tile the chances of no digit and of each digit."""
    spellings = [[str(digit) for digit in range(1, size + 1)]]
    if size > 9:
        spellings += [[*USUAL[:size]], [*_HEXADECIMAL[:size]]]
    columns = [[SYMBOLS.index(symbol) for symbol in spelling] for spelling in spellings]
    best = max(columns, key=lambda own: (classes[:, own] > 0.5).sum())
    chances = np.column_stack([classes[:, 0] + classes[:, PENCILLED], classes[:, best]])
    # An 8 may pass for a B or for itself upside down, but here it can be neither.
    other = 1 - chances.sum(axis=1) - classes[:, SCRAWL]
    whole = chances.sum(axis=1) + classes[:, SCRAWL] + 0.03 * other
    return (_HEXADECIMAL if SYMBOLS[best[0]] == "0" else USUAL)[:size], chances / whole[:, None]


def _tiles(view: Array) -> Array:
    inner = view[RIM - MARGIN :, RIM - MARGIN :]
    tiles = sliding_window_view(inner, (TILE, TILE))[::CELL, ::CELL]
    return tiles.reshape(-1, TILE, TILE).astype("f4")


def _hidden(view: Array, tiles: Array, is_flat: bool) -> Array:
    """Whatever hides a digit, be it glare or a thumb, is likely to hide the lines beside it."""
    shares = []
    for own in (view, view.T):
        strengths = line_strengths(own, reach=4)
        share = strengths / max(np.percentile(strengths, 40), 1)
        for side in (0, -1):
            if np.median(share[side]) < 0.25:  # there is no border here
                share[side] = 1
        shares.append(np.array([share[1:], share[:-1]]))
    sides = np.concatenate([shares[0], shares[1].swapaxes(1, 2)]).reshape(4, -1)
    hidden: Array = (sides < 0.25).sum(axis=0) >= 2
    if is_flat:
        return hidden
    middle, whole = (np.median(tiles[:, n:-n, n:-n], axis=(1, 2)) for n in (14, 4))
    around = cv2.medianBlur(whole.reshape(len(shares[0][0]), -1), 5).ravel()
    is_bright = middle > np.minimum(around + 20, max(np.median(whole) + 10, 250))
    return np.asarray(hidden | is_bright & ((sides.min(axis=0) < 0.5) | (middle > whole + 12)))
