cimport cython

from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Candidates, Cells, Int, List

from . cimport wings


@cython.locals(
    cells=Cells, layers=List[Cells], removes=Candidates, pair=Int, start=Int, count=Int, end=Int,
    digit=Int
)
cdef list _remote_pairs(object grid, FlatGrid flat)
@cython.locals(layers=List[Cells], layer=Cells, seen=Cells, cell=Int)
cdef List[Cells] _layers(FlatBoard board, Int start, Cells cells)
@cython.locals(n=Int)
cdef tuple _chain(FlatBoard board, List[Cells] layers, Int count, Int end)
