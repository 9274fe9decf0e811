"""What a user asks the generator for, and the requests that can be refused out of hand."""

from contextlib import suppress
from functools import partial
from math import inf
from random import Random

from attrs import evolve, field, frozen

from grader.base.caches import lazy
from grader.base.errors import InputError, OptionError
from grader.base.words import as_known, listed, unknown
from grader.board.board import board_for
from grader.board.position import ContradictionError, Position
from grader.puzzle.layout import shared_layout
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.symmetry import SYMMETRIES, clue_counts
from grader.rules.named import check_variants, variants, with_variants
from grader.rules.spellings import variant_named
from grader.search.solutions import OverBudgetError, solutions
from grader.solving.grades import Profile, Range, read_clues, read_range
from grader.solving.ladder import Settings, ladder_for
from grader.solving.spellings import strategies_named

KINDS = ("classic", "killer", "jigsaw", "greater-than")

# The fewest givens of any classic puzzle, at the sizes for which exhaustive search has settled it.
_FEWEST_GIVENS = {4: 4, 6: 8, 8: 14, 9: 17}
_NODES_TO_REFUTE = 1_000


def _kind(name: str) -> str:
    return as_known(name, KINDS)


def _symmetry(name: str) -> str:
    return as_known(name, SYMMETRIES)


@frozen(kw_only=True, slots=False, cache_hash=True)
class Order:
    """Small, comparable, and fit to send to a worker."""

    seed: int
    kind: str = field(converter=_kind)
    size: int
    rules: tuple[str, ...]
    symmetry: str = field(converter=_symmetry)
    like: Profile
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
        fewest, most = self.like.clues or (0, self.size**2)
        counts = clue_counts(self.symmetry, self.blank.layout)[:-1]
        return [count for count in counts if fewest <= count <= most]

    @property
    def unsatisfiable(self) -> str:
        """What to say if the named rules prove to have no solution."""
        return f"no {self.size}x{self.size} grid satisfies {listed(self.rules)}"

    @property
    def ratings(self) -> Range:
        low, high = self.like.min_rating, self.like.max_rating
        return 0 if low is None else low, inf if high is None else high

    def settled(self) -> "Order":
        """Checks the order. One that gives only a grade becomes that grade's usual puzzle."""
        scale = ladder_for(self.settings).scale
        if (spelled := self._respelled()) != self:
            return spelled.settled()
        self.check()
        is_plain = self.kind == "classic" and not self.rules and self.size**2 == (scale.cells or 81)
        if self.grade and is_plain and not self.needs and self.like == Profile():
            usual = scale.grades[scale.grade_names.index(self.grade)].usual
            # The symmetry may not allow so many clues, or --without such a rating.
            for like in (usual, usual._replace(clues=None)) if any(usual) else ():
                with suppress(OptionError):
                    (order := evolve(self, like=like)).check()
                    return order
        return self

    def _respelled(self) -> "Order":
        """With its names as we write them, however they were typed."""
        scale = ladder_for(self.settings).scale
        strategies = [rung.strategy for rung in scale.rungs]
        return evolve(
            self,
            rules=tuple(variant_named(name, variants()) for name in self.rules),
            grade=self.grade and as_known(self.grade, scale.grade_names),
            needs=self.needs and strategies_named([self.needs], strategies)[0],
        )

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
        self._check_ratings()
        self._check_clues()

    def _check_difficulty(self) -> None:
        ladder = ladder_for(self.settings)
        scale, grades = ladder.scale, ladder.scale.grade_names
        if self.grade is not None and self.grade not in grades:
            raise OptionError(unknown("grade", self.grade, grades))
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

    def _check_ratings(self) -> None:
        ladder, (low, high) = ladder_for(self.settings), self.ratings
        if not low <= high:
            raise OptionError(f"no rating lies from {low:g} to {high:g}")
        # The other kinds get their clues later, and with them more strategies.
        board = board_for(self.blank.layout, self.blank.rules) if self.kind == "classic" else None
        spans = [t.rung.ratings for t in ladder if not board or t.suits(board)]
        spans = [(max(a, low), min(b, high)) for a, b in spans if a <= high and b >= low]
        if not spans:
            raise OptionError("no strategy that is allowed has such a rating")
        if self.needs and all(t.lowest_rating > high for t in ladder if t.name == self.needs):
            raise OptionError(f"a puzzle that needs {self.needs} is rated above {high:g}")
        if self.grade is not None:
            level = ladder.scale.grade_names.index(self.grade)
            level_of = partial(ladder.scale.level_of, cells=self.size**2)
            least, most = self.like.effort or (0, inf)
            if not any(level_of(a, least) <= level <= level_of(b, most) for a, b in spans):
                if self.like._replace(clues=None) == Profile():
                    raise OptionError(f"no strategy that is allowed is {self.grade}")
                raise OptionError(f"no puzzle of such a rating and effort is {self.grade}")

    def _check_rules(self) -> None:
        blank = self.blank
        if self.rules and self.kind != "jigsaw":
            with suppress(OverBudgetError):
                with suppress(ContradictionError):
                    if any(solutions(Position.start(blank), _NODES_TO_REFUTE)):
                        return
                raise OptionError(self.unsatisfiable)

    def _check_clues(self) -> None:
        if self.like.clues is None:
            return
        fewest, most = self.like.clues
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


def profile(
    clues: object, effort: object, min_rating: float | None, max_rating: float | None
) -> Profile:
    """From the options as a user gives them."""
    efforts = None if effort is None else read_range(effort, "effort")
    if efforts and efforts[0] == efforts[1]:
        raise OptionError("an exact effort is too rare; give a range, such as 200-500")
    return Profile(None if clues is None else read_clues(clues), efforts, min_rating, max_rating)


def random_seed() -> int:
    return Random().randrange(10**9)
