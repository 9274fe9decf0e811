"""Small positions under variant rules, for the strategies that read clues."""

import yaml

from grader import Grid
from grader.base.bits import bitset, union
from grader.readers.puzzle_files.puzzles import read_yaml
from tests.support import findings, named


def under(rules, marks="", **fields):
    """A 9x9 with these YAML rules. In `marks`, r1c1=5 places a digit and r1c2:34 keeps only two."""
    text = yaml.safe_dump({"format": 1, "rules": yaml.safe_load(rules), **fields}, sort_keys=False)
    (puzzle,) = read_yaml(text, "test")
    grid = Grid.start(puzzle)
    board = grid.board
    for mark in marks.split():
        cell, digits = board.layout.cell_named(mark[:4]), bitset(map(int, mark[5:]))
        kept = board.marks(cell, digits)
        grid = grid.after(kept if mark[4] == "=" else 0, board.in_cell[cell] & grid.live & ~kept)
    return grid


def effect(name, grid, **options):
    """All that a strategy does, such as "+5r1c1 -12r1c2". Every finding must have a proof."""
    found = findings(name, grid, **options)
    assert all(finding.proof().text.endswith((".", ":")) for finding in found)
    words = []
    for sign, field in (("+", "places"), ("-", "removes")):
        by_cell = {}
        for mark in sorted(named(grid, union(getattr(finding, field) for finding in found))):
            by_cell[mark[1:]] = by_cell.get(mark[1:], "") + mark[0]
        words += [f"{sign}{by_cell[cell]}{cell}" for cell in sorted(by_cell)]
    return " ".join(words)


def told(name, grid, **options):
    """The words of a strategy's first finding."""
    proof = findings(name, grid, **options)[0].proof()
    return " ".join([proof.text, *proof.lines])
