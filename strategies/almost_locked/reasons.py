"""The reasons for almost locked sets and aligned exclusion, and how each is told."""

from collections.abc import Iterable, Sequence
from itertools import combinations, product
from string import ascii_uppercase
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    Board,
    CandidateSet,
    Cell,
    CellSet,
    Digit,
    DigitSet,
    House,
    Link,
    Proof,
    bitset,
    capital,
    digits_in,
    each,
    listed,
    lowest,
    union,
)

from ..chains.reasons import alternating, eureka

Apart = tuple[tuple[int, int], ...]  # the cells of a base that see each other, by index


class Als(NamedTuple):
    """An almost locked set."""

    cells: CellSet
    digits: DigitSet
    house: House

    def places(self, grid: Grid, digit: Digit) -> CandidateSet:
        return grid.board.spots(self.cells, digit) & grid.live


class AlsChain(NamedTuple):
    sets: tuple[Als, ...]
    nodes: tuple[CandidateSet, ...]  # for each set, the digit it would lack and one it then holds

    def proof(self, grid: Grid) -> Proof:
        sets, nodes = self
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
        notation = eureka(board, nodes, sets=[found.cells for found in sets])
        return _proof(grid, text, sets, nodes[0] | nodes[-1], alternating(nodes), notation)


class DoublyLinked(NamedTuple):
    first: Als
    second: Als
    x: Digit
    y: Digit

    def proof(self, grid: Grid) -> Proof:
        first, second, x, y = self
        board, sets = grid.board, (first, second)
        (a, b), digit = _labels(sets), board.names.digit
        text = (
            f"{_introduce(board, sets)} Every {digit(x)} in {a} sees every one in {b}, and so does "
            f"every {digit(y)}. So one set holds {digit(x)}, the other holds {digit(y)}, and each "
            f"holds all its other digits. A cell cannot be {digit(x)} or {digit(y)} if it sees all "
            "that digit's places in both sets, nor another digit if it sees all its places in one."
        )
        links = [Link(first.places(grid, d), second.places(grid, d), strong=False) for d in (x, y)]
        return _proof(grid, text, sets, union(link.start | link.end for link in links), links)


class DeathBlossom(NamedTuple):
    stem: Cell
    petals: tuple[Als, ...]  # one for each candidate of the stem
    z: Digit

    def proof(self, grid: Grid) -> Proof:
        stem, petals, z = self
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
        links = [
            Link(board.marks(stem, 1 << d), p.places(grid, d), strong=False) for d, p in branches
        ]
        links += [Link(p.places(grid, d), p.places(grid, z), strong=True) for d, p in branches]
        return _proof(
            grid, text, sets, union(found.places(grid, z) for found in sets), links, stem=1 << stem
        )


def _labels(sets: Sequence[Als]) -> list[str]:
    rounds = (divmod(n, len(ascii_uppercase)) for n in range(len(sets)))
    return [f"set {ascii_uppercase[letter] * (lap + 1)}" for lap, letter in rounds]


def _introduce(board: Board, sets: Sequence[Als]) -> str:
    names = board.names
    described = [
        f"{label} is {names.cells(found.cells)}"
        f"{f' in {found.house}' if found.cells.bit_count() > 1 else ''}, "
        f"with {names.digits(found.digits)}"
        for label, found in zip(_labels(sets), sets, strict=True)
    ]
    return f"Each of these sets holds all its digits but one: {'; '.join(described)}."


def _proof(
    grid: Grid,
    text: str,
    sets: Sequence[Als],
    accent: CandidateSet,
    links: Iterable[Link],
    notation: str = "",
    stem: CellSet = 0,
) -> Proof:
    links = tuple(links)
    cells = union(found.cells for found in sets) | stem
    pattern = grid.board.in_cells(union(found.cells for found in sets)) & grid.live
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


class Side(NamedTuple):
    """Cells of one of the two houses, besides the core."""

    house: House
    cells: CellSet
    digits: DigitSet


class SueDeCoq(NamedTuple):
    core: CellSet
    digits: DigitSet
    first: Side
    second: Side

    def proof(self, grid: Grid) -> Proof:
        core, digits, first, second = self
        board, names = grid.board, grid.board.names
        cells = core | first.cells | second.cells
        parts = [(core, f"where {first.house} crosses {second.house}", digits)]
        parts += [(wing.cells, f"in {wing.house}", wing.digits) for wing in (first, second)]
        holdings = [
            f"{where}, {names.cells(part)} can only hold {names.digits(own, 'or')}"
            for part, where, own in parts
        ]
        supply = [f"{names.digits(wing.digits)} in {wing.house}" for wing in (first, second)]
        if rest := digits & ~(first.digits | second.digits):
            supply.append(f"{names.digits(rest)} in the crossing")
        text = (
            f"{capital('; '.join(holdings))}. These {cells.bit_count()} cells have just as many "
            f"digits to draw on, once each: {'; '.join(supply)}. They need them all, leaving none "
            "for the other cells of those houses."
        )
        pattern, accent = (board.in_cells(part) & grid.live for part in (core, cells))
        houses = first.house, second.house
        return Proof(text, tuple(each(cells)), pattern, accent ^ pattern, houses=houses)


class AlignedExclusion(NamedTuple):
    base: tuple[Cell, ...]
    witnesses: CellSet
    removes: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        base, witnesses, removes = self
        board, names, apart = grid.board, grid.board.names, apart_in(grid, base)
        lines, needed = [], 0
        for candidate in each(removes):
            cell, digit = board.cell_and_digit(candidate)
            choices = [(digit,) if c == cell else digits_in(grid.digit_sets[c]) for c in base]
            failures = []
            for filling in product(*choices):
                if all(filling[a] != filling[b] for a, b in apart):
                    emptied = _emptied(grid, witnesses, filling)
                    needed |= 1 << emptied
                    written = "-".join(map(names.digit, filling))
                    failures.append(f"{written} would empty {names.cell(emptied)}")
            why = listed(failures) or "every way repeats a digit"
            lines.append(f"With {names.candidate(candidate)}, {why}.")
        cells, them = bitset(base), "both" if len(base) == 2 else "all three"
        text = (
            f"List the ways to fill {names.cells(cells)}, with no digit twice in cells that see "
            f"each other. None may take all the candidates of a cell that sees {them}:"
        )
        pattern, accent = (board.in_cells(c) & grid.live for c in (cells, needed))
        return Proof(text, tuple(each(cells | needed)), pattern, accent, lines=tuple(lines))


def apart_in(grid: Grid, base: tuple[Cell, ...]) -> Apart:
    return tuple(
        [(a, b) for a, b in combinations(range(len(base)), 2) if grid.sees(base[a], base[b])]
    )


def _emptied(grid: Grid, witnesses: CellSet, filling: tuple[Digit, ...]) -> Cell:
    return next(cell for cell in each(witnesses) if not grid.digit_sets[cell] & ~bitset(filling))
