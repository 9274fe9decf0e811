"""What the solver knows: a scale, cut down as the user asked, with its strategies loaded."""

import inspect
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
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
from grader.solving.registry import Plugin, Plugins, find_plugins, load_strategies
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

    def suits(self, board: Board) -> bool:
        # A plugin's test runs later, under guard, with its search.
        applies_to = None if self.strategy.origin else self.strategy.applies_to
        return not applies_to or bool(applies_to(board))


def _heeds_work(strategy: Strategy) -> bool:
    return "most_work" in inspect.signature(strategy.search).parameters


def _within(most_work: float, search: Callable[..., Findings], *where: object) -> Findings:
    return (found for found in search(*where) if found is HARDER or found.length <= most_work)


class SinglesForm(NamedTuple):
    technique: Technique
    rating: float
    sees: SinglesIn


class Plan(NamedTuple):
    """A ladder on one board."""

    pools: list[tuple[Technique, ...]]  # less the techniques that can never fire there
    singles: list[SinglesForm]  # those at the foot of the ladder
    filters: list[SinglesIn]  # theirs
    after_singles: list[tuple[Technique, ...]]  # the pools for a position that has none


class Ladder:
    """The techniques to try, pool by pool."""

    def __init__(self, scale: Scale, pools: Iterable[Iterable[Technique]]) -> None:
        self.scale = scale  # whole, whatever has been cut from the pools
        self.label = str(scale)
        self.pools = [kept for pool in pools if (kept := tuple(pool))]
        self._last: tuple[Board | None, Plan] = None, Plan([], [], [], [])

    def __iter__(self) -> Iterator[Technique]:
        return (technique for pool in self.pools for technique in pool)

    @lazy
    def top_rung(self) -> Rung | None:
        """The scale's highest rung, if nothing has been cut from the scale."""
        rungs = self.scale.rungs
        ends = sum(technique.rung.band[1] == inf for technique in self)
        return max(rungs, key=lambda rung: rung.rating) if ends == len(rungs) else None

    def keeping(self, wanted: Callable[[Technique], object]) -> "Ladder":
        return Ladder(self.scale, (filter(wanted, pool) for pool in self.pools))

    @lazy
    def without_trial(self) -> "Ladder":
        return self.keeping(lambda technique: not technique.strategy.trial)

    @lazy
    def without_plugins(self) -> "Ladder":
        return self.keeping(lambda technique: not technique.strategy.origin)

    def plan_for(self, board: Board) -> Plan:
        last_board, plan = self._last
        if last_board is not board:
            pools = self.keeping(lambda technique: technique.suits(board)).pools
            singles = list(_opening_singles(pools, board))
            others = [pool for pool in pools if not all(own.is_single for own in pool)]
            plan = Plan(pools, singles, [form.sees for form in singles], others)
            self._last = board, plan
        return plan


def _opening_singles(pools: list[tuple[Technique, ...]], board: Board) -> Iterator[SinglesForm]:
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
    scale = _with_plugins(scale, strategies.values())
    left_out = strategies_named(settings.without, strategies)
    if _TRIALS in left_out and _TRIALS not in strategies:
        trials = [name for name, strategy in strategies.items() if strategy.trial]
        left_out = (*(name for name in left_out if name != _TRIALS), *trials)
    for name in left_out:
        if name not in strategies:
            raise OptionError(unknown("strategy", name, strategies))
    pools = scale.pools if settings.up_to is None else _up_to(scale, settings.up_to)
    pools = _in_bands(without(pools, set(left_out)), scale.cuts, strategies)
    return Ladder(scale, ((Technique(r, strategies[r.strategy]) for r in pool) for pool in pools))


def _in_bands(
    pools: tuple[Pool, ...], cuts: list[float], strategies: Mapping[str, Strategy]
) -> tuple[Pool, ...]:
    """Puts off the search for heavy steps until the rungs that are rated below them have failed."""
    cuts = [*cuts, *((low + high) / 2 for low, high in pairwise(cuts))]
    for place in reversed(range(len(pools))):
        rung, *rivals = pools[place]
        if rung.by_work and not rivals and _heeds_work(strategies[rung.strategy]):
            first, *others = rung.parts(cuts)
            pools = (*pools[:place], (first,), *pools[place + 1 :])
            for part in others:
                pools = inserted(pools, part, place + 1)
    return pools


def _with_plugins(scale: Scale, strategies: Iterable[Strategy]) -> Scale:
    """A plugin that the scale does not mention takes its place by its own rating."""
    pools, mentioned = scale.pools, {rung.strategy for rung in scale.rungs} | scale.dropped
    for new in sorted(strategies, key=lambda strategy: strategy.name):
        if new.origin and new.name not in mentioned:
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
