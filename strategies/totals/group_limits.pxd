cimport cython

from grader.kernel cimport sets
from grader.kernel.sets cimport Int, Ints, List, Reals

from .extremes cimport Seating
from .inequalities cimport Inequalities

cdef Int _FOR_A_BOUND
cdef double _TINY


@cython.final
cdef class GroupLimits:
    cdef Inequalities _rows
    cdef Seating _seating
    cdef List[Ints] cells
    cdef Ints values, options

    @cython.locals(cells=Ints, place=Int, cell=Int, n=Int)
    cdef void add_broken(self, Int group, Reals& point) noexcept
    @cython.locals(
        last=Int, sign=Int, least=Int, count=Int, worst_least=Int, total=double, worst=double,
        n=Int, cell=Int, rank=Int, short=double,
    )
    cdef void _add_worst(self, Ints& cells, Reals& point, bint from_top) noexcept
