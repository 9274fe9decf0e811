"""Positions to practise a strategy on."""

import sys
from collections.abc import Iterator
from random import Random
from typing import Unpack

from attrs import evolve

from grader.base.clock import OutOfTimeError
from grader.base.errors import OptionError
from grader.generator.making import GaveUpError
from grader.generator.order import random_seed
from grader.generator.practice import Exercise, exercises
from grader.hints.request import read_request
from grader.library.generating import generate
from grader.output.restating import restated
from grader.solving.ladder import Options, ladder_for, read_settings
from grader.solving.registry import load_strategies
from grader.solving.scalefile import scale_with
from grader.solving.spellings import strategies_named


def practice(
    strategy: str, count: int = 1, *, seed: int | None = None, **options: Unpack[Options]
) -> Iterator[Exercise]:
    """Streams positions in which a strategy is the easiest step. Too few end in GaveUpError."""
    if not isinstance(count, int) or count < 1:
        raise OptionError(f"the count must be a whole number from 1 up, not {count!r}")
    settings = read_settings(options)
    strategies = load_strategies(settings.plugins)
    strategy = ",".join(strategies_named([strategy], strategies))
    if "scale" not in options and strategy not in (
        rung.strategy for rung in ladder_for(settings).scale.rungs
    ):
        settings = read_settings(
            options | {"scale": scale_with(strategy, strategies) or "standard"}
        )
    names = read_request(3, False, [strategy], settings).only
    if len(names) != 1:
        raise OptionError("name one strategy to practise")
    seed = random_seed() if seed is None else seed
    return _so_many(
        exercises(names[0], settings, Random(seed), generate(sys.maxsize, seed=seed)), count
    )


def _so_many(found: Iterator[Exercise], count: int) -> Iterator[Exercise]:
    for made in range(count):
        try:
            exercise = next(found)
            yield evolve(exercise, columns=restated(exercise.game).columns)
        except (StopIteration, OutOfTimeError) as error:
            cause = "time ran out" if isinstance(error, OutOfTimeError) else "no more are known"
            raise GaveUpError(f"gave up after {made:,} of {count:,} positions: {cause}") from None
