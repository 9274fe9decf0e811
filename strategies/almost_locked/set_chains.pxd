cimport cython
from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.links cimport LinkGraph
from grader.kernel.sets cimport Candidates, Int, Ints, List

from .collection cimport AlmostLockedSets

@cython.final
cdef class SetChains:
    cdef FlatGrid _flat
    cdef AlmostLockedSets _sets
    cdef LinkGraph _graph

    cpdef bint reaches(self, Int length)
    @cython.locals(
        graph=LinkGraph, order=Ints, true=List[Candidates], removable=Candidates, spared=Candidates,
        false=Candidates, path=Ints, removes=Candidates, sweep=Int, end=Int
    )
    cpdef list chains(self, object grid, Int length)
    @cython.locals(
        als=AlmostLockedSets, graph=LinkGraph, facing=List[Candidates], spared=Candidates,
        once=Candidates, twice=Candidates, removes=Candidates, second=Int, digit=Int, node=Int,
        first=Int, x=Int, y=Int
    )
    cpdef list doubly_linked(self, object grid)
    @cython.locals(
        als=AlmostLockedSets, graph=LinkGraph, owners=List[Candidates], facing=List[Candidates],
        number=Int, digit=Int, node=Int, other=Int
    )
    cdef List[Candidates] _facing(self)
    @cython.locals(places=Candidates, node=Int)
    cdef Candidates _victims(self, Int number, Int digit)
    @cython.locals(als=AlmostLockedSets, digit=Int)
    cdef Int _restricted(self, Int first, Int second, Int above)
    @cython.locals(removes=Candidates, own=Candidates, digit=Int)
    cdef Candidates _locked_out(self, Int number, Int other, Int restricted)
    @cython.locals(
        flat=FlatGrid, board=FlatBoard, graph=LinkGraph, rules_out=List[Candidates],
        false=Candidates, removes=Candidates, node=Int, candidate=Int, stem=Int, target=Int, z=Int,
        petal=Int
    )
    cpdef list blossoms(self, object grid)
    @cython.locals(als=AlmostLockedSets, x=Int, z=Int, number=Int)
    cdef Int _petal(self, Int first, Int second)
