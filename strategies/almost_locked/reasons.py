"""The reasons for almost locked sets and aligned exclusion, and how each is told."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from string import ascii_uppercase
from typing import NamedTuple

from attrs import evolve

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
    Shading,
    Stage,
    bitset,
    capital,
    compact,
    compact_cells,
    compact_digits,
    counted,
    digits_in,
    each,
    listed,
    union,
)

from ..chains.reasons import alternating, eureka, last_stage, link_stage, node_cells, node_digit

Apart = tuple[tuple[int, int], ...]  # the cells of a base that see each other, by index
_ENDS = "one of these is true"


class Als(NamedTuple):
    """An almost locked set: n cells of one house with n + 1 digits among them."""

    cells: CellSet
    digits: DigitSet
    house: House

    def places(self, grid: Grid, digit: Digit) -> CandidateSet:
        return grid.board.spots(self.cells, digit) & grid.live


class AlsChain(NamedTuple):
    sets: tuple[Als, ...]
    nodes: tuple[CandidateSet, ...]  # for each set, the digit it would lack and one it then holds

    def proof(self, grid: Grid) -> Proof:
        (sets, nodes), board, labels = self, grid.board, _labels(self.sets)
        digits = [node_digit(board, node) for node in nodes]
        lines = [f"If {labels[0]} has no {digits[0]}, {_fills(grid, sets[0], nodes[1])}."]
        lines += [
            f"That rules {digits[2 * n]} out of {node_cells(board, nodes[2 * n], 'and')}. With no "
            f"{digits[2 * n]} left for {labels[n]}, {_fills(grid, sets[n], nodes[2 * n + 1])}."
            for n in range(1, len(sets))
        ]
        ends = nodes[0] | nodes[-1]
        lines.append(f"So {labels[0]} or {labels[-1]} holds {_one_of(grid, ends)}")
        notation = eureka(board, nodes, sets=[found.cells for found in sets])
        proof = _proof(grid, lines, sets, ends, _ENDS, alternating(nodes), notation)
        stages = [
            *(Stage(line, cells=own.cells) for line, own in zip(proof.lines, sets, strict=False)),
            *(link_stage(grid, lines[n], nodes, n, own.cells) for n, own in enumerate(sets)),
            last_stage(lines[-1], nodes),
        ]
        return evolve(proof, stages=tuple(stages))


class DoublyLinked(NamedTuple):
    first: Als
    second: Als
    x: Digit
    y: Digit

    def proof(self, grid: Grid) -> Proof:
        first, second, *shared = self
        links = [Link(first.places(grid, d), second.places(grid, d), False) for d in shared]
        (a, b), (x, y) = _labels(self[:2]), map(grid.board.names.digit, shared)
        lines = [
            f"Every {x} in {a} sees every {x} in {b}, so one of the sets must go without {x}. "
            f"The same is true of {y}.",
            f"Neither can go without both, so one lacks {x}, the other lacks {y}, and each needs "
            "all its other digits.",
            f"So {x} and {y} each leave a cell that sees all their places in both sets, and any "
            "other digit leaves a cell that sees all its places in one set.",
        ]
        linked = union(link.start | link.end for link in links)
        nodes = links[0].start, links[1].start, links[1].end, links[0].end
        notation = eureka(grid.board, nodes, True, (first.cells, second.cells))
        return _proof(grid, lines, self[:2], linked, "the digits that they share", links, notation)


class DeathBlossom(NamedTuple):
    stem: Cell
    petals: tuple[Als, ...]  # one for each candidate of the stem
    z: Digit

    def proof(self, grid: Grid) -> Proof:
        (stem, petals, z), board, names = self, grid.board, grid.board.names
        sets = list({petal.cells: petal for petal in petals}.values())
        labels = dict(zip([found.cells for found in sets], _labels(sets), strict=True))
        digits = grid.digit_sets[stem]
        lines = [f"The stem, {names.cell(stem)}, can only be {names.digits(digits, 'or')}."]
        links = []
        for digit, petal in zip(digits_in(digits), petals, strict=True):
            lost, held = petal.places(grid, digit), petal.places(grid, z)
            where = node_cells(board, lost, "and")
            lines.append(
                f"If it is {names.digit(digit)}, it rules that out of {where}. "
                f"With none left for {labels[petal.cells]}, {_fills(grid, petal, held)}."
            )
            links += [Link(board.marks(stem, 1 << digit), lost, False), Link(lost, held, True)]
        ends = union(found.places(grid, z) for found in sets)
        lines.append(f"In every case some set holds {_one_of(grid, ends)}")
        branches = (
            eureka(board, [out.start]) + f"-{eureka(board, [on.start, on.end], sets=[petal.cells])}"
            for out, on, petal in zip(links[::2], links[1::2], petals, strict=True)
        )
        proof = _proof(grid, lines, sets, ends, _ENDS, links, stem=1 << stem)
        cells = [*(found.cells for found in sets), 1 << stem]
        stages = [Stage(line, cells=own) for line, own in zip(proof.lines, cells, strict=False)]
        for n, (out, on, petal) in enumerate(zip(links[::2], links[1::2], petals, strict=True), 1):
            stages.append(
                Stage(lines[n], out.start | on.end, out.end, (out, on), petal.cells, case=n)
            )
        stages.append(Stage(lines[-1], cells=board.cells_in(ends)))
        return evolve(proof, shorthand=" || ".join(branches), stages=tuple(stages))


def _fills(grid: Grid, found: Als, held: CandidateSet) -> str:
    digit, where = node_digit(grid.board, held), node_cells(grid.board, held)
    if found.cells.bit_count() == 1:
        return f"{where} is {digit}"
    return f"its cells need all its other digits, and {digit} goes in {where}"


def _one_of(grid: Grid, places: CandidateSet) -> str:
    digit = node_digit(grid.board, places)
    return f"{digit}, and a cell that sees {node_cells(grid.board, places, 'and')} cannot."


def _labels(sets: Sequence[Als]) -> list[str]:
    rounds = (divmod(n, len(ascii_uppercase)) for n in range(len(sets)))
    return [f"set {ascii_uppercase[letter] * (lap + 1)}" for lap, letter in rounds]


def _introduce(board: Board, sets: Sequence[Als]) -> Iterator[str]:
    for label, (cells, digits, house) in zip(_labels(sets), sets, strict=True):
        where = board.names.cells(cells) + (f" in {house}" if cells.bit_count() > 1 else "")
        room = counted(cells.bit_count(), "cell")
        yield f"{capital(label)} is {where}: {room} for the digits {board.names.digits(digits)}."


def _proof(
    grid: Grid,
    lines: list[str],
    sets: Sequence[Als],
    accent: CandidateSet,
    meaning: str,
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
        "Each of these sets has just one more digit than cells, so it can go without only one:",
        tuple(each(cells)),
        pattern & ~accent,
        accent,
        houses=tuple(houses),
        links=links,
        lines=(*_introduce(grid.board, sets), *lines),
        notation=notation,
        meanings=("the other candidates", meaning),
        shadings=tuple(map(Shading, _labels(sets), (found.cells for found in sets))),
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
        return Proof(
            text,
            tuple(each(cells)),
            pattern,
            accent ^ pattern,
            houses=houses,
            meanings=("in the crossing", "in the rest of the two houses"),
            shorthand=", ".join(
                f"({compact_digits(board, own)}){compact_cells(board, part)}"
                for part, _, own in parts
            ),
        )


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
        return Proof(
            text,
            tuple(each(cells | needed)),
            pattern,
            accent,
            lines=tuple(lines),
            meanings=("in the cells to fill", "in a cell that could be emptied"),
            shorthand=f"{compact_cells(board, cells)} against {compact(board, accent)}",
        )


def apart_in(grid: Grid, base: tuple[Cell, ...]) -> Apart:
    return tuple(
        [(a, b) for a, b in combinations(range(len(base)), 2) if grid.sees(base[a], base[b])]
    )


def _emptied(grid: Grid, witnesses: CellSet, filling: tuple[Digit, ...]) -> Cell:
    return next(cell for cell in each(witnesses) if not grid.digit_sets[cell] & ~bitset(filling))
