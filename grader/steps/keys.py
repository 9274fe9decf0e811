"""The key steps of a path: the few that break the puzzle open."""

from collections.abc import Sequence
from itertools import takewhile

from grader.solving.scale import has_clues
from grader.steps.logged import LoggedStep

_HARD = 0.6  # of the way from the easiest rating on a path to its hardest
_FAIRLY_HARD = 0.4  # for a variant's way in
_OPENING = 0.1  # of all the candidates that a path settles


def key_steps(path: Sequence[LoggedStep]) -> list[int]:
    """Their places in the path, in order: at most three, and none if singles do it all.

    They are the hardest step, the first hard step that gets far, and the one that gets furthest.
    A hard step gets as far as the easier ones after it go, until another is needed. Among a
    variant's clues, the step that earns the first digit may stand for the first that gets far.
    """
    beyond = [n for n, step in enumerate(path) if not step.is_single]
    if not beyond:
        return []
    easiest, top = min(step.rating for step in path), max(path[n].rating for n in beyond)
    hard = [n for n in beyond if path[n].rating >= min(top, easiest + _HARD * (top - easiest))]
    hard = [n for n in hard if not path[n].is_routine or path[n].rating == top]
    end = path[-1].played_on(path[-1].grid)
    left = [grid.live.bit_count() for grid in (*(path[n].grid for n in hard), end)]
    opened = {n: before - after for n, before, after in zip(hard, left, left[1:], strict=False)}
    enough = _OPENING * (path[0].grid.live.bit_count() - left[-1])
    hardest = max(hard, key=lambda n: (path[n].rating, opened[n]))
    furthest = max(hard, key=opened.__getitem__)
    break_in = next((n for n in hard if opened[n] >= enough), furthest)
    if has_clues(path[0].grid.board) and (first := _way_in(path)) is not None:
        is_worthy = path[first].rating >= easiest + _FAIRLY_HARD * (top - easiest)
        break_in = min(break_in, first) if is_worthy else break_in
    return sorted({break_in, hardest, furthest})


def _way_in(path: Sequence[LoggedStep]) -> int | None:
    """The hardest step that it takes to place a digit, once routine has done what it can."""
    start = next((n for n, step in enumerate(path) if not step.is_routine), len(path))
    opening = takewhile(lambda n: not path[n].is_single, range(start, len(path)))
    return max(
        (n for n in opening if not path[n].is_routine), key=lambda n: path[n].rating, default=None
    )
