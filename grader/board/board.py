"""Rules compiled to truths, conflicts and constraints: all that a strategy needs to know."""

from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from itertools import chain
from typing import Any, TypeVar

from grader.base.bits import (
    Candidate,
    CandidateSet,
    CellSet,
    Digit,
    DigitSet,
    Truth,
    bitset,
    digits_in,
    each,
)
from grader.base.caches import Memo, lazy
from grader.base.clock import check_time
from grader.board.anchors import anchors
from grader.board.names import Names
from grader.kernel.candidates import Numbering
from grader.kernel.flat import FlatBoard
from grader.kernel.lanes import LaneBits, Lanes
from grader.kernel.singles import Singles
from grader.puzzle.clauses import Clause, Constraint, Relation, Restriction
from grader.puzzle.layout import House, Layout
from grader.puzzle.rule import Rule, clauses_of

Table = TypeVar("Table")


class Board(Numbering):
    """A layout under a set of rules.

    A *truth* is a set of candidates of which exactly one holds: a cell, or a digit in a house.
    A candidate's *conflicts* are the candidates that it rules out.
    """

    def __init__(self, layout: Layout, rules: tuple[Rule, ...]) -> None:
        super().__init__(layout.size, len(layout.cells))
        self.layout = layout
        self.rules = rules
        self.cells = layout.cells
        self.digits = layout.digits
        self.names = Names(layout, self)
        self.tables: dict[object, Any] = {}

        clauses: list[Clause] = [*layout.houses]
        clauses += clauses_of(layout, rules)
        self.groups = _distinct(c for c in clauses if isinstance(c, House))  # cages too
        self.houses = tuple(group for group in self.groups if len(group.cells) == self.size)
        self.relations = tuple(c for c in clauses if isinstance(c, Relation))
        self.constraints = tuple(c for c in clauses if isinstance(c, Constraint))
        self.is_classic = not rules and layout.regions is None and len(layout.origins) == 1

        self.allowed = self.all_candidates
        for clause in clauses:
            if isinstance(clause, Restriction):
                self.allowed &= ~self.in_cell[clause.cell] | self.marks(clause.cell, clause.digits)

        self.truths: tuple[CandidateSet, ...] = (
            *self.in_cell,
            *(self.spots(house.cell_set, d) for house in self.houses for d in self.digits),
        )
        self.peers: list[CellSet] = [0 for _ in self.cells]  # never the same digit
        self.conflicts: list[CandidateSet] = self._compile_conflicts()
        self.lanes = Lanes(self.size, len(self.cells), self.truths, self.conflicts)
        # Whatever each of these candidates rules out: false as soon as one of them must hold.
        self.common_conflicts = Memo(self._common_conflicts, 16_000_000 // len(self.conflicts))

    def truth(self, house: House, digit: Digit) -> Truth:
        """The truth that a digit stands somewhere in a house."""
        return self.house_truths[house][digit - 1]

    @lazy
    def house_truths(self) -> dict[House, range]:
        """Each house's truths, digit by digit."""
        starts = range(len(self.cells), len(self.truths), self.size)
        return {h: range(n, n + self.size) for h, n in zip(self.houses, starts, strict=True)}

    def house_of(self, truth: Truth) -> House | None:
        """The house that a truth speaks of, or None if it is a cell's."""
        index = (truth - len(self.cells)) // self.size
        return self.houses[index] if index >= 0 else None

    @lazy
    def flat(self) -> FlatBoard:
        """What compiled searches read."""
        return FlatBoard(
            self.size, self.groups, self.peers, self.truths, self.truths_of, self.conflicts
        )

    @lazy
    def singles(self) -> Singles:
        return Singles(self.lanes, self.lane_kinds)

    @lazy
    def lane_kinds(self) -> tuple[LaneBits, LaneBits, LaneBits]:
        """The lanes of the cells, of the boxes, and of all other houses."""
        in_boxes = (self.house_truths[house] for house in self.houses if house.kind == "box")
        cells, boxes = self.lanes.of(self.cells), self.lanes.of(chain.from_iterable(in_boxes))
        return cells, boxes, self.lanes.of(range(len(self.truths))) ^ cells ^ boxes

    @lazy
    def truths_of(self) -> list[list[Truth]]:
        """For each candidate, the truths that hold it: its cell's, then its houses'."""
        truths: list[list[Truth]] = [[] for _ in self.conflicts]
        for truth, members in enumerate(self.truths):
            for candidate in each(members):
                truths[candidate].append(truth)
        return truths

    @lazy
    def groups_of(self) -> list[list[House]]:
        """For each cell, the houses and cages that hold it."""
        groups: list[list[House]] = [[] for _ in self.cells]
        for group in self.groups:
            for cell in group.cells:
                groups[cell].append(group)
        return groups

    def bond(self, first: Candidate, second: Candidate) -> House | Relation | None:
        """Why two candidates conflict. None if it is because they share a cell."""
        bond = self._bond(first, second)
        for cell in anchors(bond.name, self.layout) if bond else ():
            self.names.cell(cell)  # words will call it by this cell, which is to be highlighted
        return bond

    def _bond(self, first: Candidate, second: Candidate) -> House | Relation | None:
        (a, x), (b, y) = self.cell_and_digit(first), self.cell_and_digit(second)
        if a == b:
            return None
        if x == y and (shared := [g for g in self.groups_of[a] if g.cell_set >> b & 1]):
            return min(shared, key=lambda group: group.kind not in ("row", "column"))
        for relation in self._relations_between.get(1 << a | 1 << b, ()):
            if not (relation.allows(x, y) if relation.first == a else relation.allows(y, x)):
                return relation
        raise ValueError(f"{self.names.candidate(first)} allows {self.names.candidate(second)}")

    @lazy
    def _relations_between(self) -> dict[CellSet, list[Relation]]:
        between: dict[CellSet, list[Relation]] = {}
        for relation in self.relations:
            between.setdefault(1 << relation.first | 1 << relation.second, []).append(relation)
        return between

    def _common_conflicts(self, candidates: CandidateSet) -> CandidateSet:
        common = self.all_candidates
        for candidate in each(candidates):
            common &= self.conflicts[candidate]
        return common

    def _compile_conflicts(self) -> list[CandidateSet]:
        for group in self.groups:
            for cell in group.cells:
                self.peers[cell] |= group.cell_set ^ 1 << cell
        conflicts = [0] * self.candidate_limit
        for cell in self.cells:
            for digit in self.digits:
                others = self.marks(cell, self.all_digits ^ 1 << digit)
                conflicts[self.candidate(cell, digit)] = others | self.spots(
                    self.peers[cell], digit
                )
        for relation in self.relations:
            check_time()
            forwards, backwards = _forbidden(relation.allows, self.size)
            a, b = relation.first, relation.second
            for digit in self.digits:
                conflicts[self.candidate(a, digit)] |= self.marks(b, forwards[digit])
                conflicts[self.candidate(b, digit)] |= self.marks(a, backwards[digit])
            if all(digit in digits_in(forwards[digit]) for digit in self.digits):
                self.peers[a] |= 1 << b
                self.peers[b] |= 1 << a
        return conflicts


def _distinct(groups: Iterable[House]) -> tuple[House, ...]:
    by_cells: dict[CellSet, House] = {}
    for group in groups:
        by_cells.setdefault(group.cell_set, group)
    return tuple(by_cells.values())


@lru_cache(maxsize=256)
def _forbidden(
    allows: Callable[[Digit, Digit], bool], size: int
) -> tuple[dict[Digit, DigitSet], dict[Digit, DigitSet]]:
    """For each digit of the first cell, those it forbids in the second; and the other way."""
    digits = range(1, size + 1)
    return (
        {x: bitset(y for y in digits if not allows(x, y)) for x in digits},
        {y: bitset(x for x in digits if not allows(x, y)) for y in digits},
    )


@lru_cache(maxsize=4)
def board_for(layout: Layout, rules: tuple[Rule, ...]) -> Board:
    """Compiles once for each set of rules. Few are kept, as every Killer has its own board."""
    return Board(layout, rules)


def per_board(build: Callable[[Board], Table]) -> Callable[[Board], Table]:
    """Makes a function of a board run once for each board, and die with it."""

    @wraps(build)
    def cached(board: Board) -> Table:
        try:
            table: Table = board.tables[build]
        except KeyError:
            table = board.tables[build] = build(board)
        return table

    return cached
