"""What all the cases of an argument have in common, by which they rule a candidate out."""

from collections.abc import Callable, Iterator

from grader import Grid
from grader.toolkit import CandidateSet, CellSet, DigitSet, each, lowest, union

from ..basics.bonds import by_rules, far_from
from ..sums.arithmetic import either


def in_common(
    grid: Grid,
    subject: str,
    used: CandidateSet,
    is_sure: Callable[[CandidateSet], bool],
    victims: CandidateSet,
) -> Iterator[str]:
    """What rules out each victim: a few of the used candidates, of which every case has one."""
    board, names = grid.board, grid.board.names
    repeats, others = dict[CandidateSet, CandidateSet](), dict[CandidateSet, CandidateSet]()
    for victim in each(victims):
        causes, far = used & board.conflicts[victim], far_from(grid, victim)
        same = causes & board.spots(board.cells_in(causes), board.digit_of(victim))
        if own := next((own for own in (same & ~far, same) if is_sure(own)), 0):
            repeats[own] = repeats.get(own, 0) | 1 << victim
            continue
        for cause in sorted(each(causes), key=lambda cause: not far >> cause & 1):
            causes ^= is_sure(causes ^ 1 << cause) << cause
        others[causes] = others.get(causes, 0) | 1 << victim
    fewest = [own for own in repeats if not any(own != other == own & other for other in repeats)]
    digits_in_cells: dict[CellSet, DigitSet] = {}
    for own in fewest:
        cells = board.cells_in(own)
        digits_in_cells[cells] = digits_in_cells.get(cells, 0) | 1 << board.digit_of(lowest(own))
    if fewest:
        places = "; ".join(
            f"{names.digits(digits)} among {names.cells(cells)}"
            if digits.bit_count() > 1
            else f"{names.digits(digits)} in {names.cells(cells, 'or')}"
            for cells, digits in digits_in_cells.items()
        )
        by = by_rules(grid, fewest, union(repeats.values()))
        end = "them all cannot repeat it" if len(fewest) == 1 else "all of a digit's places lose it"
        end = "that one cannot repeat it" if union(fewest).bit_count() == 1 else end
        yield f"{subject} has {places}. Cells that see {end}{by}."
    for causes, own in others.items():
        by = by_rules(grid, [causes], own)
        yield f"{subject} has {either(grid, causes)}, which rules out {names.candidates(own)}{by}."


def all_that_goes(grid: Grid, removes: CandidateSet) -> str:
    """A step's removals, unless they are too many to say again just before its result."""
    return min(
        grid.board.names.candidates(removes), "every candidate that this step removes", key=len
    )
