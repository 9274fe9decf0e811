"""Searches for a setter: which candidates can be true, and which clues matter.

Each puts many questions to the search, and a few may be very hard. So all are asked with a small
budget first, and each answer is recorded as it comes, to outlive the time limit.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import TypeVar

from attrs import evolve, frozen

from grader.base.bits import Candidate, CandidateSet, bitset, each, union
from grader.base.clock import check_time
from grader.board.position import ContradictionError, Position
from grader.puzzle.clauses import Clause, Restriction
from grader.puzzle.layout import Layout
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.rule import Rule, clauses_of
from grader.search.counterexamples import can_break
from grader.search.solutions import OverBudgetError, Search, first_two

Question = TypeVar("Question")

_FIRST_BUDGET = 1_000


@frozen
class Given(Restriction):
    """A digit in a cell. A bare Restriction is a cell's pencil marks, where those are clues."""


AnyClue = Rule | Restriction


def clues_of(puzzle: Puzzle) -> list[AnyClue]:
    """Every given, pencil-mark clue and rule: what a setter could remove."""
    givens = [Given(cell, 1 << digit) for cell, digit in enumerate(puzzle.givens) if digit]
    marks = [
        Restriction(cell, digits)
        for cell, digits in enumerate(puzzle.marks or ())
        if puzzle.marks_are_clues and digits != bitset(puzzle.layout.digits)
        if digits != 1 << puzzle.givens[cell]
    ]
    return [*givens, *marks, *puzzle.rules]


class Inspector:
    """What is known of a puzzle so far. What `run` has not settled stays in a doubtful list."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._blank = evolve(puzzle, givens=(0,) * len(puzzle.givens), marks=None)
        self._clues = clues_of(puzzle)
        self._chance = Random(0)
        self.solutions: list[CandidateSet] | None = None  # up to two
        self.true: CandidateSet = 0
        self.doubtful_candidates: list[Candidate] = []
        self.redundant: list[AnyClue] = []
        self.breaking: list[AnyClue] = []
        self.doubtful_clues = list(self._clues)

    def run(self) -> None:
        """Raises OutOfTimeError, and InputError if a rule does not fit the layout."""
        try:
            self._start = Position.start(self._puzzle)
            self.doubtful_candidates = list(each(self._start.possible))
            self.solutions = first_two(self._start)
        except ContradictionError:
            self.solutions = []
        self.true = union(self.solutions)
        if len(self.solutions) < 2:
            self.doubtful_candidates = []
        if self.solutions:
            _ask_all(self.doubtful_candidates, self._try_candidate)
            _ask_all(self.doubtful_clues, self._try_without)
            self.redundant.sort(key=self._clues.index)
        else:
            self.breaking = list(self._clues)
            self.doubtful_clues.reverse()  # rules first: givens alone make the plainest clash
            _ask_all(self.doubtful_clues, self._try_dropping)

    def _try_candidate(self, candidate: Candidate, budget: int) -> None:
        if self.true >> candidate & 1:
            return
        board = self._start.board
        lanes = self._start.lanes & board.lanes.after_placing[candidate]
        if found := next(Search(board, budget, self._chance).solutions(lanes), 0):
            self.true |= found
        else:
            self._start = self._start.after(removes=1 << candidate)

    def _try_without(self, clue: AnyClue, budget: int) -> None:
        """A clue is redundant if the solutions are the same without it."""
        layout, rules = self._puzzle.layout, self._puzzle.rules
        others = [other for other in self._clues if other is not clue]
        lost: list[Clause]
        if isinstance(clue, Restriction):
            lost, gained = [clue], []
        else:  # there may be gains too: to take a dot away can bring in a negative rule
            before = dict.fromkeys(clauses_of(layout, rules))
            after = dict.fromkeys(clauses_of(layout, [rule for rule in rules if rule is not clue]))
            lost = [clause for clause in before if clause not in after]
            gained = [clause for clause in after if clause not in before]
        if not can_break(self._start, gained, budget, self._chance) and not can_break(
            self._position(others), lost, budget, self._chance
        ):
            self.redundant.append(clue)

    def _try_dropping(self, clue: AnyClue, budget: int) -> None:
        """Drops a clue from those that clash, if the others clash without it."""
        others = [other for other in self.breaking if other is not clue]
        rules = self._puzzle.rules
        with suppress(ContradictionError):
            position = self._position(
                [_AsIn(c, rules) if isinstance(c, Rule) else c for c in others]
            )
            if next(Search(position.board, budget, self._chance).solutions(position.lanes), 0):
                return
        self.breaking = others

    def _position(self, clues: Sequence[AnyClue]) -> Position:
        rules = tuple(clue for clue in clues if isinstance(clue, Rule))
        blank = Position.start(evolve(self._blank, rules=rules))
        board, limits = blank.board, (clue for clue in clues if isinstance(clue, Restriction))
        barred = union(board.marks(own.cell, board.all_digits & ~own.digits) for own in limits)
        return blank.after(removes=barred)


@frozen
class _AsIn(Rule):
    """A rule with the clauses it has in the full puzzle, so that dropping a dot adds no ban."""

    rule: Rule
    company: tuple[Rule, ...]

    def check(self, layout: Layout) -> None:
        self.rule.check(layout)

    def clauses(self, layout: Layout) -> list[Clause]:
        return list(self.rule.clauses_among(layout, self.company))


def _ask_all(questions: list[Question], ask: Callable[[Question, int], None]) -> None:
    """Takes each question off the list once it is answered within a budget, which keeps growing."""
    budget = _FIRST_BUDGET
    while questions:
        for question in list(questions):
            check_time()
            with suppress(OverBudgetError):
                ask(question, budget)
                questions.remove(question)
        budget *= 4
