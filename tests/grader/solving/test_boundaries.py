"""Ties and edges that a slip of one comparison would change."""

from itertools import pairwise

import grader
from grader import strategy
from grader.toolkit import HARDER
from tests.batches import POINTING, XY_WING, records, write_lines


@strategy("late-single", rating=0.5)
def late_single(grid):
    yield HARDER
    for cell in grid.cells:
        if len(digits := grid.candidates(cell)) == 1:
            yield grid.step("Alone.", place=[(cell, *digits)])


def test_a_plugin_is_followed_past_a_harder_with_nothing_before_it():
    assert grader.grade(POINTING, plugins=[late_single]).strategies["late-single"]


def test_a_tie_in_a_pool_goes_to_the_first(tmp_path):
    # The second has a form that is rated lower, so that it is searched too.
    rungs = ["{strategy: naked-single, rating: 2}"]
    rungs += ["{strategy: hidden-single, rating: 2, forms: {line: 1}}"]
    lines = ["format: 1", "grades: {any: 1}", "ladder:", f"- pool: [{', '.join(rungs)}]"]
    scale = write_lines(tmp_path / "tie.yaml", lines)
    assert list(grader.grade(".234341221434321", scale=scale).strategies) == ["naked-single"]


def test_a_filter_keeps_its_own_bounds(cli):
    bounds = "--min-rating", 2.2, "--max-rating", 2.2
    _, out, _ = cli("grade", POINTING, XY_WING, *bounds, "--format", "jsonl")
    assert [record["puzzle"] for record in records(out)] == [POINTING]


def test_the_full_log_shows_a_rounds_steps_one_after_another():
    steps = grader.explain(XY_WING, full=True).steps
    rounds_on = [
        (earlier, later)
        for earlier, later in pairwise(steps)
        if earlier.strategy == later.strategy == "pointing"
    ]
    assert rounds_on and all(earlier.before != later.before for earlier, later in rounds_on)
