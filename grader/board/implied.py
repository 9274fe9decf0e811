"""A board's constraints, each knowing which of its cells see each other."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache

from attrs import evolve

from grader.base.bits import Cell, CellSet, Digit, bitset, each, union
from grader.board.board import Board, per_board
from grader.puzzle.clauses import Constraint, Relation
from grader.rules.constraints.sums import Sum, SumKind

_OBVIOUS_FIRST = {"box": 2, "row": 1, "column": 1}


@per_board
def constraints_of(board: Board) -> tuple[Constraint, ...]:
    """`board.constraints`, with sums that know where their digits cannot repeat."""
    return tuple(
        evolve(c, apart=_apart(board, c.cells)) if isinstance(c, Sum) and c.kind != "cage" else c
        for c in board.constraints
    )


@per_board
def sums_of(board: Board) -> tuple[Sum, ...]:
    """Every sum that the clues state, counting pairs with a fixed total, such as an X or a V."""
    return (*(c for c in constraints_of(board) if isinstance(c, Sum)), *_pair_sums(board))


def relations_by_rule(board: Board) -> Iterator[list[Relation]]:
    """The relations of each clue or rule that has any. Names cannot tell: two may share one."""
    for rule in board.rules:
        clauses = rule.clauses_among(board.layout, board.rules)
        if relations := [clause for clause in clauses if isinstance(clause, Relation)]:
            yield relations


def sum_over(board: Board, name: str, weights: Mapping[Cell, int], total: int) -> Sum:
    """A sum that follows from the clues. It is a cage if all its cells see each other."""
    cells = tuple(sorted(weights))
    apart = _apart(board, cells)
    is_cage = set(weights.values()) == {1} and apart == (bitset(cells),)
    kind: SumKind = "cage" if is_cage else "hidden"
    return Sum(name, cells, tuple([weights[cell] for cell in cells]), total, kind, apart)


def _pair_sums(board: Board) -> Iterator[Sum]:
    for relation in board.relations:
        if relation.kind == "pairing" and (total := _fixed_total(relation.allows, board.size)):
            yield sum_over(board, relation.name, {relation.first: 1, relation.second: 1}, total)


@lru_cache(maxsize=256)
def _fixed_total(allows: Callable[[Digit, Digit], bool], size: int) -> int:
    digits = range(1, size + 1)
    totals = {a + b for a in digits for b in digits if allows(a, b)}
    return totals.pop() if len(totals) == 1 else 0


def _apart(board: Board, cells: Iterable[Cell]) -> tuple[CellSet, ...]:
    """Splits cells into sets that hold no digit twice, the largest first.

    Where two such sets tie and overlap it takes neither, so that the order of houses is no matter.
    """
    rest = bitset(cells)
    found: list[CellSet] = []
    passed: set[CellSet] = set()
    while rest:
        if all(rest & ~board.peers[cell] == 1 << cell for cell in each(rest)):
            return (*found, rest)
        ranks: dict[CellSet, tuple[int, int]] = {}
        for group in (group for cell in each(rest) for group in board.groups_of[cell]):
            shared = group.cell_set & rest
            if shared.bit_count() > 1 and shared not in passed:
                rank = shared.bit_count(), _OBVIOUS_FIRST.get(group.kind, 0)
                ranks[shared] = max(rank, ranks.get(shared, rank))
        if not ranks:
            break
        top = max(ranks.values())
        best = [shared for shared, rank in ranks.items() if rank == top]
        clear = [a for a in best if not any(a & b for b in best if b != a)]
        passed.update(best)
        found += clear
        rest ^= union(clear)
    return tuple(found)
