cimport cython
from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Candidates, Family, Int, Ints, List

from .segments cimport Segments

@cython.final
cdef class Intersections:
    cdef object _grid
    cdef FlatGrid flat
    cdef Ints truths, crossings
    cdef List[Candidates] removes

    @cython.locals(
        board=FlatBoard, rows=Segments, columns=Segments, confined=Family, truth=Int, house=Int,
        digit=Int
    )
    cdef _find(self, bint in_boxes)
    @cython.locals(
        board=FlatBoard, places=Candidates, victims=Candidates, removes=Candidates, other=Int
    )
    cdef _examine(self, Int truth)
    cdef _add(self, Int truth, Candidates& removes, Int crossing)
    @cython.locals(board=FlatBoard, places=Candidates)
    cdef finding(self, Int n)
    @cython.locals(n=Int)
    cpdef list findings(self)
