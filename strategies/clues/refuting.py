"""Why a clue cannot be filled, in moves that a reader can check one by one.

A move is one cell ruling digits out of another. When the moves run out, a cell's digits are taken
as cases. Each case ends in a cell with no digit, or in a clue that plainly cannot be met.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations

from attrs import evolve

from grader import Grid
from grader.toolkit import (
    Board,
    Candidate,
    CandidateSet,
    Cell,
    CellSet,
    Constraint,
    DigitSet,
    Memo,
    Sandwich,
    Sum,
    bitset,
    capital,
    check_time,
    digits_in,
    each,
    listed,
    per_board,
    sum_over,
    union,
)

from ..constraints.readings import is_pattern, no_reading
from ..lines.sandwiches import no_sandwich
from ..sums.arithmetic import any_of
from ..sums.reach import shortfall
from .clue import Premise, open_cells

MOST_CASES = 8  # more would be a search, and no argument

_Move = tuple[Cell, Cell]


def unmet(grid: Grid, constraint: Constraint, options: Sequence[DigitSet]) -> str:
    """Why a constraint cannot be met with these digits left, as a clause of a sentence."""
    if isinstance(constraint, Sum):
        return shortfall(grid, constraint, options)
    if isinstance(constraint, Sandwich):
        return no_sandwich(grid, constraint, options)
    if is_pattern(constraint):
        return no_reading(grid, constraint, options)
    was = [grid.options[cell] for cell in constraint.cells]
    index = min(range(len(was)), key=lambda n: (options[n] == was[n], options[n].bit_count()))
    return constraint.why_not(options, index, options[index], grid.board.layout)


def left_in(grid: Grid, cells: Sequence[Cell], possible: CandidateSet) -> str:
    """only 9 for r5c2 and r5c4, and only 1 or 2 for r5c3"""
    names, cells_with = grid.board.names, dict[DigitSet, int]()
    for cell in cells:
        digits = grid.board.digits_at(possible, cell)
        cells_with[digits] = cells_with.get(digits, 0) | 1 << cell
    return ", and ".join(
        f"only {any_of(digits_in(digits), names.digit)} for {names.cells(own)}"
        if digits
        else f"nothing for {names.cells(own)}"
        for digits, own in cells_with.items()
    )


@per_board
def _regrouped(board: Board) -> Memo[tuple[Sum, CellSet], Sum]:
    """A sum that minds only which of some of its cells see each other."""

    def regrouped(key: tuple[Sum, CellSet]) -> Sum:
        return evolve(key[0], apart=sum_over(board, "", dict.fromkeys(each(key[1]), 1), 0).apart)

    return Memo(regrouped, 1024)


class Refuter:
    """One clue in one position. Its methods take the candidates that are supposed to be left."""

    def __init__(self, grid: Grid, clue: Premise) -> None:
        self._grid, self._board, self._constraint = grid, grid.board, clue.constraint
        self._cells = open_cells(grid, clue.cells)
        self._own = grid.board.in_cells(bitset(clue.cells))
        self._known: dict[tuple[CandidateSet, int], int] = {}

    def within(self, possible: CandidateSet) -> CandidateSet:
        return possible & self._grid.possible & self._own

    def supposing(self, candidate: Candidate, possible: CandidateSet = -1) -> CandidateSet:
        return self.within(possible) & ~self._board.conflicts[candidate]

    def cases(self, left: CandidateSet, most: int = MOST_CASES) -> int:
        """The fewest that show there is no way, whatever the scan order; or one over the most."""
        left = self._settled(left)
        if self._fails(left):
            return 1
        if (left, most) not in self._known:
            check_time()
            counts = (self._by_digits(left, cell, most) for cell in self._splits(left))
            self._known[left, most] = min(counts, default=most + 1)
        return self._known[left, most]

    def lines(
        self, left: CandidateSet, supposed: tuple[Candidate, ...], before: CandidateSet = 0
    ) -> Iterator[str]:
        """A line for each case. The reader knows of the candidates `before` these were supposed."""
        board, names = self._board, self._board.names
        moves, end = self._moves(left)
        failed, cell = self._fails(end), None
        if failed:
            moves = self._fewest(left, moves)
        else:
            cell = min(self._splits(end), key=lambda c: self._by_digits(end, c, MOST_CASES))
        fixed = bitset(map(board.cell_of, supposed))
        lost = board.cells_in((before or self._grid.possible) & self._own & ~left) & ~fixed
        empty = self._empty(left)
        if not (empty or self._constraint or cell is not None):
            lost &= bitset(own for move in moves for own in move)
        shown = empty[:1] or each(lost)
        start = listed(map(names.candidate, supposed)) or "That"
        sentences = [f"{start} would leave {left_in(self._grid, shown, left)}."] if shown else []
        pair = bitset(moves[0]) if len(moves) == 1 and not self._constraint else 0
        if pair and pair == lost and len({board.digits_at(left, c) for c in moves[0]}) == 1:
            source, target = moves[0]
            if (
                failed
                and board.digits_at(left, source).bit_count() == 1
                and self._grid.sees(source, target)
            ):
                yield f"{start} would leave {left_in(self._grid, shown, left)}, which must differ."
                return
        lead = "Then " if shown else f"With {start}, " if supposed else "For "
        for source, target in moves:
            digits = any_of(digits_in(board.digits_at(left, source)), names.digit)
            left = self._after(left, [(source, target)])
            effect = left_in(self._grid, [target], left)
            sentences.append(f"{lead}{digits} in {names.cell(source)} leaves {effect}.")
            lead = ""
        if cell is not None:
            digits = any_of(digits_in(board.digits_at(left, cell)), names.digit)
            sentences.append(capital(f"{lead}try {digits} in {names.cell(cell)}."))
        elif not self._empty(left) and (clue := self._unmet(left)):
            why = unmet(self._grid, clue, self._options(left))
            sentences.append(f"{lead or 'Then '}{why}.")
        yield " ".join(sentences)
        for case in each(left & board.in_cell[cell]) if cell is not None else ():
            yield from self.lines(left & ~board.conflicts[case], (*supposed, case), left)

    def _by_digits(self, left: CandidateSet, cell: Cell, most: int) -> int:
        cases, total = each(left & self._board.in_cell[cell]), 0
        for done, case in enumerate(cases, 1):
            if (room := most - total - len(cases) + done) < 1:
                return most + 1
            total += self.cases(left & ~self._board.conflicts[case], room)
        return min(total, most + 1)

    def _splits(self, left: CandidateSet) -> list[Cell]:
        """The cells worth taking as cases: those with fewest digits, or whose cases all fail."""
        board = self._board
        cases = {cell: each(left & board.in_cell[cell]) for cell in self._cells}
        fewest = min((len(own) for own in cases.values() if len(own) > 1), default=0)
        return [
            cell
            for cell, own in cases.items()
            if len(own) == fewest
            or (len(own) > 1 and all(self._fails(left & ~board.conflicts[case]) for case in own))
        ]

    def _options(self, left: CandidateSet) -> list[DigitSet]:
        assert self._constraint
        return [self._board.digits_at(left, cell) for cell in self._constraint.cells]

    def _empty(self, left: CandidateSet) -> list[Cell]:
        return [cell for cell in self._cells if not left & self._board.in_cell[cell]]

    def _fails(self, left: CandidateSet) -> bool:
        return bool(self._empty(left) or self._unmet(left))

    def _unmet(self, left: CandidateSet) -> Constraint | None:
        """The clue, if it cannot be met. A sum's cells are grouped anew once some are settled."""
        if not (clue := self._constraint):
            return None
        options = self._options(left)
        if not all(clue.narrow(options)):
            return clue
        if not isinstance(clue, Sum) or clue.kind == "cage":
            return None
        cells = zip(clue.cells, options, strict=True)
        clue = _regrouped(self._board)[clue, bitset(c for c, own in cells if own & own - 1)]
        return None if all(clue.narrow(options)) else clue

    def _settled(self, left: CandidateSet) -> CandidateSet:
        common, in_cell = self._board.common_conflicts, self._board.in_cell
        while gone := left & union(common[left & in_cell[cell]] for cell in self._cells):
            left ^= gone
        return left

    def _after(self, left: CandidateSet, moves: Sequence[_Move]) -> CandidateSet:
        common, in_cell = self._board.common_conflicts, self._board.in_cell
        for source, target in moves:
            left &= ~(common[left & in_cell[source]] & in_cell[target])
        return left

    def _moves(self, left: CandidateSet) -> tuple[list[_Move], CandidateSet]:
        """Until the clue fails, or no move is left."""
        moves, start = list[_Move](), 0
        while left != start:
            start = left
            for move in permutations(self._cells, 2):
                if (after := self._after(left, [move])) != left:
                    if self._fails(left):
                        return moves, left
                    moves.append(move)
                    left = after
        return moves, left

    def _fewest(self, left: CandidateSet, moves: list[_Move]) -> list[_Move]:
        for n in reversed(range(len(moves))):
            if self._fails(self._after(left, fewer := moves[:n] + moves[n + 1 :])):
                moves = fewer
        return moves
