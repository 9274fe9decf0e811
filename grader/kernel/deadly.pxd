cimport cython
from grader.kernel cimport sets, subsets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Candidates, Cells, Int, Ints, List

@cython.locals(
    board=FlatBoard, others=Cells, members=Ints, cells=Cells, removes=Candidates, cell=Int, own=Int,
    choice=Int, digits=Int
)
cpdef list naked_with(FlatGrid grid, Int house, object roofs, Int extras, Int size)

@cython.locals(
    board=FlatBoard, cell_sets=List[Cells], others=Cells, digit_choices=Ints, wider=Ints,
    cells=Cells, removes=Candidates, digits=Int, digit=Int
)
cpdef list hidden_with(FlatGrid grid, Int house, object roofs, Int pair, Int extras, Int size)

@cython.locals(elsewhere=Cells, house=Int)
cdef Int confining(FlatGrid grid, Int digit, Cells cells)

@cython.locals(cells=Cells)
cpdef Int confining_house(FlatGrid grid, Int digit, object places)

@cython.locals(
    board=FlatBoard, spot_sets=Ints, crowded=Candidates, surplus=Candidates, suspects=Candidates,
    core=Candidates, cell=Int, truth=Int
)
cpdef grave_surplus(FlatGrid grid, Int most_cells)
