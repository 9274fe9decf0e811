cimport cython
from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Candidates, Cells, Int, Ints, List

@cython.final
cdef class Placements:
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

@cython.final
cdef class Arms:
    cdef FlatBoard _board
    cdef Candidates _places, _suspects
    cdef Ints _truths, _bases, _tips
    cdef Int _digit

    @cython.locals(board=FlatBoard, own=Candidates, house=Int, truth=Int)
    cdef _find(self, bint in_rows)
    cdef _add(self, Int truth, Int start, Int end)
    cdef _arm(self, Int n)
    @cython.locals(
        board=FlatBoard, removes=Candidates, first=Int, a=Int, b=Int, second=Int, c=Int, d=Int
    )
    cpdef list turbots(self)
    @cython.locals(
        board=FlatBoard, inside=Candidates, base=Candidates, removes=Candidates, arm=tuple,
        line=Int, a=Int, b=Int, box=Int, truth=Int, place=Int
    )
    cpdef list empty_rectangles(self)
