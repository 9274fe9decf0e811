cimport cython
from grader.kernel cimport sets
from grader.kernel.sets cimport Family, Int, Ints, List, Totals

@cython.final
cdef class Families:
    cdef Int top
    cdef List[Family] by_total, _lacking

    @cython.locals(digit=Int, total=Int)
    cdef _tabulate(self, object every)
    @cython.locals(stages=List[Family], place=Int, digit=Int)
    cdef List[Family] fill(self, Ints options, Family start) noexcept
    @cython.locals(sources=Family, source=Family, place=Int, digit=Int)
    cdef Family trace_back(self, Ints options, List[Family] stages, Family goal) noexcept
    @cython.locals(stages=List[Family])
    cdef bint keep_within(self, Ints options, Family goal) noexcept

cdef Int _shift(Int digit) noexcept
cdef dict _FAMILIES
@cython.locals(top=Int)
cdef Families families_for(Int digits)
@cython.locals(pool=Int, digits=Int)
cdef Int pool_of(Ints options) noexcept
cdef bint is_exact(Int pool) noexcept
@cython.locals(
    count=Int, pool=Int, sums=Int, digit=Int, total=Int, totals=Totals, families=Families,
    stages=List[Family]
)
cdef Totals totals_of(Ints options) except *
@cython.locals(
    count=Int, pool=Int, seconds=Int, partners=Int, digit=Int, total=Int, families=Families,
    goal=Family
)
cdef void keep_making(Ints options, Totals totals) except *
@cython.locals(total=Int, _=Int)
cdef Int _least(Int pool, Int count) noexcept
@cython.locals(total=Int, _=Int)
cdef Int _most(Int pool, Int count) noexcept
@cython.locals(
    count=Int, pool=Int, digits=Int, digit=Int, total=Int, reached=Totals, after=Totals,
    totals=Totals
)
cdef Totals _rough_totals(Ints options) noexcept
@cython.locals(left=Ints, rest=Ints, others=Totals, place=Int, other=Int, digit=Int)
cdef void _keep_roughly(Ints options, Totals totals) except *
@cython.locals(left=Ints, taken=Int, digits=Int, place=Int)
cdef Ints _without_settled(Ints options) noexcept
@cython.locals(copy=Ints)
cdef Ints as_options(object options) except *
@cython.locals(copy=Ints)
cpdef reachable(object options)
@cython.locals(kept=Ints, wanted=Totals)
cpdef making(object options, object totals)
@cython.locals(
    inner=Ints, outer=Ints, families=Families, start=Family, fillings=Family, before=List[Family],
    after=List[Family]
)
cpdef shared_out(object inside, object outside, Int total)
