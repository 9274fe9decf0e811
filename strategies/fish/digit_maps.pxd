cimport cython

from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard
from grader.kernel.sets cimport Candidates, Cells, Int, List


@cython.final
cdef class _Templates:
    cdef FlatBoard _board
    cdef List[Cells] _rows, _others, _rivals
    cdef Int _patience

    @cython.locals(
        board=FlatBoard, live=Candidates, places=Cells, own=Cells, suspects=Cells, digit=Int,
        house=Int, place=Int
    )
    cpdef suspects(self, object candidates)
    @cython.locals(way=Cells, own=Cells, place=Int)
    cdef Cells _way(self, Int row, Cells left, Cells unused) noexcept
