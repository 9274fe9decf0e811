"""What a strategy yields: a change to the grid, and a proof that is built only on demand."""

from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from attrs import frozen

from grader.base.bits import CandidateSet, CellSet, Truth
from grader.puzzle.layout import House


@frozen
class Link:
    """One link of a chain. Strong: at least one end is true. Weak: at most one is."""

    start: CandidateSet
    end: CandidateSet
    strong: bool


@frozen
class Proof:
    """Why a finding holds: its sentences, the facts it rests on, and what to draw."""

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


class Finding(NamedTuple):
    """Candidates that must be true, and live candidates that must be false."""

    proof: Callable[[], Proof]
    removes: CandidateSet = 0
    places: CandidateSet = 0
    form: str = ""  # a scale may rate the forms of one strategy differently
    length: int = 0  # and may rate it by length


# A strategy yields this to say "all that follows is harder than all I have yielded so far".
# A solve that has a finding stops the search there; `hint --all` goes on.
HARDER: Final = None

Findings = Iterable[Finding | None]
