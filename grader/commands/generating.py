"""Making new puzzles."""

from collections.abc import Generator, Iterator
from typing import Annotated

from attrs import field, frozen

from grader.base.caches import lazy
from grader.commands.library import standalone
from grader.commands.requests import (
    Jobs,
    Option,
    Seed,
    Solving,
)
from grader.generator.making import Made
from grader.generator.order import KINDS, Order, profile, random_seed
from grader.generator.series import series
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.symmetry import SYMMETRIES
from grader.solving.ladder import NameList, split_names


@frozen(kw_only=True, slots=False)
class GenerateRequest(Solving):
    """Make new puzzles, all different, each with one solution.

    An impossible request is refused at once, where that can be known. Otherwise it gives up.
    """

    count: Annotated[int, Option("How many puzzles, of each grade.", "N")] = field(
        default=1, kw_only=False
    )
    seed: Seed = None
    grade: Annotated[
        str | None, Option("The grades to have, each its usual puzzle.", "NAME,...")
    ] = None
    needs: Annotated[str | None, Option("A strategy to need.", "STRATEGY")] = None
    clues: Annotated[
        str | int | tuple[int, int] | None, Option("How many givens.", "N|MIN-MAX")
    ] = None
    effort: Annotated[str | tuple[float, float] | None, Option("How much work.", "MIN-MAX")] = None
    min_rating: Annotated[float | None, Option("This or harder.", "X")] = None
    max_rating: Annotated[float | None, Option("This or easier.", "X")] = None
    symmetry: Annotated[str | None, Option(f"{', '.join(SYMMETRIES)}.", "NAME")] = None
    size: Annotated[int, Option("Of the grid, from 4 to 25.", "N")] = 9
    kind: Annotated[
        NameList, Option(f"{', '.join(KINDS)}, a rule's key, or a mixture.", "NAME,...", many=True)
    ] = ()
    layout: Annotated[
        str | None, Option("Overlapping grids: samurai, twodoku, butterfly and others.", "NAME")
    ] = None
    jobs: Jobs = 1

    @lazy
    def order(self) -> Order:
        return Order(
            seed=random_seed() if self.seed is None else self.seed,
            kinds=split_names(self.kind),
            layout=self.layout,
            size=self.size,
            rules=self.variants,
            symmetry=self.symmetry,
            like=profile(self.clues, self.effort, self.min_rating, self.max_rating),
            grade=self.grade,
            needs=self.needs,
            settings=self.settings,
        )

    def made(self) -> Generator[Made, None, None]:
        return series(self.order, self.count, self.jobs)

    def answer(self) -> Iterator[Puzzle]:
        return (made.puzzle for made in self.made())


generate = standalone("generate", GenerateRequest)
