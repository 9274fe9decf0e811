cimport cython
from grader.kernel cimport sets, subsets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Candidates, Cells, Int, Ints, List

@cython.locals(
    board=FlatBoard, cell_sets=List[Cells], near=Cells, with_z=Cells, removes=Candidates, pivot=Int,
    digits=Int, z=Int, x=Int, y=Int, first=Int, second=Int
)
cpdef list pivot_wings(FlatGrid grid, Int size)

cdef Candidates _seeing(FlatGrid grid, Int cell, Int digit) noexcept

@cython.locals(cell_sets=List[Cells], twins=List[Cells], left=Cells, cells=Cells, pair=Int)
cdef List[Cells] _twins(FlatGrid grid, Int least)

cpdef list twin_cells(FlatGrid grid, Int least)

@cython.locals(cells=Cells, pair=Int, first=Int, second=Int, z=Int)
cpdef list w_wings(FlatGrid grid)

@cython.locals(
    board=FlatBoard, removes=Candidates, fars=Candidates, spot_sets=Ints, far=Candidates,
    place=Int, truth=Int, one=Int, other=Int
)
cdef list _bridged(FlatGrid grid, Int first, Int second, Int x, Int z)

@cython.locals(
    board=FlatBoard, digit_sets=Ints, cell_sets=List[Cells], outside=Cells, holders=Cells,
    cells=Cells, near=Cells, with_z=Cells, targets=Cells, removes=Candidates, group=Int, choice=Int,
    digits=Int, x=Int, wing=Int, z=Int
)
cpdef list wxyz_wings(FlatGrid grid)

@cython.locals(cell_sets=List[Cells], once=Cells, twice=Cells, digit=Int)
cdef Cells _within(FlatGrid grid, Cells cells, Int digits)

@cython.locals(other=Int)
cdef Cells _seeing_all(FlatBoard board, Cells cells, Cells others) noexcept
