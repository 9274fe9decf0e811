"""The patterns that a trial looks for once its singles run out."""

from collections.abc import Callable, Iterator

from grader import Grid
from grader.toolkit import Board, Finding, Findings, per_board

from ..basics.intersections import intersections
from ..basics.subsets import hidden_subsets, naked_subsets
from ..clues.needed_digits import needed_digit
from ..fish.fish import fish
from ..lines.pairings import partnerless
from ..sums.innies import small_sums


def patterns_from(start: Grid) -> Callable[[Grid], list[Finding]]:
    hidden_sums = small_sums(start)

    def kinds(grid: Grid) -> Iterator[Findings]:
        yield partnerless(grid)
        yield [*intersections(grid, in_boxes=True), *intersections(grid, in_boxes=False)]
        yield [*needed_digit(grid), *hidden_sums(grid)]
        twins = _twins(grid)
        yield [
            *(naked_subsets(grid, 2) if "naked" in twins else ()),
            *(hidden_subsets(grid, 2) if "hidden" in twins else ()),
        ]
        yield fish(grid, 2) if "fish" in twins else ()

    def easiest(grid: Grid) -> list[Finding]:
        """The findings of the easiest kind of pattern that has any."""
        return next(filter(None, (list(filter(None, kind)) for kind in kinds(grid))), [])

    return easiest


def _twins(grid: Grid) -> set[str]:
    """The patterns worth a search: each needs two truths with the same two spots left.

    A trial on a wide-open grid seldom has any, and the searches are slowest there.
    """
    families = _families(grid.board)
    seen, found = set(), set()
    for truth, spots in enumerate(grid.spot_sets):
        if spots.bit_count() == 2:
            for family in families[truth]:
                if (family, spots) in seen:
                    found.add(family[0])
                seen.add((family, spots))
    return found


@per_board
def _families(board: Board) -> list[list[tuple[str, object]]]:
    """For each truth, the patterns that it can be part of, and where its twin must then be."""
    families: list[list[tuple[str, object]]] = [
        [("naked", group.cell_set) for group in groups] for groups in board.groups_of
    ]
    for house in board.houses:
        for digit in board.digits:
            families.append([("hidden", house.cell_set)])
            if house.kind in ("row", "column"):
                families[-1].append(("fish", (house.kind, digit)))
    return families
