cimport cython

from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Cells, Int, List


@cython.final
cdef class Covers:
    cdef FlatBoard board
    cdef List[Cells] through

    @cython.locals(group=Int, cell=Int)
    cdef _index(self)
    @cython.locals(group=Int)
    cdef bint _suffice(self, Cells cells, Int count) noexcept
    cpdef bint suffice(self, object some, Int count)
    @cython.locals(cells=Cells, cell_sets=List[Cells], total=Int, digit=Int, count=Int)
    cpdef Int needed(self, FlatGrid flat, object some)
