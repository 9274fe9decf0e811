"""A step as plain data: its words, its result, and all that is needed to draw it."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple, TypedDict

from attrs import field, frozen

from grader.base.bits import CandidateSet, Digit, digits_in, each
from grader.board.board import Board
from grader.board.finding import Proof
from grader.board.grid import Grid
from grader.puzzle.clauses import Constraint
from grader.puzzle.layout import House
from grader.puzzle.puzzle import Puzzle
from grader.steps.data import Data
from grader.steps.logged import LoggedStep

_TRIAL = "This step works by trial."


class Mark(NamedTuple):
    """A digit in a cell, such as ("r4c7", 5)."""

    cell: str
    digit: Digit


Marks = tuple[Mark, ...]


class Area(NamedTuple):
    """A row, column, box, cage or other group of cells."""

    name: str
    cells: tuple[str, ...]


class Highlight(NamedTuple):
    """A candidate to draw, or with no digit a whole cell, and its part in the step."""

    cell: str
    digit: Digit | None
    role: str


class ChainLink(NamedTuple):
    """Strong: at least one end is true. Weak: at most one is."""

    start: Marks
    end: Marks
    strong: bool


_Listed = list[Data]
LinkRecord = TypedDict(
    "LinkRecord",
    {"from": Annotated[_Listed, list[Mark]], "to": Annotated[_Listed, list[Mark]], "strong": bool},
)


class PartRecord(TypedDict):
    """In these, a list that is annotated holds that type's fields, as dicts."""

    text: str
    lines: list[str]
    marks: Annotated[_Listed, list[Highlight]]
    links: list[LinkRecord]


class StepRecord(TypedDict):
    strategy: str | None
    rating: float | None
    placements: Annotated[_Listed, list[Mark]]
    eliminations: Annotated[_Listed, list[Mark]]
    learnt: list[str]
    text: str
    highlights: Annotated[_Listed, list[Highlight]]
    links: list[LinkRecord]
    reason: Data | None
    lemmas: list[PartRecord]
    branches: list[PartRecord]
    routine: bool
    key: bool
    also: list[str]


class Part(NamedTuple):
    """A lemma or a branch of a step, with what to draw for it alone."""

    text: str
    lines: tuple[str, ...]
    marks: tuple[Highlight, ...]
    links: tuple[ChainLink, ...]

    def to_dict(self) -> PartRecord:
        marks, links = _as_dicts(self.marks), _link_dicts(self.links)
        return {"text": self.text, "lines": list(self.lines), "marks": marks, "links": links}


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
    reason_data: Data | None = field(default=None, repr=False, hash=False)  # a record's `reason`

    def to_dict(self) -> StepRecord:
        """The step as a record has it."""
        return {
            "strategy": self.strategy,
            "rating": self.rating,
            "placements": _as_dicts(self.placements),
            "eliminations": _as_dicts(self.eliminations),
            "text": self.text,
            "highlights": _as_dicts(self.highlights),
            "links": _link_dicts(self.links),
            "reason": self.reason_data,
            "lemmas": [lemma.to_dict() for lemma in self.lemmas],
            "branches": [branch.to_dict() for branch in self.branches],
            "routine": self.is_routine,
            "key": self.key,
            "also": list(self.also),
            "learnt": list(self.learnt),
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
    return Step(
        strategy=logged.technique.name,
        rating=logged.rating,
        placements=_marks(board, logged.places),
        eliminations=_marks(board, logged.removes),
        trial=trial,
        is_single=logged.is_single,
        is_routine=logged.is_routine and not key,
        key=key,
        lemmas=tuple(_part(board, lemma) for lemma in proof.lemmas),
        branches=tuple(_part(board, branch) for branch in proof.branches),
        reason=f"{_TRIAL} {proof.text}" if trial else proof.text,
        reason_data=logged.reason_data,
        lines=proof.lines,
        notation=proof.notation,
        actions=_actions(logged),
        learnt=tuple(fact.said(board) for fact in logged.learns),
        before=snapshot(logged.grid),
        pattern=_marks(board, proof.pattern),
        accent=_marks(board, proof.accent),
        cells=tuple(map(name, each(logged.cells))),
        houses=areas(board, proof.houses),
        links=_links(board, proof),
    )


def _part(board: Board, proof: Proof) -> Part:
    roles = ("pattern", proof.pattern), ("accent", proof.accent)
    marks = (Highlight(*mark, role) for role, own in roles for mark in _marks(board, own))
    return Part(proof.text, proof.lines, tuple(marks), _links(board, proof))


def _links(board: Board, proof: Proof) -> tuple[ChainLink, ...]:
    return tuple(
        ChainLink(_marks(board, link.start), _marks(board, link.end), link.strong)
        for link in proof.links
    )


def areas(board: Board, groups: Iterable[House | Constraint]) -> tuple[Area, ...]:
    return tuple(Area(str(g.name), tuple(map(board.names.cell, g.cells))) for g in groups)


def _marks(board: Board, candidates: CandidateSet) -> Marks:
    name = board.names.cell
    return tuple(Mark(name(board.cell_of(c)), board.digit_of(c)) for c in each(candidates))


def _actions(logged: LoggedStep) -> str:
    board, actions = logged.grid.board, []
    if logged.places:
        actions.append(f"place {board.names.candidates(logged.places)}")
    if logged.removes:
        actions.append(f"remove {board.names.candidates(logged.removes, 'from')}")
    return ", and ".join(actions + [f"note that {fact.said(board)}" for fact in logged.learns])


def _as_dicts(marks: Iterable[Mark | Highlight]) -> list[Data]:
    return [mark._asdict() for mark in marks]


def _link_dicts(links: Iterable[ChainLink]) -> list[LinkRecord]:
    return [{"from": _as_dicts(a), "to": _as_dicts(b), "strong": strong} for a, b, strong in links]
