cimport cython
from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Candidates, Family, Int

from .intersections cimport Intersections

@cython.locals(board=FlatBoard, tried=Family, n=Int, candidate=Int, truth=Int, last=Int)
cdef list _after_intersections(object grid, Intersections locked)
@cython.locals(flat=FlatGrid, removes=Candidates, truth=Int, last=Int)
cdef list _after_subsets(object grid, object subsets)
@cython.locals(places=Candidates, left=Candidates)
cdef Int _last_place(FlatGrid flat, Int truth, Candidates& removes) noexcept
