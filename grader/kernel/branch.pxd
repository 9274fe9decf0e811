cimport cython

from grader.kernel.arguments cimport Argument
from grader.kernel.net cimport Net

cdef int CONFLICT, SUPPOSED, ARGUED


@cython.final
cdef class Branch:
    cdef Net net
    cdef bint dynamic
    cdef int start, end, followed, clash, single_count, top, stamp
    cdef int[::1] place_of, counts, sums, singles, facts, whys, depths, sizes
    cdef int[::1] first_premise, premises, seen, walked
    cdef list used

    cdef int clear(self) except -1
    cdef int suppose(self, int fact) except -1
    cdef bint knows(self, int fact) except -1
    cdef int place(self, int first) except -1
    cdef int remove(self, bint all_at_once) except -1
    cdef inline int sight(self, int truth, int last, int place) except -1
    cdef void take_single(self, int n) noexcept
    cdef int take_singles(self) except -1
    @cython.locals(argument=Argument, candidate=int)
    cdef bint apply(self, list arguments, int moment, bint needs_premises) except -1
    cdef int options(self, int cell) except -1
    cdef int walk(self, int end) except -1
    cdef int size(self, int place) except -1
    cdef Argument argument_at(self, int place)
    cpdef tuple derivation(self, int place)
    @cython.locals(start=int, moment=int)
    cpdef list known_for(self, int place)
    cdef int _check(self, int place) except -1
    cdef inline bint _learn(self, int fact, int why, int depth) except -1
    @cython.locals(truth=int)
    cdef int _losses(self, Argument argument, int moment) except -1
    cdef int _reserve(self, int premises) except -1


@cython.locals(new="int[::1]")
cdef int[::1] _grown(int[::1] old, int length)
