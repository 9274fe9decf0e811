cimport cython

from grader.kernel cimport sets
from grader.kernel.sets cimport Int, Ints, List, Reals

from . cimport extremes
from .cuts cimport GroupLimits
from .nearest cimport Nearest
from .rows cimport Inequalities

cdef Int _STEPS_FOR_AN_UNKNOWN, _MET, _BLOCKED, _GIVEN_UP
cdef double _SLIGHT, _GIVE


cdef class Programme:
    cdef Int _size, _totals, _bounds, _listed, _first, _broken
    cdef Inequalities _rows
    cdef GroupLimits _cuts
    cdef Nearest _nearest
    cdef Ints _cells, _order, _numbers, _known, _facts
    cdef Reals _middle
    cdef double _give

    @cython.locals(size=Int, values=Ints, cell=Int, ranks=Int, n=Int, total=double, rank=Int)
    cdef _lay_out(self, Ints options, object totals)
    @cython.locals(is_open=bint, cell=Int, weight=Int)
    cdef bint _add(self, object terms, Int least, Int sign, Int work) except -1
    @cython.locals(rows=Inequalities, cuts=GroupLimits, digits=Ints, n=Int, ranks=Int)
    cpdef narrow(self, object options, object limits, double leeway)
    @cython.locals(rows=Inequalities, cuts=GroupLimits, nearest=Nearest, first=Int, _=Int, before=Int, group=Int)
    cdef int _approach(self, Int bound) except -1

cdef class Arguer(Programme):
    cdef _lay_out(self, Ints options, object totals)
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

    cdef _lay_out(self, Ints options, object totals)
    @cython.locals(
        rows=Inequalities, cuts=GroupLimits, points=List[Reals], touched=Ints, group=Int, n=Int, point=Reals
    )
    cpdef narrow(self, object options, object limits, double leeway)
    @cython.locals(is_new=bint, leasts=Reals, bound=Int, value=double)
    cdef void _note(self, Reals point) noexcept
    @cython.locals(n=Int, point=Reals)
    cpdef bint reaches(self, Int bound) except -1
    @cython.locals(bound=Int)
    cpdef bint reaches_all(self) except -1
