"""Making new puzzles."""

from collections.abc import Iterator
from typing import Unpack

from grader.generator.order import Order, likeness, random_seed
from grader.generator.series import series
from grader.puzzle.puzzle import Puzzle
from grader.solving.ladder import NameList, Options, read_settings, split_names


def generate(
    count: int = 1,
    *,
    seed: int | None = None,
    grade: str | None = None,
    needs: str | None = None,
    clues: int | str | tuple[int, int] | None = None,
    effort: str | tuple[float, float] | None = None,
    min_rating: float | None = None,
    max_rating: float | None = None,
    symmetry: str = "none",
    size: int = 9,
    kind: str = "classic",
    rules: NameList = (),
    jobs: int | None = 1,
    **options: Unpack[Options],
) -> Iterator[Puzzle]:
    """Streams new puzzles, all different, each with one solution.

    An impossible request raises OptionError at once, where that can be known. Otherwise the stream
    ends with GaveUpError.

    Args:
        count: how many.
        seed: the same seed gives the same puzzles, whatever `jobs` is.
        grade: the grade that each must have, or several with commas between for `count` of
            each. By itself it asks for the grade's usual puzzle, if the scale describes one.
        needs: a strategy that each must need. Without `grade`, none needs a harder one.
        clues: the number of givens, or the fewest and the most.
        effort: the least and the most.
        min_rating: the lowest rating.
        max_rating: the highest.
        symmetry: of the givens, and of a Killer's cages.
        size: of the grid, from 4 to 25.
        kind: classic, killer, jigsaw or greater-than.
        rules: named variants to add.
        jobs: the number of processes; None is all cores.
        options: as for `grade`. The timeout is the time allowed for making each puzzle.
    """
    order = Order(
        seed=random_seed() if seed is None else seed,
        kind=kind,
        size=size,
        rules=split_names(rules),
        symmetry=symmetry,
        like=likeness(clues, effort, min_rating, max_rating),
        grade=grade,
        needs=needs,
        settings=read_settings(options),
    )
    return (made.puzzle for made in series(order, count, jobs))
