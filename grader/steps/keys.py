"""The key steps of a path: the few that break the puzzle open."""

from collections.abc import Sequence

from grader.steps.logged import LoggedStep

_HARD = 0.6  # of the way from the easiest rating on a path to its hardest
_OPENING = 0.1  # of all the candidates that a path settles


def key_steps(path: Sequence[LoggedStep]) -> list[int]:
    """Their places in the path, in order: at most three, and none if singles do it all.

    They are the hardest step, the first hard step that gets far, and the one that gets furthest.
    A hard step gets as far as the easier ones after it go, until another is needed.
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
    return sorted({break_in, hardest, furthest})
