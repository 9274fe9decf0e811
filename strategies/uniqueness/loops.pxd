cimport cython

from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Cells, Dict, Int, Ints, List

from . cimport loop_types
from .loop_types cimport LoopTypes


@cython.final
cdef class Rectangles:
    cdef FlatGrid _flat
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
    @cython.locals(digit_sets=Ints, corners=Ints, n=Int, first=Int, m=Int)
    cpdef show_to(self, LoopTypes types)
    @cython.locals(
        flat=FlatGrid, corners=Ints, path=tuple, n=Int, pair=Int, opposite=Int, digit=Int,
        first=Int, second=Int
    )
    cpdef list hidden(self, object grid)


@cython.final
cdef class WholeLoops:
    cdef FlatGrid _flat
    cdef Ints _path
    cdef Int _pair, _steps
    cdef Cells _holders
    cdef Dict[Cells] _walked
    cdef LoopTypes _types

    @cython.locals(flat=FlatGrid, cell_sets=List[Cells], nowhere=Cells, cells=Cells, start=Int)
    cpdef show_to(self, LoopTypes types)
    @cython.locals(
        board=FlatBoard, houses=Cells, longer=Cells, house=Int, cell=Int, extras=Int, count=Int
    )
    cdef void _walk(
        self, Int length, Cells& cells, Cells& like_last, Cells& like_next, Int came_by,
        Int roof_count, Int met
    ) except *
    @cython.locals(board=FlatBoard, n=Int, m=Int)
    cdef _close(self, Int length, Cells& cells)
