"""What the solver knows: a scale, cut down as the user asked, with its strategies loaded."""

import inspect
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from math import inf
from typing import NamedTuple

from attrs import evolve, frozen

from grader.base.caches import Memo, lazy
from grader.base.errors import OptionError, PluginError
from grader.base.words import as_known, unknown
from grader.board.board import Board
from grader.board.finding import HARDER, Findings
from grader.board.singles import filters_of
from grader.kernel.singles import SinglesIn
from grader.solving.guard import guarded_filters
from grader.solving.registry import (
    Plugin,
    Plugins,
    find_plugins,
    is_for_variants,
    load_strategies,
)
from grader.solving.scale import Pool, Rung, Scale, inserted, without
from grader.solving.scalefile import find_scale, parse_scale
from grader.solving.spellings import strategies_named
from grader.solving.strategy import Strategy

DEFAULT_TIMEOUT = 60.0
_LEAST_RISE = 0.0001  # between two ratings
_TRIALS = "trials"  # to `without`, every strategy that works by trial

NameList = str | Iterable[str]  # several names, or one string with commas between them


@frozen(cache_hash=True)
class Settings:
    """The options with every file already read: small, comparable, and fit to send to a worker."""

    scale_text: str
    scale_source: str
    up_to: str | None = None
    without: tuple[str, ...] = ()
    plugins: tuple[Plugin, ...] = ()
    timeout: float | None = DEFAULT_TIMEOUT


def split_names(names: NameList) -> tuple[str, ...]:
    parts = [names] if isinstance(names, str) else names
    return tuple(name.strip() for part in parts for name in part.split(",") if name.strip())


def read_settings(
    scale: str | os.PathLike[str] = "standard",
    up_to: str | None = None,
    without: NameList = (),
    plugins: Plugins = (),
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Settings:
    """Raises GraderError unless they make a ladder."""
    settings = Settings(
        *find_scale(scale), up_to, split_names(without), find_plugins(plugins), timeout
    )
    ladder_for(settings)
    return settings


class Technique:
    """A rung with its strategy loaded, ready to run."""

    def __init__(self, rung: Rung, strategy: Strategy) -> None:
        self.name = strategy.name
        self.rung = rung
        self.strategy = strategy
        options = {**strategy.options, **dict(rung.options)}
        if (most := rung.band[1]) < inf and _heeds_work(strategy):
            options["most_work"] = min(most, options.get("most_work", most))
        self.search: Callable[..., Findings] = (
            partial(strategy.search, **options) if options else strategy.search
        )
        if most < inf:
            self.search = partial(_within, most, self.search)
        self.ratings = Memo[tuple[str, int], float](lambda size: rung.rate(*size))
        self.lowest_rating = rung.ratings[0]
        self.filters = filters_of(strategy.search)
        self.is_single = self.filters is not None
        # Whether a solve has anything to check before or after the search.
        self.needs_care = any(
            (strategy.costly, strategy.exhaustive, strategy.origin, strategy.assumes_unique)
        )

    def suits(self, board: Board) -> bool:
        # A plugin's test runs later, under guard, with its search.
        applies_to = None if self.strategy.origin else self.strategy.applies_to
        return not applies_to or bool(applies_to(board))


Techniques = tuple[Technique, ...]  # those of one pool


def _heeds_work(strategy: Strategy) -> bool:
    return "most_work" in inspect.signature(strategy.search).parameters


def _within(most_work: float, search: Callable[..., Findings], *where: object) -> Findings:
    return (found for found in search(*where) if found is HARDER or found.length <= most_work)


class SinglesForm(NamedTuple):
    technique: Technique
    rating: float
    sees: SinglesIn


class Plan:
    """A ladder on one board. Each pool is loaded when a solve first climbs to it."""

    def __init__(
        self,
        scale: Scale,
        rungs: Sequence[Pool],
        techniques: Mapping[Rung, Technique],
        board: Board,
    ) -> None:
        self._scale, self._techniques, self._places = scale, techniques, range(len(rungs))
        self._pools = pools = Memo[int, Techniques](
            lambda n: tuple(own for rung in rungs[n] if (own := techniques[rung]).suits(board))
        )
        self.singles = list(_opening_singles(self.pools, board))  # those at the foot of the ladder
        self.filters = [form.sees for form in self.singles]
        opening = {form.technique for form in self.singles}
        self._after_run = Memo[int, Techniques](
            lambda n: () if opening.issuperset(pools[n]) else pools[n]
        )
        self._after_singles = Memo[int, Techniques](
            lambda n: () if all(own.is_single for own in pools[n]) else pools[n]
        )

    @property
    def pools(self) -> Iterator[Techniques]:
        """Less the techniques that can never fire on the board."""
        return filter(None, map(self._pools.__getitem__, self._places))

    @property
    def after_run(self) -> Iterator[Techniques]:
        """The pools for a position in which the `filters` see nothing."""
        return filter(None, map(self._after_run.__getitem__, self._places))

    @property
    def after_singles(self) -> Iterator[Techniques]:
        """The pools for a position that has none."""
        return filter(None, map(self._after_singles.__getitem__, self._places))

    @lazy
    def without_trial(self) -> "Ladder":
        """It is good for this board alone."""
        kept = ([own.rung for own in pool if not own.strategy.trial] for pool in self.pools)
        return Ladder(self._scale, kept, self._techniques)


class Ladder:
    """The techniques to try, pool by pool. A rung that is rated by work is split at the `cuts`."""

    def __init__(
        self,
        scale: Scale,
        rungs: Iterable[Iterable[Rung]],
        techniques: Mapping[Rung, Technique],
        cuts: Sequence[float] = (),
    ) -> None:
        self.scale = scale  # whole, whatever has been cut from the pools
        self.label = str(scale)
        self._rungs = tuple(kept for pool in rungs if (kept := tuple(pool)))
        self._techniques, self._cuts = techniques, cuts
        self._last: tuple[Board, Plan] | None = None

    def __iter__(self) -> Iterator[Technique]:
        return (technique for pool in self.pools for technique in pool)

    @lazy
    def pools(self) -> list[Techniques]:
        """This loads every strategy."""
        return [tuple(self._techniques[rung] for rung in pool) for pool in self._for_variants]

    @lazy
    def names(self) -> list[str]:
        return list({rung.strategy: None for pool in self._rungs for rung in pool})

    def top_rung(self, board: Board) -> Rung | None:
        """The highest rung that suits the board, if nothing has been cut from the scale."""
        rungs = self.scale.rungs
        if sum(rung.band[1] == inf for pool in self._rungs for rung in pool) != len(rungs):
            return None
        tried = {own.name for pool in self.plan_for(board).pools for own in pool}
        suited = (rung for rung in rungs if rung.strategy in tried)
        return max(suited, key=lambda rung: rung.rating, default=None)

    def keeping(self, wanted: Callable[[Technique], object]) -> "Ladder":
        kept = ([own.rung for own in pool if wanted(own)] for pool in self.pools)
        return Ladder(self.scale, kept, self._techniques)

    @lazy
    def without_trial(self) -> "Ladder":
        return self.keeping(lambda technique: not technique.strategy.trial)

    @lazy
    def without_plugins(self) -> "Ladder":
        return self.keeping(lambda technique: not technique.strategy.origin)

    def plan_for(self, board: Board) -> Plan:
        last = self._last
        if not last or last[0] is not board:
            rungs = self._for_classics if board.is_classic else self._for_variants
            last = self._last = board, Plan(self.scale, rungs, self._techniques, board)
        return last[1]

    @lazy
    def _for_classics(self) -> tuple[Pool, ...]:
        return self._in_bands(without(self._rungs, set(filter(is_for_variants, self.names))))

    @lazy
    def _for_variants(self) -> tuple[Pool, ...]:
        return self._in_bands(self._rungs)

    def _in_bands(self, pools: tuple[Pool, ...]) -> tuple[Pool, ...]:
        """Puts off the search for heavy steps until the rungs rated below them have failed."""
        cuts = [*self._cuts, *((low + high) / 2 for low, high in pairwise(self._cuts))]
        for place in reversed(range(len(pools) if cuts else 0)):
            rung, *rivals = pools[place]
            if rung.by_work and not rivals and _heeds_work(self._techniques[rung].strategy):
                first, *others = rung.parts(cuts)
                pools = (*pools[:place], (first,), *pools[place + 1 :])
                for part in others:
                    pools = inserted(pools, part, place + 1)
        return pools


def _opening_singles(pools: Iterable[Techniques], board: Board) -> Iterator[SinglesForm]:
    for technique, *rivals in pools:
        strategy = technique.strategy
        if rivals or not technique.filters or technique.rung.one_step:
            return
        if strategy.origin and strategy.applies_to:  # it must be asked, under guard, each round
            return
        filters = technique.filters
        for form, sees in (
            guarded_filters(strategy, filters, board) if strategy.origin else filters(board)
        ).items():
            yield SinglesForm(technique, technique.ratings[form, 0], sees)


@lru_cache(maxsize=16)
def ladder_for(settings: Settings) -> Ladder:
    strategies = load_strategies(settings.plugins)
    scale = parse_scale(settings.scale_text, settings.scale_source, strategies)
    scale = _with_plugins(scale, strategies.plugged.values())
    left_out = strategies_named(settings.without, strategies)
    if _TRIALS in left_out and _TRIALS not in strategies:
        trials = [name for name, strategy in strategies.items() if strategy.trial]
        left_out = (*(name for name in left_out if name != _TRIALS), *trials)
    for name in left_out:
        if name not in strategies:
            raise OptionError(unknown("strategy", name, strategies))
    pools = scale.pools if settings.up_to is None else _up_to(scale, settings.up_to)
    techniques = Memo[Rung, Technique](
        lambda rung: Technique(rung, strategies[rung.strategy]), sys.maxsize
    )
    return Ladder(scale, without(pools, set(left_out)), techniques, scale.cuts)


def plugged_in(settings: Settings) -> list[Strategy]:
    """The plugins' strategies that are on the ladder."""
    plugged = load_strategies(settings.plugins).plugged
    return [plugged[name] for name in ladder_for(settings).names if name in plugged]


def _with_plugins(scale: Scale, strategies: Iterable[Strategy]) -> Scale:
    """A plugin that the scale does not mention takes its place by its own rating."""
    pools, mentioned = scale.pools, {rung.strategy for rung in scale.rungs} | scale.dropped
    for new in sorted(strategies, key=lambda strategy: strategy.name):
        if new.name not in mentioned:
            if new.rating is None:
                raise PluginError(f"{new.name}, of the plugin {new.origin}, needs a rating")
            pools = inserted(pools, Rung(new.name, float(new.rating)))
    return evolve(scale, pools=pools)


def _up_to(scale: Scale, limit: str) -> tuple[Pool, ...]:
    rungs = scale.rungs
    names = [rung.strategy for rung in rungs]
    limit = strategies_named([as_known(limit, scale.grade_names)], names)[-1]
    if limit in names:
        kept = rungs[: names.index(limit)] + [rung for rung in rungs if rung.strategy == limit]
        ceiling = rungs[names.index(limit)].rating + _LEAST_RISE
    elif limit in (grades := scale.grade_names):
        allowed = grades[: grades.index(limit) + 1]
        kept = [rung for rung in rungs if scale.grade_of(rung.ratings[0]) in allowed]
        ceiling = scale.ceiling_of(len(allowed) - 1)
    else:
        raise OptionError(unknown("strategy or grade", limit, dict.fromkeys(grades + names)))
    capped = {r: r if r.strategy == limit else next(r.parts([ceiling])) for r in kept}
    return tuple(tuple(capped[rung] for rung in pool if rung in capped) for pool in scale.pools)
