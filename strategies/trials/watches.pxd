cimport cython

from grader.kernel cimport sets
from grader.kernel.arguments cimport Argument
from grader.kernel.branch cimport Branch
from grader.kernel.flat cimport FlatBoard
from grader.kernel.inferences cimport Inferrer
from grader.kernel.net cimport Net
from grader.kernel.sets cimport Candidates, Int, Ints, List

cdef Int TIERS


@cython.final
cdef class Watch:
    cdef Inferrer inferrer
    cdef object why
    cdef Int tier
    cdef bint open_only


@cython.final
cdef class Watches:
    cdef Branch branch
    cdef list watches
    cdef List[Candidates] of_cell, of_tier
    cdef Candidates due, restless, live, left
    cdef int noted

    @cython.locals(net=Net, watch=Watch, n=Int, cell=Int)
    cdef _index(self)
    @cython.locals(net=Net, n=Int, tier=int, argument=Argument)
    cdef void prepare(self) except *
    cdef int begin(self) except -1
    @cython.locals(branch=Branch, net=Net, asked=Candidates, place=int, candidate=Int, n=Int)
    cdef list ask(self, int tier)
    @cython.locals(
        watch=Watch, board=FlatBoard, among=Candidates, cells=Ints, options=Ints,
        removals=List[Candidates], place=Int, n=Int, candidate=Int
    )
    cdef int _ask(self, Int number, list found) except -1
