from functools import partial

import pytest
from attrs import evolve

from grader import GraderError, Grid
from grader.base.bits import bitset
from grader.commands.explaining import check, explain, hint, why
from grader.hints import playing
from tests.explained import CHAIN, POINTING, TRIAL, X_WING, bits, sample
from tests.support import classic, findings, random_minimal

PUZZLE, SOLUTION = random_minimal(8)
OPEN = [cell for cell, given in enumerate(PUZZLE.givens) if not given]
NAMES = PUZZLE.layout.names


def played(position, **changes):
    """A player's game in this position."""
    puzzle = position.puzzle
    cells = list(zip(puzzle.givens, position.digits, position.candidates, strict=True))
    entries = tuple(0 if given else digit for given, digit, _ in cells)
    marks = tuple(bitset(candidates or [digit]) for _, digit, candidates in cells)
    return evolve(puzzle, **{"entries": entries, "marks": marks} | changes)


def before(name, puzzle):
    return next(step for step in explain(puzzle).steps if step.strategy == name).before


def in_cells(values, default=0):
    return tuple(values.get(cell, default) for cell in range(81))


def test_wrong_entries_come_first_and_then_erased_marks():
    erased, right, wrong = *OPEN[:2], OPEN[-1]
    entries = in_cells({wrong: SOLUTION[wrong] % 9 + 1, right: SOLUTION[right]})
    marks = in_cells({erased: 0b1111111110 ^ 1 << SOLUTION[erased]})
    answer = hint(evolve(PUZZLE, entries=entries, marks=marks))
    assert [mistake[:3] for mistake in answer.mistakes] == [
        ("wrong-entry", NAMES[wrong], entries[wrong]),
        ("erased-mark", NAMES[erased], SOLUTION[erased]),
    ]
    assert not answer.steps


@pytest.mark.parametrize("level", [1, 2])
def test_an_erased_digit_is_told_only_at_level_3(level):
    cell = OPEN[0]
    game = evolve(PUZZLE, marks=in_cells({cell: 1 << SOLUTION[cell] % 9 + 1}))
    (mistake,) = hint(game, level=level).mistakes
    assert mistake.digit is None
    assert str(SOLUTION[cell]) not in mistake.text.replace(NAMES[cell], "")


def test_cells_with_no_marks_are_not_yet_pencilled():
    answer = hint(evolve(PUZZLE, marks=in_cells({})))
    assert not answer.mistakes and answer.steps[0].text == hint(PUZZLE).steps[0].text


def test_bare_candidates_are_a_players_if_the_filled_cells_have_one_solution():
    marks = list(before("pointing", POINTING).pencil_marks)
    cell = before("pointing", POINTING).digits.index(0)
    marks[cell * 9 + SOLUTION[cell] - 1] = "."
    assert [m[:2] for m in hint("".join(marks)).mistakes] == [("erased-mark", NAMES[cell])]


def test_bare_candidates_are_clues_otherwise():
    marks = [bitset({digit, digit % 9 + 1}) for digit in SOLUTION]
    marks[0] = 1 << SOLUTION[0]
    sukaku = classic("." * 81, marks=tuple(marks), marks_are_clues=True)
    answer = hint(sukaku)
    assert answer.status == "solved"
    assert all(SOLUTION[NAMES.index(c)] == digit for c, digit in answer.steps[0].placements)


def test_logic_finds_the_solution_where_the_search_is_slow(monkeypatch):
    monkeypatch.setattr(playing, "EARLY_SEARCH_NODES", 1)
    killer = sample("killer")
    wrong = int(explain(killer).solution[0]) % 9 + 1
    (mistake,) = hint(evolve(killer, entries=in_cells({0: wrong}))).mistakes
    assert mistake[:3] == ("wrong-entry", "r1c1", wrong)


def test_the_hint_is_the_step_that_helps_not_the_first_in_sight():
    stuck = played(before("pointing", POINTING))
    in_sight = [step.text for step in hint(stuck, all=True, only="pointing").steps]
    useful = next(step for step in explain(POINTING).steps if not step.is_single)
    assert len(in_sight) > 1 and useful.text in in_sight
    assert hint(stuck).steps[0].text == useful.text


@pytest.mark.parametrize("puzzle", [X_WING, CHAIN])
def test_following_the_hints_solves_the_puzzle(puzzle):
    grid, rating = Grid.start(classic(puzzle)), explain(puzzle).rating
    while not grid.is_full:
        marks = tuple(grid.options)
        entries = tuple(0 if g else v for g, v in zip(grid.puzzle.givens, grid.values, strict=True))
        (step,) = hint(evolve(grid.puzzle, entries=entries, marks=marks)).steps
        assert step.rating <= rating and step.is_single == bool(grid.singles)
        grid = grid.after(bits(grid, step.placements), bits(grid, step.eliminations))


def shown(step):
    cells = zip(NAMES, step.shown.candidates, strict=True)
    return {(cell, digit) for cell, digits in cells for digit in digits}


@pytest.mark.parametrize("puzzle", [X_WING, CHAIN, TRIAL, sample("killer"), sample("arrows")])
def test_with_digits_alone_each_hint_ends_in_a_digit_and_follows_from_the_screen(puzzle):
    whole, entries, longest = explain(puzzle), {}, 0
    truth = set(zip(NAMES, map(int, whole.solution), strict=True))
    screen = Grid.start(whole.position.puzzle)
    while not screen.is_full:
        *removals, last = steps = hint(puzzle, entries=entries).steps
        assert last.placements and not any(step.placements for step in removals)
        grid = screen
        for step in steps:
            assert list(map(bitset, step.before.candidates)) == grid.digit_sets
            assert truth.issuperset(step.placements) and truth.isdisjoint(step.eliminations)
            assert shown(step) == {h[:2] for h in step.highlights if h.digit} & set(live(grid))
            grid = grid.after(bits(grid, step.placements), bits(grid, step.eliminations))
        assert shown(last) == set(last.placements) or not last.is_single
        entries |= last.placements
        screen, longest = screen.after(bits(grid, last.placements)), max(longest, len(steps))
    assert longest > 1


def live(grid):
    return [(name, digit) for cell, name in enumerate(NAMES) for digit in grid.candidates(cell)]


STUCK = str(before("pointing", POINTING))  # where 3 must leave r1c2 and r1c3


@pytest.mark.parametrize(
    ("pencilled", "strategies"),
    [
        ({}, ["pointing", "naked-single"]),
        ({"notes": "r1c2=36 r1c3=359"}, ["pointing", "naked-single"]),
        ({"marks": "r1c3=359"}, ["pointing", "naked-single"]),
        ({"marks": "r1c2=36 r1c3=359"}, ["pointing"]),
    ],
)
def test_a_hint_stops_at_what_the_player_can_write_down(pencilled, strategies):
    steps = hint(STUCK, **pencilled).steps
    assert [step.strategy for step in steps] == strategies
    assert (("r1c3", 9) in shown(steps[0])) == ("marks" in pencilled)


def test_a_low_level_says_where_a_run_of_steps_starts_and_ends():
    assert [step.text for step in hint(STUCK, level=1).steps] == [
        "Look at box 3 and row 1.",
        "That leads to a digit in box 1.",
    ]


def test_a_hint_that_reaches_no_digit_says_so():
    answer = hint(str(check(CHAIN, up_to="medium").position), up_to="medium")
    assert answer.steps[0].eliminations and "No digit could be reached" in answer.warnings[0]


@pytest.mark.parametrize("notes", ["r1c1=6 r2c2=6", "r1c1=5", "r1c1=4"])
def test_notes_are_never_a_mistake_or_a_premise(notes):
    hard = ".4...1...9......3..87...96.....96...7.6.3.1.2...27.....94...87..2......3...5...1."
    for ask in hint, partial(why, "r1c1=5"), partial(explain, from_here=True):
        assert ask(hard, notes=notes).to_dict() == ask(hard).to_dict()


def test_the_terminal_shows_each_step_with_only_its_own_candidates(cli):
    output = cli("hint", STUCK, "--notes", "r1c2=3")[1]
    assert "1. pointing" in output and "2. naked-single" in output
    assert "1 │ 4 -3 -3 │ 8 . 1 │ [3] 2 [3] │" in output


@pytest.mark.parametrize("every", [False, True])
@pytest.mark.parametrize("level", [1, 2])
def test_a_level_holds_nothing_of_the_levels_above(level, every):
    game = played(before("x-wing", X_WING))
    answer = hint(game, level=level, all=every, only="x-wing")
    assert not any([answer.solution, answer.hardest, answer.rating, answer.strategies])
    for step in answer.steps:
        assert not any([step.placements, step.eliminations, step.pattern, step.cells, step.links])
        where = {(cell, None, "house") for house in step.houses for cell in house.cells}
        assert set(step.highlights) == where != set()
        assert ("x-wing" in repr(answer)) == ("x-wing" in step.text) == (level == 2)
    assert answer.steps[0].houses == hint(game, only="x-wing").steps[0].houses[:4]


def test_a_hint_about_a_cage_says_which():
    assert "cage at r" in hint(sample("killer"), level=1, only="cage-combinations").steps[0].text


def test_all_gives_each_step_once_and_the_easiest_first():
    steps = hint(played(before("pointing", X_WING)), all=True).steps
    assert len({(s.strategy, s.placements, s.eliminations) for s in steps}) == len(steps)
    assert [step.rating for step in steps] == sorted(step.rating for step in steps)
    assert {"pointing", "aic"} <= {step.strategy for step in steps}
    assert not any(step.trial for step in steps)


def test_all_turns_to_trial_only_when_nothing_else_applies():
    steps = hint(check(TRIAL).position.pencil_marks, all=True).steps
    assert steps and all(step.trial for step in steps)


def test_only_gives_every_finding_even_where_singles_exist():
    grid = Grid.start(classic(X_WING))
    steps = hint(X_WING, all=True, only="claiming,aic").steps
    assert grid.singles
    for name in ("claiming", "aic"):
        told = {bits(grid, step.eliminations) for step in steps if step.strategy == name}
        assert told == {found.removes for found in findings(name, grid)} != set()


def test_a_strategy_with_no_step_stalls():
    answer = hint(POINTING, only="bug")
    assert (answer.status, answer.steps) == ("stalled", ())


def test_a_grid_with_many_solutions_gives_steps_only_by_name():
    open_grid = "123456" + "." * 75
    assert (hint(open_grid).status, hint(open_grid).steps) == ("multiple-solutions", ())
    answer = hint(open_grid, all=True, only="naked-triple,unique-rectangle")
    assert answer.status == "multiple-solutions"
    assert {step.strategy for step in answer.steps} == {"naked-triple"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"level": 4}, "1, 2 or 3"),
        ({"only": "x-wnig"}, "did you mean 'x-wing'"),
        ({"only": "x-wing", "up_to": "easy"}, "leaves out"),
        ({"only": "direct-pointing"}, "use --scale se"),
    ],
)
def test_a_wrong_request_says_why(options, message):
    with pytest.raises(GraderError, match=message):
        hint(POINTING, **options)
