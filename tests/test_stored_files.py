"""Files as users stored them with a release. They open in every later one, so never edit them."""

from pathlib import Path

import grader
from tests.support import ladder

STORED = Path(__file__).with_name("stored")


def test_puzzles_of_format_1():
    solutions = [report.solution for report in grader.grade_many(STORED / "puzzles-1.yaml")]
    assert solutions == (STORED / "puzzles-1.solutions").read_text().split()


def test_a_scale_of_format_1():
    scale = ladder(scale=STORED / "scale-1.yaml").scale
    assert (str(scale), scale.grade_names) == ("house 2", ["gentle", "tricky", "fiendish"])
    assert [[rung.strategy for rung in pool] for pool in scale.pools] == [
        ["full-house"],
        ["hidden-single"],
        ["naked-single"],
        ["pointing", "claiming"],
        ["naked-pair"],
        ["xy-wing"],
        ["xy-chain"],
    ]
    rungs = {rung.strategy: rung for rung in scale.rungs}
    assert (rungs["hidden-single"].ratings, rungs["xy-chain"].ratings) == ((1.1, 1.3), (6, 6.2))
    assert rungs["naked-pair"].one_step
    assert rungs["naked-pair"].options == (("house_only", True),)
