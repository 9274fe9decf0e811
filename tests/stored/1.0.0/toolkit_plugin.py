"""A plugin on the toolkit of 1.0.0: findings with lazy proofs, and a strategy of singles."""

from functools import partial

from grader import strategy
from grader.toolkit import HARDER, Finding, Link, Proof, each, lowest, per_grid, picks_singles


def _single(board, truth, candidate):
    return Proof(f"Only {board.names.candidate(candidate)} is left.", (truth,), 1 << candidate)


@strategy("any-single", rating=0.5)
@picks_singles(_single)
def any_single(board):
    return {"": lambda lanes, singles: singles}


@per_grid
def _house_truths(grid):
    return {t: places for t, places in grid.open_truths.items() if grid.board.house_of(t)}


def _seen(grid, truth, places):
    cell, digit = divmod(lowest(places), grid.board.stride)
    text = f"{digit} is in {grid.board.names.cell(cell)} or a cell like it."
    links = tuple(Link(1 << c, places ^ 1 << c, True) for c in each(places)[:1])
    return Proof(text, (truth,), pattern=places, houses=(grid.board.house_of(truth),), links=links)


@strategy("seen-by-all", rating=2.0)
def seen_by_all(grid):
    for truth, places in _house_truths(grid).items():
        if removes := grid.victims(places):
            yield Finding(proof=partial(_seen, grid, truth, places), removes=removes)
    yield HARDER
