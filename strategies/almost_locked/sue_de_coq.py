"""Sue de Coq: cells of two crossing houses that have just enough digits to go round."""

from grader import Grid, strategy
from grader.toolkit import Findings, searches

from .reasons import Side, SueDeCoq
from .sets import loose_sets


@strategy("sue-de-coq", costly=True)
def sue_de_coq(grid: Grid) -> Findings:
    """Look for two or three cells where a box crosses a line, with at least two more candidates
    than cells. Add cells from the line, and others from the box that share none of those digits
    with them, until there are as many cells as digits. No digit can appear twice, so every one
    appears once. The line's digits leave the rest of the line, the box's leave the rest of the
    box, and any others leave both.
    """
    for core, digits, one, other, removes in searches.sue_de_coqs(loose_sets(grid)):
        first, second = (Side(grid.board.groups[n], cells, own) for n, cells, own in (one, other))
        yield grid.finding(SueDeCoq(core, digits, first, second), removes)
