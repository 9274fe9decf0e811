"""A setter's view of a puzzle: what its cells can hold, and which clues matter."""

import json
from collections.abc import Iterable, Mapping

from attrs import evolve, field, frozen

from grader.base.bits import CandidateSet, Digit, bitset, digits_in, each
from grader.base.clock import OutOfTimeError, time_limit
from grader.base.errors import InputError
from grader.board.board import board_for
from grader.puzzle.clauses import Restriction
from grader.puzzle.layout import Layout
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable
from grader.reports.grading import out_of_time, written
from grader.reports.result import UNRECORDED, Result, about
from grader.rules.clue import Clue
from grader.search.inspection import AnyClue, Given, Inspector
from grader.solving.solver import Status

DigitsByCell = Mapping[str, tuple[Digit, ...]]


@frozen(kw_only=True)
class Inspection(Result):
    """What a puzzle's cells can hold, and which of its clues are redundant or clash.

    If `partial`, time ran out. What is listed is still right, but undecided candidates and clues
    may also be true or redundant, and the clash in `breaking` may not need its undecided clues.
    """

    solvable: bool | None = None
    unique: bool | None = None
    solution: str | None = None  # if it is the only one
    true_candidates: DigitsByCell | None = field(default=None, hash=False)
    redundant: tuple[str, ...] | None = None  # without any one, the solutions are the same
    breaking: tuple[str, ...] | None = None  # these clash, and without any one of them do not
    partial: bool = False
    undecided_candidates: DigitsByCell = field(factory=dict, hash=False)
    undecided_clues: tuple[str, ...] = ()
    entry: Entry = field(repr=False, metadata=UNRECORDED)


def inspect_entry(entry: Entry, timeout: float | None) -> Inspection:
    blank = Inspection(**about(entry), status=Status.UNREADABLE, entry=entry)
    if isinstance(entry, Unreadable):
        return evolve(blank, error=entry.cause)
    inspector = Inspector(entry)
    try:
        with time_limit(timeout):
            inspector.run()
    except InputError as error:  # a rule that does not fit the layout
        return evolve(blank, error=error.cause)
    except OutOfTimeError:
        known = _known(blank, entry, inspector)
        return evolve(known, status=Status.TIMEOUT, partial=True, error=out_of_time(timeout))
    return _known(blank, entry, inspector)


def _known(blank: Inspection, puzzle: Puzzle, inspector: Inspector) -> Inspection:
    def texts(clues: Iterable[AnyClue]) -> tuple[str, ...]:
        return tuple(clue_text(clue, puzzle.layout) for clue in clues)

    found = inspector.solutions
    if found is None:
        return blank
    blank = evolve(blank, solvable=bool(found), undecided_clues=texts(inspector.doubtful_clues))
    if not found:
        nothing = dict.fromkeys(puzzle.layout.names, ())
        breaking = texts(inspector.breaking)
        return evolve(blank, status=Status.NO_SOLUTION, true_candidates=nothing, breaking=breaking)
    board, is_unique = board_for(puzzle.layout, puzzle.rules), len(found) == 1
    solution = written(board, found[0]) if is_unique else None

    def by_cell(candidates: CandidateSet) -> DigitsByCell:
        return {
            board.names.cell(cell): tuple(digits_in(board.digits_at(candidates, cell)))
            for cell in each(board.cells_in(candidates))
        }

    return evolve(
        blank,
        status=Status.SOLVED if is_unique else Status.MULTIPLE_SOLUTIONS,
        unique=is_unique,
        solution=solution,
        warnings=about(puzzle, solution)["warnings"],
        true_candidates=by_cell(inspector.true),
        undecided_candidates=by_cell(bitset(inspector.doubtful_candidates) & ~inspector.true),
        redundant=texts(inspector.redundant),
    )


def clue_text(clue: AnyClue, layout: Layout) -> str:
    """As a puzzle file has it, on one line: `r4c7=5`, `cages: r1c1 r1c2 = 15`."""
    if isinstance(clue, Restriction):
        text = f"{layout.names[clue.cell]}={layout.written(each(clue.digits))}"
        return text if isinstance(clue, Given) else f"clue-marks: {text}"
    value = clue.text(layout) if isinstance(clue, Clue) else clue.write([clue], layout)
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    is_plain = isinstance(value, str) and "\n" not in value
    return f"{clue.key}: {value if is_plain else json.dumps(value)}"
