cimport cython

from grader.kernel cimport choices, sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Candidates, Dict, Int, Ints


@cython.final
cdef class _Lines:
    cdef list _bases, _covers
    cdef Ints _base_truths, _cover_truths, _crossings
    cdef Int _reach

    @cython.locals(flat=FlatGrid, shape=Int)
    cpdef list plain(self, object grid, Int digit, Int size)
    @cython.locals(
        flat=FlatGrid, spots=Ints, seen=Dict[Int], suspects=Candidates, digit=Int, short=Int,
        own=Int, suspect=Int, shape=Int
    )
    cpdef list finned(self, object grid, object found, Int size)
    @cython.locals(spot_sets=Ints, spots=Ints, truth=Int)
    cdef Ints _spots(self, FlatGrid flat, Int digit)
    @cython.locals(
        board=FlatBoard, shapes=Ints, left=Ints, places=Candidates, crossing=Int, own_base=Int,
        own_cover=Int, own=Int, finned=Int, touching=Int, seen=Int, base=Int, cover=Int, n=Int,
        shape=Int, bases=Int
    )
    cdef Ints _shapes_against(self, FlatGrid flat, Ints spots, Int suspect, Int size)
    @cython.locals(in_bases=Candidates, in_covers=Candidates, body=Candidates, n=Int)
    cdef _catch(self, FlatGrid flat, Int digit, Int shape)


@cython.locals(places=Candidates, n=Int)
cdef Candidates _places(FlatGrid flat, Ints truths, Int lines, Int digit) noexcept
