cimport cython

from grader.kernel cimport sets
from grader.kernel.flat cimport FlatGrid
from grader.kernel.sets cimport Candidates, Cells, Int, Ints

from . cimport roof_subsets


cdef Int _LARGEST_SUBSET


@cython.final
cdef class LoopTypes:
    cdef object _grid
    cdef dict _found
    cdef FlatGrid _flat
    cdef bint _strict
    cdef Ints _path
    cdef Cells _roofs
    cdef Int _start, _length, _pair, _extras

    @cython.locals(n=Int, count=Int)
    cdef examine(self, Ints path, Int start, Int length)
    @cython.locals(removes=Candidates)
    cdef _one_extra(self)
    @cython.locals(
        flat=FlatGrid, roofs=Cells, removes=Candidates, limit=Int, in_both=Int, size=Int, house=Int,
        room=Int
    )
    cdef _with_subsets(self)
    @cython.locals(removes=Candidates, digit=Int, house=Int)
    cdef _locked_in_roofs(self)
    @cython.locals(
        path=Ints, removes=Candidates, start=Int, digit=Int, near=Int, first=Int, second=Int
    )
    cdef _locked_in_corners(self)
    @cython.locals(count=Int, cell=Int)
    cdef Int _open_count(self, Int house) noexcept
    cdef _loop(self)
    cdef _add(self, Int number, object reason, Candidates removes, Int size)


@cython.locals(elsewhere=Cells, house=Int)
cdef Int confining(FlatGrid flat, Int digit, Cells cells)
@cython.locals(side=Cells)
cdef Int confining_side(FlatGrid flat, Int digit, Int corner, Int other)
