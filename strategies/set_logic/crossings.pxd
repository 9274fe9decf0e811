cimport cython

from grader.kernel cimport sets
from grader.kernel.flat cimport FlatGrid
from grader.kernel.sets cimport Cells, Int, Ints, List


cdef Int _MOST_SLACK, _MOST_LINES


@cython.final
cdef class _LineChoices:
    cdef List[Cells] lines, cells
    cdef Ints chosen
    cdef tuple houses

    @cython.locals(
        cell_sets=List[Cells], runs=Ints, digit=Int, lines=Int, line=Int, half=Int, run=Int
    )
    cdef Ints lacking(self, FlatGrid flat)
    @cython.locals(none=Int, one=Int, line=Cells, count=Int)
    cdef Int fewest_of(self, Cells cells) noexcept

@cython.locals(
    open_cells=Cells, across=Ints, down=Ints, size=Int, first=Int, limit=Int, second=Int, room=Int,
    height=Int, cells=Cells, count=Int
)
cdef list _tight(FlatGrid flat, _LineChoices rows, _LineChoices columns)
