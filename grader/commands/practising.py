"""Positions to practise a strategy on."""

import sys
from collections.abc import Iterator
from random import Random
from typing import Annotated

from attrs import evolve, field, frozen

from grader.base.clock import OutOfTimeError
from grader.base.errors import OptionError
from grader.commands.explaining import on_ladder
from grader.commands.generating import generate
from grader.commands.library import standalone
from grader.commands.requests import (
    LOCAL,
    OnScale,
    Option,
    Seed,
)
from grader.generator.making import GaveUpError
from grader.generator.order import random_seed
from grader.generator.practice import Exercise, exercises
from grader.solving.ladder import ladder_for
from grader.solving.registry import load_strategies
from grader.solving.scalefile import scale_with
from grader.solving.spellings import strategies_named
from grader.writers.restating import restated


@frozen(kw_only=True, slots=False)
class PracticeRequest(OnScale):
    """Give positions in which a strategy is the easiest step."""

    strategy: Annotated[str, Option("Such as xy-wing.", "STRATEGY", is_argument=True)] = field(
        kw_only=False
    )
    count: Annotated[int, Option("How many positions.", "N", doors=LOCAL)] = field(
        default=1, kw_only=False
    )
    seed: Seed = None

    def answer(self) -> Iterator[Exercise]:
        if not isinstance(self.count, int) or self.count < 1:
            raise OptionError(f"the count must be a whole number from 1 up, not {self.count!r}")
        settings, strategies = self.settings, load_strategies(self.settings.plugins)
        name = ",".join(strategies_named([self.strategy], strategies))
        if not self.scale and all(
            rung.strategy != name for rung in ladder_for(settings).scale.rungs
        ):
            settings = self.settings_on(scale_with(name, strategies) or "standard")
        if len(on_ladder(name, settings)) != 1:
            raise OptionError("name one strategy to practise")
        seed = random_seed() if self.seed is None else self.seed
        found = exercises(name, settings, Random(seed), generate(sys.maxsize, seed=seed))
        return _so_many(found, self.count)


practice = standalone("practice", PracticeRequest)


def _so_many(found: Iterator[Exercise], count: int) -> Iterator[Exercise]:
    for made in range(count):
        try:
            exercise = next(found)
            yield evolve(exercise, columns=restated(exercise.game).columns)
        except (StopIteration, OutOfTimeError) as error:
            cause = "time ran out" if isinstance(error, OutOfTimeError) else "no more are known"
            raise GaveUpError(f"gave up after {made:,} of {count:,} positions: {cause}") from None
