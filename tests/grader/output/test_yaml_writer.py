import pytest
from attrs import evolve

from grader import Puzzle
from grader.base.catalog import catalog_files
from grader.puzzle.layout import Layout
from grader.readers.puzzle_files.puzzles import read_yaml
from grader.rules.cages.killer import Cage
from grader.rules.registry import RULES, gathered
from grader.writers.puzzle_files import puzzles_yaml
from tests.random_rules import random_puzzle

SMALL = Puzzle(Layout(4), (1,) + (0,) * 15)


def again(*puzzles):
    return list(read_yaml("".join(puzzles_yaml(puzzles)), "test"))


def test_random_puzzles_come_back():
    puzzles = [random_puzzle(seed)[0] for seed in range(len(RULES))]
    assert again(*puzzles) == puzzles


def test_the_catalog_comes_back():
    for path in catalog_files("puzzles").values():
        puzzles = list(read_yaml(path.read_text(), path.name))
        assert again(*puzzles) == puzzles


@pytest.mark.parametrize(
    "puzzle",
    [
        Puzzle(Layout(4), (0,) * 16),
        Puzzle(Layout(4, regions=(None,) * 16), SMALL.givens),
        Puzzle(Layout(4, origins=((0, 5), (5, 0))), (2,) * 32),
        Puzzle(Layout(16, symbols="0123456789ABCDEF"), (*range(17), *[0] * 239)),
        Puzzle(Layout(25), (*range(26), *[0] * 599), gathered(Cage([n]) for n in range(625))),
        evolve(SMALL, entries=(0, 2, *[0] * 14), marks=(0b10, 0b100, 0, 0b11000, *[0b11110] * 12)),
        evolve(SMALL, marks=(0b11110, 0b1100, *[0b11110] * 14), marks_are_clues=True),
    ],
)
def test_unusual_puzzles_come_back(puzzle):
    assert again(puzzle) == [puzzle]


@pytest.mark.parametrize("label", ["007", "no", "a: b # c", "two\n---\nlines", " é😀 ", "\x1b[0m"])
def test_labels_come_back(label):
    (puzzle,) = again(evolve(SMALL, id=label, columns=(("author", label), ("rating", "2"))))
    assert (puzzle.id, puzzle.columns) == (label, (("author", label),))


def test_it_looks_typed():
    rows = [Cage(range(n, n + 4), 10) for n in (0, 4, 8)]
    assert "".join(puzzles_yaml([evolve(SMALL, rules=tuple(rows), id="Rows")])) == (
        "---\nformat: 1\nid: Rows\nsize: 4\n"
        "givens: |\n  1 .  . .\n  . .  . .\n  . .  . .\n  . .  . .\n"
        "rules:\n  cages:\n    map: |\n      a a a a\n      b b b b\n      c c c c\n      . . . .\n"
        "    sums: {a: 10, b: 10, c: 10}\n"
    )
