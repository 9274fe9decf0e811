"""Notices what a variant draws on its grid, so that it is never taken for a classic in silence."""

from collections.abc import Iterator

import numpy as np

from grader.base.errors import InputError
from grader.base.words import listed
from grader.pictures.cells import Cells
from grader.pictures.network import Array


def variant_warnings(cells: Cells, close_ups: Array, is_proper: bool) -> Iterator[str]:
    """Raises InputError if there are clues that we do not read, and the digits need them."""
    size = cells.square.size
    rows, columns = np.indices((size, size)).reshape(2, -1)
    diagonals = (rows == columns) | (rows + columns == size - 1)
    windows = (rows % 4 > 0) & (columns % 4 > 0) & (size == 9)
    papers = np.median(close_ups[:, 8:-8:2, 8:-8:2].mean(axis=3), axis=(1, 2))
    drawn_on = cells.sight.drawn_on > 0.9
    if drawn_on[diagonals].mean() > 0.4 or _is_shaded(papers, diagonals):
        yield "Its diagonals are marked, but no rule was read from that; --rules diagonal adds it."
        drawn_on &= ~diagonals
    if _is_shaded(papers, windows):
        yield "Four windows are shaded, but no rule was read from that; --rules windoku adds it."
    signs = {"cages": cells.sight.caged > 0.9, "lines, dots or circles": drawn_on}
    if is_proper:  # it needs no more clues, so believe only those that no digit confuses
        signs = {name: own & (cells.digits() == 0) for name, own in signs.items()}
    clues = [name for name, own in signs.items() if own.sum() >= 2 + is_proper]
    if clues and not is_proper:
        raise InputError(
            f"the grid has {listed(clues)}, which cannot be read from a picture;"
            " give it as a puzzle file or a link"
        )
    if clues:
        yield f"It seems to have {listed(clues)}, which were not read."


def _is_shaded(papers: Array, area: Array) -> bool:
    """Whether the cells of an area, and hardly any others, have a shade of their own."""
    if not area.any():
        return False
    inside, outside = np.median(papers[area]), np.median(papers[~area])
    is_nearer = abs(papers - inside) < abs(papers - outside)
    return bool(abs(inside - outside) > 5 and (is_nearer == area).mean() > 0.9)
