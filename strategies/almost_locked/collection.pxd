cimport cython
from grader.kernel cimport sets
from grader.kernel.flat cimport FlatGrid
from grader.kernel.links cimport LinkGraph
from grader.kernel.sets cimport Candidates, Cells, Dict, Int, Ints, List

@cython.final
cdef class SpareSets:
    cdef FlatGrid flat
    cdef List[List[Cells]] cells
    cdef List[Ints] digits

    @cython.locals(
        members=Ints, all_cells=List[Cells], all_digits=Ints, kept_cells=List[Cells],
        kept_digits=Ints, locked=List[Cells], cells=Cells, cell=Int, own=Int, n=Int, digits=Int,
        spare=Int
    )
    cdef _find(self, Int group, Int most)

@cython.locals(subset=Cells)
cdef bint _holds_any(Cells cells, List[Cells] locked) noexcept

@cython.final
cdef class AlmostLockedSets:
    cdef FlatGrid flat
    cdef List[Cells] cells
    cdef Ints digits, groups
    cdef List[Candidates] _blocks

    @cython.locals(
        by_size=List[Ints], last_group=Dict[Cells], cells=Cells, alike=Ints, group=Int, n=Int,
        where=Int
    )
    cdef _gather(self, SpareSets spares)
    @cython.locals(block=Candidates, digits=Int, cell=Int)
    cdef _add(self, Cells cells, Int group)
    cdef Candidates places(self, Int number, Int digit) noexcept
    cpdef as_reason(self, object grid, Int number)
    @cython.locals(
        has_victims=Dict[Candidates], nodes=List[Candidates], places=Candidates, number=Int,
        digit=Int, has_any=Int
    )
    cpdef link_in(self, LinkGraph graph, bint by_digit)

@cython.locals(last=Int, n=Int)
cdef _sort(List[Candidates] nodes)
