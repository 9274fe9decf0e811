cimport cython
from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Candidates, Int, Ints, List

@cython.locals(
    board=FlatBoard, partners=List[Candidates], in_play=Candidates, forks=Candidates,
    colours=List[Candidates], seen=List[Candidates], members=Candidates, layer=Candidates,
    beyond=Candidates, is_of_use=bint, first=Int, side=Int, member=Int
)
cpdef list clusters(FlatGrid grid, Int digit)

@cython.locals(
    board=FlatBoard, spot_sets=Ints, forks=Candidates, pair=Candidates, truth=Int, end=Int
)
cdef Candidates _join(FlatGrid grid, Int digit, List[Candidates] partners)

@cython.locals(board=FlatBoard, ones=Candidates, had=Candidates, has=Candidates)
cdef bint _empties(FlatGrid grid, Candidates gone)
