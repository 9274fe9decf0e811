cimport cython

from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Candidates, Cells, Int, Ints, List
from grader.kernel cimport choices


@cython.locals(
    board=FlatBoard, cell_sets=List[Cells], near=Cells, with_z=Cells, removes=Candidates, pivot=Int,
    digits=Int, z=Int, x=Int, y=Int, first=Int, second=Int
)
cdef list _pivot_wings(object grid, FlatGrid flat, Int size)

@cython.locals(cells=Cells, pair=Int, first=Int, second=Int, z=Int)
cdef list _w_wings(object grid, FlatGrid flat)
@cython.locals(
    board=FlatBoard, removes=Candidates, fars=Candidates, spot_sets=Ints, far=Candidates,
    place=Int, truth=Int, one=Int, other=Int
)
cdef list _bridged(object grid, FlatGrid flat, Int first, Int second, Int x, Int z)
@cython.locals(cell_sets=List[Cells], found=List[Cells], left=Cells, cells=Cells, pair=Int)
cdef List[Cells] twins(FlatGrid flat, Int least)

@cython.locals(
    board=FlatBoard, digit_sets=Ints, cell_sets=List[Cells], outside=Cells, holders=Cells,
    cells=Cells, near=Cells, with_z=Cells, targets=Cells, group=Int, choice=Int, digits=Int, x=Int,
    wing=Int, z=Int
)
cdef list _wxyz_wings(object grid, FlatGrid flat)
@cython.locals(cell_sets=List[Cells], once=Cells, twice=Cells, digit=Int)
cdef Cells _within(FlatGrid flat, Cells cells, Int digits)
@cython.locals(other=Int)
cdef Cells _seeing_all(FlatBoard board, Cells cells, Cells others) noexcept
