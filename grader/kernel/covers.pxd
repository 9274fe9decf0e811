cimport cython
from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Cells, Int, Ints, List

cdef Int _MOST_SLACK

@cython.final
cdef class Covers:
    cdef FlatBoard board
    cdef List[Cells] through

    @cython.locals(group=Int, cell=Int)
    cdef _index(self)
    @cython.locals(group=Int)
    cdef bint _suffice(self, Cells cells, Int count) noexcept
    @cython.locals(cells=Cells)
    cpdef bint suffice(self, object some, Int count)
    @cython.locals(cells=Cells, cell_sets=List[Cells], left=Int, digit=Int, count=Int)
    cpdef bint are_locked(self, FlatGrid grid, object some)

@cython.final
cdef class Shortages:
    cdef Covers _covers
    cdef Int _size, _steps
    cdef List[Cells] _places
    cdef list _found

    @cython.locals(
        board=FlatBoard, cells=Cells, none=Cells, lacking=Cells, every=Cells, group=Int
    )
    cpdef list among(self, object some)
    @cython.locals(group=Int, own=Cells, places=Cells)
    cdef _add_base(
        self, Cells bases, Cells covers, Cells held, Cells hidden, Cells choices, Cells free_bases,
        Cells free_covers
    )
    @cython.locals(loose=Cells, count=Int, group=Int, own=Cells, more=Cells, cell=Int)
    cdef _add_cover(
        self, Cells bases, Cells covers, Cells held, Cells hidden, Cells free_bases,
        Cells free_covers
    )

@cython.final
cdef class Halves:
    cdef List[Cells] lines, cells
    cdef Ints chosen

    @cython.locals(
        cell_sets=List[Cells], runs=Ints, digit=Int, lines=Int, line=Int, half=Int, run=Int
    )
    cdef Ints lacking(self, FlatGrid grid)
    @cython.locals(none=Int, one=Int, line=Cells, count=Int)
    cdef Int fewest_of(self, Cells cells) noexcept

@cython.locals(
    open_cells=Cells, across=Ints, down=Ints, size=Int, first=Int, limit=Int, second=Int, room=Int,
    height=Int, cells=Cells, count=Int
)
cpdef list tight_crossings(FlatGrid grid, Halves rows, Halves columns, object some)

@cython.final
cdef class Sides:
    cdef List[Cells] _inner, _outer

    @cython.locals(
        by_digit=List[Cells], open_cells=Cells, pair=Int, inner=Cells, outer=Cells, left=Int,
        digit=Int, cells=Cells
    )
    cpdef list exchanging(self, object filled)
    @cython.locals(filled=Cells, places=Cells, pair=Int, is_inner=Int, full=Cells, other=Cells)
    cpdef list unmatched(self, object placed, object live)
