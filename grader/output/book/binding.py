"""From graded puzzles to a book."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from unicodedata import normalize

from attrs import evolve, field, frozen

from grader.base.errors import OptionError
from grader.base.words import quoted, unknown
from grader.output.book.grades import regraded
from grader.output.console import printable
from grader.output.drawing import Drawing, Key, Lettering, draw
from grader.puzzle.layout import SYMBOLS
from grader.puzzle.puzzle import Entry, Puzzle
from grader.reports.report import Report
from grader.solving.solver import Status

PAPERS = {"a4": (595.28, 841.89), "letter": (612, 792), "6x9": (432, 648)}  # in points
MOST_PER_PAGE, MOST_PUZZLES, LONGEST_TITLE = 6, 2_000, 200
_PROPER = (Status.SOLVED, Status.STALLED)


@frozen(kw_only=True)
class Book:
    """A PDF, and what went into it. With no puzzle fit to print it is empty, with no pages."""

    pdf: bytes = field(repr=False)
    pages: int
    printed: tuple[Report, ...]  # numbered from 1 in this order
    left_out: tuple[Report, ...]  # each with its `error`
    warnings: tuple[str, ...]


class Binder:
    """Checks the book's form at once, so that no mistake waits for the grading."""

    def __init__(
        self, title: str, per_page: int, paper: str, names: bool, grades: Sequence[str]
    ) -> None:
        from grader.output.book.pages import Paper
        from grader.output.book.pdf import check_showable

        if per_page not in range(1, MOST_PER_PAGE + 1):
            raise OptionError(f"a page holds from 1 to {MOST_PER_PAGE} puzzles, not {per_page}")
        if (size := PAPERS.get(paper.lower().replace(" ", "").removesuffix("in"))) is None:
            raise OptionError(unknown("paper", paper, PAPERS))
        if len(title) > LONGEST_TITLE:
            raise OptionError(f"a title has at most {LONGEST_TITLE} characters")
        self._title, self._per_page, self._paper = _tidy(title), per_page, Paper(*size)
        self._names, self._grades = names, grades
        check_showable(self._title, "the title")
        for grade in grades:
            check_showable(_tidy(grade), "the grade")

    def bind(self, graded: Iterable[tuple[Entry, Report]]) -> Book:
        from grader.output.book.pages import BookItem
        from grader.output.book.pdf import pdf, unshowable

        puzzles: list[BookItem] = []
        solutions, printed, left_out, warnings = [], [], [], []
        for puzzle, report in graded:
            if not isinstance(puzzle, Puzzle) or report.status not in _PROPER:
                left_out.append(report)
                continue
            board = draw(puzzle, colour=False)
            if fault := _fault(puzzle, board):
                left_out.append(evolve(report, error=fault))
                continue
            printed.append(report)
            number, name = str(len(printed)), _tidy(report.id or "") if self._names else ""
            if change := regraded(puzzle, report):
                warnings.append(f"Puzzle {number} {change}.")
            if unshowable(name):
                warnings.append(f"Puzzle {number}'s name, {quoted(name)}, is not in the font.")
                name = ""
            grade = _tidy(f"{report.grade}{' or harder' * (report.status is Status.STALLED)}")
            caption = " \N{MIDDLE DOT} ".join(filter(None, (number, grade, name)))
            puzzles.append(BookItem(board, caption, (*_digits_key(puzzle), *board.keys)))
            bare = evolve(puzzle, rules=())  # at this size, clues would only hide the digits
            solved = draw(bare, solution=solution_of(puzzle, report), colour=False)
            solutions.append(BookItem(solved, number, is_solved=True))

        paper = self._paper
        front = paper.spreads(puzzles, range(self._per_page, 0, -1))
        back = paper.spreads(solutions, (12, 6, 2, 1))
        warnings += paper.warnings(puzzles, self._per_page)
        first = 2 if self._title else 1

        def pages() -> Iterator[Drawing]:
            if self._title:
                found = Counter(report.grade for report in printed)
                grades = Counter({_tidy(grade): found[grade] for grade in self._grades})
                yield paper.title_page(self._title, +grades)
            for n, spread in enumerate((*front, *back)):
                heading = self._title if n < len(front) else "Solutions"
                yield paper.page(spread, heading, first + n)

        return Book(
            pdf=pdf(pages(), self._title or "Sudoku") if printed else b"",
            pages=first - 1 + len(front) + len(back) if printed else 0,
            printed=tuple(printed),
            left_out=tuple(left_out),
            warnings=tuple(warnings),
        )


def solution_of(puzzle: Puzzle, report: Report) -> list[int]:
    return [puzzle.layout.symbols.index(symbol) + 1 for symbol in report.solution or ""]


def _fault(puzzle: Puzzle, board: Drawing) -> str | None:
    """Why a puzzle with one solution still cannot be printed."""
    from grader.output.book.pdf import unshowable

    clues = (each.text for each in board.primitives if isinstance(each, Lettering))
    rules = (printable(key.statement) for key in board.keys)
    if character := unshowable("".join((*clues, *rules))):
        return f"its clues or rules have {character!r}, which is not in the font"
    return "every cell is already filled" if all(puzzle.givens) else None


def _tidy(text: str) -> str:
    """One line, with each accent joined to its letter."""
    return normalize("NFC", " ".join(text.split()))


def _digits_key(puzzle: Puzzle) -> list[Key]:
    symbols = puzzle.layout.symbols
    return [] if symbols in SYMBOLS[:9] else [Key(f"The digits are {' '.join(symbols)}.")]
