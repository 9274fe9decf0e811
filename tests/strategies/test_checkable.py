"""A clue's step shows its ways or its cases, and does all that they prove."""

import pytest

import grader
from grader.base.bits import union
from grader.steps.ideas import by_idea
from grader.steps.logged import LoggedStep
from grader.steps.shortpath import short_path
from grader.steps.step import step_of
from grader.strategies.clues.refuting import unmet
from tests.explained import sample
from tests.strategies.clue_positions import effect, told, under
from tests.support import findings, ladder, named, solved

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


def test_a_clue_that_loses_its_own_candidates_lists_only_the_ways_that_have_them():
    grid = under("cages: [r1c1 r1c2 = 10]", "r1c1:1234678 r1c2:2346789 r1c9:46")
    words = [finding.proof().text for finding in findings("killer-pair", grid)]
    assert any(
        "could only be 4+6. r1c9 can only be 4 or 6. Each of these clashes" in own for own in words
    )


def test_one_chain_of_clues_serves_every_start_that_it_rules_out():
    cages = "r4c4:1357 r4c5:1357 r5c2:1357 r5c3:1357 r6c7:2468 r6c8:2468 r6c9:579"
    grid = under("cages: [r4c4 r4c5 = 8, r5c2 r5c3 = 8]", cages)
    technique = next(own for own in ladder() if own.name == "clue-chain")
    found = [own for own in technique.search(grid) if own]
    starts = {named(grid, own.removes).pop(): own for own in found}
    steps = [LoggedStep(grid, technique, starts[name]) for name in ("3r4c1", "5r4c2", "3r5c5")]
    (step,) = by_idea(steps)
    assert named(grid, step.removes) == {"3r4c1", "5r4c2", "3r5c5"}
    assert "The same goes for 5 in r4c2, or 3 in r5c5." in step_of(step).text
    other = steps[0].reason._replace(start=grid.board.candidate(0, 3))
    assert steps[0].reason.along_with(grid, other) is None


def test_a_pattern_is_read_in_the_shortest_stretch_and_rated_by_it():
    grid = under(f"pattern-lines: 'r1c1-r1c9 r2c9 r3c9 = {BLOCKS}'")
    by_work = {own.length: own.proof() for own in findings("clue-limits", grid)}
    assert by_work[1].text.endswith("the line at r3c9 can only read (6/9).")
    assert "r1c1 to r1c3 can only read (4/7, 1, 2) or (4-9, 4/7, 6/9)." in " ".join(
        own.proof().text for own in findings("clue-limits", grid) if own.length == 3 * 3
    )


def test_a_long_pattern_with_countless_readings_is_read_in_parts():
    grid = under("pattern-lines: 'r1c1-r1c9 r2c9-r2c1 = ([^47]|471)*'", "r1c4=4")
    words = " ".join(own.proof().text for own in findings("clue-limits", grid))
    assert "r1c4 to r1c5, whichever part of the pattern falls there, can only read (4, 7)." in words
    assert "the line at r2c1 can only read (not 4/7)." in words


def test_a_pattern_that_takes_a_search_says_so():
    grid = under("pattern-lines: 'r1c1-r1c9 r2c9-r2c1 = (.[12]|..[34])*'")
    (clue,) = grid.board.constraints
    options = [grid.options[cell] for cell in clue.cells]
    near = unmet(grid, clue, [options[0], 1 << 5, 1 << 5, *options[3:]])
    assert (
        near == "no start of the pattern would fit from r1c1 to r1c3, which would read (any, 5, 5)"
    )
    evens = [digits & ~(1 << 3 | 1 << 4) for digits in options]
    far = unmet(grid, clue, [*evens[:11], 1 << 5, *options[12:]])
    assert far.endswith("as a search of all its readings shows")


def test_a_trial_says_why_a_clue_removes_a_candidate():
    marks = "r1c1:25 r2c2:2345678 r3c4:19 r2c4:14 r5c4:19"
    grid = under("cages: [r1c2 r1c3 = 11, r2c3 r3c3 = 11, r4c3 r4c4 = 11]", marks)
    lines = [
        line
        for name in ("dynamic-chain", "dynamic-chain-plus")
        for finding in findings(name, grid)
        for line in finding.proof().lines
        if "That removes" in line and " cage at " in line
    ]
    assert any(line.startswith("By now we have removed") for line in lines)
    reasons = "would have to be", "allow only", "that leaves"
    assert all(any(reason in line for reason in reasons) for line in lines)


def test_a_sandwich_says_why_its_ends_cannot_stand_somewhere():
    grid = under("sandwiches: [row 1 = 4]", "r1c2:23")
    words = "With its ends in r1c1 and r1c3, r1c2 would have to be 4, but it can only be 2 or 3."
    assert words in told("sandwich-filling", grid)


def test_shared_digits_say_which_other_cells_would_go_short():
    grid = under("cages: [r1c1 r1c2 = 10, r1c4 r1c5 = 7]", "r1c8:135 r1c9:135")
    words = told("house-combinations", grid)
    assert "{1, 9} with {3, 4}" in words and "r1c8 and r1c9 would both be 5." in words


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


def test_an_arrows_many_ways_are_listed_as_sums():
    grid = under("arrows: [r1c2 = r1c3 r2c3 r3c3, r9c2 = r7c1 r8c1 r9c1]", "r1c2:6789 r9c2:6789")
    words = " ".join(found.proof().text for found in findings("clue-pair", grid))
    assert "can only be 1+2+3 = 6, 1+2+4 = 7, 1+2+5 = 8, 1+3+4 = 8, 1+2+6 = 9, " in words


def test_a_bent_arrow_minds_the_two_cells_that_are_left():
    words = told(
        "arrangements", under("arrows: [r3c5 = r4c4 r4c3 r5c3]", "r4c4:123456 r4c3:123456")
    )
    assert "try" not in words and "would have to be 7, but it is at most 6" in words
