"""Almost locked sets joined by restricted digits: ones that two sets cannot both hold.

A digit is restricted when its every place in one set sees its every place in the other. The sets
may overlap anywhere else.
"""

from itertools import count

from grader import Grid, strategy
from grader.toolkit import HARDER, Findings, per_grid

from .collection import almost_locked_sets
from .set_chains import SetChains


@strategy("als-xz", costly=True)
def als_xz(grid: Grid) -> Findings:
    """An almost locked set is n cells of a house with n + 1 candidates: if it lacks one digit,
    it holds all the others. Look for two that share a digit x, where every x in one sees every x
    in the other. One of them lacks x, so any other digit z that they share is in at least one,
    and leaves every cell that sees all its places in both. With two digits like x, each set
    lacks one of those and holds all its other digits.
    """
    return _graph(grid).chains(grid, 2) + _graph(grid).doubly_linked(grid)


@strategy("als-xy-wing", costly=True)
def als_xy_wing(grid: Grid) -> Findings:
    """An XY-wing whose three cells have grown into almost locked sets: n cells of a house with
    n + 1 candidates. The middle set must hold x or y. Its x would rule x out of the first set,
    and its y would rule y out of the last, so one of those two holds all its other digits. A
    digit z that they share leaves every cell that sees all its places in both.
    """
    return _graph(grid).chains(grid, 3)


@strategy("als-chain", costly=True)
def als_chain(grid: Grid) -> Findings:
    """An XY-chain whose cells have grown into almost locked sets: n cells of a house with n + 1
    candidates. If the first set lacks z, it holds a digit that the second must then lack, so the
    second holds one that the third must lack, and so on until the last holds z. So z leaves every
    cell that sees all its places in the first set and the last.
    """
    for length in count(2):
        if not _graph(grid).reaches(length):
            return
        yield from _graph(grid).chains(grid, length)
        yield HARDER


@strategy("death-blossom", costly=True)
def death_blossom(grid: Grid) -> Findings:
    """Look for a cell, the stem, each of whose candidates sees all that digit's places in an
    almost locked set, its petal: n cells of a house with n + 1 candidates. Whichever digit the
    stem takes, one petal lacks it and so holds all its other digits. A digit z that every petal
    has leaves each cell that sees all its places in all of them.
    """
    return _graph(grid).blossoms(grid)


@per_grid
def _graph(grid: Grid) -> SetChains:
    return SetChains(almost_locked_sets(grid))
