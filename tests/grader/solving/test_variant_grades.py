"""The model that docs/variant-grades.md sets out."""

import pytest
from attrs import evolve

import grader
from grader.base.errors import InputError
from grader.rules.cages.killer import Cage
from grader.solving.effort import effort
from grader.solving.rounds import easiest_of, round_of
from grader.solving.scale import ByWork, Rung
from tests.explained import sample
from tests.strategies.clue_positions import under
from tests.support import ladder, sketch, solved


@pytest.mark.parametrize(
    ("cells", "total", "work", "rating"),
    [(2, 17, 2, 1.74), (3, 7, 3, 1.79), (2, 10, 8, 1.94), (5, 17, 10, 1.99)],
)
def test_a_cage_is_rated_by_its_cells_and_combinations(cells, total, work, rating):
    grid = sketch({}, [Cage(range(cells), total)])
    first = solved(grid.puzzle, up_to="medium").rounds[0]
    assert (first.technique.name, first.rating) == ("cage-combinations", rating)
    assert [finding.length for finding in first.findings] == [work]


def test_only_the_hardest_step_towards_each_digit_costs_effort():
    solve = solved(sample("killer"))
    whole, rounds = effort(solve), solve.rounds
    first = next(n for n, played in enumerate(rounds) if played.filled)
    hardest = max(rounds[: first + 1], key=lambda played: played.rating)
    assert first > 2
    solve.rounds = [own for own in rounds[:first] if own is hardest] + rounds[first:]
    assert effort(solve) == whole
    hardest.rating += 3
    assert effort(solve) > 2 * whole


def test_the_same_clues_take_the_same_effort_as_cages_or_as_xs():
    (puzzle,) = grader.generate(1, grade="hard", seed=1)
    digits = list(map(int, grader.grade(puzzle).solution))
    cell = next(c for c in range(80) if c % 9 < 8 and digits[c] + digits[c + 1] == 10)
    pair = f"r{cell // 9 + 1}c{cell % 9 + 1} r{cell // 9 + 1}c{cell % 9 + 2}"
    caged, crossed = (
        grader.grade(evolve(puzzle, rules=under(rules).puzzle.rules)).effort
        for rules in (f"cages: [{pair} = 10]", f"xv: [{pair} = X]")
    )
    assert 0.5 < caged / crossed < 2


def test_naked_singles_are_easily_seen_among_cages():
    (puzzle,) = grader.generate(1, grade="easy", seed=1)
    cell = next(cell for cell, given in enumerate(puzzle.givens) if given)
    plain = grader.grade(puzzle)
    caged = grader.grade(evolve(puzzle, rules=(Cage([cell], puzzle.givens[cell]),)))
    assert caged.strategies == plain.strategies and caged.effort < plain.effort


def scale_file(tmp_path, text):
    (tmp_path / "own.yaml").write_text(text)
    return tmp_path / "own.yaml"


def test_each_doubling_of_work_adds_as_much_up_to_six():
    rung = Rung("arrangements", 2, by_work=ByWork(6, 0.5))
    assert [rung.rate("", work) for work in (1, 6, 12, 24, 384, 9999)] == [2, 2, 2.5, 3, 5, 5]
    assert [part.ratings for part in rung.parts([3])] == [(2, 2.95), (3, 5)]


@pytest.mark.parametrize("name", ["killer", "arrows", "whispers"])
def test_a_heavy_step_waits_for_every_lighter_one(name):
    solve = solved(sample(name))
    for played in [own for own in solve.rounds if own.technique.rung.by_work][::4]:
        for technique in solve.ladder:
            if technique.lowest_rating < played.rating and technique.suits(played.grid.board):
                found = easiest_of(technique, played.grid)
                assert not found or round_of(played.grid, technique, found).rating >= played.rating


@pytest.mark.parametrize(("grade", "ceiling"), [("easy", 2), ("medium", 3), ("hard", 5)])
def test_up_to_a_grade_leaves_out_heavier_steps(grade, ceiling):
    assert max(technique.rung.ratings[1] for technique in ladder(up_to=grade)) < ceiling


def test_a_scale_that_lists_limits_of_work_still_opens(tmp_path):
    own = scale_file(
        tmp_path,
        """format: 2
grades: {easy: 1, hard: 2}
ladder:
  - {strategy: naked-single, rating: 1}
  - {strategy: cage-combinations, rating: 1.5, forms: {fitted: 1.6}, with: {most-work: 2}}
  - {strategy: sum-combinations, rating: 2.7, forms: {long: 2.75}, with: {most-work: 24}}
  - {strategy: innies-outies, rating: 3, forms: {several-houses: 3.1}, with: {most-houses: 2}}
  - {strategy: innie-outie-difference, rating: 3.6, forms: {several-houses: 3.7}}
  - {strategy: arrangements, rating: 5, with: {hidden: true, long: true, most-work: 9}}
""",
    )
    for total, rating in (17, 1.5), (10, 2.7):
        assert (
            solved(sketch({}, [Cage([0, 1], total)]).puzzle, scale=own).rounds[0].rating == rating
        )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ladder: [{strategy: renban, rating: 2, work: 4}]", "doubling"),
        ("ladder: [{strategy: renban, rating: 2, work: 0, doubling: 1}]", "work must be from 1"),
        ("with-clues: {easy: 1, tough: 3}", "must have the scale's grades"),
    ],
)
def test_mistakes_in_the_keys_for_variants(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        ladder(scale=scale_file(tmp_path, f"format: 3\nextends: standard\n{text}\n"))


def test_a_paper_calls_a_killer_with_small_cages_and_no_givens_easy():
    (puzzle,) = grader.generate(1, kind="killer", grade="easy", scale="newspaper", seed=1)
    assert grader.grade(puzzle, scale="newspaper").grade == "easy"
    assert sum(map(bool, puzzle.givens)) <= 6
