"""The bit-level tools that the built-in strategies use, offered to every plugin author.

A first strategy needs none of this: `grader.Grid` has readable views. These are for speed.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from grader.base.bits import (
    Candidate,
    CandidateSet,
    Cell,
    CellSet,
    Digit,
    DigitSet,
    Truth,
    bitset,
    digit_range,
    digits_in,
    each,
    highest,
    lowest,
    union,
)
from grader.base.caches import Memo
from grader.base.clock import check_time
from grader.base.words import capital, counted, listed
from grader.board.board import Board, per_board
from grader.board.eureka import compact, compact_cells, compact_digits
from grader.board.finding import HARDER, Finding, Findings, Link, Proof, Reason, Shading, Stage
from grader.board.learnt import LearntFact
from grader.board.position import ContradictionError, per_grid
from grader.board.regions import bands
from grader.board.singles import SinglesFilters, finds_singles
from grader.kernel.singles import SinglesIn
from grader.puzzle.clauses import Constraint, Relation
from grader.puzzle.layout import House

if TYPE_CHECKING:
    from grader.board.deadly import is_deadly, watched_cells
    from grader.board.hidden_sums import HiddenSum, hidden_sums
    from grader.board.implied import constraints_of, relations_by_rule, sum_over, sums_of
    from grader.board.inferences import Inference, Limits, Needs, Removal, partners_of
    from grader.board.nets import net_of
    from grader.rules.constraints.automata import Automaton
    from grader.rules.constraints.machine import Machine
    from grader.rules.constraints.sums import Sum, totals_of
    from grader.rules.dots.quadruples import Contains
    from grader.rules.lines.between import Between
    from grader.rules.lines.renbans import Run
    from grader.rules.outside.sandwiches import Sandwich
else:
    # Most classics need none of these, so they load on first use.
    _LATE = (
        "board.deadly",
        "board.nets",
        "board.implied",
        "board.inferences",
        "board.hidden_sums",
        "rules.constraints.sums",
        "rules.constraints.machine",
        "rules.dots.quadruples",
        "rules.lines.between",
        "rules.lines.renbans",
        "rules.outside.sandwiches",
        "rules.constraints.automata",
    )

    def __getattr__(name):
        for home in _LATE if name in __all__ else ():
            if value := getattr(import_module(f"grader.{home}"), name, None):
                globals()[name] = value
                return value
        raise AttributeError(f"module 'grader.toolkit' has no attribute {name!r}")


__all__ = [
    "HARDER",
    "Automaton",
    "Between",
    "Board",
    "Candidate",
    "CandidateSet",
    "Cell",
    "CellSet",
    "Constraint",
    "Contains",
    "ContradictionError",
    "Digit",
    "DigitSet",
    "Finding",
    "Findings",
    "HiddenSum",
    "House",
    "Inference",
    "LearntFact",
    "Limits",
    "Link",
    "Machine",
    "Memo",
    "Needs",
    "Proof",
    "Reason",
    "Relation",
    "Removal",
    "Run",
    "Sandwich",
    "Shading",
    "SinglesFilters",
    "SinglesIn",
    "Stage",
    "Sum",
    "Truth",
    "bands",
    "bitset",
    "capital",
    "check_time",
    "compact",
    "compact_cells",
    "compact_digits",
    "constraints_of",
    "counted",
    "digit_range",
    "digits_in",
    "each",
    "finds_singles",
    "hidden_sums",
    "highest",
    "is_deadly",
    "listed",
    "lowest",
    "net_of",
    "partners_of",
    "per_board",
    "per_grid",
    "relations_by_rule",
    "sum_over",
    "sums_of",
    "totals_of",
    "union",
    "watched_cells",
]
