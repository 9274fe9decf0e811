"""Every kind of rule, by its key. Importing this module imports them all."""

from collections.abc import Iterable

from attrs import astuple

from grader.base.errors import InputError
from grader.puzzle.rule import Rule
from grader.rules import between, cells, houses, lines, quadruples, renban
from grader.rules.clue import Clue
from grader.rules.pairs import dots, moves, signs
from grader.rules.sums import arrows, cages, little_killers, sandwiches

MAX_CLUES = 2_000
MAX_CELLS_IN_CLUES = 10_000

# In the order of drawing: shaded areas first, and marks on the borders last.
_FAMILIES = [houses, moves, lines, between, renban, arrows, cages, little_killers, sandwiches]
_FAMILIES += [cells, quadruples, signs, dots]
RULES: dict[str, type[Rule]] = {
    kind.key: kind
    for family in _FAMILIES
    for kind in vars(family).values()
    if isinstance(kind, type) and kind.__module__ == family.__name__
    if issubclass(kind, Rule) and "key" in vars(kind)
}
_RANKS = {key: rank for rank, key in enumerate(RULES)}


def gathered(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    """A puzzle's rules, each once and in a fixed order. Raises InputError if they are too many."""
    kept = []
    cell_count = 0
    for rule in rules:
        kept.append(rule)
        cell_count += len(rule.cells) if isinstance(rule, Clue) else 0
        if len(kept) > MAX_CLUES or cell_count > MAX_CELLS_IN_CLUES:
            limit = f"{MAX_CLUES:,} clues with {MAX_CELLS_IN_CLUES:,} cells among them"
            raise InputError(f"too many clues; the limit is {limit}")
    return tuple(sorted(dict.fromkeys(kept), key=_order))


def _order(rule: Rule) -> tuple[int, list[object]]:
    values = astuple(rule, recurse=False)  # type: ignore[arg-type]
    return _RANKS[rule.key], [0 if value is None else value for value in values]
