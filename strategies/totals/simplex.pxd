cimport cython

from grader.kernel cimport sets
from grader.kernel.sets cimport Int, Ints, List

cdef Int _LARGEST, _UNWIELDY, _FREE, _PIVOTS_FOR_AN_UNKNOWN, _PIVOTS_WITHOUT_GAIN


cdef Int _gcd(Int a, Int b) noexcept

@cython.final
cdef class Simplex:
    cdef Int size, count, _patience, _last, _bound
    cdef readonly Int pivots
    cdef bint is_exact
    cdef List[Ints] unknowns, weights, _edges
    cdef Ints floors, basis, corner, _ties, _rates

    @cython.locals(own=Ints, weight=Int)
    cpdef add(self, object unknowns, object weights, Int floor)
    cdef void append(self, Ints unknowns, Ints weights, Int floor) noexcept
    @cython.locals(n=Int)
    cdef void start(self, Ints point, Int bound) noexcept
    @cython.locals(entering=Int, leaving=Int, gains=bint)
    cdef bint settle(self, Int enough) noexcept
    @cython.locals(
        corner=Ints, floors=Ints, size=Int, found=Int, worst=Int, denominator=Int, row=Int,
        room=Int, n=Int
    )
    cdef Int _worst_row(self) noexcept
    cdef bint is_off(self, Int distance) noexcept
    cdef inline Int _loss(self, Int edge) noexcept
    @cython.locals(n=Int)
    cdef list multipliers(self)
    @cython.locals(total=Int, n=Int)
    cdef inline Int _along(self, Int row, Int edge) noexcept
    @cython.locals(
        unknowns=Ints, weights=Ints, rates=Ints, edges=List[Ints], size=Int, edge=Int, n=Int,
        unknown=Int, weight=Int
    )
    cdef void _measure(self, Int row) noexcept
    @cython.locals(best=Int, most=Int, n=Int, room=Int)
    cdef Int _roomiest_free_edge(self) noexcept
    @cython.locals(best=Int, best_loss=Int, rates=Ints, n=Int, loss=Int, excess=Int)
    cdef Int _cheapest_edge(self) noexcept
    @cython.locals(
        way=Ints, rate=Int, moving=Ints, n=Int, common=Int, own=Int, other=Int, divisor=Int, tie=Int,
        was_free=bint,
    )
    cdef void _pivot(self, Int entering, Int leaving) noexcept
    @cython.locals(n=Int, divisor=Int, size=Int, bits=Int)
    cdef Int _combine(self, Ints edge, Int own, Ints way, Int other, Ints moving) noexcept
