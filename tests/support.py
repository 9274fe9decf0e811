"""Puzzles and positions for tests, and a plain backtracker to check the engine against."""

import random
from functools import cache
from math import isqrt

from grader import Grid, Puzzle
from grader.base.bits import bitset, each, union
from grader.puzzle.layout import shared_layout
from grader.solving.ladder import ladder_for, read_settings
from grader.solving.registry import load_strategies
from grader.solving.solver import Solve

HOUSES_OF = [(c // 9, 9 + c % 9, 18 + c // 27 * 3 + c % 9 // 3) for c in range(81)]


def backtrack(givens, order=range(1, 10)):
    """Every solution of a classic 9x9. Shares no code with the engine."""
    digits, used = list(givens), [0] * 27
    for cell, digit in enumerate(digits):
        for house in HOUSES_OF[cell] if digit else ():
            if used[house] >> digit & 1:
                return
            used[house] |= 1 << digit

    def taken(cell):
        row, column, box = HOUSES_OF[cell]
        return used[row] | used[column] | used[box]

    def fill(empty):
        if not empty:
            yield tuple(digits)
            return
        cell = max(empty, key=lambda cell: taken(cell).bit_count())
        for digit in [digit for digit in order if not taken(cell) >> digit & 1]:
            digits[cell] = digit
            for house in HOUSES_OF[cell]:
                used[house] ^= 1 << digit
            yield from fill([other for other in empty if other != cell])
            for house in HOUSES_OF[cell]:
                used[house] ^= 1 << digit

    yield from fill([cell for cell in range(81) if not digits[cell]])


def classic(text, **fields):
    givens = tuple(0 if symbol == "." else int(symbol, 36) for symbol in text)
    return Puzzle(shared_layout(isqrt(len(givens))), givens, **fields)


@cache
def random_minimal(seed):
    """A seeded minimal classic puzzle, and its solution."""
    chance = random.Random(seed)
    start = [0] * 81
    for box in (18, 22, 26):
        cells = [cell for cell in range(81) if box in HOUSES_OF[cell]]
        for cell, digit in zip(cells, chance.sample(range(1, 10), 9), strict=True):
            start[cell] = digit
    solution = next(backtrack(start, chance.sample(range(1, 10), 9)))
    givens = list(solution)
    for cell in chance.sample(range(81), 81):
        givens[cell] = 0
        if any(other != solution for other in backtrack(givens)):
            givens[cell] = solution[cell]
    return Puzzle(shared_layout(9), tuple(givens)), solution


def position(library_line):
    """The Grid of a `cells:deleted` line: `+` marks an entry, and 436 removes 4 from r3c6."""
    cells, _, deleted = library_line.partition(":")
    symbols = cells.replace("+", "")
    entered = {n - cells[:n].count("+") for n, symbol in enumerate(cells) if symbol == "+"}
    givens = "".join("." if n in entered else symbol for n, symbol in enumerate(symbols))
    grid = Grid.start(classic(givens))
    board = grid.board
    places = bitset(board.candidate(cell, int(symbols[cell])) for cell in entered)
    gone = [(int(r) * 9 + int(c) - 10, int(d)) for d, r, c in deleted.split()]
    return grid.after(places, bitset(board.candidate(*mark) for mark in gone))


def sketch(marks, rules=(), size=9):
    """An empty grid in which some cells keep only some digits: {"r1c1": "12"}."""
    grid = Grid.start(Puzzle(shared_layout(size), (0,) * size**2, tuple(rules)))
    board = grid.board
    return grid.after(
        removes=union(
            board.marks(board.layout.cell_named(name), board.all_digits ^ bitset(map(int, digits)))
            for name, digits in marks.items()
        )
    )


def ladder(**options):
    return ladder_for(read_settings(**options))


def solved(puzzle, **options):
    """The finished Solve, whose `rounds` hold every position on the way."""
    solve = Solve(Grid.start(puzzle), ladder(**options))
    solve.run()
    return solve


def findings(name, grid, **options):
    """Everything that one strategy sees in a position."""
    strategy = load_strategies()[name]
    return [found for found in strategy.search(grid, **strategy.options | options) if found]


def named(grid, candidates):
    """Candidates as a set of strings such as "5r4c7"."""
    board = grid.board
    return {f"{board.digit_of(c)}{board.names.cell(board.cell_of(c))}" for c in each(candidates)}


def removed(name, grid, **options):
    return named(grid, union(found.removes for found in findings(name, grid, **options)))


def assert_sound(grid, found, solution):
    """The finding changes the grid, agrees with the solution, and can be put into words."""
    true = bitset(grid.board.candidate(cell, digit) for cell, digit in enumerate(solution))
    proof = found.proof()
    effect = found.places | found.removes
    assert effect and effect & grid.live == effect, proof.text
    assert not found.removes & true and not found.places & ~true, proof.text
    assert proof.text.endswith((".", ":")), proof.text
