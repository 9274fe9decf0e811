cimport cython

from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.links cimport LinkGraph
from grader.kernel.sets cimport Candidates, Int, List


@cython.final
cdef class _Forcing:
    cdef object _grid
    cdef readonly LinkGraph graph
    cdef Candidates _spared
    cdef List[Candidates] _false

    @cython.locals(
        graph=LinkGraph, flat=FlatGrid, members=Candidates, refuted=Candidates, node=Int,
        candidate=Int, truth=Int
    )
    cpdef list refuted(self, Int sweep)
    @cython.locals(graph=LinkGraph, is_reached=Int, sweep=Int, end=Int)
    cdef _chain(self, Int assumption, Int victim)
