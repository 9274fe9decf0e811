cimport cython

from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Candidates, Cells, Int, Ints, List, Tally
from grader.kernel cimport choices


@cython.final
cdef class Tallies:
    cdef Tally _head_start, _passed
    cdef List[Tally] _tallies

    @cython.locals(total=Tally, cell=Int)
    cdef bint has_subset(self, Ints digit_sets, Ints cells)


@cython.locals(
    flat=FlatGrid, members=Ints, chosen=Ints, cells=Cells, removes=Candidates, beyond=Candidates,
    group=Int, choice=Int, digits=Int, digit=Int
)
cdef list _naked(object grid, list houses, Int size, bint house_only)
@cython.locals(
    flat=FlatGrid, spot_sets=Ints, members=Ints, cells=Cells, group=Int, digit=Int, choice=Int,
    digits=Int
)
cdef list _hidden(object grid, list houses, Int size)
@cython.locals(board=FlatBoard, is_large=bint, group=Int)
cdef list _houses_with_subsets(FlatGrid flat, Tallies tallies)
