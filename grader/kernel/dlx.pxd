cimport cython
from grader.kernel cimport sets
from grader.kernel.sets cimport Candidates, Int, Ints, List

@cython.final
cdef class Matrix:
    cdef Int primary, width
    cdef Ints column_of, row_of
    cdef List[Ints] nodes_of


@cython.final
cdef class DancingLinks:
    cdef readonly Int moves
    cdef Int _root
    cdef Ints _row_of, _column_of, _up, _down, _left, _right, _sizes, _trail
    cdef List[Ints] _nodes_of

    @cython.locals(
        up=Ints, down=Ints, sizes=Ints, left=Ints, right=Ints, rows=Candidates, head=Int, row=Int,
        node=Int, last=Int
    )
    cdef _link(self, Matrix matrix, object chosen)
    @cython.locals(right=Ints, sizes=Ints, least=double, weight=double, best=Int, head=Int)
    cpdef shortest(self, list weights)
    @cython.locals(node=Int)
    cpdef list rows(self, Int column)
    @cython.locals(rows=Candidates, row=Int, node=Int)
    cpdef select(self, object chosen)
    @cython.locals(rows=Candidates, up=Ints, down=Ints, row=Int, node=Int, above=Int, below=Int)
    cpdef discard(self, object chosen)
    @cython.locals(up=Ints, down=Ints, row=Int, node=Int, n=Int)
    cpdef rewind(self, Int moves)
    @cython.locals(
        left=Ints, right=Ints, up=Ints, down=Ints, crossing=Int, node=Int, above=Int, below=Int
    )
    cdef void _cover(self, Int head) noexcept
    @cython.locals(left=Ints, right=Ints, up=Ints, down=Ints, crossing=Int, node=Int)
    cdef void _uncover(self, Int head) noexcept
