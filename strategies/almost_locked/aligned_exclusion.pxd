cimport cython
from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Cells, Dict, Int, Ints, List

@cython.final
cdef class _AlignedCells:
    cdef object _grid
    cdef FlatGrid _flat
    cdef Int _size
    cdef Ints _base, _kept, _limits
    cdef list _found
    cdef Dict[Int] _tried

    @cython.locals(
        board=FlatBoard, digit_sets=Ints, small=Cells, earlier=Cells, cell=Int, second=Int,
        first=Int
    )
    cpdef list exclusions(self)
    @cython.locals(peers=List[Cells], witnesses=Cells, third=Int)
    cdef void _from_pair(self, Int first, Int second, Cells& small) except *
    @cython.locals(digit_sets=Ints, base=Ints, count=Int, offered=Int, witness=Int)
    cdef void _examine(self, Int third, Cells witnesses) except *
    @cython.locals(a=Int, b=Int, c=Int, key=Int, was_tried=Int)
    cdef bint _is_new(self) noexcept
    @cython.locals(
        digit_sets=Ints, kept=Ints, a=Int, b=Int, c=Int, x=Int, y=Int, thirds=Int, n=Int, left=Int
    )
    cdef bint _keeps_all(self, Int limit_count) noexcept
    @cython.locals(sees=Int)
    cdef inline Int _beside(self, Int cell, Int other, Int digit) noexcept
    @cython.locals(n=Int)
    cdef _record(self, object witnesses)
