cimport cython
from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Candidates, Family, Int, Ints

@cython.final
cdef class Strip:
    cdef Ints _shifts
    cdef Candidates _firsts

    @cython.locals(n=Int, cell=Int)
    cdef _lay_out(self, FlatBoard board, Int cell_step, Int gap, Int count)
    @cython.locals(once=Candidates, shift=Int)
    cdef Candidates held(self, Candidates candidates) noexcept
    @cython.locals(
        once=Candidates, twice=Candidates, member=Candidates, shared=Candidates, shift=Int
    )
    cdef Candidates shared(self, Candidates candidates) noexcept

@cython.final
cdef class Segments:
    cdef FlatBoard _board
    cdef str _kind
    cdef Strip _segment, _line, _box

    @cython.locals(board=FlatBoard, held=Candidates, found=Family, candidate=Int, house=Int)
    cdef Family confined(self, FlatGrid flat, bint in_boxes)
