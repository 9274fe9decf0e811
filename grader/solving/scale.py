"""A scale: which strategies to try, in what order, what each is rated, and the grades."""

from bisect import bisect_left, bisect_right

from attrs import frozen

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
    grades: tuple[tuple[str, float], ...]  # each name and the rating where it starts, rising
    dropped: frozenset[str] = frozenset()  # left out on purpose, so no plugin brings them back

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    @property
    def rungs(self) -> list[Rung]:
        return [rung for pool in self.pools for rung in pool]

    @property
    def grade_names(self) -> list[str]:
        return [name for name, _ in self.grades]

    def grade_of(self, rating: float) -> str:
        above = bisect_right(self.grades, rating, key=lambda grade: grade[1])
        return self.grades[max(above - 1, 0)][0]


def without(pools: tuple[Pool, ...], names: set[str]) -> tuple[Pool, ...]:
    kept = (tuple(rung for rung in pool if rung.strategy not in names) for pool in pools)
    return tuple(pool for pool in kept if pool)


def inserted(pools: tuple[Pool, ...], rung: Rung) -> tuple[Pool, ...]:
    """The pools with a rung added before the first that is rated higher."""
    higher = (n for n, pool in enumerate(pools) if min(r.rating for r in pool) > rung.rating)
    place = next(higher, len(pools))
    return (*pools[:place], (rung,), *pools[place:])
