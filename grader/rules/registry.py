"""Every built-in kind of rule, by its key. Importing this module imports them all."""

from grader.puzzle.rule import Rule
from grader.rules import between, cells, houses, lines, quadruples, renban
from grader.rules.counts import areas, tallies
from grader.rules.counts import cages as counted_cages
from grader.rules.custom import either, spelt_out
from grader.rules.kinds import RULES, gathered, kind_of, read_kind
from grader.rules.pairs import dots, indexers, moves, signs
from grader.rules.pairs import lines as paired_lines
from grader.rules.sequences import lines as read_lines
from grader.rules.sequences import outside, ranks
from grader.rules.sums import arrows, balances, cages, little_killers, sandwiches

__all__ = ["RULES", "gathered", "kind_of", "read_kind"]

# In the order of drawing: shaded areas first, and marks on the borders last.
_FAMILIES = [houses, indexers, moves, areas, lines, paired_lines, read_lines, between, renban]
_FAMILIES += [arrows, balances, cages, counted_cages, tallies, little_killers, sandwiches]
_FAMILIES += [outside, ranks, spelt_out, either, cells, quadruples, signs, dots]
RULES.update(
    (kind.key, kind)
    for family in _FAMILIES
    for kind in vars(family).values()
    if isinstance(kind, type) and kind.__module__ == family.__name__
    if issubclass(kind, Rule) and "key" in vars(kind)
)
