cimport cython
from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard
from grader.kernel.narrowers cimport Narrower
from grader.kernel.sets cimport Candidates, Cells, Int, Ints, List

cdef Int NONE

@cython.final
cdef class Matrix:
    cdef FlatBoard board
    cdef list narrowers
    cdef Int width
    cdef Ints telling_size
    cdef List[Ints] cells_of
    cdef List[Cells] constraints_at

    @cython.locals(
        board=FlatBoard, cells=Cells, truths=Ints, number=Int, narrower=Narrower, cell=Int, truth=Int
    )
    cdef _index(self, object related)

@cython.final
cdef class DancingLinks:
    cdef Matrix _matrix
    cdef FlatBoard board
    cdef readonly Int work
    cdef Int moves, emptied, narrowing, _heads
    cdef Candidates possible, _lone, _shortened
    cdef Cells _woken
    cdef Ints sizes, _options, _up, _down, _trail

    @cython.locals(board=FlatBoard, heads=Int, head=Int, row=Int, node=Int, last=Int)
    cdef _link(self)
    @cython.locals(truth=Int, constraints=Cells)
    cpdef wake_all(self)
    @cython.locals(kept=Candidates)
    cpdef keep(self, object possible)
    cpdef left(self)
    @cython.locals(node=Int, _=Int)
    cdef Int row(self, Int column, Int number) noexcept
    cdef void select(self, Int row) noexcept
    @cython.locals(cell=Int, node=Int, head=Int, above=Int, below=Int)
    cdef void discard(self, Int row) noexcept
    @cython.locals(row=Int, node=Int, head=Int)
    cdef void rewind(self, Int moves) noexcept
    @cython.locals(columns=Candidates)
    cpdef bint settle(self) except -1
    cdef void _note(self, Int truth) noexcept
    @cython.locals(column=Int, victims=Candidates, node=Int)
    cdef void _exclude(self, Candidates columns) noexcept
    @cython.locals(row=Int)
    cdef void _discard_all(self, Candidates rows) noexcept
    @cython.locals(narrower=Narrower, cells=Ints, options=Ints, place=Int, digit=Int, is_done=bint)
    cdef _narrow(self, Int number)
    @cython.locals(cells=Ints, truths=Ints)
    cdef Ints culprits(self) noexcept
