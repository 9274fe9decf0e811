cimport cython

from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard
from grader.kernel.sets cimport Candidates, Cells, Int, Ints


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
    @cython.locals(house=Int, base=Candidates, tip=Candidates)
    cdef _arm(self, Int n)
    @cython.locals(
        board=FlatBoard, removes=Candidates, first=Int, a=Int, b=Int, second=Int, c=Int, d=Int
    )
    cpdef list turbots(self, object grid, str shape)
    @cython.locals(kinds=list, one=str, other=str, crossing=str)
    cdef str _shape(self, Int first, Int second)
    @cython.locals(board=FlatBoard, houses=Cells, house=Int)
    cdef bint _share(self, str kind, Int one, Int other)
    @cython.locals(
        board=FlatBoard, inside=Candidates, base=Candidates, removes=Candidates,
        line=Int, a=Int, b=Int, box=Int, truth=Int, place=Int
    )
    cpdef list empty_rectangles(self)
