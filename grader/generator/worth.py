"""How much a clue would tell a solver, found without compiling a board for it."""

from collections.abc import Iterable, Sequence
from math import log2

from grader.base.bits import Cell, DigitSet, bitset, digits_in
from grader.base.caches import Memo
from grader.puzzle.clauses import Clause, Constraint, Relation, Restriction
from grader.rules.constraints.pairings import Allows


def bits_told(clauses: Iterable[Clause], options: Sequence[DigitSet]) -> float:
    """By what they rule out at once, from cells that have these digits left."""
    left: dict[Cell, DigitSet] = {}
    for clause in clauses:
        match clause:
            case Restriction(cell, digits):
                left[cell] = left.get(cell, options[cell]) & digits
            case Relation(_, _, a, b, allows):
                left[a], left[b] = _paired[allows, left.get(a, options[a]), left.get(b, options[b])]
            case Constraint(_, cells):
                narrowed = clause.narrow([left.get(cell, options[cell]) for cell in cells])
                left.update(zip(cells, narrowed, strict=True))
    if not all(left.values()):
        return 0
    return sum(log2(options[cell].bit_count() / left[cell].bit_count()) for cell in left)


def _pair_up(key: tuple[Allows, DigitSet, DigitSet]) -> tuple[DigitSet, DigitSet]:
    allows, firsts, seconds = key
    pairs = [(a, b) for a in digits_in(firsts) for b in digits_in(seconds) if allows(a, b)]
    return bitset({a for a, _ in pairs}), bitset({b for _, b in pairs})


_paired = Memo(_pair_up)
