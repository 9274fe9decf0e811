"""The clues whose ways are few enough to list, and those ways in words."""

from collections.abc import Iterator
from functools import partial

from grader import Grid
from grader.toolkit import (
    Board,
    Cell,
    Proof,
    Relation,
    Sandwich,
    Sum,
    bitset,
    capital,
    check_time,
    each,
    listed,
    per_board,
    per_grid,
    union,
)

from ._clues import Clue, open_cells, stated_clues
from ._hidden_clues import hidden_clues
from ._ways import Table, WaySet, ways_of


class Listed:
    """A clue in one position, with the ways that are left to it."""

    def __init__(self, grid: Grid, clue: Clue, table: Table, ways: WaySet) -> None:
        self._grid = grid
        self.clue, self.table, self.ways = clue, table, ways
        self.is_cage = isinstance(clue.constraint, Sum) and clue.constraint.kind == "cage"
        conflicts = grid.board.conflicts
        # The live candidates that some way rules out.
        self.reach = union(conflicts[candidate] for candidate in table.candidates(ways)) & grid.live

    def count(self, ways: WaySet) -> int:
        """How many combinations these ways come to."""
        return len(list(self.table.combinations(ways)))

    @property
    def cells(self) -> str:
        """(r1c1, r1c2)"""
        grid = self._grid
        return _in_a_row([grid.board.names.cell(c) for c in open_cells(grid, self.clue.cells)])

    def spelled(self, ways: WaySet, in_order: bool = False) -> str:
        """Each combination, as 1+2+6 if no order of it is left out, and else as (1/2, 1/2, 6)."""
        board, table = self._grid.board, self.table
        cells, items = open_cells(self._grid, self.clue.cells), []
        for whole in table.combinations(self.ways):
            if part := whole & ways:
                used = bitset(table.candidates(part))
                options = [each(used >> cell * board.stride & board.all_digits) for cell in cells]
                if self.is_cage and not in_order and part == whole and whole.bit_count() > 1:
                    items.append("+".join(map(str, sorted({d for ds in options for d in ds}))))
                else:
                    each_cell = ("/".join(map(board.names.digit, digits)) for digits in options)
                    items.append(_in_a_row(list(each_cell)))
        return listed(items, "or")


def _in_a_row(items: list[str]) -> str:
    return items[0] if len(items) == 1 else f"({', '.join(items)})"


@per_board
def drawn_clues(board: Board) -> list[Clue]:
    """The constraints, and the lines and clusters that pairwise rules make."""
    clues = [clue for clue in stated_clues(board) if not isinstance(clue.constraint, Sandwich)]
    known = {bitset(clue.cells) for clue in clues}
    for relations in _clusters(board):
        cells = tuple(dict.fromkeys(cell for r in relations for cell in (r.first, r.second)))
        if len(cells) <= board.size and bitset(cells) not in known:
            known.add(bitset(cells))
            names = tuple(dict.fromkeys(relation.name for relation in relations))
            clues.append(Clue(cells, None, partial(_bound, names, cells)))
    return clues


def _clusters(board: Board) -> Iterator[list[Relation]]:
    """The relations of each line or dot, and those that meet at each cell."""
    by_name: dict[str, list[Relation]] = {}
    for relation in board.relations:
        if relation.kind != "apart":
            by_name.setdefault(relation.name, []).append(relation)
    at_cell: dict[Cell, list[Relation]] = {}
    for relations in by_name.values():
        if len({r.first for r in relations}) <= 2 * board.size:  # else a rule of the whole grid
            yield relations
            for relation in relations:
                at_cell.setdefault(relation.first, []).append(relation)
                at_cell.setdefault(relation.second, []).append(relation)
    yield from at_cell.values()


def _bound(names: tuple[str, ...], cells: tuple[Cell, ...], grid: Grid) -> Proof:
    verb = "ties" if len(names) == 1 else "tie"
    text = f"{capital(listed(names))} {verb} {grid.board.names.cells(bitset(cells))} together."
    return Proof(text, cells, cells=bitset(cells))


def _listed(grid: Grid, clues: list[Clue]) -> list[Listed]:
    found = []
    for clue in clues:
        check_time()
        if open_cells(grid, clue.cells) and (ways := ways_of(grid, clue)):
            found.append(Listed(grid, clue, *ways))
    return found


@per_grid
def _drawn(grid: Grid) -> list[Listed]:
    return _listed(grid, drawn_clues(grid.board))


@per_grid
def _hidden(grid: Grid) -> list[Listed]:
    return _listed(grid, hidden_clues(grid))


def listed_clues(grid: Grid, hidden: bool) -> list[Listed]:
    return _hidden(grid) if hidden else _drawn(grid)
