cimport cython
from grader.kernel cimport combinations, sets
from grader.kernel.flat cimport FlatBoard
from grader.kernel.narrowers cimport Narrower
from grader.kernel.sets cimport Candidates, Int, Ints, List

cdef class Inferrer:
    cdef FlatBoard board
    cdef Ints cells

    cdef int infer(self, Ints options, Candidates among, List[Candidates] found) except -1
    @cython.locals(own=Ints, live=Candidates, found=List[Candidates])
    cpdef list removals(self, object options, object among)

cdef class ClueInferrer(Inferrer):
    cdef readonly Narrower narrower

    cdef bint can_be_met(self, Ints options) except -1

cdef class LimitInferrer(ClueInferrer):
    @cython.locals(is_met=bint, lost=Candidates, place=Int, first=Int, digits=Int, digit=Int)
    cdef int infer(self, Ints options, Candidates among, List[Candidates] found) except -1

cdef class NeedInferrer(ClueInferrer):
    @cython.locals(
        choices=Ints, without=Ints, victims=Candidates, places=Candidates, pool=Int, place=Int,
        digit=Int, candidate=Int
    )
    cdef int infer(self, Ints options, Candidates among, List[Candidates] found) except -1

cdef class PartnerInferrer(Inferrer):
    cdef Ints _others

    @cython.locals(victims=Candidates, removes=Candidates, grounds=Candidates, digit=Int, place=Int)
    cdef int infer(self, Ints options, Candidates among, List[Candidates] found) except -1

@cython.locals(is_empty=bint, digits=Int)
cdef bint _any_empty(Ints options) noexcept
@cython.locals(copy=Ints, place=Int)
cdef Ints _copy(Ints options) noexcept
