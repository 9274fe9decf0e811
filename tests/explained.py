"""Puzzles for the tests of explanations, and a replay that trusts no proof's list of facts."""

from grader import Grid, Puzzle
from grader.base.bits import bitset
from grader.base.catalog import catalog_files
from grader.commands.reading import read
from tests.support import ladder

# All from `random_minimal`.
POINTING = "4..8.1..........65...4.2.9...6.......9..1.2..17..3..89...5..84..5......6..71.95.2"
X_WING = ".6.........8.79.5.5...6.12.......2..8.61...7.31..4.......4.37.........98.9...8..4"
CHAIN = ".....8.373.67..94.5..9..6..41...6.......5......7821....4..8..9...1.....6..3....8."
TRIAL = "5...9...6.....8.79...7.5.3....8.....4.1..6....8...27.3.62....57..7...6.8..3....4."


def sample(name) -> Puzzle:
    """The first puzzle of one of the catalog's files."""
    return next(read(catalog_files("puzzles")[name]))


def bits(grid, marks):
    board = grid.board
    return bitset(board.candidate(board.layout.cell_named(cell), digit) for cell, digit in marks)


def has_words(step, proof):
    return step.reason.endswith(proof.text) and step.lines == proof.lines


def is_true_single(step, grid):
    """A single may be one in several houses, so any of them will do."""
    ((cell, digit),) = step.placements
    named = grid.board.layout.cell_named
    if not step.houses:
        return grid.candidates(named(cell)) == {digit}
    return [c for c in step.houses[0].cells if digit in grid.candidates(named(c))] == [cell]


def is_found(step, grid, techniques):
    """Whether the step's strategy finds it in this position, with these words and this rating."""
    result = bits(grid, step.placements), bits(grid, step.eliminations)
    return any(
        (found.places, found.removes) == result
        and technique.ratings[found.form, found.length] == step.rating
        and (is_true_single(step, grid) if step.is_single else has_words(step, found.proof()))
        for technique in techniques
        if technique.name == step.strategy
        for found in filter(None, technique.search(grid))
    )


def assert_replays(explanation, **options):
    """Plays the steps from the givens. Each stands on the grid that it shows."""
    grid, techniques = Grid.start(explanation.position.puzzle), list(ladder(**options))
    for step in explanation.steps:
        assert list(step.before.digits) == grid.values
        assert list(map(bitset, step.before.candidates)) == grid.digit_sets
        assert is_found(step, grid, techniques), step.text
        assert step.rating <= explanation.rating
        grid = grid.after(bits(grid, step.placements), bits(grid, step.eliminations))
    assert list(explanation.position.digits) == grid.values
    assert list(map(bitset, explanation.position.candidates)) == grid.digit_sets
    assert grid.is_full == (explanation.status == "solved")
