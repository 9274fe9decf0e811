cimport cython

from grader.kernel.net cimport Net


@cython.final
@cython.no_gc
cdef class Argument:
    cdef readonly str kind
    cdef readonly object parts
    cdef readonly list truths, removes
    cdef readonly long long identity
    cdef readonly tuple rank
    cdef readonly int spared, size, level, source, conclusion

    cdef int note(self, int fact) except -1


cdef class NetSearch:
    cdef readonly Net net
    cdef readonly int level

    cpdef list search(self)


@cython.final
cdef class Lemmas:
    cdef int room, weight
    cdef dict recent, older

    cdef list found_by(self, NetSearch search)


@cython.locals(argument=Argument, kept=list, removed=set)
cdef list _distinct(list arguments)
