"""A step as plain data: its words, its result, and all that is needed to draw it."""

from collections.abc import Iterable
from typing import Annotated, TypedDict

from attrs import field, frozen

from grader.base.bits import Digit, digits_in, each
from grader.board.board import Board
from grader.board.grid import Grid
from grader.puzzle.clauses import Constraint
from grader.puzzle.layout import House
from grader.puzzle.puzzle import Puzzle
from grader.steps.data import Data
from grader.steps.drawn import Area as Area
from grader.steps.drawn import ChainLink as ChainLink
from grader.steps.drawn import Highlight as Highlight
from grader.steps.drawn import (
    LinkRecord,
    Listed,
    PartRecord,
    WalkedLine,
    as_dicts,
    legend_of,
    link_dicts,
    links_of,
    marks_of,
    part_of,
    shaded,
    walked,
)
from grader.steps.drawn import Mark as Mark
from grader.steps.drawn import Marks as Marks
from grader.steps.drawn import Part as Part
from grader.steps.forum import forum_line
from grader.steps.logged import LoggedStep

_TRIAL = "This step works by trial."


class StepRecord(TypedDict):
    strategy: str | None
    rating: float | None
    placements: Annotated[Listed, list[Mark]]
    eliminations: Annotated[Listed, list[Mark]]
    text: str
    highlights: Annotated[Listed, list[Highlight]]
    links: list[LinkRecord]
    reason: Data | None
    lemmas: list[PartRecord]
    branches: list[PartRecord]
    routine: bool
    key: bool
    also: list[str]
    learnt: list[str]
    legend: dict[str, str]
    forum: str


@frozen
class Snapshot:
    """A position, cell by cell in reading order."""

    puzzle: Puzzle = field(repr=False)
    digits: tuple[Digit, ...]  # 0 for an open cell
    candidates: tuple[tuple[Digit, ...], ...] = field(repr=False)  # none for a filled cell

    def __str__(self) -> str:
        """The filled cells, with dots for the others."""
        return self.puzzle.layout.written(self.digits)

    @property
    def pencil_marks(self) -> str:
        """One character for each digit of each cell, 729 on a 9x9, with dots for those gone."""
        layout = self.puzzle.layout
        return "".join(
            layout.written(d if d == digit or d in candidates else 0 for d in layout.digits)
            for digit, candidates in zip(self.digits, self.candidates, strict=True)
        )


@frozen(kw_only=True)
class Step:
    """One deduction. A hint below level 3 leaves out whatever would give the step away."""

    strategy: str | None = None
    rating: float | None = None
    placements: Marks = ()
    eliminations: Marks = ()
    remaining: Marks = field(default=(), repr=False)  # in the cells that lose a candidate
    learnt: tuple[str, ...] = ()  # what it adds to the position beside those, in words
    trial: bool = False
    is_single: bool = False  # anyone finds these unaided, so runs of them are shown folded
    is_routine: bool = False  # a single, or bookkeeping that is folded with them
    key: bool = False  # one of the few steps that break the puzzle open; never routine
    also: tuple[str, ...] = ()  # in a list of every step, other strategies with the same result

    reason: str  # the pattern, and why it forces the result
    lines: tuple[str, ...] = ()  # a chain link by link, or a trial branch by branch
    lemmas: tuple[Part, ...] = ()  # inner arguments that the lines refer to
    notation: str = ""  # a chain in Eureka notation
    actions: str = ""  # remove 2 from r3c6

    before: Snapshot = field(repr=False)  # the position that the words speak of
    pattern: Marks = ()
    accent: Marks = ()  # candidates with a second role: fins, the other colour
    cells: tuple[str, ...] = ()  # every cell of the pattern
    houses: tuple[Area, ...] = ()
    links: tuple[ChainLink, ...] = ()
    branches: tuple[Part, ...] = ()  # of a forcing step; `lines` has their words too
    named: tuple[str, ...] = ()  # the other cells that its words name
    shaded: tuple[Highlight, ...] = ()  # cells that play a part, as `shade-1`, `shade-2`...
    legend: tuple[tuple[str, str], ...] = ()  # what each role of its highlights means
    walk: tuple[WalkedLine, ...] = field(default=(), repr=False)  # of a chain or a trial
    forum: str = ""  # the whole step in one line, as forums write it
    reason_data: Data | None = field(default=None, repr=False, hash=False)  # a record's `reason`

    def to_dict(self) -> StepRecord:
        """The step as a record has it."""
        return {
            "strategy": self.strategy,
            "rating": self.rating,
            "placements": as_dicts(self.placements),
            "eliminations": as_dicts(self.eliminations),
            "text": self.text,
            "highlights": as_dicts(self.highlights),
            "links": link_dicts(self.links),
            "reason": self.reason_data,
            "lemmas": [lemma.to_dict() for lemma in self.lemmas],
            "branches": [branch.to_dict() for branch in self.branches],
            "routine": self.is_routine,
            "key": self.key,
            "also": list(self.also),
            "learnt": list(self.learnt),
            "legend": dict(self.legend),
            "forum": self.forum,
        }

    @property
    def result(self) -> str:
        return self.actions and f"So {self.actions}."

    @property
    def highlights(self) -> tuple[Highlight, ...]:
        """Each cell and candidate once. A cell's role is its name in the reason, if it has one."""
        fields = (self.reason_data or {}).items()
        named = [(role, own if isinstance(own, list) else [own]) for role, own in fields]
        roles: dict[tuple[str, Digit | None], str] = {
            (cell, None): next((role for role, cells in named if cell in cells), "cells")
            for cell in self.cells
        }
        roles |= {(cell, None): "named" for cell in self.named}
        roles |= {(cell, None): role for cell, _, role in self.shaded}
        roles |= dict.fromkeys(self.pattern, "pattern") | dict.fromkeys(self.accent, "accent")
        roles |= dict.fromkeys(self.eliminations, "elimination")
        roles |= dict.fromkeys(self.placements, "placement")
        return tuple(Highlight(*where, role) for where, role in roles.items())

    @property
    def text(self) -> str:
        """The reason, the lines, the notation, the result, and then any lemmas."""
        lemmas = (line for lemma in self.lemmas for line in (lemma.text, *lemma.lines))
        parts = filter(None, [self.reason, *self.lines, self.notation, self.result, *lemmas])
        return ("\n" if self.lines or self.notation else " ").join(parts)


def snapshot(grid: Grid) -> Snapshot:
    return Snapshot(grid.puzzle, tuple(grid.values), tuple(map(digits_in, grid.digit_sets)))


def bare_snapshot(puzzle: Puzzle, digits: tuple[Digit, ...] | None = None) -> Snapshot:
    """The givens, or these digits, with no candidates. They need not obey the rules."""
    return Snapshot(puzzle, digits or puzzle.givens, ((),) * len(puzzle.givens))


def step_of(logged: LoggedStep, key: bool = False) -> Step:
    """Raises PluginError if a plugin cannot put its step into words."""
    proof, board = logged.proof, logged.grid.board
    name, trial = board.names.cell, logged.technique.strategy.trial
    losers = board.in_cells(board.cells_in(logged.removes))
    return Step(
        strategy=logged.technique.name,
        rating=logged.rating,
        placements=marks_of(board, logged.places),
        eliminations=marks_of(board, logged.removes),
        remaining=marks_of(board, losers & logged.grid.live & ~logged.removes),
        trial=trial,
        is_single=logged.is_single,
        is_routine=logged.is_routine and not key,
        key=key,
        lemmas=tuple(part_of(logged.grid, lemma) for lemma in proof.lemmas),
        branches=tuple(part_of(logged.grid, branch) for branch in proof.branches),
        reason=f"{_TRIAL} {proof.text}" if trial else proof.text,
        reason_data=logged.reason_data,
        lines=proof.lines,
        notation=proof.notation,
        actions=_actions(logged),
        learnt=tuple(fact.said(board) for fact in logged.learns),
        before=snapshot(logged.grid),
        pattern=marks_of(board, proof.pattern),
        accent=marks_of(board, proof.accent),
        cells=tuple(map(name, each(logged.cells))),
        houses=areas(board, proof.houses),
        links=links_of(board, proof.links),
        named=tuple(map(name, each(logged.named))),
        shaded=shaded(board, proof),
        legend=legend_of(proof),
        walk=walked(logged.grid, proof),
        forum=forum_line(logged),
    )


def areas(board: Board, groups: Iterable[House | Constraint]) -> tuple[Area, ...]:
    return tuple(Area(str(g.name), tuple(map(board.names.cell, g.cells))) for g in groups)


def _actions(logged: LoggedStep) -> str:
    board, actions = logged.grid.board, []
    if logged.places:
        actions.append(f"place {board.names.candidates(logged.places)}")
    if logged.removes:
        actions.append(f"remove {board.names.candidates(logged.removes, 'from')}")
    return ", and ".join(actions + [f"note that {fact.said(board)}" for fact in logged.learns])
