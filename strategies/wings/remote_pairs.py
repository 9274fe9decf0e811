"""Remote pairs: cells with the same two candidates, which alternate along a chain."""

from grader import Grid, strategy
from grader.kernel import sets
from grader.kernel.flat import FlatBoard, FlatGrid
from grader.toolkit import Cell, CellSet, Finding, Findings

from . import wings
from .reasons import RemotePair

_SHORTEST = 4  # two cells are a naked pair


@strategy("remote-pair")
def remote_pair(grid: Grid) -> Findings:
    """Look for a chain of four, six or more cells with the same two candidates, each of which
    sees the next. The two digits alternate along it, so with an even number of cells the ends
    differ. Both digits leave every cell that sees both ends.
    """
    return _remote_pairs(grid, grid.flat)


def _remote_pairs(grid: Grid, flat: FlatGrid) -> list[Finding]:
    found = []
    for cells in wings.twins(flat, _SHORTEST):
        pair = flat.digit_sets[sets.lowest(cells)]
        for start in sets.each(cells):
            layers = _layers(flat.board, start, cells)
            for count in range(_SHORTEST, sets.length(layers) + 1, 2):
                for end in sets.each(layers[count - 1]):
                    removes = 0
                    for digit in sets.digits_in(pair if end > start else 0):
                        removes |= flat.seeing(start, digit) & flat.seeing(end, digit)
                    if removes:
                        reason = RemotePair(pair, _chain(flat.board, layers, count, end))
                        found.append(grid.finding(reason, sets.to_int(removes), length=count))
    return found


def _layers(board: FlatBoard, start: Cell, cells: CellSet) -> list[CellSet]:
    """The start, the cells that see it, the further ones that see those, and so on."""
    layers: list[CellSet] = sets.new_list()
    layer = sets.bit(start)
    while layer:
        layers.append(layer)
        cells ^= layer
        seen = 0
        for cell in sets.each(layer):
            seen |= board.peers[cell]
        layer = seen & cells
    return layers


def _chain(board: FlatBoard, layers: list[CellSet], count: int, end: Cell) -> tuple[Cell, ...]:
    chain = [end]
    for n in range(count - 2, -1, -1):
        end = sets.lowest(layers[n] & board.peers[end])
        chain.append(end)
    return tuple(reversed(chain))
