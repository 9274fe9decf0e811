"""The reasons for the steps that list a clue's ways, and how each is told."""

from .chains import ClueChain, ClueLink
from .one_clue import (
    Agreement,
    BlockedCombination,
    Blocker,
    LoneCell,
    NeededDigit,
    NoWayLeft,
    Tied,
    fitting_runs,
    runs_of,
    span_of,
)
from .pairs import Case, CluePair

__all__ = [
    "Agreement",
    "BlockedCombination",
    "Blocker",
    "Case",
    "ClueChain",
    "ClueLink",
    "CluePair",
    "LoneCell",
    "NeededDigit",
    "NoWayLeft",
    "Tied",
    "fitting_runs",
    "runs_of",
    "span_of",
]
