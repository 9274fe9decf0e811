"""A classic 9x9 in another guise: relabelled, transposed, and its lines reordered."""

from random import Random

from attrs import evolve

from grader.base.bits import bitset, each
from grader.puzzle.puzzle import Puzzle


def disguised(puzzle: Puzzle, chance: Random) -> Puzzle:
    """An equivalent puzzle, chosen at random, with its entries and marks moved to match."""
    rows, columns = (
        [
            3 * band + line
            for band in chance.sample(range(3), 3)
            for line in chance.sample(range(3), 3)
        ]
        for _ in range(2)
    )
    down, across = chance.choice([(9, 1), (1, 9)])
    cells = [row * down + column * across for row in rows for column in columns]
    labels = [0, *chance.sample(range(1, 10), 9)]
    entries, marks = puzzle.entries, puzzle.marks
    return evolve(
        puzzle,
        givens=tuple(labels[puzzle.givens[cell]] for cell in cells),
        entries=entries and tuple(labels[entries[cell]] for cell in cells),
        marks=marks and tuple(bitset(labels[d] for d in each(marks[cell])) for cell in cells),
    )
