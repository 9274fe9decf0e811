"""Seeded variant puzzles in the styles that publishers print, for measuring grades."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from attrs import evolve

from grader import Puzzle
from grader.base.bits import Cell, Digit
from grader.board.position import Position
from grader.puzzle.layout import shared_layout
from grader.puzzle.rule import Rule
from grader.rules.cages.killer import Cage
from grader.rules.dots.dots import BlackDot, WhiteDot
from grader.rules.dots.negative import AllBlackDotsGiven, NonConsecutive
from grader.rules.geometry import neighbours
from grader.rules.lines.arrows import Arrow
from grader.rules.lines.renbans import Renban
from grader.rules.lines.thermometers import Thermometer
from grader.rules.lines.whispers import Whisper
from grader.rules.registry import gathered
from grader.search.solutions import OverBudgetError, Search, first_two

LAYOUT = shared_layout(9)
BLANK = Puzzle(LAYOUT, (0,) * 81)
NODES = 2_000  # a draft that takes longer to prove unique is dropped
SPARE = 4  # givens among lines, without which most are far harder than any in print

Digits = Sequence[Digit]
Style = Callable[[Digits, Random], list[Rule]]


def killer(*sizes: int) -> Style:
    """Cages that cover the grid, each grown to one of these sizes if there is room."""

    def cages(digits: Digits, chance: Random) -> list[Rule]:
        free, found = set(LAYOUT.cells), []
        while free:  # from the most hemmed-in cell, so that few are left alone
            cells = [min(sorted(free), key=lambda c: len(free & {*neighbours(LAYOUT, c)}))]
            for _ in range(chance.choice(sizes) - 1):
                beside = {other for c in cells for other in neighbours(LAYOUT, c)} & free
                fitting = [c for c in sorted(beside) if digits[c] not in [digits[d] for d in cells]]
                cells += chance.sample(fitting, min(len(fitting), 1))
            free -= set(cells)
            found.append(Cage(cells, sum(digits[cell] for cell in cells)))
        return [*found]

    return cages


def kropki(share: float) -> Style:
    """This share of the dots. If it is all of them, that is a rule too."""

    def dots(digits: Digits, chance: Random) -> list[Rule]:
        found: list[Rule] = [NonConsecutive(), AllBlackDotsGiven()] if share == 1 else []
        for pair in LAYOUT.borders:
            low, high = sorted(digits[cell] for cell in pair)
            if high in (2 * low, low + 1) and chance.random() < share:
                found.append(BlackDot(pair) if high == 2 * low else WhiteDot(pair))
        return found

    return dots


def lines(
    make: Callable[[tuple[Cell, ...]], Rule],
    may_grow: Callable[[Digits], bool],
    is_whole: Callable[[Digits], bool] = lambda _: True,
) -> Style:
    """About ten lines of three to six cells, no two sharing one."""

    def drawn(digits: Digits, chance: Random) -> list[Rule]:
        free, found = set(LAYOUT.cells), list[Rule]()
        for _ in range(400):
            path = [chance.choice(sorted(free))]
            for _ in range(chance.randint(2, 5)):
                beside = [c for c in sorted(free - {*path}) if _touch(c, path[-1])]
                fitting = [c for c in beside if may_grow([digits[d] for d in (*path, c)])]
                path += chance.sample(fitting, min(len(fitting), 1))
            if len(found) < 10 and len(path) > 2 and is_whole([digits[c] for c in path]):
                found.append(make(tuple(path)))
                free -= set(path)
        return found

    return drawn


def _touch(a: Cell, b: Cell) -> bool:
    return all(
        abs(x - y) < 2 for x, y in zip(LAYOUT.positions[a], LAYOUT.positions[b], strict=True)
    )


def _is_run(digits: Digits) -> bool:
    return len(set(digits)) == len(digits) == max(digits) - min(digits) + 1


KILLERS = {
    "killer, cages of 2": killer(2, 2, 2, 2, 3),
    "killer, cages of 2-3": killer(2, 2, 3, 3, 4),
    "killer, cages of 2-5": killer(2, 2, 2, 3, 3, 4, 4, 5),
    "killer, cages of 2-6": killer(2, 2, 2, 2, 2, 3, 3, 5, 6),
}
DOTS = {"kropki, every dot": kropki(1), "kropki, some dots": kropki(0.85)}
LINES = {
    "thermometers": lines(Thermometer, lambda digits: digits[-1] > digits[-2]),
    "whispers": lines(
        lambda path: Whisper(path, 5), lambda digits: abs(digits[-1] - digits[-2]) > 4
    ),
    "renbans": lines(Renban, _is_run),
    "arrows": lines(Arrow, lambda ds: sum(ds[1:]) <= ds[0], lambda ds: sum(ds[1:]) == ds[0]),
}
STYLES = KILLERS | DOTS | LINES


def puzzles_in(style: str) -> Iterator[Puzzle]:
    """Endless. A Killer has no givens; the others have few more than they need."""
    chance, start = Random(style), Position.start(BLANK)
    while True:
        full = next(Search(start.board, chance=chance).solutions(start.lanes))
        digits = start.board.values_of(full)
        puzzle = evolve(BLANK, rules=gathered(STYLES[style](digits, chance)))
        if style not in KILLERS:
            givens = list(digits)
            for cell in chance.sample(LAYOUT.cells, 81):
                givens[cell] = 0
                if not _is_unique(evolve(puzzle, givens=tuple(givens)), NODES // 10):
                    givens[cell] = digits[cell]
            for cell in chance.sample(LAYOUT.cells, SPARE * (style in LINES)):
                givens[cell] = digits[cell]
            yield evolve(puzzle, givens=tuple(givens))
        elif _is_unique(puzzle, NODES):
            yield puzzle


def _is_unique(puzzle: Puzzle, nodes: int) -> bool:
    try:
        return len(first_two(Position.start(puzzle), nodes)) == 1
    except OverBudgetError:
        return False
