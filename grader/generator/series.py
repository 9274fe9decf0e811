"""A run of different puzzles, the same whichever processes make them."""

import sys
from collections.abc import Generator
from contextlib import closing
from functools import partial
from hashlib import blake2b

from attrs import evolve

from grader.base.errors import GraderError, OptionError
from grader.batch.ordered import ordered_map
from grader.generator.goal import goal_of
from grader.generator.making import GaveUpError, Made, make
from grader.generator.order import Order
from grader.solving.ladder import split_names

MOST_REPEATS = 300  # in a row; a small grid has only so many puzzles


def series(order: Order, count: int, jobs: int | None) -> Generator[Made, None, None]:
    """Checks the order at once, and then makes so many of each of its grades, as asked for."""
    if not isinstance(count, int) or count < 1:
        raise OptionError(f"the count must be a whole number from 1 up, not {count!r}")
    grades = dict.fromkeys(split_names(order.grade or ()) or [order.grade])
    orders = [evolve(order, grade=grade).settled() for grade in grades]
    for own in orders:
        for kind in own.clue_kinds():
            if not goal_of(own).can_use(kind, own.board()):
                key = kind.rules[0].key
                raise OptionError(f"no strategy that is easy enough on this scale can use {key}")
    return _each_series(orders, count, jobs)


def _each_series(orders: list[Order], count: int, jobs: int | None) -> Generator[Made, None, None]:
    for order in orders:
        yield from _series(order, count, jobs)


def _series(order: Order, count: int, jobs: int | None) -> Generator[Made, None, None]:
    seen: set[bytes] = set()
    numbers, repeats = range(count), 0
    while True:
        with closing(ordered_map(partial(_outcome, order), numbers, _failure, jobs=jobs)) as run:
            for made in run:
                if isinstance(made, GaveUpError):
                    raise _gave_up(len(seen), count, str(made))
                if isinstance(made, GraderError):
                    raise made
                repeats += 1
                if (key := _fingerprint(made)) not in seen:
                    seen.add(key)
                    repeats = 0
                    yield made
                    if len(seen) == count:
                        return
                elif repeats == MOST_REPEATS:
                    cause = f"the last {repeats} were all repeats. There may be no more"
                    raise _gave_up(len(seen), count, cause)
        numbers = range(numbers.stop, sys.maxsize)  # as many more as it takes to replace repeats


def _gave_up(made: int, count: int, cause: str) -> GaveUpError:
    after = f" after {made:,} of {count:,} puzzles" if made else ""
    return GaveUpError(f"gave up{after}: {cause}")


def _outcome(order: Order, number: int) -> Made | GraderError:
    try:
        return make(order, number)
    except GraderError as error:
        return error


def _failure(number: int, cause: str) -> Made | GraderError:
    return GaveUpError(cause)


def _fingerprint(made: Made) -> bytes:
    """Far smaller than the puzzle, so that a long run stays small."""
    puzzle = made.puzzle
    text = repr((puzzle.givens, puzzle.layout.regions, puzzle.rules))
    return blake2b(text.encode(), digest_size=12).digest()
