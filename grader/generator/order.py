"""What a user asks the generator for, and the requests that can be refused out of hand."""

from contextlib import suppress
from functools import lru_cache, partial
from math import inf
from random import Random

from attrs import evolve, frozen

from grader.base.caches import lazy
from grader.base.errors import InputError, OptionError
from grader.base.words import as_known, listed, unknown
from grader.base.yamlnodes import document
from grader.board.board import Board, board_for
from grader.board.position import ContradictionError, Position
from grader.generator.grids import fill, with_rules
from grader.generator.kinds import JIGSAW, ClueKind, clue_kinds, kinds_named, rules_of
from grader.generator.kinds import KINDS as KINDS
from grader.generator.laying import Draughtsman
from grader.puzzle.layout import Layout, shared_layout
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.symmetry import SYMMETRIES, clue_counts, images
from grader.rules.named import check_variants, variants, with_variants
from grader.rules.spellings import variant_named
from grader.search.solutions import OverBudgetError, solutions
from grader.solving.grades import Profile, Range, read_clues, read_range
from grader.solving.ladder import Settings, ladder_for
from grader.solving.spellings import strategies_named

# The fewest givens of any classic puzzle, at the sizes for which exhaustive search has settled it.
_FEWEST_GIVENS = {4: 4, 6: 8, 8: 14, 9: 17}
_NODES_TO_REFUTE = 1_000


@frozen(kw_only=True, slots=False, cache_hash=True)
class Order:
    """Small, comparable, and fit to send to a worker."""

    seed: int
    kinds: tuple[str, ...]  # none for a classic, once it is settled
    size: int
    layout: str | None
    rules: tuple[str, ...]
    symmetry: str | None
    like: Profile
    grade: str | None
    needs: str | None
    settings: Settings

    @lazy
    def blank(self) -> Puzzle:
        """The empty grid, under the rules that hold all over it."""
        layout = shared_layout(self.size)
        if self.layout:
            named = _named_layouts(layout.box)
            if not (origins := named.get(as_known(self.layout, named))):
                raise OptionError(unknown("layout", self.layout, named))
            if 1 in layout.box or len(set(origins)) < len(origins):
                raise OptionError(f"grids of size {self.size} cannot form a {self.layout}")
            layout = shared_layout(self.size, origins=origins)
        return self.blank_on(layout)

    def blank_on(self, layout: Layout) -> Puzzle:
        ladder_for(self.settings)  # a worker may not have loaded the plugins yet
        blank = with_variants(Puzzle(layout, (0,) * len(layout.cells)), self.rules)
        switches = [rule for kind in self.kinds for rule in rules_of(kind) if not rule.figure]
        rules = [own for rule in switches for own in rule.read(document("true", ""), layout)]
        return with_rules(blank, rules) if rules else blank

    def clue_kinds(self) -> list[ClueKind]:
        rules = self.blank.rules
        return clue_kinds(self.kinds, rules)

    def board(self) -> Board:
        """One with the kinds of clue that the puzzles will have, to see what applies to them."""
        return _sample_board(self)

    def unmarked(self, blank: Puzzle) -> Puzzle:
        """Without the rules, such as that all dots are given, which its clues are to meet."""
        drawn = {rule for kind in self.clue_kinds() for rule in kind.rules}
        return evolve(blank, rules=tuple(own for own in blank.rules if own.completes not in drawn))

    @property
    def has_rules(self) -> bool:
        return bool(self.kinds or self.rules)

    @lazy
    def clue_counts(self) -> list[int]:
        """The numbers of givens that would do, leaving at least one cell to solve."""
        fewest, most = self.like.clues or (0, inf)
        counts = clue_counts(self.symmetry or "none", self.blank.layout)[:-1]
        return [count for count in counts if fewest <= count <= most]

    @property
    def unsatisfiable(self) -> str:
        """What to say if the rules prove to have no solution."""
        names = self.rules or [rule.key for rule in self.blank.rules]
        return f"no {self._board_name} grid satisfies {listed(names)}"

    @property
    def ratings(self) -> Range:
        low, high = self.like.min_rating, self.like.max_rating
        return 0 if low is None else low, inf if high is None else high

    @property
    def _board_name(self) -> str:
        return f"{self.size}x{self.size} {self.layout or ''}".strip()

    def settled(self) -> "Order":
        """With its names as we write them. Raises OptionError for what cannot be made."""
        scale = ladder_for(self.settings).scale
        strategies = [rung.strategy for rung in scale.rungs]
        layouts = _named_layouts((3, 3)) if set(self.kinds) - set(KINDS) else {}
        kinds = dict.fromkeys(kind for text in self.kinds for kind in kinds_named(text, layouts))
        chosen = [*filter(None, [self.layout]), *(kind for kind in kinds if kind in layouts)]
        if len(chosen) > 1:
            raise OptionError(f"a puzzle has one layout, so not {listed(chosen)}")
        named = [kind for kind in kinds if kind not in KINDS and kind in variants()]
        order = evolve(
            self,
            kinds=tuple(sorted(kinds.keys() - {"classic", *named, *layouts})),
            layout=chosen[0] if chosen else None,
            rules=tuple(variant_named(name, variants()) for name in (*self.rules, *named)),
            symmetry=self.symmetry and as_known(self.symmetry, SYMMETRIES),
            grade=self.grade and as_known(self.grade, scale.grade_names),
            needs=self.needs and strategies_named([self.needs], strategies)[0],
        )
        order._check()
        if order.grade and not order.symmetry:
            usual = scale.grades[scale.grade_names.index(order.grade)].usual
            with suppress(OptionError):  # the board or the number of clues may not allow it
                (symmetrical := evolve(order, symmetry=usual.symmetry))._check()
                return symmetrical
        return order

    def _check(self) -> None:
        if self.symmetry not in (None, *SYMMETRIES):
            raise OptionError(unknown("symmetry", str(self.symmetry), SYMMETRIES))
        check_variants(self.rules)
        try:
            self._check_rules()
            self._check_difficulty()
            images(self.symmetry or "none", self.blank.layout)
        except InputError as error:  # a size out of range, or what does not fit the board
            raise OptionError(error.cause) from None
        self.check_profile()

    def check_profile(self) -> None:
        self._check_ratings()
        self._check_clues()

    def _check_difficulty(self) -> None:
        ladder = ladder_for(self.settings)
        scale, grades = ladder.scale.on(self.board()), ladder.scale.grade_names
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
        # A sample of the other kinds may lack what some strategy needs.
        spans = [t.rung.ratings for t in ladder if self.kinds or t.suits(self.board())]
        spans = [(max(a, low), min(b, high)) for a, b in spans if a <= high and b >= low]
        if not spans:
            raise OptionError("no strategy that is allowed has such a rating")
        if self.needs and all(t.lowest_rating > high for t in ladder if t.name == self.needs):
            raise OptionError(f"a puzzle that needs {self.needs} is rated above {high:g}")
        if self.grade is not None:
            level = ladder.scale.grade_names.index(self.grade)
            level_of = partial(ladder.scale.on(self.board()).level_of, cells=len(self.blank.givens))
            least, most = self.like.effort or (0, inf)
            if not any(level_of(a, least) <= level <= level_of(b, most) for a, b in spans):
                if self.like._replace(clues=None) == Profile():
                    raise OptionError(f"no strategy that is allowed is {self.grade}")
                raise OptionError(f"no puzzle of such a rating and effort is {self.grade}")

    def _check_rules(self) -> None:
        blank = self.unmarked(self.blank)
        if blank.rules and JIGSAW not in self.kinds:
            with suppress(OverBudgetError):
                with suppress(ContradictionError):
                    if any(solutions(Position.start(blank), _NODES_TO_REFUTE)):
                        return
                raise OptionError(self.unsatisfiable)

    def _check_clues(self) -> None:
        if self.like.clues is None:
            return
        fewest, most = self.like.clues
        size = self._board_name
        if fewest >= len(self.blank.givens):
            raise OptionError(f"{fewest} clues would leave nothing to solve in a {size} grid")
        if not self.clue_counts:
            wanted = f"{fewest}" if fewest == most else f"from {fewest} to {most}"
            raise OptionError(f"no {size} pattern with {self.symmetry} symmetry has {wanted} clues")
        if self.clue_counts[-1] < (least := self._fewest_givens()):
            raise OptionError(f"such a {size} puzzle needs at least {least} clues for one solution")

    def _fewest_givens(self) -> int:
        if not self.has_rules and not self.layout and self.size in _FEWEST_GIVENS:
            return _FEWEST_GIVENS[self.size]
        board = Position.start(self.blank).board
        digits_are_alike = all(relation.kind == "apart" for relation in board.relations)
        if not self.clue_kinds() and digits_are_alike and not board.constraints:
            return self.size - 1  # two digits that are never given could be swapped
        return 0


def _named_layouts(box: tuple[int, int]) -> dict[str, tuple[tuple[int, int], ...]]:
    from grader.readers.puzzle_files.layouts import named_layouts  # slow to import, for a classic

    return named_layouts(box)


@lru_cache(maxsize=8)
def _sample_board(order: Order) -> Board:
    blank, chance = order.blank, Random(0)
    if kinds := order.clue_kinds():
        bare = evolve(blank, rules=())
        solution = fill(bare, chance)
        assert solution
        hand = Draughtsman(solution, kinds, images("none", blank.layout), 0, chance)
        motifs = hand.filled(hand.fixed(), None, 1, 2 * len(kinds))
        blank = with_rules(blank, (clue for motif in motifs for clue in motif.clues))
    return board_for(blank.layout, blank.rules)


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
