cimport cython

from grader.kernel.arguments cimport Argument, NetSearch
from grader.kernel.branch cimport Branch
from .branch_patterns cimport Patterns
from grader.kernel.net cimport Net
from .watches cimport Watches


cdef class Trial(NetSearch):
    cdef readonly Branch branch
    cdef Watches watches
    cdef Patterns patterns
    cdef Net inner_net
    cdef int[::1] ends, marks
    cdef int end_count

    cdef int prepare(self) except -1
    @cython.locals(is_filled=int)
    cdef int load_inner(self) except -1
    @cython.locals(truth=int, used=Argument)
    cdef Argument argued(self, str kind, list cases, int source, int conclusion)
    cdef int _rest(self, Argument argument, int truth) except -1
