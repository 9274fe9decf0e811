cimport cython

from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Candidates, Cells, Int, Ints, List
from grader.kernel cimport choices


@cython.locals(
    flat=FlatGrid, board=FlatBoard, others=Cells, members=Ints, cells=Cells, removes=Candidates,
    cell=Int, own=Int, choice=Int, digits=Int, held=Int
)
cpdef list naked_with(object grid, Int house, object some, Int extras, Int size)
@cython.locals(
    board=FlatBoard, cell_sets=List[Cells], others=Cells, digit_choices=Ints, wider=Ints,
    cells=Cells, removes=Candidates, digits=Int, digit=Int
)
cdef list hidden_with(FlatGrid flat, Int house, Cells roofs, Int pair, Int extras, Int size)
