import pytest

import grader
from grader import GaveUpError, generate
from grader.base.errors import OptionError
from grader.generator import making
from grader.puzzle.symmetry import SYMMETRIES
from tests import oracle


def clues(puzzle):
    return sum(map(bool, puzzle.givens))


def graded(count=1, scale="standard", **order):
    """Each puzzle and its report, once the oracle has found its one solution."""
    puzzles = list(generate(count, seed=1, scale=scale, timeout=None, **order))
    assert len(set(puzzles)) == count
    pairs = [(puzzle, grader.grade(puzzle, scale=scale, timeout=None)) for puzzle in puzzles]
    for puzzle, report in pairs:
        (solution,) = oracle.solutions(puzzle)
        assert (report.status, report.solution) == ("solved", puzzle.layout.written(solution))
    return pairs


@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "expert", "diabolical", "extreme"])
def test_each_grade(grade):
    assert {report.grade for _, report in graded(1 if grade == "extreme" else 2, grade=grade)} == {
        grade
    }


def test_another_scale_decides_the_grade():
    assert {report.grade for _, report in graded(3, scale="se", grade="easy")} == {"easy"}


@pytest.mark.parametrize("needs", ["hidden-single", "naked-pair", "xy-wing"])
def test_the_strategy_needed_is_the_hardest(needs):
    assert {report.hardest for _, report in graded(2, needs=needs)} == {needs}


def test_a_strategy_and_a_higher_grade():
    ((_, report),) = graded(needs="hidden-pair", grade="hard")
    assert report.grade == "hard" and "hidden-pair" in report.strategies


@pytest.mark.parametrize(
    ("order", "allowed"),
    [
        ({"clues": 22}, [22]),
        ({"clues": "30-34"}, range(30, 35)),
        ({"clues": (36, 36), "grade": "hard"}, [36]),
        ({"clues": 31, "symmetry": "rotational"}, [31]),
        ({"clues": 3, "kind": "killer", "size": 6}, [3]),
        ({"kind": "killer", "size": 6}, [0]),
    ],
)
def test_the_number_of_clues(order, allowed):
    assert all(clues(puzzle) in allowed for puzzle, _ in graded(2, **order))


LOOKS_THE_SAME = {
    "none": [],
    "rotational": [lambda r, c: (5 - r, 5 - c)],
    "quarter-turn": [lambda r, c: (5 - c, r)],
    "mirror": [lambda r, c: (r, 5 - c)],
    "flip": [lambda r, c: (5 - r, c)],
    "diagonal": [lambda r, c: (c, r)],
    "anti-diagonal": [lambda r, c: (5 - c, 5 - r)],
    "full": [lambda r, c: (c, r), lambda r, c: (r, 5 - c)],
}


@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_givens_and_cages_keep_the_symmetry(symmetry):
    ((classic, _),) = graded(size=6, symmetry=symmetry)
    ((killer, _),) = graded(size=6, symmetry=symmetry, kind="killer")
    pattern = {divmod(cell, 6) for cell, digit in enumerate(classic.givens) if digit}
    cages = {frozenset(divmod(cell, 6) for cell in cage.cells) for cage in killer.rules}
    for move in LOOKS_THE_SAME[symmetry]:
        assert {move(*spot) for spot in pattern} == pattern
        assert {frozenset(move(*spot) for spot in cage) for cage in cages} == cages


@pytest.mark.parametrize(
    "order",
    [
        {"kind": "killer", "grade": "easy"},
        {"kind": "jigsaw"},
        {"kind": "jigsaw", "size": 5},
        {"kind": "jigsaw", "size": 10, "grade": "easy"},
        {"kind": "greater-than", "size": 6, "rules": "diagonal"},
        {"rules": "diagonal"},
        {"rules": "miracle", "grade": "medium"},
        {"size": 12},
    ],
    ids=str,
)
def test_variants(order):
    ((puzzle, report),) = graded(**order)
    assert report.grade == order.get("grade", report.grade)
    assert puzzle.layout.size == order.get("size", 9)
    assert (puzzle.layout.regions is not None) == (order.get("kind") == "jigsaw")
    if order.get("kind") == "killer":
        assert sorted(cell for cage in puzzle.rules for cell in cage.cells) == list(range(81))


@pytest.mark.parametrize("size", [4, 9, 11])
def test_a_jigsaw_has_irregular_regions_in_one_piece(size):
    (puzzle,) = generate(seed=2, size=size, kind="jigsaw", grade="easy")
    layout = puzzle.layout
    regions = [set(house.cells) for house in layout.houses if house.kind == "box"]
    for region in regions:
        reached = {min(region)}
        for _ in region:
            reached |= {c for pair in layout.borders if reached & set(pair) for c in pair} & region
        assert reached == region
    spans = [len({c // size for c in cells}) * len({c % size for c in cells}) for cells in regions]
    assert sum(span > size for span in spans) >= size / 2


def test_a_seed_gives_the_same_puzzles_with_any_jobs():
    def run(seed, count=6, jobs=1):
        return list(generate(count, seed=seed, jobs=jobs))

    assert run(7) == run(7, jobs=2) != run(8)
    assert run(7, count=2) == run(7)[:2]


def test_repeats_are_replaced_the_same_way_with_any_jobs():
    order = {"seed": 1, "size": 4, "clues": 12, "symmetry": "full"}
    puzzles = list(generate(100, **order))
    assert len(set(puzzles)) == 100
    assert puzzles == list(generate(100, jobs=2, **order))


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ({"clues": 16}, "at least 17 clues"),
        ({"clues": 7, "kind": "jigsaw"}, "at least 8 clues"),
        ({"clues": 81}, "nothing to solve"),
        ({"clues": "30-20"}, "did you mean 20-30"),
        ({"clues": "few"}, "a range such as"),
        ({"clues": 26, "symmetry": "quarter-turn"}, "no 9x9 pattern"),
        ({"grade": "easy", "needs": "x-wing"}, "at least hard"),
        ({"grade": "hard", "up_to": "medium"}, "no strategy .* is hard"),
        ({"grade": "hrad"}, "did you mean 'hard'"),
        ({"needs": "x-wing", "without": "x-wing"}, "unknown strategy"),
        ({"kind": "kiler"}, "did you mean 'killer'"),
        ({"kind": "thermo,clones"}, "clones can be graded, but not generated"),
        ({"kind": "sandwich", "scale": "se", "grade": "easy"}, "can use sandwiches"),
        ({"kind": "killer", "scale": "se", "grade": "easy"}, "can use cages"),
        ({"layout": "sensei", "kind": "samurai"}, "one layout"),
        ({"layout": "samuria"}, "did you mean 'samurai'"),
        ({"layout": "samurai", "size": 7}, "cannot form a samurai"),
        ({"layout": "twodoku", "symmetry": "mirror"}, "cannot have mirror symmetry"),
        ({"symmetry": "odd"}, "unknown symmetry"),
        ({"size": 26}, "outside the limits"),
        ({"size": 4, "rules": "miracle"}, "no 4x4 grid satisfies miracle"),
        ({"count": 0}, "from 1 up"),
    ],
    ids=str,
)
def test_the_impossible_is_refused_at_once(order, cause):
    with pytest.raises(OptionError, match=cause):
        generate(**order)


def test_a_strategy_for_another_kind_is_refused():
    with pytest.raises(OptionError, match="never applies"):
        next(generate(needs="cage-combinations"))


def test_it_gives_up_by_drafts_and_by_repeats(monkeypatch):
    monkeypatch.setattr(making, "MOST_DRAFTS", 50)
    with pytest.raises(GaveUpError, match="in 50 drafts"):
        next(generate(size=4, grade="hard", timeout=None))
    with pytest.raises(GaveUpError, match=r"of 999 puzzles: .* repeats"):
        list(generate(999, seed=1, size=4, rules="diagonal", clues=12, symmetry="full"))


@pytest.mark.parametrize(
    ("options", "ratings", "efforts"),
    [
        ({"effort": "40-60"}, (1, 9), (40, 60)),
        ({"effort": (2500, 4000), "max_rating": 1.7}, (1, 1.7), (2500, 4000)),
        ({"min_rating": 4.2, "max_rating": 4.4}, (4.2, 4.4), (0, 99_999)),
        ({"grade": "medium", "effort": "400-900"}, (2, 2.9), (400, 900)),
    ],
)
def test_ranges_of_rating_and_effort(options, ratings, efforts):
    for report in map(grader.grade, grader.generate(2, seed=1, **options)):
        assert ratings[0] <= report.rating <= ratings[1]
        assert efforts[0] <= report.effort <= efforts[1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"effort": "lots"}, "a range such as"),
        ({"effort": "50"}, "exact effort is too rare"),
        ({"min_rating": 5, "max_rating": 4}, "no rating lies"),
        ({"max_rating": 0.5}, "has such a rating"),
        ({"grade": "hard", "max_rating": 2}, "rating and effort is hard"),
        ({"needs": "x-wing", "max_rating": 2}, "rated above 2"),
        ({"grade": "easy", "effort": "600-900", "scale": "newspaper"}, "effort is easy"),
        ({"grade": "easy,mediun"}, "did you mean 'medium'"),
    ],
)
def test_ranges_that_nothing_can_meet_are_refused_at_once(options, cause):
    with pytest.raises(grader.GraderError, match=cause):
        grader.generate(**options)


@pytest.mark.parametrize("options", [{"clues": 26}, {"symmetry": "quarter-turn"}])
def test_a_grades_usual_puzzle_gives_way_to_the_options(options):
    (puzzle,) = grader.generate(seed=1, grade="easy", scale="newspaper", **options)
    assert grader.grade(puzzle, scale="newspaper").grade == "easy"
    assert clues(puzzle) not in (38, 39)


@pytest.mark.parametrize("scale", ["standard", "newspaper", "se"])
@pytest.mark.parametrize(
    ("options", "shares"),
    [
        ({"size": 4}, (0.4, 0.5)),
        ({"size": 6}, (0.4, 0.5)),
        ({}, (0.4, 0.5)),
        ({"size": 12}, (0.45, 0.55)),
        ({"size": 6, "layout": "samurai"}, (0.4, 0.5)),
    ],
    ids=str,
)
def test_easy_means_easy_on_every_scale_and_board(scale, options, shares):
    for puzzle in generate(3, seed=1, grade="easy", scale=scale, timeout=None, **options):
        assert shares[0] <= clues(puzzle) / len(puzzle.givens) <= shares[1]
        assert grader.grade(puzzle, scale="newspaper").grade == "easy"


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_a_grades_effort_is_steady(grade):
    efforts = [grader.grade(puzzle).effort for puzzle in generate(12, seed=1, grade=grade)]
    assert max(efforts) < 3 * min(efforts)


def test_a_scale_keeps_its_symmetry_unless_another_is_asked_for(tmp_path):
    (scale := tmp_path / "house.yaml").write_text(
        "format: 3\nextends: standard\ngenerate: {easy: {symmetry: rotational}}\n"
    )
    for symmetry, is_kept in (None, True), ("none", False):
        (puzzle,) = generate(seed=1, grade="easy", scale=scale, symmetry=symmetry)
        pattern = [bool(digit) for digit in puzzle.givens]
        assert (pattern == pattern[::-1]) == is_kept


def test_a_grades_usual_puzzle_gives_way_to_the_strategies_allowed():
    (puzzle,) = grader.generate(seed=1, grade="medium", scale="newspaper", without="pointing")
    assert grader.grade(puzzle).grade == "easy" and grader.grade(puzzle).effort >= 500


def test_one_seed_gives_each_grade_its_own_solutions():
    reports = [*map(grader.grade, grader.generate(2, seed=1, grade="easy,medium"))]
    assert [report.grade for report in reports] == ["easy", "easy", "medium", "medium"]
    assert len({report.solution for report in reports}) == 4
