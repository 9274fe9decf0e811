"""What the page is given to draw."""

import itertools

from grader import explain
from grader.output.page.scenes import board_data, scene_data, solve_scenes
from tests.explained import POINTING, sample


def scenes(puzzle, **options):
    return scene_data(solve_scenes(explain(puzzle, **options)))


def test_a_sukaku_opens_with_its_pencil_marks_even_if_it_is_improper():
    sukaku = "12......." + "123456789" * 80
    assert scenes(sukaku)[0]["changes"]["r1c1"] == [1, 2]
    assert "pencil marks are clues" in board_data(explain(sukaku).position.puzzle)["rules"][0][0]


def test_every_clash_is_shown():
    puzzle = "11" + "." * 77 + "22"
    assert sorted(scenes(puzzle)[-1]["wrong"]) == ["r1c1", "r1c2", "r9c8", "r9c9"]


def test_each_run_of_routine_steps_is_folded_under_its_first():
    told = scenes(POINTING)
    follows = itertools.pairwise(told)
    starts = [now for last, now in follows if now.get("routine") and not last.get("routine")]
    assert starts and starts == [scene for scene in told if "fold" in scene]


def test_a_samurais_grids_are_numbered():
    picture = board_data(sample("samurai"))["svg"]
    assert all(f"grid {number}" in picture for number in range(1, 6))
