cimport cython

from grader.kernel cimport sets
from grader.kernel.sets cimport Cells, Int, Ints, List


@cython.locals(inner=Cells, outer=Cells)
cpdef list exchange(object grid, object law)
@cython.locals(surplus=Ints, cells=Cells, owed=Int, extra=Int, digit=Int)
cdef list _exchange(object grid, object law, Cells inner, Cells outer, List[Cells] filled)


@cython.final
cdef class Rings:
    cdef list _laws
    cdef List[Cells] _inner, _outer

    @cython.locals(filled=List[Cells], inner=Cells, outer=Cells, n=Int)
    cpdef list exchanges(self, object grid)
    @cython.locals(filled=Cells, places=Cells, full=Cells, other=Cells, n=Int, is_inner=Int)
    cpdef list unmatched(self, object grid, object digit)
