cimport cython

from grader.kernel cimport sets
from grader.kernel.sets cimport Dict, Int, Ints, List

from . cimport extremes
from .simplex cimport Simplex

cdef Int _FOR_A_BOUND


@cython.final
cdef class Programme:
    cdef Ints _options, _values, _ends, _reached, _sums
    cdef List[Ints] _groups, _orders
    cdef Int _worth, _rows, _corners
    cdef Dict[Int] _totals
    cdef readonly Simplex simplex

    @cython.locals(simplex=Simplex)
    cpdef list blocking(self, Int bound)
    @cython.locals(simplex=Simplex, point=Ints, n=Int)
    cdef bint _approach(self, Int bound) except -1
    @cython.locals(simplex=Simplex, row=Int)
    cdef list _described(self, list multipliers)
    @cython.locals(corner=Ints, size=Int, n=Int, low=Int, high=Int)
    cdef void _note_corner(self, bint is_met) noexcept
    @cython.locals(before=Int, group=Int, places=Ints)
    cdef bint _add_broken_groups(self) except -1
    @cython.locals(corner=Ints, places=Ints, place=Int, n=Int)
    cdef Ints _by_value(self, Ints cells)
    @cython.locals(
        corner=Ints, cells=Ints, sign=Int, chosen=Int, total=Int, worst=Int, worst_room=Int,
        worst_floor=Int, n=Int, place=Int, floor=Int, room=Int, unknowns=Ints, weights=Ints,
    )
    cdef _add_worst(self, Int group, Ints places, Int from_top)
    @cython.locals(key=Int, total=Int, options=Ints, place=Int, digit=Int)
    cdef Int _least(self, Int group, Int chosen, Int from_top) noexcept
