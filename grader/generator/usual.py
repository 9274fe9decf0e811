"""A grade's usual puzzle. A scale describes its classic, and other sizes and kinds follow that."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from math import ceil

from attrs import evolve

from grader.base.errors import OptionError
from grader.generator.order import Order
from grader.solving.grades import Profile
from grader.solving.ladder import ladder_for
from grader.solving.scale import has_clues

# Drafts to spend on the usual puzzle of a 9x9 grid, and then again on one that is nearly so.
_DRAFTS, _DRAFTS_WITH_CLUES = 2_000, 30
_SLACK = 1.6  # how far the ranges are then stretched, each way
# The most givens in 81 cells, beside other clues: in the first grade, and in the others.
_GIVENS, _GIVENS_IN_CAGES = (14, 8), (4, 0)


@lru_cache(maxsize=4)
def aims(order: Order) -> list[tuple[Order, int]]:
    """What to try for before the bare order, each with the drafts that it is worth."""
    return [*_aims(order)] if order.grade and not order.needs and order.like == Profile() else []


def _aims(order: Order) -> Iterator[tuple[Order, int]]:
    like, cells = _usual(order), len(order.blank.givens)
    drafts = _DRAFTS_WITH_CLUES if order.clue_kinds() else _DRAFTS * min(81 / cells, 1) ** 3
    effort = like.effort and (like.effort[0] / _SLACK, like.effort[1] * _SLACK)
    looser = like._replace(effort=effort, clues=None)
    if like.clues and order.clue_kinds():
        looser = looser._replace(clues=(0, int(like.clues[1] * _SLACK)))
    for own in dict.fromkeys([like, looser]) if any(like) else ():
        # The symmetry may not allow so many clues, or --without such a rating.
        for wish in own, own._replace(clues=None):
            with suppress(OptionError):
                (aim := evolve(order, like=wish)).check_profile()
                yield aim, max(int(drafts), _DRAFTS_WITH_CLUES)
                break


def _usual(order: Order) -> Profile:
    scale = ladder_for(order.settings).scale
    level = scale.grade_names.index(order.grade or "")
    usual = scale.grades[level].usual
    like = Profile(usual.clues, usual.effort, usual.min_rating, usual.max_rating)
    cells, size = len(order.blank.givens), order.size
    times = cells / (scale.cells or 81)
    if times == 1 and not order.has_rules:
        return like
    # A larger board has more steps to find and, above all beyond singles, more cells to search.
    least, most = (times**1.5,) * 2 if level else (min(times, times**1.6), max(times, times**1.2))
    clues = None
    if has_clues(order.board()):
        like = Profile(effort=usual.effort_with_clues)
        least, most = min(times**1.2, times**2.2), max(times**1.2, times**1.5)
        if kinds := order.clue_kinds():
            givens = _GIVENS_IN_CAGES if kinds[0].tiles else _GIVENS
            clues = 0, ceil(givens[level > 0] * cells / 81)
    elif like.clues and not level and not order.has_rules:
        share = times * max(size**2 / (scale.cells or 81), 1) ** 0.16
        clues = round(like.clues[0] * share), ceil(like.clues[1] * share)
    effort = like.effort and (like.effort[0] * least, like.effort[1] * most)
    return Profile(clues, effort, None, like.max_rating)
