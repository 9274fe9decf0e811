cimport cython
from grader.kernel cimport sets
from grader.kernel.dlx cimport DancingLinks
from grader.kernel.sets cimport Int, Ints

cdef Int _FIRST_WEIGHT, _RECENCY, _HEAVIEST, _NODE_WORK, _WORK_BETWEEN_CLOCKS

@cython.final
cdef class Blame:
    cdef Ints weights
    cdef Int _bump

    @cython.locals(truth=Int)
    cdef void add(self, Int chosen, Ints culprits) noexcept

@cython.final
cdef class Walk:
    cdef DancingLinks _links
    cdef Blame _blame
    cdef Int _seed, _depth
    cdef Ints _moves, _truths, _rows
    cdef bint _at_solution
    cdef readonly bint is_over
    cdef readonly Int dead_ends

    @cython.locals(links=DancingLinks, clock=Int, truth=Int, row=Int)
    cpdef advance(self, Int most_work, Int most_dead_ends)
    @cython.locals(sizes=Ints, weights=Ints, best=Int, size=Int, weight=Int, truth=Int)
    cdef Int _choose(self) noexcept
    cdef Int _draw(self) noexcept
    cdef bint _survives(self, Int truth) except -1
    cdef _back_up(self)
    cpdef abandon(self)
