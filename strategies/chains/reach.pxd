cimport cython

from grader.kernel cimport sets
from grader.kernel.net cimport Net
from grader.kernel.sets cimport Ints


@cython.final
cdef class Reach:
    cdef Net net
    cdef Ints first_link, last_link, links, truths, rows
    cdef unsigned long long[::1] table
    cdef unsigned long long one
    cdef int words, spare

    @cython.locals(used=int, count=int)
    cdef int load(self) except -1
    cdef bint leads(self, int start, int goal) except -1
    cdef bint fails(self, int candidate) except -1
    cdef bint holds(self, int candidate) except -1
    cdef bint circles(self, int candidate) except -1
    cdef int _close(self, int count) except -1
    cdef inline bint _has(self, int row, int member) except -1
    cdef inline int _set(self, int row, int member) except -1
    cdef inline int _add(self, int row, int other) except -1
