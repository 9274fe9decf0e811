"""Whatever the rules, a step's words are whole sentences, and its picture has what they name."""

import random
import re
from itertools import islice

import pytest
from attrs import evolve

from grader import Grid
from grader.base.bits import bitset
from grader.steps.logged import LoggedStep
from grader.steps.step import step_of
from tests.random_rules import random_puzzle
from tests.strategies.test_variant_solves import thinned
from tests.support import ladder

FAMILIES = {
    *("clues", "lines", "parity", "sums", "constraints"),
    *("same_digit", "sharing", "clue_cases", "totals"),
}
TRIALS = {"dynamic-chain", "dynamic-chain-plus"}
# A list with nothing in it leaves one of these.
GAP = re.compile(r"  | [.,;:)]|\(\)|\( |\b(in|for|be|only|with|and|or|has|out|by|from)[.,;]")
WORKING = re.compile(r"(-?\d+) \((-?\d+(?:[-+*]\d+)+)\)")


def steps_in(seed, most=4):
    """A few of each strategy's steps, in a random position under random rules."""
    puzzle, solutions = random_puzzle(seed)
    for solution in solutions[: len(puzzle.givens) <= 81]:
        start = Grid.start(evolve(puzzle, givens=(0,) * len(solution)))
        true = bitset(start.board.candidate(*mark) for mark in enumerate(solution))
        grid = thinned(start, true, random.Random(seed))
        for technique in ladder():
            family = technique.strategy.search.__module__.split(".")[2]
            if (family in FAMILIES or technique.name in TRIALS) and technique.suits(grid.board):
                for finding in islice(filter(None, technique.search(grid)), most):
                    yield step_of(LoggedStep(grid, technique, finding))


def faults_of(step):
    lit = {own.cell for own in step.highlights}
    yield from (f"{cell} is not lit" for cell in {*re.findall(r"r\d+c\d+", step.text)} - lit)
    yield from (f"a gap at {found[0]!r}" for found in GAP.finditer(re.sub("'.*'", "P", step.text)))
    for total, working in WORKING.findall(step.text):
        terms = (term.split("*") for term in re.findall(r"[-+]?[\d*]+", working))
        if sum(int(term[0]) * int([*term, 1][1]) for term in terms) != int(total):
            yield f"{working} is not {total}"
    if "its other part" in dict(step.legend).values():
        yield "the key does not name a part"


@pytest.mark.parametrize("seed", [*range(13), *range(40, 50)])
def test_a_step_is_told_whole(seed):
    for step in steps_in(seed):
        assert not list(faults_of(step)), step.text
