cimport cython

from grader.kernel cimport sets
from grader.kernel.arguments cimport Argument
from grader.kernel.branch cimport Branch
from grader.kernel.net cimport Net
from grader.kernel.sets cimport Candidates, List

cdef int COLUMN, ROW, CELL, HIDDEN, NAKED, FISH


@cython.final
cdef class Patterns:
    cdef Branch branch
    cdef Net net
    cdef bint explainer
    cdef int[::1] places, looked
    cdef List[Candidates] rivals

    cdef int prepare(self) except -1
    cdef void begin(self) noexcept
    cdef list intersections(self)
    cdef list pairs(self)
    cdef int _class_of(self, Argument argument) except -1
    cdef int _intersect(self, int truth, int count, list found) except -1
    @cython.locals(is_repeat=bint)
    cdef void _twins(self, int truth, int first, int cover, list found) except *
    @cython.locals(unfilled=int)
    cdef bint _is_pattern(self, int shape, int truth, int twin, int cover, int other) except -1
    cdef int _pair(self, int shape, int low, int high, int cover, int other, list found) except -1
    cdef int _house(self, int truth) except -1
    cdef list _others(self, int cover, int low, int high)
    cdef list _beyond(self, int cover, int low, int high)
    @cython.locals(common=Candidates, rival=int)
    cdef list _victims(self, int count)
