cimport cython
from grader.kernel cimport sets
from grader.kernel.almost_locked cimport LooseSets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Candidates, Cells, Int, Ints, List

@cython.locals(
    board=FlatBoard, open_cells=Cells, shared=Cells, core=Cells, cell=Int, group=Int, other=Int
)
cpdef list sue_de_coqs(LooseSets loose)

@cython.locals(cores=List[Cells], core=Cells, larger=List[Cells], cell=Int)
cdef List[Cells] _cores(Cells shared)

@cython.locals(
    grid=FlatGrid, groups=List[Cells], firsts=Ints, second_cells=Cells, first_cells=Cells,
    removes=Candidates, wing=tuple, other_wing=tuple, digits=Int, cell=Int, surplus=Int, second=Int,
    second_digits=Int, first=Int, first_digits=Int
)
cdef list _around(LooseSets loose, Cells core, Int group, Int other)

@cython.locals(all_cells=List[Cells], all_digits=Ints, wings=Ints, n=Int, gain=Int)
cdef Ints _wings(LooseSets loose, Int group, Cells core, Int wanted)
