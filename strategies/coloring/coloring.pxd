cimport cython

from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Candidates, Int, Ints, List


@cython.locals(
    board=FlatBoard, partners=List[Candidates], forks=Candidates, colours=List[Candidates],
    seen=List[Candidates], members=Candidates, layer=Candidates, beyond=Candidates, digit=Int,
    first=Int, side=Int, member=Int
)
cdef list _coloured(object grid, FlatGrid flat, object one_digit)
@cython.locals(trapped=Candidates, side=Int, digit=Int, cell=Int)
cdef list _conclusions(
    object grid, FlatGrid flat, object one_digit, List[Candidates] colours, List[Candidates] seen
)
@cython.locals(
    board=FlatBoard, spot_sets=Ints, forks=Candidates, pair=Candidates, truth=Int, end=Int
)
cdef Candidates _join(FlatGrid flat, Int digit, List[Candidates] partners)
@cython.locals(board=FlatBoard, ones=Candidates, had=Candidates, has=Candidates, borrowed=Candidates)
cdef Int _emptied_cell(FlatGrid flat, Candidates gone)
