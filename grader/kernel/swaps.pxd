cimport cython
from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard
from grader.kernel.sets cimport Candidates, Int

@cython.locals(core=Candidates, possible=Candidates, in_cell=Candidates, candidate=Int, new=Int)
cpdef bint swaps_cleanly(FlatBoard board, object pattern, object others) except -1
@cython.locals(
    threats=Candidates, pair=Candidates, absent=Candidates, truth=Int, ousted=Int, threat=Int
)
cdef bint _stays_clear(FlatBoard board, Candidates& core, Candidates& possible, Int new) noexcept
@cython.locals(pair=Candidates)
cdef Int _swapped(FlatBoard board, Candidates& core, Int candidate) noexcept
