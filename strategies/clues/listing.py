"""The clues, drawn or hidden, whose ways are few enough to list."""

from collections.abc import Iterator

from grader import Grid
from grader.toolkit import (
    Board,
    Cell,
    Relation,
    Sandwich,
    bitset,
    check_time,
    per_board,
    per_grid,
    relations_by_rule,
)

from ..sums.hidden_sums import hidden_clues
from .clue import Premise, open_cells, stated_clues
from .fillings import Fillings
from .reasons import Tied
from .ways import ways_of


@per_board
def drawn_clues(board: Board) -> list[Premise]:
    """The constraints, and the lines and clusters that pairwise rules make."""
    clues: list[Premise] = [
        clue for clue in stated_clues(board) if not isinstance(clue.constraint, Sandwich)
    ]
    known = {bitset(clue.cells) for clue in clues}
    for relations in _clusters(board):
        cells = tuple(dict.fromkeys(cell for r in relations for cell in (r.first, r.second)))
        if len(cells) <= board.size and bitset(cells) not in known:
            known.add(bitset(cells))
            names = tuple(dict.fromkeys(relation.name for relation in relations))
            clues.append(Tied(names, cells))
    return clues


def _clusters(board: Board) -> Iterator[list[Relation]]:
    """The relations of each line or dot, and those that meet at each cell."""
    at_cell: dict[Cell, list[Relation]] = {}
    for relations in relations_by_rule(board):
        cells = {cell for r in relations for cell in (r.first, r.second)}
        is_everywhere = 4 * len(cells) > 3 * len(board.cells)
        if not is_everywhere and any(relation.kind != "apart" for relation in relations):
            yield relations
            for relation in relations:
                at_cell.setdefault(relation.first, []).append(relation)
                at_cell.setdefault(relation.second, []).append(relation)
    yield from at_cell.values()


def _listed(grid: Grid, clues: list[Premise]) -> list[Fillings]:
    found = []
    for clue in clues:
        check_time()
        if len(open_cells(grid, clue.cells)) > 1 and (ways := ways_of(grid, clue)):
            found.append(Fillings(grid, clue, *ways))
    return found


@per_grid
def _drawn(grid: Grid) -> list[Fillings]:
    return _listed(grid, drawn_clues(grid.board))


@per_grid
def _hidden(grid: Grid) -> list[Fillings]:
    return _listed(grid, hidden_clues(grid))


def listed_clues(grid: Grid, hidden: bool) -> list[Fillings]:
    return _hidden(grid) if hidden else _drawn(grid)
