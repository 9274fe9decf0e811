"""Pictures of the board in YAML: a word for each cell, or a sign on some borders."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from string import ascii_letters
from typing import NamedTuple, NoReturn

from grader.base.bits import Cell
from grader.base.errors import InputError
from grader.base.words import counted, quoted
from grader.base.yamlnodes import Node
from grader.puzzle.layout import Layout

BLANK = "."

Sign = tuple[Cell, Cell]  # the larger, then the smaller

_RULING = re.compile(r"[-+|=\s]*")  # a line between bands, or an empty one


class Word(NamedTuple):
    """A line or a word of a picture, and where it stands."""

    text: str
    source: str
    line: int

    def fail(self, cause: str) -> NoReturn:
        raise InputError(cause, self.source, self.line)


def read_words(node: Node, layout: Layout, spaced: bool = False) -> list[Word]:
    """Each cell's word. Unless `spaced`, words of one character need no space between them."""
    lines = _lines(node)
    widths = [len(row) for row in _rows(layout)]
    if len(lines) == 1:
        widths = [len(layout.cells)]
    elif len(lines) != len(widths):
        _wrong_height(node, len(lines), layout)
    rows = [line.text.replace("|", " ").split() for line in lines]
    spaced = spaced or any(
        len(row) == width
        for row, width in zip(rows, widths, strict=True)
        if len(row) < len("".join(row))
    )
    words = []
    for line, row, width in zip(lines, rows, widths, strict=True):
        found = row if spaced else "".join(row)
        if len(found) != width:
            line.fail(f"expected {width} cells in this line, found {len(found)}")
        words += [line._replace(text=word) for word in found]
    return words


def read_areas(node: Node, layout: Layout) -> dict[str, list[Cell]]:
    """The cells that bear each label. A dot is no label."""
    areas: dict[str, list[Cell]] = {}
    for cell, word in enumerate(read_words(node, layout)):
        if word.text != BLANK:
            if not word.text.isalnum():
                word.fail(f"expected a letter, a number or a dot, found {quoted(word.text)}")
            areas.setdefault(word.text, []).append(cell)
    return areas


def read_signs(node: Node, layout: Layout) -> Iterator[Sign]:
    """A dot for each cell, `<` or `>` between two dots, and `^` or `v` below a dot."""
    lines, rows = _lines(node), _rows(layout)
    if (height := sum(BLANK in line.text for line in lines)) != len(rows):
        _wrong_height(node, height, layout)
    upcoming = iter(rows)
    dots: dict[int, Cell] = {}  # the latest row's cells, by where they stand in their line
    signed: set[frozenset[Cell]] = set()
    for line in lines:
        if BLANK in line.text:
            row, places = next(upcoming), [n for n, mark in enumerate(line.text) if mark == BLANK]
            if len(places) != len(row):
                line.fail(f"expected {len(row)} dots in this line, found {len(places)}")
            dots = dict(zip(places, row, strict=True))
        for place, mark in enumerate(line.text):
            if mark not in ".-+| ":
                sign = _sign(line, place, dots, layout)
                if frozenset(sign) in signed:
                    line.fail(f"two signs stand on one side of {layout.names[min(sign)]}")
                signed.add(frozenset(sign))
                yield sign


def words_picture(words: Sequence[str], layout: Layout, banded: bool = True) -> str:
    """The words in rows and columns, with a wider space between boxes if `banded`."""
    width = max(map(len, words))
    stack = layout.box[1] if banded and layout.regions is None else layout.extent[1]
    lines = []
    for row in _rows(layout):
        line = ""
        for cell in row:
            column = layout.positions[cell][1]
            line = line.ljust(column * (width + 1) + column // stack) + words[cell]
        lines.append(line)
    return "\n".join(lines) + "\n"


def areas_picture(areas: Sequence[Sequence[Cell]], layout: Layout) -> tuple[list[str], str]:
    """A label for each area, and their picture."""
    letters = ascii_letters
    labels = [letters[n % 52] + str(n // 52 or "") for n in range(len(areas))]
    label_of = {cell: label for label, area in zip(labels, areas, strict=True) for cell in area}
    return labels, words_picture([label_of.get(c, BLANK) for c in layout.cells], layout, False)


def signs_picture(signs: Sequence[Sign], layout: Layout) -> str:
    height, width = layout.extent
    canvas = [[" "] * (4 * width) for _ in range(2 * height - 1)]
    for row, column in layout.positions:
        canvas[2 * row][4 * column] = BLANK
    for larger, smaller in signs:
        (row, column), (other_row, other_column) = map(
            layout.positions.__getitem__, (larger, smaller)
        )
        marks = "<>" if row == other_row else "^v"
        canvas[row + other_row][2 * (column + other_column)] = marks[larger < smaller]
    return "".join("".join(line).rstrip() + "\n" for line in canvas)


def _sign(line: Word, place: int, dots: dict[int, Cell], layout: Layout) -> Sign:
    mark = line.text[place]
    if mark in "<>" and BLANK in line.text:
        cell, down, right = dots.get(line.text.rfind(BLANK, 0, place)), 0, 1
    elif mark in "^vV" and BLANK not in line.text:
        cell, down, right = dots.get(place), 1, 0
    else:
        line.fail(f"expected < or > between dots, or ^ or v below them, found {quoted(mark)}")
    row, column = layout.positions[cell or 0]
    other = layout.cell_at.get((row + down, column + right))
    if cell is None or other is None:
        line.fail(f"a {mark} in this line does not stand squarely between two dots")
    return (other, cell) if mark in "<^" else (cell, other)


def _lines(node: Node) -> list[Word]:
    if isinstance(node.value, list):
        lines = [Word(item.text(), node.source, item.line) for item in node.value]
    else:
        lines = [
            Word(text, node.source, node.line + number * node.block)
            for number, text in enumerate(node.text().split("\n"), 1)
        ]
    return [line for line in lines if not _RULING.fullmatch(line.text)]


def _rows(layout: Layout) -> list[list[Cell]]:
    return [list(row) for _, row in groupby(layout.cells, lambda cell: layout.positions[cell][0])]


def _wrong_height(node: Node, found: int, layout: Layout) -> NoReturn:
    board = f"a board of size {layout.size} has {len(_rows(layout))}"
    if len(layout.origins) > 1:
        board = f"this layout has {len(_rows(layout))}"
    node.fail(f"the picture has {counted(found, 'row')}, but {board}")
