cimport cython

from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard
from grader.kernel.sets cimport Candidates, Int, Ints


@cython.final
cdef class _Arms:
    cdef FlatBoard _board
    cdef Candidates _places, _suspects
    cdef Ints _homes, _bases, _tips
    cdef Int _digit
    cdef object _houses

    @cython.locals(board=FlatBoard, own=Candidates, house=Int, truth=Int)
    cdef _find(self, bint in_rows)
    cdef _add(self, Int house, Int start, Int end)
    cdef _arm(self, Int n)
    @cython.locals(
        board=FlatBoard, removes=Candidates, first=Int, a=Int, b=Int, second=Int, c=Int, d=Int
    )
    cpdef list turbots(self)
    @cython.locals(
        board=FlatBoard, inside=Candidates, base=Candidates, removes=Candidates,
        line=Int, a=Int, b=Int, box=Int, truth=Int, place=Int
    )
    cpdef list empty_rectangles(self)
