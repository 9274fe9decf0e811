from grader.base.bits import union
from tests.support import findings, named, sketch


def placed(name, marks):
    grid = sketch(marks)
    found = findings(name, grid)
    assert not any(finding.removes for finding in found)
    return named(grid, union(finding.places for finding in found))


def no_one(rows, columns):
    return {f"r{row}c{column}": "23456789" for row in rows for column in columns}


def test_pointing_leaves_the_next_box_one_place():
    marks = no_one("23", "123") | no_one("2", "456")
    assert placed("direct-pointing", marks | no_one("3", "45")) == {"1r3c6"}
    assert not placed("direct-pointing", marks | no_one("3", "4"))


def test_claiming_leaves_the_next_line_one_place():
    assert placed("direct-claiming", no_one("1", "456789") | no_one("2", "45678")) == {"1r2c9"}


def test_a_hidden_pair_leaves_a_third_digit_one_place():
    rest = {f"r1c{column}": "456789" for column in "235689"}
    assert placed("direct-hidden-pair", rest | {"r1c7": "3456789"}) == {"3r1c7"}
    assert not placed("direct-hidden-pair", rest | {"r1c7": "3456789", "r1c8": "345"})


def test_a_hidden_triple_leaves_a_fourth_digit_one_place():
    rest = {f"r1c{column}": "56789" for column in "23568"}
    assert placed("direct-hidden-triple", rest | {"r1c9": "456789"}) == {"4r1c9"}
    assert not placed("direct-hidden-pair", rest | {"r1c9": "456789"})
