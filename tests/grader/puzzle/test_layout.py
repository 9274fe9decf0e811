import pickle

import pytest

from grader.base.errors import InputError
from grader.puzzle.layout import Layout, default_box, shared_layout


@pytest.mark.parametrize(
    ("size", "box"), [(4, (2, 2)), (6, (2, 3)), (7, (1, 7)), (12, (3, 4)), (25, (5, 5))]
)
def test_usual_boxes(size, box):
    assert default_box(size) == box


@pytest.mark.parametrize(
    ("origins", "cells", "houses"),
    [
        ([(0, 0)], 81, 27),
        ([(0, 0), (6, 6)], 153, 53),
        ([(0, 0), (6, 3)], 144, 52),
        ([(0, 0), (3, 3)], 126, 50),
        ([(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)], 369, 131),
    ],
)
def test_overlapping_grids_share_cells_and_boxes(origins, cells, houses):
    layout = Layout(9, origins=tuple(origins))
    assert (len(layout.cells), len(layout.houses)) == (cells, houses)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"size": 3}, "outside the limits"),
        ({"size": 26}, "outside the limits"),
        ({"size": 6, "box": (2, 2)}, "does not hold"),
        ({"size": 4, "regions": (0,) * 5 + (1,) * 11}, "5 cells instead of 4"),
        ({"size": 25, "origins": ((0, 0), (20, 20))}, "too large"),
        ({"size": 9, "origins": ((0, 10**9),)}, "must lie within"),
    ],
)
def test_impossible_layouts_are_refused(fields, cause):
    with pytest.raises(InputError, match=cause):
        Layout(**fields)


def test_a_layout_travels_without_its_tables():
    layout = shared_layout(16)
    assert layout.houses
    assert len(pickle.dumps(layout)) < 200
    assert pickle.loads(pickle.dumps(layout)) == layout
