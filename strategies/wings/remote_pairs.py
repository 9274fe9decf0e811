"""Remote pairs: cells with the same two candidates, which alternate along a chain."""

from grader import Grid, strategy
from grader.toolkit import Board, Cell, CellSet, Findings, digits_in, each, lowest, union

from .reasons import RemotePair
from .wings import twin_cells

_SHORTEST = 4  # two cells are a naked pair


@strategy("remote-pair")
def remote_pair(grid: Grid) -> Findings:
    """Look for a chain of four, six or more cells with the same two candidates, each of which
    sees the next. The two digits alternate along it, so with an even number of cells the ends
    differ. Both digits leave every cell that sees both ends.
    """
    board = grid.board
    for cells in twin_cells(grid.flat, _SHORTEST):
        pair = grid.digit_sets[lowest(cells)]
        for start in each(cells):
            layers = _layers(board, start, cells)
            for count in range(_SHORTEST, len(layers) + 1, 2):
                for end in each(layers[count - 1] & -1 << start):
                    ends = (board.spots(1 << start | 1 << end, digit) for digit in digits_in(pair))
                    if removes := union(map(grid.victims, ends)):
                        reason = RemotePair(pair, _chain(board, layers[: count - 1], end))
                        yield grid.finding(reason, removes, length=count)


def _layers(board: Board, start: Cell, cells: CellSet) -> list[CellSet]:
    """The start, the cells that see it, the further ones that see those, and so on."""
    layers, layer = [], 1 << start
    while layer:
        layers.append(layer)
        cells ^= layer
        layer = union(board.peers[cell] for cell in each(layer)) & cells
    return layers


def _chain(board: Board, layers: list[CellSet], end: Cell) -> tuple[Cell, ...]:
    chain = [end]
    for layer in reversed(layers):
        chain.append(lowest(layer & board.peers[chain[-1]]))
    return tuple(chain[::-1])
