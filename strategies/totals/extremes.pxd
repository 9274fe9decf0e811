cimport cython

from grader.kernel cimport sets
from grader.kernel.sets cimport Int, Ints


@cython.final
cdef class Seating:
    cdef Int taken, pool
    cdef Ints _holder, _mover

    @cython.locals(reach=Int, waiting=Int, rank=Int, further=Int, other=Int, added=Int, free=Int, best=Int)
    cdef Int seat(self, Int options, bint from_top) noexcept

@cython.locals(ranks=Int, rank=Int)
cdef Int ranked(Int digits, Ints order) noexcept
@cython.locals(cells=Ints, digits=Ints, seating=Seating, chosen=Int, own=Int, rank=Int)
cpdef Int cheapest_digits(object options, object order)
