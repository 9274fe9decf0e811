cimport cython
from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Int, Ints, List, Tally

cdef Int MEMBERS

@cython.locals(small=Ints, chosen=Ints, wider=Ints, one=Int, own=Int, choice=Int)
cdef Ints choices(Ints members, Int size, Int room)

@cython.locals(kept=Ints, choice=Int, others=Int, n=Int)
cdef Ints locked(Ints members, Int size)

@cython.locals(members=Ints, cell=Int)
cdef Ints picked(Ints digit_sets, Ints cells)

@cython.locals(members=Ints, chosen=Ints)
cpdef list choose(object small_sets, Int size, bint only_locked)

@cython.final
cdef class Tallies:
    cdef Tally _head_start, _passed
    cdef List[Tally] _tallies

    @cython.locals(total=Tally, cell=Int)
    cdef bint _has_subset(self, Ints digit_sets, Ints cells)

@cython.final
cdef class Subsets:
    cdef FlatGrid _grid
    cdef Ints _groups

    @cython.locals(board=FlatBoard, digit_sets=Ints, tallies=Tallies, is_large=Int, group=Int)
    cdef _find_unsettled(self)
    @cython.locals(board=FlatBoard, digit_sets=Ints, group=Int, choice=Int)
    cpdef list naked(self, Int size)
    @cython.locals(
        board=FlatBoard, spot_sets=Ints, members=Ints, group=Int, first=Int, truth=Int, choice=Int
    )
    cpdef list hidden(self, Int size)
    @cython.locals(board=FlatBoard)
    cdef _subset(self, Int group, Int spots, Int digits)
