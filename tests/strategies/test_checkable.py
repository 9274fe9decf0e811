"""A clue's step shows its ways or its cases, and does all that they prove."""

import pytest

import grader
from grader.base.bits import union
from grader.steps.ideas import by_idea
from grader.steps.logged import LoggedStep
from grader.steps.shortpath import short_path
from grader.steps.step import step_of
from tests.explained import sample
from tests.strategies.clue_positions import effect, told, under
from tests.support import findings, ladder, solved

BLOCKS = "([^1-3][47][69]|[47]123[69])*"


def test_a_cell_with_no_digit_left_ends_the_argument():
    words = told("arrangements", under("whispers: [r5c2-r5c4]"))
    assert "5 in r5c2 would leave nothing for r5c3." in words
    assert "4 in r5c3 would leave only 9 for r5c2 and r5c4, which must differ." in words


def test_a_pair_of_clues_lists_the_ways_of_both():
    grid = under("white-dots: [r1c3 r1c4]", "r1c3:23 r1c4:14 r1c9:13")
    words = told("clue-pair", grid)
    assert "(r1c3, r1c4) can only be (2, 1) or (3, 4)" in words
    assert "1 in r1c9 leaves only (3, 4). 3 in r1c9 leaves only (2, 1)." in words


def test_a_long_pattern_lists_its_readings_and_is_rated_by_them():
    grid = under(f"pattern-lines: 'r1c1-r1c9 r2c9 r3c9 = {BLOCKS}'")
    (finding,) = findings("clue-limits", grid)
    lines = finding.proof().lines
    assert len(lines) == 3 and finding.length == 3 * 11  # the long block has three places
    assert any(line.startswith("4/7, 1, 2, 3, 6/9, 4-9, 4/7") for line in lines)
    report = grader.hint(grid.puzzle, only="clue-limits")
    assert report.steps[0].rating > 2.6


def test_a_pattern_with_too_many_readings_says_where_it_breaks():
    grid = under("pattern-lines: 'r1c1-r1c9 r2c9-r2c1 = ([^47]|471)*'")
    words = told("clue-limits", grid)
    assert "With 7 in r1c1, the pattern could not begin." in words
    assert "With 4 in r2c2, the 1 cell after it could not finish the pattern." in words
    assert "With 4 or 7 in r2c1, the line would end in the middle of the pattern." in words


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("pairing", "whispers: [r1c1-r1c4, r5c2-r5c6]"),
        ("cage-combinations", "cages: [r1c1 r1c2 = 4, r4c4 r4c5 = 4, r7c7 r7c8 = 4]"),
        ("order-bounds", "thermometers: [r1c1-r1c7]"),
    ],
)
def test_one_idea_is_one_finding(name, rules):
    first = findings(name, under(rules))[0]
    grid = first.grid.after(removes=first.removes)
    assert not effect(name, grid) or name == "pairing"
    assert first.grid.board.cells_in(first.removes).bit_count() >= 6


def test_a_cage_needs_all_its_digits_in_one_step():
    (finding,) = findings("needed-digit", under("cages: [r1c1 r1c2 = 4]", "r1c1:13 r1c2:13"))
    assert "so the cells hold 1 and 3" in finding.proof().text


@pytest.mark.parametrize("name", ["killer", "thermometers", "kropki"])
def test_joined_steps_do_what_their_parts_did(name):
    solve = solved(sample(name))
    path = short_path(solve, solve.grid)
    joined, grid = list(by_idea(path)), path[0].grid
    assert len(joined) < len(path)
    assert max(step.rating for step in joined) == max(step.rating for step in path)
    for step in joined:
        assert step.grid.live == grid.live and step_of(step).to_dict()["text"]
        grid = step.played_on(grid)
    assert grid.possible == solve.grid.possible


def test_a_clues_own_words_are_not_taken_for_its_name():
    (step,) = grader.hint(under("skyscrapers: [row 1 left = 4]").puzzle, only="clue-limits").steps
    assert "skyscraper" in step.forum and "{}" not in step.forum


@pytest.mark.parametrize(
    ("rules", "marks", "words"),
    [
        (
            "arrows: [r1c3 = r2c3 r3c4 r4c5]",
            "r1c3:4589 r2c3:13 r3c4:13 r4c5:13",
            "4 or 8, but it can only be 3, 5, 7 or 9 (r2c3 + r3c4 is 2, 4 or 6; then add r4c5)",
        ),
        (
            "arrows: [r1c3 = r2c3 r3c3 r4c4]",
            "r1c3:459 r2c3:15 r3c3:13 r4c4:12",
            "With 4 in r1c3, r2c3 + r3c3 + r4c4 would have to be 4, but it is at least 5 (1+3+1)",
        ),
        (
            "cages: [r1c1-r1c4 = 25]",
            "r1c1:46 r1c2:4678 r1c3:4678 r1c4:46",
            "4 in r1c2 or r1c3 would mean that r1c1 and r1c4 would both be 6",
        ),
    ],
)
def test_a_total_out_of_reach_is_worked_out(rules, marks, words):
    assert words in told("sum-combinations", under(rules, marks))


def test_ways_say_what_they_have_in_common_and_by_which_rule():
    rules = "{black-dots: [r1c3 r1c4], anti-knight: true}"
    words = told("arrangements", under(rules, "r1c3:48 r1c4:48"))
    assert "Every way has 4 and 8 among r1c3 and r1c4." in words
    assert words.endswith("lose it (by the anti-knight rule).")


def test_a_blocked_way_is_named_whole():
    grid = under("arrows: [r1c1 = r1c2 r1c3]", "r1c1=9 r1c2:1458 r1c3:1458 r1c9:45")
    assert "would leave no candidate in r1c9" in (words := told("blocked-combination", grid))
    assert "(4, 5)" in words or "(5, 4)" in words


def test_one_blocked_combination_is_one_step():
    grid = under("cages: [r1c1-r1c4 = 12]", "r1c9:45 " + " ".join(f"r1c{n}:123456" for n in "1234"))
    (technique,) = (own for own in ladder(up_to="medium") if own.name == "blocked-combination")
    found = findings("blocked-combination", grid)
    (step,) = by_idea(LoggedStep(grid, technique, finding) for finding in found)
    assert len(found) > 1 and step.removes == union(finding.removes for finding in found)
    assert step_of(step).text.count("1+2+4+5 would leave no candidate in r1c9") == 1
