cimport cython

from grader.kernel cimport sets
from grader.kernel.sets cimport Int, Ints, List, Reals

from . cimport extremes
from .group_limits cimport GroupLimits
from .nearest cimport Nearest
from .inequalities cimport Inequalities

cdef Int _STEPS_FOR_AN_UNKNOWN, _MET, _BLOCKED, _GIVEN_UP
cdef double _SLIGHT, _GIVE


cdef class Programme:
    cdef Int _size, _totals, _bounds, _listed, _broken
    cdef Inequalities _rows
    cdef GroupLimits _groups
    cdef Nearest _nearest
    cdef Ints _cells, _order, _numbers, _known, _facts
    cdef Reals _middle

    @cython.locals(count=Int, values=Ints, cell=Int, ranks=Int, n=Int, total=double, rank=Int)
    cdef void _number(self, Ints options) noexcept
    cdef _add_totals(self, object totals, double give)
    @cython.locals(is_open=bint, cell=Int, weight=Int)
    cdef bint _add(self, object terms, Int least, Int sign, Int work) except -1
    @cython.locals(rows=Inequalities, groups=GroupLimits, digits=Ints, n=Int, ranks=Int)
    cpdef narrow(self, object options, object limits)
    @cython.locals(
        rows=Inequalities, groups=GroupLimits, nearest=Nearest, _=Int, before=Int, group=Int
    )
    cdef int _approach(self, Int bound) except -1
    cdef Int _next_broken(self) noexcept
    @cython.locals(
        rows=Inequalities, nearest=Nearest, gain=double, work=double, n=Int, row=Int, times=double
    )
    cpdef blocking(self, Int bound, double leeway)
    @cython.locals(rows=Inequalities, limits=Int, term=Int)
    cdef _described(self, Int row, double times)

cdef class Sieve(Programme):
    cdef Int _weight
    cdef Ints _sifted, _reached
    cdef List[Reals] _points

    cdef _add_totals(self, object totals, double give)
    @cython.locals(
        rows=Inequalities, groups=GroupLimits, points=List[Reals], touched=Ints, group=Int, n=Int,
        point=Reals,
    )
    cpdef narrow(self, object options, object limits)
    @cython.locals(
        point=Reals, leasts=Reals, found=Int, most=double, n=Int, row=Int, under=double, over=double
    )
    cdef Int _next_broken(self) noexcept
    @cython.locals(is_new=bint, leasts=Reals, bound=Int, value=double)
    cdef void _keep(self, Reals point) noexcept
    @cython.locals(n=Int, point=Reals)
    cpdef bint reaches(self, Int bound) except -1
    @cython.locals(bound=Int)
    cpdef bint reaches_all(self) except -1
