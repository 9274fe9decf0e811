"""Rules made from bare clauses, and seeded puzzles that lean on them."""

import random
from functools import cache
from operator import gt

from attrs import evolve, frozen

from grader import Grid
from grader.puzzle.clauses import Constraint, Relation
from grader.puzzle.layout import House
from grader.puzzle.rule import Rule
from grader.search.solutions import first_two
from tests.support import random_minimal


@frozen
class Demands(Rule):
    demands: tuple

    def clauses(self, layout):
        return self.demands


@frozen
class Total(Constraint):
    total: int

    def narrow(self, options):
        is_open = any(digits.bit_count() > 1 for digits in options)
        is_met = sum(digits.bit_length() - 1 for digits in options) == self.total
        return options if is_open or is_met else [0] * len(options)


def consecutive(first, second):
    return abs(first - second) == 1


def not_consecutive(first, second):
    return abs(first - second) != 1


def clauses_true_of(solution, chance, count):
    for _ in range(count):
        a, b = sorted(chance.sample(range(81), 2), key=solution.__getitem__, reverse=True)
        dot = consecutive if consecutive(solution[a], solution[b]) else not_consecutive
        choices = [
            Relation("the dot", "pairing", a, b, dot),
            Total("the sum", (a, b), solution[a] + solution[b]),
        ]
        if solution[a] != solution[b]:
            choices += [Relation("the sign", "order", a, b, gt), House("the cage", "cage", (a, b))]
        yield chance.choice(choices)


@cache
def odd_puzzle(seed):
    """A puzzle and its solution. Under the classic rules alone it would seldom be proper."""
    chance = random.Random(seed)
    puzzle, solution = random_minimal(seed)
    puzzle = evolve(puzzle, rules=(Demands(tuple(clauses_true_of(solution, chance, 10))),))
    for cell in chance.sample([cell for cell in range(81) if puzzle.givens[cell]], 4):
        fewer = evolve(puzzle, givens=(*puzzle.givens[:cell], 0, *puzzle.givens[cell + 1 :]))
        if len(first_two(Grid.start(fewer))) == 1:
            puzzle = fewer
    return puzzle, solution
