"""Arrays and data frames, as a notebook has them."""

import pytest

import grader
from grader.commands.reading import many_entries
from tests.grader.readers.support import SOLVED_A, A, B, C, zeros

numpy, pandas = pytest.importorskip("numpy"), pytest.importorskip("pandas")


def array(cells):
    return numpy.array([*map(int, zeros(cells))]).reshape(9, 9)


@pytest.mark.parametrize(
    "form",
    [
        array,
        lambda cells: array(cells).ravel(),
        lambda cells: array(cells).tolist(),
        lambda cells: list(array(cells)),
        lambda cells: array(cells).astype("float32"),
        lambda cells: numpy.where(array(cells), array(cells), numpy.nan),
        lambda cells: numpy.ma.masked_equal(array(cells), 0),
        lambda cells: numpy.array(list(cells)).reshape(9, 9),
        lambda cells: pandas.DataFrame(array(cells)),
        lambda cells: pandas.DataFrame(array(cells), dtype="Int64").replace(0, pandas.NA),
        lambda cells: pandas.Series(array(cells).ravel()),
        lambda cells: pandas.DataFrame({"id": [7], "puzzle": [cells]}).iloc[0],
        lambda cells: {"grid": array(cells)},
    ],
)
def test_one_puzzle(form):
    report = grader.grade(form(A))
    assert (report.puzzle, report.solution, report.warnings) == (A, SOLVED_A, ())


GRIDS = numpy.stack([array(A), array(B), array(C)])


@pytest.mark.parametrize(
    "puzzles",
    [
        GRIDS,
        GRIDS.reshape(3, 81),
        numpy.array([A, B, C]),
        pandas.Series([A, B, C]),
        pandas.DataFrame(GRIDS.reshape(3, 81)),
        pandas.DataFrame({"n": [1, 2, 3], "board": list(GRIDS)}),
        pandas.DataFrame({"Rätsel": [A, B, C]}),
        pandas.DataFrame({"puzzle": [A, B, C], "level": "easy"}).to_numpy(),
        pandas.DataFrame({"puzzle": [A, B, C]}).to_records(),
        list(pandas.DataFrame({"puzzle": [A, B, C]}).itertuples()),
        pandas.DataFrame([[own, SOLVED_A] for own in (A, B, C)]),
        pandas.DataFrame([[B, 2], [C, 3]], columns=[A, "1"]),  # read as if it had a header
    ],
    ids=range(12),
)
def test_many_puzzles(puzzles):
    assert [report.puzzle for report in grader.grade_many(puzzles)] == [A, B, C]


def test_one_grid_is_not_nine_puzzles():
    for grid in array(A), array(A).tolist():
        assert [report.puzzle for report in grader.grade_many(grid)] == [A]
    large, small = numpy.diag(range(1, 17)), numpy.eye(16, dtype=int)
    assert [len(list(many_entries(own, ()))) for own in (large, small)] == [1, 16]


def test_a_frame_keeps_its_rows_ids_rules_and_labels():
    columns = {"puzzle": [A, None, B], "rules": [None, None, "anti-king"], "page": [1, None, 3]}
    frame = pandas.DataFrame(columns, index=pandas.Index(["a", "b", "c"], name="id"))
    first, missing, last = grader.grade_many(frame)
    assert [(own.id, own.line) for own in (first, missing, last)] == [("a", 1), ("b", 2), ("c", 3)]
    assert (first.status, dict(first.columns)["page"]) == ("solved", "1")
    assert "empty" in missing.error
    assert last.status == grader.grade(B, rules="anti-king").status != "solved"
    assert not list(grader.grade_many(frame[:0]))


def test_an_arrow_table_is_a_frame():
    table = pytest.importorskip("pyarrow").table({"puzzle": [A, B]})
    assert [report.puzzle for report in grader.grade_many(table)] == [A, B]
