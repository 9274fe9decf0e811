cimport cython
from grader.kernel cimport combinations, sets
from grader.kernel.sets cimport Int, Ints, List, Totals

cdef Int _FEWEST_SLOTS, _MOST_KEPT, _MIXER

cdef class Narrower:
    cdef readonly Int count
    cdef object _function

    @cython.locals(kept=Ints, place=Int)
    cdef bint narrow(self, Ints options) except -1
    @cython.locals(kept=Ints)
    cpdef narrowed(self, object options)

cdef class Remembering(Narrower):
    cdef Narrower _narrower
    cdef Ints _table
    cdef Int _slots, _misses

    cdef void _make_room(self, Int slots) noexcept
    @cython.locals(table=Ints, kept=Ints, mixed=Int, differs=Int, digits=Int, start=Int, place=Int)
    cdef bint narrow(self, Ints options) except -1

cdef class SumNarrower(Narrower):
    cdef List[Ints] _runs
    cdef Ints _weights
    cdef Int _total

    @cython.locals(parts=List[Ints], values=List[Totals], part=Ints, run=Int, n=Int, is_exact=bint, is_cage=bint)
    cdef bint narrow(self, Ints options) except -1

cdef class RunNarrower(Narrower):
    @cython.locals(pool=Int, kept=Ints, within=Ints, low=Int, run=Int, place=Int, total=Totals)
    cdef bint narrow(self, Ints options) except -1

@cython.locals(
    count=Int, zero=Int, term=Int, value=Int, stages=List[Totals], goal=Totals, sources=Totals,
    source=Totals
)
cdef void keep_balanced(Ints weights, List[Totals] values, Int total) noexcept
@cython.locals(moved=Totals)
cdef Totals _moved(Totals sums, Int by) noexcept
@cython.locals(values=List[Totals], weights=Ints)
cpdef balanced(object terms, Int total)
