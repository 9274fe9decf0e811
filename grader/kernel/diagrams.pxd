cimport cython
from grader.kernel cimport sets
from grader.kernel.narrowers cimport Narrower
from grader.kernel.sets cimport Cells, Int, Ints, List

ctypedef Cells Moves

cdef class DiagramNarrower(Narrower):
    cdef Ints _path
    cdef bint _is_exact
    cdef List[List[Moves]] _by_digit, _entering, _leaving

    @cython.locals(
        length=Int, layer=Int, state=Int, digit=Int, kept=Int, entered=List[Ints],
        lives=List[Moves], entering=List[Moves], leaving=List[Moves],
        onward=Moves, allowed=Moves, useful=Moves, live=Moves,
    )
    cdef bint narrow(self, Ints options) except -1
    @cython.locals(digits=Int)
    cdef Int _digits(self, Int layer, Ints options) noexcept
