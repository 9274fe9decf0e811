"""JSudoku's Killers: `3x3::k:`, and for each cell 256 times its cage's sum plus a label."""

import re

from grader.base.bits import Cell
from grader.base.errors import InputError
from grader.base.words import counted
from grader.puzzle.layout import shared_layout
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.rule import Rule
from grader.rules.cages.killer import Cage
from grader.rules.registry import gathered
from grader.rules.whole_grid.houses import Diagonal


def read_killer(text: str) -> Puzzle:
    """The text is known to start with one of the two headers; `d` adds both diagonals."""
    layout, (header, _, numbers) = shared_layout(9), text.partition("k:")
    words = numbers.removesuffix(":").split(":")
    if len(words) != 81 or not all(re.fullmatch("[0-9]{1,5}", word) for word in words):
        raise InputError(
            f"a JSudoku Killer needs 81 whole numbers; it has {counted(len(words), 'field')}"
        )
    cages: dict[int, tuple[int, list[Cell]]] = {}
    for cell, (total, number) in enumerate(divmod(int(word), 256) for word in words):
        if total:
            if cages.setdefault(number, (total, []))[0] != total:
                raise InputError(f"the cage at {layout.names[cell]} is given two different sums")
            cages[number][1].append(cell)
    rules: list[Rule] = [Cage(cells, total) for total, cells in cages.values()]
    for rule in rules:
        rule.check(layout)
    rules += [Diagonal(True), Diagonal(False)] * ("d" in header)
    return Puzzle(layout, (0,) * 81, gathered(rules))
