cimport cython

from grader.kernel.arguments cimport Argument
from grader.kernel.branch cimport Branch
from grader.kernel.net cimport Net


@cython.final
cdef class Watches:
    cdef Branch branch
    cdef list watches, of_cell
    cdef int[::1] tiers, due, restless
    cdef int noted

    cdef int prepare(self) except -1
    cdef int begin(self) except -1
    @cython.locals(n=int)
    cdef list ask(self, int tier)
    @cython.locals(candidate=int)
    cdef list _left(self, candidates)
