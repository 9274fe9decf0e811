cimport cython


@cython.final
cdef class Net:
    cdef readonly object wiring
    cdef readonly int size, cell_count, limit, truth_count, live_count, room
    cdef readonly bint is_classic, one_digit
    cdef int[::1] kinds, cells, digits, first_truth, truths
    cdef int[::1] options, live, is_live, first_rival, last_rival, rivals, members, counts, sums
    cdef int[::1] _uncut
    cdef int _used

    cdef int[::1] _cut(self, int length)
    @cython.locals(digits=int, cell=int, room=int, net=Net)
    cpdef Net at(self, list options, list digit_sets, bint one_digit)
    cdef int load(self, Net outer) except -1
    cdef bint holds(self, int truth, int candidate) except -1
    cdef int shared(self, int first, int second, int kind) except -2
    cdef list cell_mates(self, int candidate)


@cython.locals(net=Net, candidate=object, others=object)
cpdef Net whole_net(int size, bint is_classic, kinds, truths, truths_of, conflicts)
