"""The rule of 45: every house has the same total, so the clues in it give away further sums."""

from grader import Grid, strategy
from grader.toolkit import Findings, check_time, hidden_sums, sums_of

from ..clues.work import ANY_WORK
from .hidden_sums import MOST_CELLS, splits
from .reasons import RuleOf45
from .sums import worked_out


@strategy(
    "innies-outies",
    applies_to=sums_of,
    options={"both_sides": False},
    lesson="""Every house adds up to 45 on a 9x9, two houses to 90, and so on. Take away the cages
    that lie inside, and you know the sum of the cells that are left: the innies. Or add up all the
    cages that cover the houses, and the excess is the sum of the cells that stick out: the outies.
    Any clue that gives a sum can stand in for a cage.""",
)
@strategy(
    "innie-outie-difference",
    applies_to=sums_of,
    options={"both_sides": True},
    lesson="""When some cages nearly cover some houses, a few cells are left inside and a few stick
    out. The rule of 45 then gives the difference between the two groups. If an innie is 6 more
    than an outie, the innie is at least 7 and the outie at most 3.""",
)
def innies_and_outies(
    grid: Grid,
    both_sides: bool,
    *,
    most_houses: int = 99,
    most_cells: int = MOST_CELLS,
    most_work: int = ANY_WORK,
) -> Findings:
    for found in hidden_sums(grid.board, grid.placed, most_houses, most_cells):
        if (min(found.sum.weights) < 0) == both_sides:
            check_time()
            form = "several-houses" if len(found.houses) > 1 else ""
            yield from worked_out(grid, RuleOf45(found), found.sum, form, most_work)


@strategy("cage-splitting", applies_to=sums_of)
def cage_splitting(grid: Grid, *, most_work: int = ANY_WORK) -> Findings:
    """If you know the sum of some cells of a cage, from the rule of 45 or from another clue, you
    also know the sum of its other cells. The smaller piece often has far fewer combinations than
    the whole. Arrows split in the same way, and two that share most cells can be subtracted.
    """
    for split in splits(grid):
        yield from worked_out(grid, split, split.constraint, most_work=most_work)
