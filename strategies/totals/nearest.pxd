cimport cython

from grader.kernel cimport sets
from grader.kernel.sets cimport Int, Ints, List, Reals

from .inequalities cimport Inequalities

cdef double _NEARLY_NONE, _FAR


@cython.final
cdef class Nearest:
    cdef Inequalities _rows
    cdef Int _size, count
    cdef Ints held
    cdef Reals point, shares, _way, _pushes
    cdef List[Reals] _axes, _along, _free

    @cython.locals(size=Int, n=Int)
    cdef void _make_room(self) noexcept
    @cython.locals(rows=Inequalities, way=Reals, rate=double, n=Int)
    cdef void pin(self, Int row, double give) noexcept
    @cython.locals(n=Int)
    cdef void start(self, Reals point) noexcept
    @cython.locals(copy=Reals)
    cdef Reals noted(self) noexcept
    @cython.locals(short=double, push=double, rate=double, step=double, spent=Int, n=Int)
    cdef bint meet(self, Int row) noexcept
    @cython.locals(rows=Inequalities, way=Reals, along=Reals, shares=Reals, n=Int, term=Int, share=double)
    cdef double _aim(self, Int row) noexcept
    @cython.locals(axis=Reals, way=Reals, scale=double, n=Int)
    cdef void _hold(self, Int row, double push, double length) noexcept
    @cython.locals(
        along=List[Reals], spare=Reals, n=Int, later=Int, near=double, far=double, length=double,
        cosine=double, sine=double,
    )
    cdef void _let_go(self, Int place) noexcept

@cython.locals(point=Reals)
cdef Reals _origin(Int size) noexcept
