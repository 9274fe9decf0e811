"""What a user asks the generator for, and the requests that can be refused out of hand."""

import re
from contextlib import suppress
from random import Random

from attrs import frozen

from grader.base.caches import lazy
from grader.base.errors import InputError, OptionError
from grader.base.words import listed, quoted, unknown
from grader.board.position import ContradictionError, Position
from grader.generator.symmetry import SYMMETRIES, clue_counts
from grader.puzzle.layout import shared_layout
from grader.puzzle.puzzle import Puzzle
from grader.rules.named import check_variants, with_variants
from grader.search.solutions import OverBudgetError, solutions
from grader.solving.ladder import Settings, ladder_for

KINDS = ("classic", "killer", "jigsaw", "greater-than")

# The fewest givens of any classic puzzle, at the sizes for which exhaustive search has settled it.
_FEWEST_GIVENS = {4: 4, 6: 8, 8: 14, 9: 17}
_CLUES = re.compile(r"\s*([0-9]{1,6})\s*(?:-\s*([0-9]{1,6})\s*)?")
_NODES_TO_REFUTE = 1_000


@frozen(kw_only=True, slots=False, cache_hash=True)
class Order:
    """Small, comparable, and fit to send to a worker."""

    seed: int
    kind: str
    size: int
    rules: tuple[str, ...]
    symmetry: str
    clues: tuple[int, int] | None  # the fewest and the most givens
    grade: str | None
    needs: str | None
    settings: Settings

    @lazy
    def blank(self) -> Puzzle:
        """The empty grid, under the named rules."""
        layout = shared_layout(self.size)
        return with_variants(Puzzle(layout, (0,) * len(layout.cells)), self.rules)

    @lazy
    def clue_counts(self) -> list[int]:
        """The numbers of givens that would do, leaving at least one cell to solve."""
        fewest, most = self.clues or (0, self.size**2)
        counts = clue_counts(self.symmetry, self.size)[:-1]
        return [count for count in counts if fewest <= count <= most]

    @property
    def unsatisfiable(self) -> str:
        """What to say if the named rules prove to have no solution."""
        return f"no {self.size}x{self.size} grid satisfies {listed(self.rules)}"

    def check(self) -> None:
        """Raises OptionError for a name that we don't know, or what is known to be impossible."""
        if self.kind not in KINDS:
            raise OptionError(unknown("kind", self.kind, KINDS))
        if self.symmetry not in SYMMETRIES:
            raise OptionError(unknown("symmetry", self.symmetry, SYMMETRIES))
        check_variants(self.rules)
        self._check_difficulty()
        try:
            self._check_rules()
        except InputError as error:  # a size out of range, or a rule that does not fit it
            raise OptionError(error.cause) from None
        self._check_clues()

    def _check_difficulty(self) -> None:
        ladder = ladder_for(self.settings)
        scale, grades = ladder.scale, ladder.scale.grade_names
        if self.grade is not None and self.grade not in grades:
            raise OptionError(unknown("grade", self.grade, grades))
        if self.grade is not None:
            spans = [[grades.index(scale.grade_of(r)) for r in t.rung.ratings] for t in ladder]
            if not any(low <= grades.index(self.grade) <= high for low, high in spans):
                raise OptionError(f"no strategy that is allowed is {self.grade}")
        if self.needs is not None:
            ratings = [t.lowest_rating for t in ladder if t.name == self.needs]
            if not ratings:
                names = dict.fromkeys(technique.name for technique in ladder)
                raise OptionError(unknown("strategy on this scale", self.needs, names))
            least = scale.grade_of(min(ratings))
            if self.grade and grades.index(self.grade) < grades.index(least):
                raise OptionError(
                    f"a puzzle that needs {self.needs} is at least {least}, so not {self.grade}"
                )

    def _check_rules(self) -> None:
        blank = self.blank
        if self.rules and self.kind != "jigsaw":
            with suppress(OverBudgetError):
                with suppress(ContradictionError):
                    if any(solutions(Position.start(blank), _NODES_TO_REFUTE)):
                        return
                raise OptionError(self.unsatisfiable)

    def _check_clues(self) -> None:
        if self.clues is None:
            return
        fewest, most = self.clues
        size = f"{self.size}x{self.size}"
        if fewest >= self.size**2:
            raise OptionError(f"{fewest} clues would leave nothing to solve in a {size} grid")
        if not self.clue_counts:
            wanted = f"{fewest}" if fewest == most else f"from {fewest} to {most}"
            raise OptionError(f"no {size} pattern with {self.symmetry} symmetry has {wanted} clues")
        if self.clue_counts[-1] < (least := self._fewest_givens()):
            raise OptionError(f"such a {size} puzzle needs at least {least} clues for one solution")

    def _fewest_givens(self) -> int:
        if self.kind == "classic" and not self.rules and self.size in _FEWEST_GIVENS:
            return _FEWEST_GIVENS[self.size]
        board = Position.start(self.blank).board
        digits_are_alike = all(relation.kind == "apart" for relation in board.relations)
        if self.kind in ("classic", "jigsaw") and digits_are_alike and not board.constraints:
            return self.size - 1  # two digits that are never given could be swapped
        return 0


def random_seed() -> int:
    return Random().randrange(10**9)


def read_clues(clues: int | str | tuple[int, int]) -> tuple[int, int]:
    """The fewest and the most, from 24, "20-30" or (20, 30)."""
    text = "-".join(map(str, clues)) if isinstance(clues, tuple | list) else str(clues)
    if not (match := _CLUES.fullmatch(text)):
        raise OptionError(f"clues must be a number, or a range such as 20-30, not {quoted(text)}")
    fewest, most = int(match[1]), int(match[2] or match[1])
    if fewest > most:
        raise OptionError(f"the range of clues runs backwards; did you mean {most}-{fewest}?")
    return fewest, most
