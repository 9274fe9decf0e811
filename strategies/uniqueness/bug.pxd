cimport cython

from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Candidates, Int, Ints


@cython.locals(
    board=FlatBoard, spot_sets=Ints, crowded=Candidates, surplus=Candidates, suspects=Candidates,
    core=Candidates, cell=Int, truth=Int
)
cdef _surplus(FlatGrid flat, Int most_cells)
