cimport cython

from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Candidates, Cells, Int, Ints, List

from .collection cimport SpareSets


@cython.locals(board=FlatBoard, open_cells=Cells, shared=Cells, core=Cells, group=Int, other=Int)
cdef list _crossings(object grid, SpareSets spares)
@cython.locals(cores=List[Cells], core=Cells, larger=List[Cells], cell=Int)
cdef List[Cells] _cores(Cells shared)
@cython.locals(
    flat=FlatGrid, groups=List[Cells], line_sides=Ints, box_cells=Cells, line_cells=Cells,
    removes=Candidates, digits=Int, cell=Int, surplus=Int, box_side=Int, box_digits=Int,
    line_side=Int, line_digits=Int, gain=Int
)
cdef list _around(object grid, SpareSets spares, Cells core, Int line, Int box)
@cython.locals(all_cells=List[Cells], all_digits=Ints, sides=Ints, n=Int, gain=Int)
cdef Ints _sides(SpareSets spares, Int group, Cells core, Int digits)
