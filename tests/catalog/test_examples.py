"""Each strategy has an example position, in which it takes a sound step."""

import pytest

import grader
from docs.tools.write_strategies import PAGE, page
from grader.base.catalog import catalog_files
from grader.solving.registry import load_strategies
from grader.solving.solver import Solve
from tests import oracle
from tests.support import assert_sound, ladder

EXAMPLES = catalog_files("examples")


def test_every_strategy_has_an_example():
    assert EXAMPLES.keys() == load_strategies().keys()


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_strategy_fires_there_and_not_once_it_is_solved(name):
    (puzzle,) = grader.read(EXAMPLES[name])
    (solution,) = oracle.solutions(puzzle)
    grid = grader.Grid.played(puzzle)
    own = next(
        techniques
        for scale in ("standard", "se")
        if (techniques := [t for t in ladder(scale=scale) if t.name == name])
    )
    found = [finding for t in own for finding in Solve(grid, ladder()).findings(t)]
    assert found
    for finding in found:
        assert_sound(grid, finding, solution)
    true = sum(1 << grid.board.candidate(*mark) for mark in enumerate(solution))
    finished = Solve(grid.after(true & grid.live), ladder())
    assert not any(finished.findings(technique) for technique in own)


def test_the_strategy_reference_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == page(), "run python -m docs.tools.write_strategies"
