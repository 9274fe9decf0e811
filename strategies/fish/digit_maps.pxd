cimport cython

from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Candidates, Cells, Int, List


@cython.final
cdef class _Templates:
    cdef FlatBoard _board
    cdef List[Cells] _rows, _others, _rivals
    cdef Int _patience

    @cython.locals(board=FlatBoard, own=Cells, suspects=Cells, house=Int, place=Int)
    cdef Cells suspects(self, Int digit, Cells places)
    @cython.locals(way=Cells, own=Cells, place=Int)
    cdef Cells _way(self, Int row, Cells left, Cells unused) noexcept


@cython.locals(cell_sets=List[Cells], digit=Int)
cdef list _suspect_digits(FlatGrid flat, object maps)
@cython.locals(
    flat=FlatBoard, digit=Int, places=Cells, suspects=Cells, live=Candidates, doubted=Candidates
)
cpdef _map(object board, tuple key)
