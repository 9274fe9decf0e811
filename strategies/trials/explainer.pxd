cimport cython

from grader.kernel.arguments cimport Argument, Lemmas, NetSearch
from grader.kernel.branch cimport Branch
from grader.kernel.net cimport Net
from .trial cimport Trial

cdef int DOUBLE, CELL, REGION, CONTRADICTION, NONE, LONGEST_TRAIL, KIND_COUNT


cdef class ExplainerTrial(Trial):
    cdef int[::1] starts, stops, clashes, best, sources, cases, hits, depths, places
    cdef int[::1] stamps, orders
    cdef Lemmas lemmas
    cdef list inner
    cdef int case_count, stamp

    cpdef list search(self)
    cdef int prepare(self) except -1
    cdef void _start_from(self, int candidate) except *
    cdef int _refute(self, int supposed) except -1
    cdef void _compare(self, int kind, int source) except *
    cdef int _offer(self, int kind, int source, int conclusion, int order) except -1
    cdef int _size_of_lemmas(self) except -1
    cdef void _find_ends(self, int kind, int source, int conclusion) except *
    cdef int _follow_cases(self, int kind, int source) except -1
    cdef int _follow(self, int supposed) except -1
    cdef bint _look_further(self) except -1
    @cython.locals(search=NetSearch)
    cdef bint _take_lemmas(self) except -1


cdef inline int _cost(int size, int kind) noexcept
