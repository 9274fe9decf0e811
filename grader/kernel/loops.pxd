cimport cython
from grader.kernel cimport deadly, sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Cells, Dict, Int, Ints, List

@cython.final
cdef class Rectangles:
    cdef FlatGrid _grid
    cdef Ints _corners

    @cython.locals(
        board=FlatBoard, cell_sets=List[Cells], sides=Cells, corner=Int, pair=Int, a=Int, b=Int,
        left=Int, right=Int
    )
    cdef _find(self)
    @cython.locals(
        board=FlatBoard, digit_sets=Ints, houses=Cells, pair=Int, in_both=Int, opposite=Int,
        wanted=Int
    )
    cdef _close(self, Int corner, Int left, Int right)
    @cython.locals(digit_sets=Ints, corners=Ints, cells=Cells, n=Int, pair=Int, first=Int, m=Int)
    cpdef list promising(self)
    @cython.locals(
        grid=FlatGrid, corners=Ints, cells=Cells, path=tuple, n=Int, pair=Int, opposite=Int,
        digit=Int, first=Int, second=Int
    )
    cpdef list hidden(self)

@cython.final
cdef class WholeLoops:
    cdef FlatGrid _grid
    cdef Ints _path
    cdef Int _pair, _steps
    cdef Cells _holders
    cdef Dict[Cells] _walked
    cdef list _found

    @cython.locals(grid=FlatGrid, cell_sets=List[Cells], nowhere=Cells, cells=Cells, start=Int)
    cpdef list promising(self)
    @cython.locals(board=FlatBoard, houses=Cells, house=Int, cell=Int, extras=Int, count=Int)
    cdef _walk(
        self, Int length, Cells cells, Cells like_last, Cells like_next, Int came_by,
        Int roof_count, Int met
    )
    @cython.locals(board=FlatBoard, n=Int, m=Int)
    cdef _close(self, Int length, Cells cells)

@cython.locals(roofs=Cells, extras=Int, cell=Int, digit=Int)
cdef bint _is_promising(FlatGrid grid, Cells cells, Int pair, bint strict)

@cython.locals(side=Cells, roof=Int)
cdef bint _has_sides(FlatGrid grid, Int digit, Cells cells, Cells roofs)

@cython.locals(house=Int, size=Int)
cdef bint _has_subset(FlatGrid grid, Cells roofs, Int pair, Int extras, bint or_hidden)
