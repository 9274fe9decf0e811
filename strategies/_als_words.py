"""Puts the steps made of almost locked sets into words."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from grader import Grid
from grader.toolkit import (
    Board,
    CandidateSet,
    Cell,
    CellSet,
    Digit,
    Link,
    Proof,
    digits_in,
    each,
    listed,
    lowest,
    union,
)

from ._almost_locked import AlmostLockedSet
from ._chain_words import eureka


def set_chain_proof(
    grid: Grid, sets: Sequence[AlmostLockedSet], nodes: Sequence[CandidateSet]
) -> Proof:
    """`nodes` has two for each set: the digit that it would lack, and one that it then holds."""
    board, labels = grid.board, _labels(sets)
    digits = [board.names.digit(board.digit_of(lowest(node))) for node in nodes]
    steps = [f"If {labels[0]} has no {digits[0]}, it holds {digits[1]}."]
    for n in range(1, len(sets)):
        steps.append(
            f"Every {digits[2 * n]} in {labels[n - 1]} sees every one in {labels[n]}, "
            f"so {labels[n]} then has none and holds {digits[2 * n + 1]}."
        )
    text = (
        f"{_introduce(board, sets)} {' '.join(steps)} Either way, a cell that sees every "
        f"{digits[0]} in {labels[0]} and {labels[-1]} is not {digits[0]}."
    )
    links = [Link(nodes[n], nodes[n + 1], strong=n % 2 == 0) for n in range(len(nodes) - 1)]
    cells = {(nodes[2 * n], nodes[2 * n + 1]): found.cells for n, found in enumerate(sets)}
    return _proof(text, sets, nodes[0] | nodes[-1], links, eureka(board, nodes, sets=cells))


def doubly_linked_proof(
    grid: Grid, first: AlmostLockedSet, second: AlmostLockedSet, x: Digit, y: Digit
) -> Proof:
    board, sets = grid.board, (first, second)
    (a, b), digit = _labels(sets), board.names.digit
    text = (
        f"{_introduce(board, sets)} Every {digit(x)} in {a} sees every one in {b}, and so does "
        f"every {digit(y)}. So one set holds {digit(x)}, the other holds {digit(y)}, and each "
        f"holds all its other digits. A cell cannot be {digit(x)} or {digit(y)} if it sees all "
        "that digit's places in both sets, nor another digit if it sees all its places in one."
    )
    links = [Link(first.places[d], second.places[d], strong=False) for d in (x, y)]
    return _proof(text, sets, union(link.start | link.end for link in links), links)


def blossom_proof(grid: Grid, stem: Cell, petals: Sequence[AlmostLockedSet], z: Digit) -> Proof:
    """`petals` has a set for each of the stem's candidates, in order."""
    board, names = grid.board, grid.board.names
    sets = list({petal.cells: petal for petal in petals}.values())
    labels = dict(zip([found.cells for found in sets], _labels(sets), strict=True))
    branches = list(zip(digits_in(grid.digit_sets[stem]), petals, strict=True))
    sights = (f"its {names.digit(d)} sees every one in {labels[p.cells]}" for d, p in branches)
    text = (
        f"{_introduce(board, sets)} The stem, {names.cell(stem)}, can only be "
        f"{names.digits(grid.digit_sets[stem], 'or')}: {listed(sights)}. Whichever it is, one "
        f"set lacks that digit and so holds {names.digit(z)}. A cell that sees every "
        f"{names.digit(z)} in {listed(labels.values())} is not {names.digit(z)}."
    )
    links = [Link(board.marks(stem, 1 << d), p.places[d], strong=False) for d, p in branches]
    links += [Link(p.places[d], p.places[z], strong=True) for d, p in branches]
    return _proof(text, sets, union(found.places[z] for found in sets), links, stem=1 << stem)


def _labels(sets: Sequence[AlmostLockedSet]) -> list[str]:
    rounds = (divmod(n, len(ascii_uppercase)) for n in range(len(sets)))
    return [f"set {ascii_uppercase[letter] * (lap + 1)}" for lap, letter in rounds]


def _introduce(board: Board, sets: Sequence[AlmostLockedSet]) -> str:
    names = board.names
    described = [
        f"{label} is {names.cells(found.cells)}"
        f"{f' in {found.house}' if found.cells.bit_count() > 1 else ''}, "
        f"with {names.digits(found.digits)}"
        for label, found in zip(_labels(sets), sets, strict=True)
    ]
    return f"Each of these sets holds all its digits but one: {'; '.join(described)}."


def _proof(
    text: str,
    sets: Sequence[AlmostLockedSet],
    accent: CandidateSet,
    links: Iterable[Link],
    notation: str = "",
    stem: CellSet = 0,
) -> Proof:
    links = tuple(links)
    cells = union(found.cells for found in sets) | stem
    pattern = union(own for found in sets for own in found.places.values())
    pattern |= union(link.start for link in links)
    houses = dict.fromkeys(found.house for found in sets if found.cells.bit_count() > 1)
    return Proof(
        text,
        tuple(each(cells)),
        pattern & ~accent,
        accent,
        houses=tuple(houses),
        links=links,
        notation=notation,
    )
