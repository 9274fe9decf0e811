"""Says why a puzzle has no solution, or more than one."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from attrs import evolve

from grader.base.bits import Candidate, CandidateSet, CellSet, bitset, each, lowest, union
from grader.base.caches import lazy
from grader.base.clock import OutOfTimeError, check_time, spare_time
from grader.base.errors import InputError
from grader.base.words import counted, listed
from grader.board.board import Board, board_for
from grader.board.position import ContradictionError, Position
from grader.puzzle.clauses import Relation
from grader.puzzle.puzzle import Puzzle
from grader.rules.constraints.sums import Sum
from grader.search.solutions import OverBudgetError, solutions

_MOST_NAMED = 30  # givens; a longer list helps nobody
_MOST_CELLS_NAMED = 8
_MOST_CAUSES = 10
_SHRINKING_NODES = 12_000  # shared among the givens, in the search for a small set that clashes


class Clash(NamedTuple):
    cause: str
    cells: CellSet  # those that the cause names


def why_no_solution(puzzle: Puzzle) -> str:
    return f"no solution: {clash_in(puzzle).cause}"


def clash_in(puzzle: Puzzle) -> Clash:
    """The givens that clash, in a puzzle known to have no solution. It never raises."""
    with suppress(InputError), spare_time("finding the clues that clash", share=1):
        return _diagnosed(puzzle)
    return Clash("the clues cannot all be right", 0)


@lru_cache(maxsize=1)  # a report asks for the words, and an explanation then for the cells
def _diagnosed(puzzle: Puzzle) -> Clash:
    diagnosis = _Diagnosis(puzzle)
    return Clash(diagnosis.cause(), diagnosis.named)


def why_many_solutions(board: Board, first: CandidateSet, second: CandidateSet) -> str:
    """Says where two solutions differ."""
    cells = each(board.cells_in(first ^ second))
    if len(cells) <= _MOST_CELLS_NAMED:
        where = board.names.cells(bitset(cells))
    else:
        where = f"{counted(len(cells), 'cell')}, among them {board.names.cells(bitset(cells[:3]))}"
    return f"more than one solution: two of them differ in {where}"


class _Diagnosis:
    """Finds why a puzzle has no solution, trying the simplest causes first."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._board = board = board_for(puzzle.layout, puzzle.rules)
        self._names = board.names
        self._givens = [board.candidate(c, digit) for c, digit in enumerate(puzzle.givens) if digit]
        self._blank = evolve(puzzle, givens=(0,) * len(puzzle.givens))
        self._allowed = board.allowed
        if puzzle.marks_are_clues and puzzle.marks:
            self._allowed &= sum(board.marks(*marks) for marks in enumerate(puzzle.marks))
        self._has_marks = self._allowed != board.allowed
        self.named: CellSet = 0

    def cause(self) -> str:
        plain = [*self._pairs(), *self._forbidden(), *self._broken(), *self._wrong_totals()]
        if (more := len(plain) - _MOST_CAUSES) > 1:
            plain[_MOST_CAUSES:] = [f"and {more:,} more clashes"]
        return "; ".join(plain) or self._empty_truth() or self._clashing_set()

    def _pairs(self) -> Iterator[str]:
        for first, second in combinations(self._givens, 2):
            if self._board.conflicts[first] >> second & 1:
                bond = self._board.bond(first, second)
                assert bond
                how = "break" if isinstance(bond, Relation) else "clash in"
                yield f"{self._the_givens([first, second])} {how} {bond.name}"

    def _forbidden(self) -> Iterator[str]:
        for given in each(bitset(self._givens) & ~self._allowed):
            by = "its cell's marks" if self._board.allowed >> given & 1 else "the rules of its cell"
            yield f"{by} do not allow {self._the_givens([given])}"

    def _broken(self) -> Iterator[str]:
        board, given = self._board, bitset(self._givens)
        for constraint in board.constraints:
            options = [board.digits_at(given, c) or board.all_digits for c in constraint.cells]
            if not all(constraint.narrow([board.all_digits] * len(constraint.cells))):
                self.named |= bitset(constraint.cells)
                yield f"no digits can satisfy {constraint.name}"
            elif not all(constraint.narrow(options)):
                inside = each(given & board.in_cells(bitset(constraint.cells)))
                yield f"{constraint.name} cannot be met with {self._the_givens(inside)}"

    def _wrong_totals(self) -> Iterator[str]:
        """Cages that tile a house, or the whole grid, but do not add up to it."""
        board = self._board
        cages = [c for c in board.constraints if isinstance(c, Sum) and c.kind == "cage"]
        areas = {house.name: house.cell_set for house in board.houses}
        if len(board.layout.origins) == 1:
            areas["the grid"] = bitset(board.cells)
        for name, area in areas.items():
            inside = [cage for cage in cages if not bitset(cage.cells) & ~area]
            total = sum(cage.total for cage in inside)
            due = area.bit_count() * (board.size + 1) // 2
            if sorted(c for cage in inside for c in cage.cells) == each(area) and total != due:
                self.named |= area if area.bit_count() == board.size else 0
                yield f"the cages that fill {name} add up to {total}, not {due}"

    def _empty_truth(self) -> str | None:
        """A cell with no candidate, or a digit with no place in a house."""
        board = self._board
        ruled_out = union(board.conflicts[given] for given in self._givens)
        for truth, members in enumerate(board.truths):
            if members & self._allowed & ~ruled_out:
                continue
            if house := board.house_of(truth):
                lack = (
                    f"no place for {self._names.digit(board.digit_of(lowest(members)))} in {house}"
                )
            else:
                self.named |= 1 << truth
                lack = f"no digit for {self._names.cell(truth)}"
            causes = self._ruling_out(members & self._allowed)
            parts = self._other_clues(members) + ([self._the_givens(causes)] if causes else [])
            verb = "leaves" if len(parts) == len(causes) == 1 else "leave"
            return f"{listed(parts)} {verb} {lack}"
        return None

    def _ruling_out(self, candidates: CandidateSet) -> list[Candidate]:
        """A few givens that between them rule out all these candidates."""
        conflicts, causes = self._board.conflicts, []
        while candidates:
            causes.append(max(self._givens, key=lambda g: (conflicts[g] & candidates).bit_count()))
            candidates &= ~conflicts[causes[-1]]
        return causes

    def _other_clues(self, candidates: CandidateSet) -> list[str]:
        """What, besides givens, takes away some of these candidates."""
        by_rules = self._board.allowed
        clues = {"the rules": ~by_rules, "the marks": by_rules & ~self._allowed}
        return [name for name, taken in clues.items() if candidates & taken]

    def _clashing_set(self) -> str:
        """Drops each given without which there is still no solution."""
        needed = list(self._givens)
        with suppress(OutOfTimeError):
            if self._refuted([]):
                needed = []
            for given in list(needed):
                if self._refuted(rest := [other for other in needed if other != given]):
                    needed = rest
        others = ["the rules"] * bool(self._blank.rules) + ["the marks"] * self._has_marks
        if not needed:
            return f"no grid satisfies {listed(others or ['this layout'])}"
        despite = f" with {listed(others)}" if others else ""
        if len(needed) > _MOST_NAMED:
            return f"the givens cannot all be right{despite}"
        quantity = ("", "both ", "all ")[min(len(needed), 3) - 1]
        return f"{self._the_givens(needed)} cannot {quantity}be right{despite}"

    def _refuted(self, givens: list[Candidate]) -> bool:
        """Whether a short search shows that these givens have no solution."""
        check_time()
        budget = _SHRINKING_NODES // (len(self._givens) + 1)
        try:
            position = self._start.after(bitset(givens))
            return next(solutions(position, budget), None) is None
        except ContradictionError:
            return True
        except OverBudgetError:
            return False

    @lazy
    def _start(self) -> Position:
        return Position.start(self._blank)

    def _the_givens(self, givens: list[Candidate]) -> str:
        self.named |= self._board.cells_in(bitset(givens))
        noun = "the given" if len(givens) == 1 else "the givens"
        return f"{noun} {listed(map(self._names.candidate, sorted(givens)))}"
