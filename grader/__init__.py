"""Solves Sudoku as people do, explains every step, and says how hard a puzzle is."""

from importlib import import_module as _import_module
from pathlib import Path as _Path
from typing import TYPE_CHECKING

# A wheel holds strategies/ and catalog/ inside this package; a checkout has them beside it.
if not _Path(__path__[0], "strategies").is_dir():
    __path__.append(str(_Path(__path__[0]).parent))

if TYPE_CHECKING:
    from grader.authoring.audit import Audit as Audit
    from grader.base.errors import GraderError as GraderError
    from grader.batch.calibration.calibrating import Calibration as Calibration
    from grader.board.grid import Grid as Grid
    from grader.commands.calibrating import calibrate as calibrate
    from grader.commands.converting import Conversion as Conversion
    from grader.commands.converting import convert as convert
    from grader.commands.counting import count_solutions as count_solutions
    from grader.commands.counting import inspect as inspect
    from grader.commands.explaining import check as check
    from grader.commands.explaining import explain as explain
    from grader.commands.explaining import hint as hint
    from grader.commands.explaining import why as why
    from grader.commands.generating import generate as generate
    from grader.commands.grading import grade as grade
    from grader.commands.grading import grade_many as grade_many
    from grader.commands.practising import practice as practice
    from grader.commands.printing import Picture as Picture
    from grader.commands.printing import book as book
    from grader.commands.printing import draw as draw
    from grader.commands.printing import draw_many as draw_many
    from grader.commands.reading import read as read
    from grader.commands.reading import read_text as read_text
    from grader.commands.testing import assert_sound as assert_sound
    from grader.generator.making import GaveUpError as GaveUpError
    from grader.generator.practice import Exercise as Exercise
    from grader.hints.mistakes import Mistake as Mistake
    from grader.output.book.binding import Book as Book
    from grader.playground.serving import serve as serve
    from grader.puzzle.puzzle import Puzzle as Puzzle
    from grader.puzzle.puzzle import Unreadable as Unreadable
    from grader.reports.asking import Why as Why
    from grader.reports.counting import Count as Count
    from grader.reports.explaining import Explanation as Explanation
    from grader.reports.explaining import Verdict as Verdict
    from grader.reports.hinting import Hint as Hint
    from grader.reports.inspecting import Inspection as Inspection
    from grader.reports.report import Report as Report
    from grader.rules.custom.plugins import rule as rule
    from grader.solving.solver import Status as Status
    from grader.solving.strategy import strategy as strategy
    from grader.steps.drawn import Mark as Mark
    from grader.steps.step import Snapshot as Snapshot
    from grader.steps.step import Step as Step

# Each name loads on first use, so that a command starts with only what it needs.
_HOMES = {
    "Audit": "authoring.audit",
    "Book": "output.book.binding",
    "Calibration": "batch.calibration.calibrating",
    "Conversion": "commands.converting",
    "Count": "reports.counting",
    "Exercise": "generator.practice",
    "Explanation": "reports.explaining",
    "GaveUpError": "generator.making",
    "GraderError": "base.errors",
    "Grid": "board.grid",
    "Hint": "reports.hinting",
    "Inspection": "reports.inspecting",
    "Mark": "steps.drawn",
    "Mistake": "hints.mistakes",
    "Picture": "commands.printing",
    "Puzzle": "puzzle.puzzle",
    "Report": "reports.report",
    "Snapshot": "steps.step",
    "Status": "solving.solver",
    "Step": "steps.step",
    "Unreadable": "puzzle.puzzle",
    "Verdict": "reports.explaining",
    "Why": "reports.asking",
    "assert_sound": "commands.testing",
    "book": "commands.printing",
    "calibrate": "commands.calibrating",
    "check": "commands.explaining",
    "convert": "commands.converting",
    "count_solutions": "commands.counting",
    "draw": "commands.printing",
    "draw_many": "commands.printing",
    "explain": "commands.explaining",
    "generate": "commands.generating",
    "grade": "commands.grading",
    "grade_many": "commands.grading",
    "hint": "commands.explaining",
    "inspect": "commands.counting",
    "practice": "commands.practising",
    "read": "commands.reading",
    "read_text": "commands.reading",
    "rule": "rules.custom.plugins",
    "serve": "playground.serving",
    "strategy": "solving.strategy",
    "why": "commands.explaining",
}
__all__ = list(_HOMES)

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'grader' has no attribute {name!r}")
        value = globals()[name] = getattr(_import_module(f"grader.{_HOMES[name]}"), name)
        return value

    def __dir__():
        return __all__
