cimport cython
from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Candidates, Cells, Dict, Int, Ints, List

ctypedef Cells Ways

@cython.final
cdef class WayTable:
    cdef readonly object base, every, using, against, conflicts
    cdef FlatBoard _board
    cdef Candidates _base
    cdef Ints _cells, _is_known
    cdef List[Candidates] _ways, _conflicts
    cdef List[Ways] _using, _against

    @cython.locals(board=FlatBoard, cell=Int, wanted=Int, digit=Int, left=Candidates)
    cdef _list(self, Int index, Candidates free, tuple chosen, object nexts)
    @cython.locals(way=Int, candidate=Int)
    cdef _index(self)
    @cython.locals(ways=Ways, candidate=Int)
    cdef Ways using_any(self, Candidates candidates) noexcept
    cdef Ways struck_by(self, Int candidate) noexcept
    @cython.locals(victims=Candidates, candidate=Int, sparing=Ways)
    cdef Candidates victims(self, Ways ways, Candidates doubtful) noexcept
    cdef Ways as_ways(self, object ways) except *
    @cython.locals(own=Ways, among=Candidates)
    cpdef ruled_out(self, object ways, object doubtful)
    @cython.locals(gone=Candidates)
    cpdef within(self, object possible)
    @cython.locals(own=Ways, used=Candidates, reach=Candidates, candidate=Int)
    cpdef touching(self, object ways, FlatGrid grid)
    @cython.locals(own=Ways, candidate=Int)
    cpdef list candidates(self, object ways)
    @cython.locals(
        own=Ways, theirs=Ways, left=Ways, within=Candidates, victims=Candidates, spared=Candidates,
        way=Int, candidate=Int
    )
    cpdef ruled_out_with(self, object ways, object reach, WayTable other, object others, object live)
    @cython.locals(
        own=Ways, emptying=Ways, within=Candidates, members=Candidates, truth=Int, member=Int
    )
    cpdef dict blockers(self, FlatGrid grid, object ways, object reach)
    @cython.locals(own=Ways, numbers=Dict[Cells], groups=List[Ways], tally=Cells, way=Int, number=Int)
    cpdef combinations(self, object ways)
    @cython.locals(tally=Cells, candidate=Int, place=Int)
    cdef Cells _tally(self, Candidates way) noexcept
    @cython.locals(candidate=Int)
    cdef list _digits(self, Candidates way)
