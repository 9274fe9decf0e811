"""A scale: which strategies to try, in what order, what each is rated, and the grades."""

from bisect import bisect_left
from math import inf

from attrs import frozen

from grader.solving.grades import Grade

Option = bool | int | str


@frozen
class Rung:
    """One strategy's place on a scale."""

    strategy: str
    rating: float
    forms: tuple[tuple[str, float], ...] = ()  # other ratings, for some forms of the strategy
    lengths: tuple[int, ...] = ()  # each of these that a step's length exceeds adds 0.1
    options: tuple[tuple[str, Option], ...] = ()  # keyword arguments for the strategy
    one_step: bool = False  # a round takes only the first step, not all the lowest-rated

    def rate(self, form: str, length: int) -> float:
        base = dict(self.forms).get(form, self.rating)
        return round(base + bisect_left(self.lengths, length) / 10, 4)

    @property
    def ratings(self) -> tuple[float, float]:
        """The lowest and the highest rating that it can give."""
        bases = [self.rating, *dict(self.forms).values()]
        return min(bases), round(max(bases) + len(self.lengths) / 10, 4)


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

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    @property
    def rungs(self) -> list[Rung]:
        return [rung for pool in self.pools for rung in pool]

    @property
    def grade_names(self) -> list[str]:
        return [grade.name for grade in self.grades]

    def level_of(self, rating: float, effort: float = 0, cells: int | None = None) -> int:
        """The place of the hardest grade that is reached. More of either never lowers it."""
        if cells and self.cells:
            effort *= self.cells / cells
        for level in range(len(self.grades) - 1, 0, -1):
            for least, work in self.grades[level].starts:
                if rating >= least and effort >= work:
                    return level
        return 0

    def grade_of(self, rating: float, effort: float = 0, cells: int | None = None) -> str:
        return self.grades[self.level_of(rating, effort, cells)].name

    def ceiling_of(self, level: int) -> float:
        """The rating that puts a puzzle above this grade, however little its effort."""
        above = (start for grade in self.grades[level + 1 :] for start in grade.starts)
        return min((start.rating for start in above if not start.effort), default=inf)


def without(pools: tuple[Pool, ...], names: set[str]) -> tuple[Pool, ...]:
    kept = (tuple(rung for rung in pool if rung.strategy not in names) for pool in pools)
    return tuple(pool for pool in kept if pool)


def inserted(pools: tuple[Pool, ...], rung: Rung) -> tuple[Pool, ...]:
    """The pools with a rung added before the first that is rated higher."""
    higher = (n for n, pool in enumerate(pools) if min(r.rating for r in pool) > rung.rating)
    place = next(higher, len(pools))
    return (*pools[:place], (rung,), *pools[place:])
