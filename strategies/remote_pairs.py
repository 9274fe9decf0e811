"""Remote pairs: cells with the same two candidates, which alternate along a chain."""

from functools import partial

from grader import Grid, strategy
from grader.toolkit import (
    Board,
    Cell,
    CellSet,
    DigitSet,
    Finding,
    Findings,
    Proof,
    digits_in,
    each,
    listed,
    lowest,
    union,
)

from ._pairs import cells_by_pair
from ._short_chains import short_chain

_SHORTEST = 4  # two cells are a naked pair


@strategy("remote-pair")
def remote_pair(grid: Grid) -> Findings:
    """Look for a chain of four, six or more cells with the same two candidates, each of which
    sees the next. The two digits alternate along it, so with an even number of cells the ends
    differ. Both digits leave every cell that sees both ends.
    """
    board = grid.board
    for pair, cells in cells_by_pair(grid).items():
        for start in each(cells) if cells.bit_count() >= _SHORTEST else ():
            layers = _layers(board, start, cells)
            for count in range(_SHORTEST, len(layers) + 1, 2):
                for end in each(layers[count - 1] & -1 << start):
                    ends = (board.spots(1 << start | 1 << end, digit) for digit in digits_in(pair))
                    if removes := union(map(grid.victims, ends)):
                        proof = partial(_proof, board, pair, layers[: count - 1], end)
                        yield Finding(proof, removes, length=count)


def _layers(board: Board, start: Cell, cells: CellSet) -> list[CellSet]:
    """The start, the cells that see it, the further ones that see those, and so on."""
    layers, layer = [], 1 << start
    while layer:
        layers.append(layer)
        cells ^= layer
        layer = union(board.peers[cell] for cell in each(layer)) & cells
    return layers


def _proof(board: Board, pair: DigitSet, layers: list[CellSet], end: Cell) -> Proof:
    names, chain = board.names, [end]
    for layer in reversed(layers):
        chain.insert(0, lowest(layer & board.peers[chain[0]]))
    text = (
        f"{listed(map(names.cell, chain))} can each only be {names.digits(pair, 'or')}, and each "
        f"sees the next, so the two digits alternate. One of the ends, {names.cell(chain[0])} and "
        f"{names.cell(end)}, takes each digit, and a cell that sees both can hold neither."
    )
    digits = digits_in(pair)
    nodes = [
        board.marks(cell, 1 << digit)
        for n, cell in enumerate(chain)
        for digit in (digits[::-1] if n % 2 else digits)
    ]
    return short_chain(board, text, nodes, chain)
