cimport cython

from grader.kernel cimport sets
from grader.kernel.sets cimport Int, Ints, Reals

cdef double TINY


@cython.final
cdef class Inequalities:
    cdef Int count, _terms
    cdef double leeway
    cdef Ints starts, unknowns
    cdef Reals weights, leasts, works

    cdef void add_term(self, Int unknown, Int weight) noexcept
    cdef void add(self, Int least, Int work) noexcept
    cdef void keep(self, Int count) noexcept
    @cython.locals(total=double, term=Int)
    cdef double along(self, Int row, Reals& way) noexcept
    cdef double shortfall(self, Int row, Reals& point) noexcept
    @cython.locals(
        starts=Ints, unknowns=Ints, weights=Reals, found=Int, most=double, term=Int, row=Int,
        short=double, end=Int,
    )
    cdef Int worst(self, Reals& point, Int first) noexcept
