from tests.support import findings, named, removed, sketch

PAIR = {"r1c1": "145", "r1c2": "23", "r1c5": "12", "r2c3": "13"}


def test_a_candidate_that_would_empty_a_witness_in_every_case_is_false():
    grid = sketch(PAIR)
    found = next(f for f in findings("aligned-pair-exclusion", grid) if f.removes & 2)
    assert named(grid, found.removes) == {"1r1c1"}
    assert found.proof().lines == (
        "With 1 in r1c1, 1-2 would empty r1c5 and 1-3 would empty r2c3.",
    )


def test_one_way_that_works_saves_it():
    assert not removed("aligned-pair-exclusion", sketch(PAIR | {"r1c2": "236"}))


def test_cells_that_do_not_see_each_other_may_repeat_a_digit():
    marks = {"r1c1": "145", "r2c4": "123", "r1c5": "12", "r2c3": "13"}
    assert "1r1c1" not in removed("aligned-pair-exclusion", sketch(marks))
    assert "1r1c1" in removed("aligned-pair-exclusion", sketch(marks | {"r2c4": "23"}))


def test_three_cells_have_witnesses_of_three_candidates():
    grid = sketch({"r1c1": "189", "r1c2": "23", "r1c3": "234", "r1c5": "123", "r2c2": "14"})
    assert "1r1c1" in removed("aligned-triple-exclusion", grid)
    assert "1r1c1" not in removed("aligned-pair-exclusion", grid)
