"""A scale: which strategies to try, in what order, what each is rated, and the grades."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from math import inf, log2
from typing import NamedTuple

from attrs import evolve, frozen

from grader.board.board import Board, per_board
from grader.solving.grades import Grade

Option = bool | int | str

_MOST_DOUBLINGS = 6


class ByWork(NamedTuple):
    """How a rating rises with a step's work. See docs/variant-grades.md."""

    light: int  # the most work that adds nothing
    doubling: float  # what each doubling of that adds

    @property
    def heavy(self) -> int:
        """The work beyond which it rises no further."""
        return self.light << _MOST_DOUBLINGS

    def added(self, work: int) -> float:
        """In twentieths, so that steps of much the same work fall in one round."""
        doublings = log2(min(max(work, self.light), self.heavy) / self.light)
        return round(20 * self.doubling * doublings) / 20


@frozen(cache_hash=True)
class Rung:
    """One strategy's place on a scale."""

    strategy: str
    rating: float
    forms: tuple[tuple[str, float], ...] = ()  # other ratings, for some forms of the strategy
    lengths: tuple[int, ...] = ()  # each of these that a step's length exceeds adds 0.1
    options: tuple[tuple[str, Option], ...] = ()  # keyword arguments for the strategy
    one_step: bool = False  # a round takes only the first step, not all the lowest-rated
    by_work: ByWork | None = None  # then a step's length is its work
    band: tuple[int, float] = 0, inf  # the least and the most work, in a part of such a rung

    def rate(self, form: str, length: int) -> float:
        base = dict(self.forms).get(form, self.rating)
        added = self.by_work.added(length) if self.by_work else 0
        return round(base + added + bisect_left(self.lengths, length) / 10, 4)

    @cached_property
    def ratings(self) -> tuple[float, float]:
        """The lowest and the highest rating that it can give."""
        least, most = self.band
        longest = max(self.by_work.heavy if self.by_work else 0, max(self.lengths, default=0) + 1)
        forms = ["", *dict(self.forms)]
        lowest = min(self.rate(form, least) for form in forms)
        return lowest, max(self.rate(form, int(min(most, longest))) for form in forms)

    def work_reaching(self, rating: float) -> float:
        """The least work at which a step may be rated so high."""
        if not self.by_work or self.ratings[1] < rating:
            return inf
        form = max(["", *dict(self.forms)], key=lambda form: self.rate(form, 0))
        works = range(self.by_work.heavy + 1)
        return bisect_left(works, rating, key=lambda work: self.rate(form, work))

    def parts(self, cuts: Iterable[float]) -> Iterator["Rung"]:
        """The rung in bands of work, one between each two of these ratings."""
        least, most = self.band
        starts = {work for cut in cuts if least < (work := self.work_reaching(cut)) < most}
        for start, end in pairwise([least, *sorted(starts), most + 1]):
            yield evolve(self, band=(int(start), end - 1))


# The rungs of a pool compete by rating. Most pools hold one rung.
Pool = tuple[Rung, ...]


@frozen(cache_hash=True)
class Scale:
    name: str
    version: str
    pools: tuple[Pool, ...]
    grades: tuple[Grade, ...]  # the easiest first
    dropped: frozenset[str] = frozenset()  # left out on purpose, so no plugin brings them back
    cells: int | None = None  # of the board that the efforts are for; others go in proportion
    clued_grades: tuple[Grade, ...] = ()  # the same names, for puzzles with cages, lines or dots

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    @property
    def rungs(self) -> list[Rung]:
        return [rung for pool in self.pools for rung in pool]

    @property
    def grade_names(self) -> list[str]:
        return [grade.name for grade in self.grades]

    def on(self, board: Board) -> "Scale":
        """The scale with the grades that it gives to puzzles on this board."""
        return self._clued if self.clued_grades and has_clues(board) else self

    @cached_property
    def _clued(self) -> "Scale":
        return evolve(self, grades=self.clued_grades, clued_grades=())

    @property
    def cuts(self) -> list[float]:
        """Every rating at which a grade starts."""
        grades = self.grades + self.clued_grades
        return sorted({start.rating for grade in grades for start in grade.starts})

    def level_of(self, rating: float, effort: float = 0, cells: int | None = None) -> int:
        """The place of the hardest grade that is reached. More of either never lowers it."""
        if cells and self.cells:
            effort *= self.cells / cells
        for level, least, work in self._starts:
            if rating >= least and effort >= work:
                return level
        return 0

    @cached_property
    def _starts(self) -> list[tuple[int, float, float]]:
        """Those of the hardest grade first."""
        return [(n, *start) for n, grade in enumerate(self.grades) for start in grade.starts][::-1]

    def grade_of(self, rating: float, effort: float = 0, cells: int | None = None) -> str:
        return self.grades[self.level_of(rating, effort, cells)].name

    def ceiling_of(self, level: int) -> float:
        """The rating that puts a puzzle above this grade, however little its effort."""
        above = (start for grade in self.grades[level + 1 :] for start in grade.starts)
        return min((start.rating for start in above if not start.effort), default=inf)


@per_board
def has_clues(board: Board) -> bool:
    """Whether its rules say more than that some cells differ."""
    return bool(board.constraints) or any(own.kind != "apart" for own in board.relations)


def without(pools: tuple[Pool, ...], names: set[str]) -> tuple[Pool, ...]:
    kept = (tuple(rung for rung in pool if rung.strategy not in names) for pool in pools)
    return tuple(pool for pool in kept if pool)


def inserted(pools: tuple[Pool, ...], rung: Rung, start: int = 0) -> tuple[Pool, ...]:
    """The pools with a rung added before the first, from `start` on, that is rated higher."""
    rating = rung.ratings[0] if rung.band[0] else rung.rating
    higher = (n for n in range(start, len(pools)) if _foot(pools[n]) > rating)
    place = next(higher, len(pools))
    return (*pools[:place], (rung,), *pools[place:])


def _foot(pool: Pool) -> float:
    return min(rung.ratings[0] if rung.band[0] else rung.rating for rung in pool)
