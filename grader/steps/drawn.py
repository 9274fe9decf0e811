"""What is drawn for a step, as plain data: marks, links, tints, and the lines of a walk."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple, TypedDict

from grader.base.bits import CandidateSet, CellSet, Digit, each, union
from grader.board.board import Board
from grader.board.finding import Link, Proof, Stage
from grader.board.grid import Grid
from grader.steps.data import Data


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


Listed = list[Data]
LinkRecord = TypedDict(
    "LinkRecord",
    {"from": Annotated[Listed, list[Mark]], "to": Annotated[Listed, list[Mark]], "strong": bool},
)


class PartRecord(TypedDict):
    """In these, a list that is annotated holds that type's fields, as dicts."""

    text: str
    lines: list[str]
    marks: Annotated[Listed, list[Highlight]]
    links: list[LinkRecord]


class WalkedLine(NamedTuple):
    """One line of a chain or a trial. Its `places` and `removes` hold for the lines after it."""

    text: str
    true: Marks
    false: Marks
    links: tuple[ChainLink, ...]
    cells: tuple[str, ...]
    houses: tuple[str, ...]  # their cells
    places: Marks
    removes: Marks
    clash: tuple[str, ...]  # where the contradiction shows
    lemma: int  # the number of the lemma that it uses, or 0
    case: int  # of a forcing step, from 1; each starts from the step's own position


class Part(NamedTuple):
    """A lemma or a branch of a step, with what to draw for it alone."""

    text: str
    lines: tuple[str, ...]
    marks: tuple[Highlight, ...]
    links: tuple[ChainLink, ...]
    walk: tuple[WalkedLine, ...] = ()
    cells: tuple[str, ...] = ()

    def to_dict(self) -> PartRecord:
        marks, links = as_dicts(self.marks), link_dicts(self.links)
        return {"text": self.text, "lines": list(self.lines), "marks": marks, "links": links}


def marks_of(board: Board, candidates: CandidateSet) -> Marks:
    name = board.names.cell
    return tuple(Mark(name(board.cell_of(c)), board.digit_of(c)) for c in each(candidates))


def links_of(board: Board, links: Iterable[Link]) -> tuple[ChainLink, ...]:
    return tuple(
        ChainLink(marks_of(board, link.start), marks_of(board, link.end), link.strong)
        for link in links
    )


def part_of(grid: Grid, proof: Proof) -> Part:
    board, roles = grid.board, (("pattern", proof.pattern), ("accent", proof.accent))
    marks = tuple(Highlight(*mark, role) for role, own in roles for mark in marks_of(board, own))
    links, cells = links_of(board, proof.links), _names(board, proof.cells)
    return Part(proof.text, proof.lines, marks, links, walked(grid, proof), cells)


def shaded(board: Board, proof: Proof) -> tuple[Highlight, ...]:
    return tuple(
        Highlight(cell, None, f"shade-{number}")
        for number, shading in enumerate(proof.shadings, 1)
        for cell in _names(board, shading.cells)
    )


def legend_of(proof: Proof) -> tuple[tuple[str, str], ...]:
    """What the reason says of each role that it draws."""
    roles = zip(("pattern", "accent"), proof.meanings, (proof.pattern, proof.accent), strict=True)
    shades = ((f"shade-{n}", *shading) for n, shading in enumerate(proof.shadings, 1))
    return tuple((role, meaning) for role, meaning, drawn in (*roles, *shades) if drawn)


def walked(grid: Grid, proof: Proof) -> tuple[WalkedLine, ...]:
    return tuple(_walked_line(grid, stage) for stage in proof.stages)


def _walked_line(grid: Grid, stage: Stage) -> WalkedLine:
    board = grid.board
    gone = stage.removes | union(board.conflicts[place] for place in each(stage.places))
    return WalkedLine(
        stage.text,
        marks_of(board, stage.true),
        marks_of(board, stage.false),
        links_of(board, stage.links),
        _names(board, stage.cells),
        _names(board, union(house.cell_set for house in stage.houses)),
        marks_of(board, stage.places),
        marks_of(board, gone & grid.live),
        _names(board, stage.clash),
        stage.lemma,
        stage.case,
    )


def _names(board: Board, cells: CellSet) -> tuple[str, ...]:
    return tuple(map(board.names.cell, each(cells)))


def as_dicts(marks: Iterable[Mark | Highlight]) -> list[Data]:
    return [mark._asdict() for mark in marks]


def link_dicts(links: Iterable[ChainLink]) -> list[LinkRecord]:
    return [{"from": as_dicts(a), "to": as_dicts(b), "strong": strong} for a, b, strong in links]
