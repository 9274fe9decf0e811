cimport cython

from grader.kernel cimport sets
from grader.kernel.sets cimport Int, Ints, List, Reals

from .extremes cimport Seating
from .inequalities cimport Inequalities

cdef Int _FOR_A_BOUND, _NO_ROOM
cdef double _TINY


@cython.final
cdef class GroupLimits:
    cdef Inequalities _rows
    cdef Seating _seating
    cdef List[Ints] cells
    cdef Ints values, options, _rooms

    @cython.locals(counted=Int, rank=Int, group=Int)
    cdef void find_rooms(self) noexcept
    @cython.locals(room=Int, cramped=Int, cell=Int)
    cdef Int _room(self, Ints& cells, Int kind) noexcept
    @cython.locals(
        cells=Ints, total=double, may_be_low=bint, may_be_high=bint, place=Int, cell=Int, n=Int
    )
    cdef void add_broken(self, Int group, Reals& point) noexcept
    @cython.locals(
        last=Int, sign=Int, least=Int, count=Int, worst_least=Int, total=double, worst=double,
        n=Int, cell=Int, rank=Int, short=double,
    )
    cdef void _add_worst(self, Ints& cells, Reals& point, bint from_top) noexcept
