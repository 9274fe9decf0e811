cimport cython


@cython.final
cdef class _AlignedCells:
    cdef const unsigned char[::1] sees
    cdef int count, size, witness_count, limit_count
    cdef int[::1] digits, counts, first_seen, seen, base, kept, witnesses, limits
    cdef dict found
    cdef object grid

    cdef void _from_pair(self, int first, int second) except *
    cdef int _examine(self, int third) except -1
    @cython.locals(all_kept=bint)
    cdef bint _keeps_all(self) except -1
    cdef int _record(self) except -1
