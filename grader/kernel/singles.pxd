cimport cython
from grader.kernel cimport sets
from grader.kernel.sets cimport Candidates, Int, Ints, List, Wide

cdef class SinglesIn
cdef class Played

@cython.final
cdef class Singles:
    cdef object _lanes
    cdef Int _size, _width, _room
    cdef Wide _cell_lanes, _box_lanes, _guards
    cdef List[Wide] _placing
    cdef Ints _candidate_at, _in_slot
    cdef List[Ints] _bits_of

    @cython.locals(lanes=Wide, singles=Wide)
    cpdef find(self, object position)
    @cython.locals(singles=Wide)
    cpdef in_sight(self, object found)
    @cython.locals(lanes=Wide, first=Int, digit=Int, slot=Int)
    cpdef given(self, object position, object digits)
    @cython.locals(
        lanes=Wide, singles=Wide, placed=Candidates, removed=Candidates, candidate=Int, slot=Int,
        bit=Int
    )
    cpdef after(self, object position, object places, object removes)
    @cython.locals(
        lanes=Wide, singles=Wide, placed=Candidates, bit=Int, candidate=Int, steps=Int, slot=Int
    )
    cpdef settle(self, object position)
    @cython.locals(guards=Wide, ones=Wide, borrowed=Wide, lone=Wide)
    cdef Wide _find(self, Wide& lanes) noexcept
    @cython.locals(stride=Int, start=Int, span=Int, lacking=Int, first=Int, digit=Int)
    cdef bint _is_last_in_house(self, Wide& lanes, Int bit) noexcept
    @cython.locals(cells=Int, boxes=Int)
    cdef (Int, Int, Int) _in_sight(self, Wide& singles)
    @cython.locals(slot=Int)
    cdef Int _slot(self, Int candidate)
    @cython.locals(
        lanes=Wide, played=Played, singles=Wide, seen=Ints, sees=SinglesIn, number=Int, filled=Int,
        slot=Int, candidate=Int,
        cells=Int, boxes=Int, lines=Int, placed=Candidates, bit=Int
    )
    cpdef play(self, object position, object filters, list log=*)

@cython.final
cdef class Played:
    cdef public object lanes, singles
    cdef readonly dict totals
    cdef readonly Int filled
    cdef Ints _figures

    cpdef add(self, Int number, Int filled, Int cells, Int boxes, Int lines)
    @cython.locals(figures=Ints, n=Int, filled=Int, cells=Int, boxes=Int, lines=Int)
    cpdef double searching(self, double total, Int left, double line, double naked)

@cython.final
cdef class SinglesIn:
    cdef Singles _board
    cdef Wide _mask
    cdef bint _last_in_house

    @cython.locals(lanes=Wide, singles=Wide, seen=Ints)
    cpdef apply(self, object position, object found)
    @cython.locals(bit=Int)
    cdef void gather(self, Wide& lanes, Wide& singles, Ints& seen) noexcept
