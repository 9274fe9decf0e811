cimport cython
from grader.kernel cimport sets
from grader.kernel.flat cimport FlatGrid
from grader.kernel.narrowers cimport Narrower
from grader.kernel.sets cimport Candidates, Cells, Dict, Int, Ints, List

from .way_table cimport Ways, WayTable

cdef Int _MOST_IN_GROUP, BROKEN, NOTHING

@cython.final
cdef class Losses:
    cdef FlatGrid grid
    cdef List[Candidates] all
    cdef Dict[Candidates] _numbers

    @cython.locals(number=Int)
    cdef Int number(self, Candidates lost) noexcept
    @cython.locals(lost=Candidates)
    cdef numbered(self, Int number)

cdef class LossLink:
    cdef readonly object source
    cdef Losses losses
    cdef Candidates own
    cdef Dict[Cells] _known

    cdef Int fewest(self) noexcept
    @cython.locals(number=Int)
    cdef Int after(self, Cells places, Candidates lost) except -2
    cdef Int work_out(self, Candidates lost) except -2
    @cython.locals(own=Candidates)
    cpdef rules_out(self, object lost)

cdef class TruthLink(LossLink):
    cdef Int fewest(self) noexcept
    @cython.locals(left=Candidates)
    cdef Int work_out(self, Candidates lost) except -2

cdef class WaysLink(LossLink):
    cdef WayTable _table
    cdef Ways _ways
    cdef Candidates _reach

    @cython.locals(ways=Ways)
    cdef Int work_out(self, Candidates lost) except -2

cdef class NarrowingLink(LossLink):
    cdef Narrower _narrower
    cdef Candidates _possible
    cdef Ints _cells

    @cython.locals(
        grid=FlatGrid, possible=Candidates, victims=Candidates, common=Candidates, options=Ints,
        place=Int, digit=Int
    )
    cdef Int work_out(self, Candidates lost) except -2

@cython.final
cdef class ChainSearch:
    cdef Losses _losses
    cdef list _links
    cdef Candidates _spared
    cdef Ints _is_followed, _ends, _fewest
    cdef List[Ints] _onward, _links_at
    cdef List[Candidates] _seen, _fresh

    @cython.locals(grid=FlatGrid, link=LossLink, starts=Candidates, number=Int, candidate=Int, start=Int, place=Int)
    cdef _start(self)
    @cython.locals(grid=FlatGrid)
    cdef Int _first(self, Int start) noexcept
    @cython.locals(_=Int, nothing=Candidates, onward=Ints)
    cdef void _make_room(self) noexcept
    @cython.locals(added=Candidates)
    cdef void _reach(self, Int loss, Candidates starts) noexcept
    @cython.locals(
        lost=Candidates, touched=Candidates, known=Dict[Int], link=LossLink, number=Int, after=Int,
        is_greater=bint, hits=Ints, places=List[Cells], candidate=Int, pair=Int
    )
    cdef Ints onward(self, Int loss) except *
    @cython.locals(
        ends=Ints, followers=Ints, refuted=Candidates, lost=Candidates, starts_of=List[Candidates],
        n=Int, pair=Int
    )
    cpdef lengthen(self)
    @cython.locals(
        queue=Ints, followers=Ints, came_by=Dict[Int], loss=Int, pair=Int, after=Int, way=Int
    )
    cpdef list chain_from(self, Int start)
