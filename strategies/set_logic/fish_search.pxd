cimport cython

from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard
from grader.kernel.sets cimport Cells, Int, List

from .covering cimport Covers


@cython.final
cdef class FishSearch:
    cdef Covers _covers
    cdef Int _size, _steps
    cdef List[Cells] _places
    cdef list _found

    @cython.locals(
        board=FlatBoard, cells=Cells, none=Cells, lacking=Cells, every=Cells, group=Int
    )
    cpdef list among(self, object some)
    @cython.locals(group=Int, own=Cells, places=Cells)
    cdef _add_base(
        self, Cells bases, Cells covers, Cells held, Cells hidden, Cells choices, Cells free_bases,
        Cells free_covers
    )
    @cython.locals(loose=Cells, count=Int, group=Int, own=Cells, more=Cells, cell=Int)
    cdef _add_cover(
        self, Cells bases, Cells covers, Cells held, Cells hidden, Cells free_bases,
        Cells free_covers
    )
