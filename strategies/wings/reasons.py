"""The reasons for wings and remote pairs, and how each is told."""

from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    Cell,
    CellSet,
    Digit,
    DigitSet,
    House,
    Link,
    Proof,
    Truth,
    bitset,
    digits_in,
    each,
    listed,
    lowest,
    union,
)

from ..chains.reasons import eureka, short_chain

_MEANINGS = "the other candidates", "one of these is true"


class Wing(NamedTuple):
    pivot: Cell
    pincers: tuple[Cell, Cell]
    z: Digit

    def proof(self, grid: Grid) -> Proof:
        pivot, pincers, z = self
        first, second = pincers
        board, digit_sets = grid.board, grid.digit_sets
        cell, digit = board.names.cell, board.names.digit
        x, y = (lowest(digit_sets[pincer] ^ 1 << z) for pincer in (first, second))
        text = (
            f"The pivot {_cell_with_digits(grid, pivot)} sees the pincers "
            f"{_cell_with_digits(grid, first)} and {_cell_with_digits(grid, second)}. "
            f"If the pivot is {digit(x)}, then {cell(first)} is {digit(z)}; "
            f"if it is {digit(y)}, then {cell(second)} is {digit(z)}"
        )
        marks = (first, z), (first, x), (pivot, x), (pivot, y), (second, y), (second, z)
        nodes = [1 << board.candidate(*mark) for mark in marks]
        truths = pivot, first, second
        if digit_sets[pivot].bit_count() == 2:
            text += f". Either way, a cell that sees both pincers is not {digit(z)}."
            return short_chain(board, text, nodes, truths)
        text += (
            f"; otherwise it is {digit(z)} itself. "
            f"In every case, a cell that sees all three is not {digit(z)}."
        )
        links = tuple(Link(nodes[n], nodes[n + 1], strong=n % 2 == 0) for n in (0, 1, 3, 4))
        places = board.spots(bitset(truths), z)
        return Proof(
            text,
            truths,
            union(nodes[1:-1]),
            places,
            links=links,
            meanings=_MEANINGS,
            shorthand=eureka(
                board, [*nodes[:3], places ^ nodes[0]], sets=[0, 1 << pivot | 1 << second]
            ),
        )


class WWing(NamedTuple):
    first: Cell
    second: Cell
    x: Digit
    z: Digit
    bridge: Truth
    near: Cell
    far: Cell

    def proof(self, grid: Grid) -> Proof:
        first, second, x, z, bridge, near, far = self
        board = grid.board
        cell, digit = board.names.cell, board.names.digit
        either = board.names.digits(grid.digit_sets[first], "or")
        text = (
            f"{cell(first)} and {cell(second)} can each only be {either}. "
            f"In {board.house_of(bridge)}, {digit(x)} can only go in {cell(near)}, which forces "
            f"{cell(first)} to {digit(z)}, or in {cell(far)}, which does that to {cell(second)}. "
            f"Either way, a cell that sees both {cell(first)} and {cell(second)} is not {digit(z)}."
        )
        marks = (first, z), (first, x), (near, x), (far, x), (second, x), (second, z)
        nodes = [1 << board.candidate(*mark) for mark in marks]
        return short_chain(board, text, nodes, (first, bridge, second))


class WXYZWing(NamedTuple):
    house: House
    cells: CellSet
    wing: Cell
    x: Digit
    z: Digit

    def proof(self, grid: Grid) -> Proof:
        house, cells, wing, x, z = self
        board, names = grid.board, grid.board.names
        digits = union(grid.digit_sets[cell] for cell in each(cells))
        everything = board.block(cells | 1 << wing, digits) & grid.live
        places = everything & board.spots(cells | 1 << wing, z)
        text = (
            f"In {house}, {names.cells(cells)} can only hold {names.digits(digits, 'or')}, "
            f"and {_cell_with_digits(grid, wing)} sees every {names.digit(x)} among them. "
            f"If it is {names.digit(x)}, they must take {names.digits(digits ^ 1 << x)}. "
            f"Either way, {names.digit(z)} is in {names.cells(board.cells_in(places), 'or')}, "
            f"and a cell that sees all of those is not {names.digit(z)}."
        )
        link = Link(board.marks(wing, 1 << x), everything & board.spots(cells, x), strong=False)
        truths = (*each(cells), wing)
        nodes = board.marks(wing, 1 << z), link.start, link.end, places & board.in_cells(cells)
        return Proof(
            text,
            truths,
            everything ^ places,
            places,
            houses=(house,),
            links=(link,),
            meanings=_MEANINGS,
            shorthand=eureka(board, nodes, sets=[0, cells]),
        )


def _cell_with_digits(grid: Grid, cell: Cell) -> str:
    names = grid.board.names
    return f"{names.cell(cell)} ({names.digits(grid.digit_sets[cell], 'or')})"


class RemotePair(NamedTuple):
    pair: DigitSet
    chain: tuple[Cell, ...]

    def proof(self, grid: Grid) -> Proof:
        pair, chain = self
        board, names, end = grid.board, grid.board.names, chain[-1]
        text = (
            f"{listed(map(names.cell, chain))} can each only be {names.digits(pair, 'or')}, and "
            "each sees the next, so the two digits alternate. One of the ends, "
            f"{names.cell(chain[0])} and {names.cell(end)}, takes each digit, and a cell that sees "
            "both can hold neither."
        )
        digits = digits_in(pair)
        nodes = [
            board.marks(cell, 1 << digit)
            for n, cell in enumerate(chain)
            for digit in (digits[::-1] if n % 2 else digits)
        ]
        return short_chain(board, text, nodes, chain)
