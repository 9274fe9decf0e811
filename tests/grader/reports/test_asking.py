import random
import re

import pytest
from attrs import evolve

import grader
from grader import Grid
from grader.base.bits import each
from tests.batches import CLASH, TWO_SOLUTIONS, records
from tests.explained import CHAIN, POINTING, bits, sample
from tests.support import classic, random_minimal


def questions(puzzle, count):
    grid = Grid.start(puzzle)
    asked = map(grid.board.cell_and_digit, random.Random(0).sample(each(grid.live), count))
    return [(puzzle.layout.names[cell], digit) for cell, digit in asked]


@pytest.mark.parametrize("puzzle", [classic(POINTING), classic(CHAIN), sample("thermometers")])
def test_an_argument_settles_its_candidate_by_sound_steps(puzzle):
    whole = grader.explain(puzzle)
    truth = set(zip(puzzle.layout.names, map(int, whole.solution), strict=True))
    lengths = []
    for cell, digit in questions(puzzle, 5):
        why, grid = grader.why(f"{cell}={digit}", puzzle), Grid.start(puzzle)
        assert why.holds == ((cell, digit) in truth) == why.conclusion.startswith("Yes")
        for step in why.steps:
            assert grid.live & bits(grid, [(cell, digit)])
            assert list(step.before.digits) == grid.values
            assert truth.issuperset(step.placements) and truth.isdisjoint(step.eliminations)
            assert not step.is_single or bits(grid, step.placements) & grid.forced
            grid = grid.after(bits(grid, step.placements), bits(grid, step.eliminations))
            assert (cell, digit, "asked") in step.highlights
        assert (cell, digit) in (step.placements if why.holds else step.eliminations)
        lengths.append(len(why.steps))
    assert sum(lengths) < 5 * len(whole.steps) / 2


def test_a_single_in_sight_is_the_whole_argument():
    for seed in range(4):
        grid = Grid.start(random_minimal(seed)[0])
        for candidate in each(grid.forced)[:3]:
            cell, digit = grid.board.cell_and_digit(candidate)
            why = grader.why(f"{grid.board.names.cell(cell)}={digit}", grid.puzzle)
            assert why.holds and len(why.steps) == 1


@pytest.mark.parametrize(
    ("question", "conclusion"),
    [
        ("R1C1 = 4", "Yes: r1c1 is already 4."),
        ("r1c1=5", "No: r1c1 is 4."),
        ("r1c2=8", "No: 8 in r1c4 rules 8 out of r1c2, by row 1."),
    ],
)
def test_what_is_already_settled_needs_no_step(question, conclusion):
    why = grader.why(question, POINTING)
    assert (why.conclusion, why.steps) == (conclusion, ())


@pytest.mark.parametrize(
    ("question", "cause"), [("5", "such as r4c7=5"), ("r10c1=5", "not a cell"), ("r1c2=0", "digit")]
)
def test_a_bad_question_is_wrong_usage(cli, question, cause):
    code, _, err = cli("why", question, POINTING)
    assert code == 2 and cause in err


@pytest.mark.parametrize(
    ("puzzle", "status"), [(CLASH, "no-solution"), (TWO_SOLUTIONS, "multiple-solutions")]
)
def test_an_improper_puzzle_has_no_answer(cli, puzzle, status):
    code, out, _ = cli("why", "r1c3=1", puzzle, "--format", "jsonl")
    assert (code, records(out)[0]["status"], records(out)[0]["holds"]) == (3, status, None)


def test_too_few_strategies_stall():
    stuck = grader.check(POINTING, up_to="easy").position.pencil_marks
    why = grader.why("r1c2=3", stuck, up_to="easy")
    assert (why.status, why.holds, why.steps) == ("stalled", False, ())
    assert [step.eliminations for step in grader.why("r1c2=3", stuck).steps] == [(("r1c2", 3),)]


@pytest.mark.parametrize("question", ["r1c2=6", "r1c2=3"])
def test_the_marks_in_question_are_no_argument(question):
    told = [grader.why(question, POINTING, marks=marks) for marks in ("r1c2=6", "")]
    assert told[0].steps and told[0].holds == told[1].holds
    assert not all(step.is_single for step in told[0].steps)


def test_the_terminal_folds_routine_and_ends_on_the_candidate(cli):
    output = cli("why", "r7c1=9", POINTING)[1]
    assert re.search(r"^\d+-\d+\. \d+ singles: ", output, re.MULTILINE)
    assert "r7c1" in output.splitlines()[-1]


def played(right):
    puzzle, solution = classic(POINTING), grader.grade(POINTING).solution
    entries = [0 if given or n > 40 else int(solution[n]) for n, given in enumerate(puzzle.givens)]
    entries[1] = entries[1] if right else 3
    return evolve(puzzle, entries=tuple(entries))


def test_explaining_from_here_starts_at_the_players_position():
    game = played(right=True)
    told = grader.explain(game, from_here=True)
    assert told.steps[0].before.digits == tuple(map(max, game.givens, game.entries))
    assert (told.status, told.grade) == ("solved", "easy")
    assert grader.explain(game).steps[0].before.digits == game.givens


def test_a_mistake_comes_before_any_argument():
    game = played(right=False)
    for answer in grader.explain(game, from_here=True), grader.why("r9c1=6", game):
        assert [mistake.cell for mistake in answer.mistakes] == ["r1c2"] and not answer.steps


def test_every_step_in_sight_has_its_own_result():
    stuck = grader.check(CHAIN, up_to="medium").position.pencil_marks
    steps = grader.hint(stuck, all=True).steps
    assert len({(step.placements, step.eliminations) for step in steps}) == len(steps)
    assert any(step.also for step in steps) and all(s.strategy not in s.also for s in steps)


def test_every_clash_is_named():
    told = grader.explain("11" + "." * 12 + "22")
    assert told.clash == ("r1c1", "r1c2", "r4c3", "r4c4") and told.error.count("clash in") == 2


def test_cages_that_do_not_add_up_are_pointed_out():
    killer = sample("killer")
    wrong = evolve(killer.rules[0], total=killer.rules[0].total + 1)
    report = grader.grade(evolve(killer, rules=(wrong, *killer.rules[1:])))
    assert "the cages that fill the grid add up to 406, not 405" in report.error


def test_a_failed_run_leaves_the_old_page(cli, tmp_path, monkeypatch):
    (page := tmp_path / "page.html").write_text("old")
    (bad := tmp_path / "bad.txt").write_text("123")
    assert cli("explain", bad, "--html", page)[0] == 3

    def full_disk(path, mode, like):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("grader.output.saving.opened", full_disk)
    assert cli("explain", POINTING, "--html", page)[0] == 2
    assert page.read_text() == "old" and sorted(tmp_path.iterdir()) == [bad, page]


def test_slips_at_the_terminal(cli):
    assert "such as r4c7=5" in cli("why", "puzzle.txt", "r3c6=2")[2]
    spaced, plain = (cli("hint", POINTING, "--entries", own) for own in ("r1c2 = 6", "r1c2=6"))
    assert spaced == plain and spaced[0] == 0
