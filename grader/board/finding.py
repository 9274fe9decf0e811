"""What a strategy yields: a change to the grid, and a reason that is told only on demand."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Final, NamedTuple, Protocol

from attrs import frozen

from grader.base.bits import CandidateSet, CellSet, Truth
from grader.board.learnt import LearntFact
from grader.puzzle.layout import House

if TYPE_CHECKING:
    from grader.board.grid import Grid


class Reason(Protocol):
    """Why a finding holds, as frozen data whose fields are the roles in the argument.

    A field may hold another reason. Words, notation, drawing and JSON are all made from these.
    """

    def proof(self, grid: "Grid", /) -> "Proof":
        """The reason told, in the position where it was found."""


@frozen
class Link:
    """One link of a chain. Strong: at least one end is true. Weak: at most one is."""

    start: CandidateSet
    end: CandidateSet
    strong: bool


class Shading(NamedTuple):
    """Cells that play one part in an argument, and what the key calls them."""

    meaning: str
    cells: CellSet


@frozen
class Stage:
    """One line of a chain or a trial: what to draw for it, and what it supposes from then on."""

    text: str
    true: CandidateSet = 0
    false: CandidateSet = 0
    links: tuple[Link, ...] = ()
    cells: CellSet = 0
    houses: tuple[House, ...] = ()
    places: CandidateSet = 0
    removes: CandidateSet = 0  # beside what those places rule out
    clash: CellSet = 0  # where the contradiction shows
    lemma: int = 0  # the number of the lemma that it uses
    case: int = 0  # of a forcing step, from 1; each starts from the step's own position


@frozen
class Proof:
    """A reason told: its sentences, the facts it rests on, and what to draw."""

    # The pattern, and why it forces the result. The engine adds the result itself.
    text: str
    # The finding holds wherever these truths have no more candidates than they have here.
    # None means that it rests on the whole position.
    truths: tuple[Truth, ...] | None
    pattern: CandidateSet = 0
    accent: CandidateSet = 0  # candidates with a second role: fins, the other colour
    cells: CellSet = 0  # to highlight, besides those of the pattern and the accent
    houses: tuple[House, ...] = ()
    links: tuple[Link, ...] = ()
    lines: tuple[str, ...] = ()  # a chain link by link, or a trial branch by branch
    notation: str = ""  # a chain in Eureka notation
    lemmas: tuple["Proof", ...] = ()  # inner arguments that the lines refer to, each stated once
    branches: tuple["Proof", ...] = ()  # the cases of a forcing step, to be drawn one at a time
    learnt: tuple[LearntFact, ...] = ()  # the facts that it rests on, beside its truths
    meanings: tuple[str, str] = ("the pattern", "its other part")  # of `pattern` and `accent`
    shadings: tuple[Shading, ...] = ()  # each gets a tint of its own
    stages: tuple[Stage, ...] = ()  # the argument again, to be walked a line at a time
    shorthand: str = ""  # the pattern as forums write it, if that is not its `notation`
    premise: str = ""  # the start of `text`, if a joined step need not say it twice running

    def proof(self, grid: "Grid", /) -> "Proof":
        """A strategy may give its words as its reason."""
        return self


class Finding(NamedTuple):
    """Candidates that must be true, live candidates that must be false, and facts to remember."""

    grid: "Grid"  # where it was found
    why: Reason | Callable[[], Reason]
    removes: CandidateSet = 0
    places: CandidateSet = 0
    form: str = ""  # a scale may rate the forms of one strategy differently
    length: int = 0  # and may rate it by length
    learns: tuple[LearntFact, ...] = ()

    @property
    def reason(self) -> Reason:
        return self.why() if callable(self.why) else self.why

    def proof(self) -> Proof:
        return self.reason.proof(self.grid)


# A strategy yields this to say "all that follows is harder than all I have yielded so far".
# A solve that has a finding stops the search there; `hint --all` goes on.
HARDER: Final = None

Findings = Iterable[Finding | None]
