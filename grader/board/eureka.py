"""Cells and candidates as forums write them."""

from grader.base.bits import CandidateSet, CellSet, DigitSet, each
from grader.board.board import Board

_MOST_JOINED = 9  # past this, the numbers of rows and columns would run into each other


def compact_cells(board: Board, cells: CellSet) -> str:
    """r1c123, r45c6, b8p123, or several of those with commas."""
    layout = board.layout
    if max(layout.extent) > _MOST_JOINED:
        return ",".join(layout.names[cell] for cell in each(cells))
    places = [layout.positions[cell] for cell in each(cells)]
    across = [f"r{rows}c{columns}" for rows, columns in _blocks(places)]
    down = [f"r{rows}c{columns}" for columns, rows in _blocks([p[::-1] for p in places])]
    forms = [",".join(across), ",".join(down)]
    if len(across) > 1 and layout.regions is None:
        boxes = [house for house in layout.houses if house.kind == "box"]
        forms += [
            f"b{number}p" + "".join(str(sorted(box.cells).index(c) + 1) for c in each(cells))
            for number, box in enumerate(boxes, 1)
            if not cells & ~box.cell_set
        ]
    return min(forms, key=len)


def _blocks(places: list[tuple[int, int]]) -> list[tuple[str, str]]:
    """The lines that have the same crossings, and those crossings."""
    crossings: dict[int, str] = {}
    for line, crossing in sorted(places):
        crossings[line] = crossings.get(line, "") + str(crossing + 1)
    lines: dict[str, str] = {}
    for line, own in crossings.items():
        lines[own] = lines.get(own, "") + str(line + 1)
    return [(own, crossed) for crossed, own in lines.items()]


def compact_digits(board: Board, digits: DigitSet) -> str:
    return board.layout.written(each(digits))


def compact_groups(board: Board, candidates: CandidateSet) -> list[tuple[str, str]]:
    """Each group's digits and cells: by digit or by cell, whichever makes fewer groups."""
    by_cell: dict[DigitSet, CellSet] = {}
    for cell in each(board.cells_in(candidates)):
        digits = board.digits_at(candidates, cell)
        by_cell[digits] = by_cell.get(digits, 0) | 1 << cell
    by_digit: dict[CellSet, DigitSet] = {}
    for digit in board.digits:
        if cells := board.cells_in(candidates & board.spots(board.cells_in(candidates), digit)):
            by_digit[cells] = by_digit.get(cells, 0) | 1 << digit
    groups = min([(d, c) for c, d in by_digit.items()], list(by_cell.items()), key=len)
    return [(compact_digits(board, d), compact_cells(board, c)) for d, c in groups]


def compact(board: Board, candidates: CandidateSet) -> str:
    """(25)r1c12, (7)r3c3"""
    return ", ".join(f"({digits}){cells}" for digits, cells in compact_groups(board, candidates))
